#include "service/calls/call.h"

#include <algorithm>
#include <utility>

#include "engine/api/json/json.h"
#include "service/calls/binary.h"
#include "service/runtime/time_slice.h"

namespace sequence::service {
namespace {

using api::Code;

// In an overload a request waits unread in its socket, and its reply waits for the port. The caller's clock
// counts both, so more of its time is kept back.
constexpr Milliseconds kLongestPortDelay{200};

api::Error ErrorFor(Refusal refusal) {
  if (refusal == Refusal::kDraining) return {Code::kUnavailable, "the server is shutting down; try again"};
  if (refusal == Refusal::kStalled)
    return {Code::kUnavailable, "the request did not come in time; try again"};
  return {Code::kUnavailable, "the server is busy; try again"};
}

}  // namespace

Call::Call(Request request, Respond respond, const CallPolicy& policy, const Recorder& recorder)
    : request_(std::move(request)), respond_(std::move(respond)), policy_(policy), recorder_(recorder) {
  recorder_.Started(request_);
}

void Call::Abandon() {
  abandoned_ = true;
  Cancel();
}

void Call::Refuse(Refusal refusal) {
  recorder_.Refused(refusal);
  Fail(ErrorFor(refusal));
}

std::optional<Needs> Call::Read(bool overloaded) {
  if (EndIfCancelled()) return std::nullopt;
  engine_call_.emplace(*request_.method, std::exchange(request_.body, {}),
                       request_.codec == Codec::kJson ? api::ReadJson : ReadBinary,
                       api::Host{.now = [] { return Clock::now(); },
                                 .arrival = request_.arrival,
                                 .deadline = request_.deadline,
                                 .should_stop = [this] { return ShouldStop(); }});
  const int64_t cost = engine_call_->cost();
  if (cost == 0) {
    Answer();
    return std::nullopt;
  }
  slow_ = cost > policy_.quick_node_limit;
  const Clock::time_point stop = engine_call_->StopTime();
  if (stop == Clock::time_point::max()) return Needs{.slow = slow_};
  const Clock::duration allowed = stop - request_.arrival;
  if (overloaded) {
    const Clock::time_point due = stop - std::min<Clock::duration>(allowed / 2, kLongestPortDelay);
    if (slow_) early_stop_ = due;
    return Needs{.slow = slow_, .due = due};
  }
  // A quick search leaves its queue early enough to be played in full.
  return Needs{.slow = slow_, .due = slow_ ? stop : stop - allowed / 3};
}

void Call::Run() {
  if (!EndIfCancelled()) Answer();
}

bool Call::EndIfCancelled() {
  if (request_.deadline && Clock::now() >= *request_.deadline) {
    Fail({Code::kDeadlineExceeded, "the deadline passed before there was an answer"});
  } else if (cancelled()) {
    // Only the caller and the end of a drain cancel a call.
    Fail(abandoned_ ? api::Error{Code::kCancelled, "the caller has gone"} : ErrorFor(Refusal::kDraining));
  } else {
    return false;
  }
  return true;
}

bool Call::ShouldStop() const {
  if (slow_) CheckTimeSlice();
  return cancelled() || (early_stop_ && Clock::now() >= *early_stop_);
}

void Call::Answer() {
  api::Result result = engine_call_->Answer();
  if (!EndIfCancelled()) End(std::move(result));
}

void Call::End(api::Result result) {
  Reply reply;
  if (const auto* response = std::get_if<msg::Response>(&result)) {
    reply.body = request_.codec == Codec::kJson ? api::WriteJson(*response) : WriteBinary(*response);
    recorder_.Answered(request_, engine_call_->request(), *response);
  } else {
    reply.error = std::get<api::Error>(std::move(result));
    if (reply.error->code == Code::kUnavailable) reply.retry_after = policy_.retry_after;
    recorder_.Failed(request_, *reply.error);
  }
  // The connection keeps this object until its client has taken the reply.
  engine_call_.reset();
  std::exchange(respond_, nullptr)(std::move(reply));
}

}  // namespace sequence::service
