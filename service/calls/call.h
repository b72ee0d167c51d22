#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "engine/api/call.h"
#include "service/calls/recorder.h"
#include "service/calls/request.h"
#include "service/runtime/job.h"

namespace sequence::service {

struct CallPolicy {
  int64_t quick_node_limit = 0;  // a call that may cost more takes the slow lane
  Milliseconds retry_after{0};
};

// One call, from its arrival to its reply: the engine's call, as a job for the lanes.
class Call final : public Job {
 public:
  using Respond = std::function<void(Reply)>;

  // `policy` and `recorder` must outlive the reply.
  Call(Request request, Respond respond, const CallPolicy& policy, const Recorder& recorder);

  // The caller has gone: stops the search, and the reply follows soon. Safe from any thread.
  void Abandon();

  void Fail(api::Error error) { End(std::move(error)); }

  std::optional<Needs> Read(bool overloaded) override;
  void Run() override;
  void Refuse(Refusal refusal) override;

 private:
  // Fails the call if nobody waits for its answer any more.
  bool EndIfCancelled();
  bool ShouldStop() const;
  void Answer();
  void End(api::Result result);

  Request request_;
  Respond respond_;
  const CallPolicy& policy_;
  const Recorder& recorder_;
  std::atomic<bool> abandoned_ = false;
  bool slow_ = false;
  std::optional<Clock::time_point> early_stop_;  // in place of the engine's own, in an overload
  std::optional<api::Call> engine_call_;         // once the request has been read
};

}  // namespace sequence::service
