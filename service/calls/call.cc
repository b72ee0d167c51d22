#include "service/calls/call.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "google/protobuf/arena.h"
#include "google/protobuf/message.h"
#include "service/api/codec.h"

namespace sequence::service {
namespace {

// A search stops this far ahead of the deadline, a quarter of the time allowed within these bounds, so that
// its reply is there in time.
constexpr Clock::duration kLeastMargin = Milliseconds(2);
constexpr Clock::duration kMostMargin = Milliseconds(200);

// Holds an ordinary request, so that reading one allocates nothing.
constexpr size_t kArenaBytes = 16 * 1024;

absl::Status Draining() { return absl::UnavailableError("the server is shutting down; try again"); }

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
  End(refusal == Refusal::kDraining ? Draining() : absl::UnavailableError("the server is busy; try again"));
}

// A costly request is read again when its turn comes. That is nothing beside its search, and a queue of bytes
// has a bound on its memory, where a queue of messages could be fifty times as large.
std::optional<Clock::time_point> Call::RunWithin(int64_t node_limit) {
  alignas(std::max_align_t) char block[kArenaBytes];
  google::protobuf::Arena arena(block, sizeof block);
  const Method& method = *request_.method;
  google::protobuf::Message& message = *method.request_prototype->New(&arena);

  absl::Status status = WhyUnwanted();
  if (status.ok()) {
    status = request_.codec == Codec::kJson ? api::ReadJson(request_.body, message)
                                            : api::ReadBinary(request_.body, message);
  }
  if (!status.ok()) {
    End(status);
    return std::nullopt;
  }

  api::Stop stop = MakeStop();
  const Estimate estimate = method.estimate(message);
  stop.gives_way = policy_.slow_calls_give_way && estimate.node_budget > policy_.quick_node_limit;
  if (estimate.node_budget > node_limit) {
    const Clock::time_point due = stop.deadline.value_or(Clock::time_point::max());
    return estimate.time_limit ? std::min(due, stop.arrival + *estimate.time_limit) : due;
  }
  absl::StatusOr<Answer> answer = method.answer(message, stop, request_.codec);
  if (status = WhyUnwanted(); !status.ok()) answer = status;
  End(std::move(answer));
  return std::nullopt;
}

absl::Status Call::WhyUnwanted() const {
  if (request_.deadline && Clock::now() >= *request_.deadline) {
    return absl::DeadlineExceededError("the deadline passed before there was an answer");
  }
  if (!cancelled()) return absl::OkStatus();
  // Only the caller and the end of a drain cancel a call.
  return abandoned_ ? absl::CancelledError("the caller has gone") : Draining();
}

api::Stop Call::MakeStop() const {
  api::Stop stop = {.arrival = request_.arrival, .cancelled = &cancelled()};
  if (request_.deadline) {
    const Clock::duration allowed = *request_.deadline - request_.arrival;
    stop.deadline = *request_.deadline - std::clamp(allowed / 4, kLeastMargin, kMostMargin);
  }
  return stop;
}

void Call::End(absl::StatusOr<Answer> answer) {
  recorder_.Ended(request_, answer);
  Reply reply = {.status = answer.status()};
  if (answer.ok()) reply.body = std::move(answer->body);
  if (absl::IsUnavailable(reply.status)) reply.retry_after = policy_.retry_after;
  std::exchange(respond_, nullptr)(std::move(reply));
}

}  // namespace sequence::service
