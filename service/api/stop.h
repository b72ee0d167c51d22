#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace sequence::api {

// When a handler must stop searching and answer with the best that it has. `Stop{}` never stops it.
struct Stop {
  using Clock = std::chrono::steady_clock;

  // A request's `timeLimitMs` counts from here, so that time spent in a queue counts too.
  Clock::time_point arrival = Clock::now();
  // The door sets it early enough for the reply to reach the caller.
  std::optional<Clock::time_point> deadline;
  // Becomes true when nobody waits for the answer any more. Must outlive the handler.
  const std::atomic<bool>* cancelled = nullptr;
  // Whether the search offers its core to other threads each time that it checks the above. Linux may
  // otherwise keep a thread that has just woken waiting until the next tick, which can be 4 ms away.
  bool gives_way = false;
};

}  // namespace sequence::api
