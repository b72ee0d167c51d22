// A fixed set of worker threads behind a bounded, fair queue.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "service/runtime/fair_queue.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

struct LaneOptions {
  int workers = 1;
  int queue = 1;           // how many jobs may wait
  bool long_jobs = false;  // they must call CheckTimeSlice() as they go
  int niceness = 0;        // of such workers
};

class Lane {
 public:
  using Work = std::function<void(Ticket)>;

  Lane(const std::string& name, LaneOptions options, Metrics& metrics, Work work);
  // Does what is still queued first.
  ~Lane();

  // Returns what no longer fits, from the back of the queue: maybe this ticket, maybe a greedier owner's.
  std::vector<Ticket> Push(Ticket ticket);

  // On the calling thread, in place of a worker.
  void WorkHere(Ticket ticket);

  int length() const { return length_; }
  // Whether a job that comes now may wait for more than a moment.
  bool backlogged() const;
  bool nearly_full() const { return length_ >= options_.queue - options_.queue / 8; }

  struct Sweep {
    std::vector<Ticket> overdue;                // or cancelled; no longer in the queue
    std::optional<Clock::time_point> next_due;  // unset if no job that has been read is left
  };
  Sweep TakeOverdue(Clock::time_point now);

 private:
  void RunWorker(const std::string& name);
  std::optional<Ticket> Pop();
  bool Overfull() const;
  void PublishLength();

  const LaneOptions options_;
  const LaneMetrics metrics_;
  const Work work_;

  std::mutex mutex_;
  std::condition_variable changed_;
  FairQueue queue_;
  std::atomic<int> length_ = 0;
  size_t free_workers_;
  bool stopping_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace sequence::service
