#pragma once

#include <atomic>
#include <cstddef>

#include "service/runtime/clock.h"

namespace sequence::service {

// Decides when a port does a quick job itself: when the job comes alone, and is not worth waking a worker
// for, or when the workers fall behind one busy connection. A port that helps reads its sockets later, so it
// must not help with a flood. That has to wait in the queue, which is fair and keeps time limits.
//
// Safe from any thread. A race changes only who does a job.
class HelpRule {
 public:
  explicit HelpRule(int workers) : workers_(workers) {}

  // For the next job, with `waiting` others in the queue. A yes is taken as help given.
  bool ShouldHelp(int waiting, Clock::time_point now);
  // For every job, once its port is done with it.
  void Submitted(size_t connection, Clock::time_point now);

 private:
  const int workers_;
  std::atomic<Clock::time_point> last_time_;
  std::atomic<size_t> last_connection_ = 0;
  std::atomic<int> streak_ = 0;  // jobs in a row from that connection
  std::atomic<int> helped_ = 0;  // jobs since the queue was last empty
};

}  // namespace sequence::service
