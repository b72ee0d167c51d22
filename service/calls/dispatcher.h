#pragma once

#include <memory>
#include <string_view>

#include "service/calls/call.h"
#include "service/calls/recorder.h"
#include "service/runtime/keys.h"
#include "service/runtime/scheduler.h"

namespace sequence::service {

struct DispatcherOptions {
  LaneOptions quick_lane;
  LaneOptions slow_lane;
  CallPolicy policy;
  bool access_log = false;
  const Keys* keys = nullptr;  // null if callers need none
};

// Where both ports take every call.
class Dispatcher {
 public:
  Dispatcher(const DispatcherOptions& options, Metrics& metrics);

  // Never waits. `respond` is called exactly once, on any thread, and maybe before this returns.
  std::shared_ptr<Call> Serve(Request request, std::string_view authorization, Call::Respond respond);

  // Ends and counts a call whose request has not come in time.
  void RefuseStalled(Request request, Call::Respond respond);

  // As those of the Scheduler.
  bool backlog_can_grow() const { return scheduler_.backlog_can_grow(); }
  int Drain(Clock::time_point deadline) { return scheduler_.Drain(deadline); }

 private:
  const CallPolicy policy_;
  const Keys* const keys_;
  const Recorder recorder_;
  Scheduler scheduler_;
};

}  // namespace sequence::service
