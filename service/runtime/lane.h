// A fixed set of worker threads behind a bounded first-come queue.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "service/runtime/job.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

struct LaneOptions {
  int workers = 1;
  int queue = 1;     // how many jobs may wait
  int niceness = 0;  // above 0, the workers give way to the other threads
};

struct Ticket {
  std::shared_ptr<Job> job;
  // Known once the job has been found costly: when it must stop waiting.
  std::optional<Clock::time_point> due;
  Clock::time_point queued;
};

class Lane {
 public:
  using Work = std::function<void(const Ticket&)>;

  Lane(const std::string& name, LaneOptions options, Metrics& metrics, Work work);
  // Does what is still queued first.
  ~Lane();

  // False if the queue is full.
  bool TryPush(Ticket ticket);
  // Goes first, and in spite of a full queue: for a job that has already waited elsewhere.
  void PushUrgent(Ticket ticket);

  struct Sweep {
    std::vector<Ticket> overdue;                // or cancelled; no longer in the queue
    std::optional<Clock::time_point> next_due;  // unset if the queue is now empty
  };
  Sweep TakeOverdue(Clock::time_point now);

 private:
  void RunWorker(const std::string& name);
  std::optional<Ticket> Pop();

  const LaneOptions options_;
  const LaneMetrics metrics_;
  const Work work_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Ticket> queue_;
  size_t free_workers_;
  bool stopping_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace sequence::service
