#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "service/calls/recorder.h"
#include "service/calls/request.h"
#include "service/runtime/job.h"

namespace sequence::service {

struct CallPolicy {
  int64_t quick_node_limit = 0;  // a call with a larger budget of nodes takes the slow lane
  bool slow_calls_give_way = false;
  Milliseconds retry_after{0};
};

// One call, from its arrival to its reply.
class Call final : public Job {
 public:
  using Respond = std::function<void(Reply)>;

  // `policy` and `recorder` must outlive the reply.
  Call(Request request, Respond respond, const CallPolicy& policy, const Recorder& recorder);

  // The caller has gone: stops the search, and the reply follows soon. Safe from any thread.
  void Abandon();

  void Fail(const absl::Status& status) { End(status); }

  std::optional<Clock::time_point> RunIfQuick() override { return RunWithin(policy_.quick_node_limit); }
  void Run() override { RunWithin(INT64_MAX); }
  void Refuse(Refusal refusal) override;

 private:
  std::optional<Clock::time_point> RunWithin(int64_t node_limit);
  absl::Status WhyUnwanted() const;
  api::Stop MakeStop() const;
  void End(absl::StatusOr<Answer> answer);

  const Request request_;
  Respond respond_;
  const CallPolicy& policy_;
  const Recorder& recorder_;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace sequence::service
