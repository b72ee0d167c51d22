// Where both ports take every call. It is read on the port's thread, which shows what it will cost, and then
// waits in one of two lanes for a worker to answer it.
#pragma once

#include <functional>

#include "service/calls/recorder.h"
#include "service/calls/request.h"
#include "service/runtime/keys.h"
#include "service/runtime/lane.h"

namespace sequence::service {

struct DispatcherOptions {
  int quick_workers = 1;
  int slow_workers = 1;
  int slow_queue = 0;  // for each worker
  bool access_log = false;
  const Keys* keys = nullptr;  // null if callers need none
};

class Dispatcher {
 public:
  // Called exactly once, on any thread. It must not wait.
  using Respond = std::function<void(Reply)>;
  // To call if the caller goes. The search then stops, and the reply follows soon. May be null.
  using Abandon = std::function<void()>;

  Dispatcher(const DispatcherOptions& options, Metrics& metrics);

  // Never waits, and may respond before it returns.
  Abandon Serve(Request request, Respond respond);

  // Refuses calls from now on, and returns when every accepted one has ended. Those that are left at
  // `deadline` get UNAVAILABLE; the result is their number.
  int Drain(Clock::time_point deadline);

 private:
  const Keys* const keys_;
  const Recorder recorder_;
  Lane quick_;
  Lane slow_;
};

}  // namespace sequence::service
