#include "service/calls/call.h"

#include <thread>
#include <utility>

#include "engine/api/json/json.h"
#include "service/calls/binary.h"

namespace sequence::service {
namespace {

using api::Code;

api::Error Draining() { return {Code::kUnavailable, "the server is shutting down; try again"}; }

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
  Fail(refusal == Refusal::kDraining ? Draining()
                                     : api::Error{Code::kUnavailable, "the server is busy; try again"});
}

// Only a request that has been found sound goes on to the slow lane, which bounds what its queue can hold.
std::optional<Clock::time_point> Call::RunIfQuick() {
  if (EndIfCancelled()) return std::nullopt;
  engine_call_.emplace(*request_.method, std::exchange(request_.body, {}),
                       request_.codec == Codec::kJson ? api::ReadJson : ReadBinary,
                       api::Host{.now = [] { return Clock::now(); },
                                 .arrival = request_.arrival,
                                 .deadline = request_.deadline,
                                 .should_stop = [this] { return ShouldStop(); }});
  if (IsSlow()) return engine_call_->StopTime();
  Answer();
  return std::nullopt;
}

void Call::Run() {
  if (!EndIfCancelled()) Answer();
}

bool Call::ShouldStop() const {
  if (cancelled()) return true;
  if (policy_.slow_calls_yield && IsSlow()) std::this_thread::yield();
  return false;
}

bool Call::EndIfCancelled() {
  if (request_.deadline && Clock::now() >= *request_.deadline) {
    Fail({Code::kDeadlineExceeded, "the deadline passed before there was an answer"});
  } else if (cancelled()) {
    // Only the caller and the end of a drain cancel a call.
    Fail(abandoned_ ? api::Error{Code::kCancelled, "the caller has gone"} : Draining());
  } else {
    return false;
  }
  return true;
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
