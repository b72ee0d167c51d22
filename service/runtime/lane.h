// Worker threads behind a bounded, fair queue.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "service/runtime/fair_queue.h"
#include "service/runtime/metrics.h"
#include "service/runtime/mutex.h"

namespace sequence::service {

enum class Refusal : uint8_t { kLaneFull, kOverdue, kDraining };

// A lane ends each job exactly once: by a turn, or by Refuse().
class Job {
 public:
  virtual ~Job() = default;

  // True if that has ended the job; otherwise it waits for another turn. A turn that may be long calls `poll`
  // often, and returns false at once if that says true. Once the job is due, a turn is short.
  virtual bool TakeTurn(const std::function<bool()>& poll) = 0;
  virtual void Refuse(Refusal refusal) = 0;

  // Nobody waits for it any more. Lane::Abandon sets this.
  std::atomic<bool> abandoned = false;
};

// Safe from any thread.
class Lane {
 public:
  // `capacity` jobs may wait, of which half may be long ones.
  Lane(const std::string& name, int workers, int capacity, Metrics& metrics);
  // Refuses the jobs that are left.
  ~Lane();

  // Never waits. If the queue is full, the job at its back is refused: maybe this one, maybe a greedier
  // owner's.
  void Push(Ticket ticket);
  // The job then counts as due, so it soon gives up its place.
  void Abandon(Job& job);

  // Refuses new jobs from now on.
  void Close();
  // Returns when every job has ended. Those that are left at `deadline` are refused; the result is their
  // number.
  int Drain(Clock::time_point deadline);

 private:
  void Work();
  std::optional<Ticket> Take();
  void GiveTurn(Ticket ticket, const std::function<bool()>& poll);
  void ServeOverdue();
  void Refuse(Job& job, Refusal refusal);
  void CountEnded();
  void Enqueue(Ticket ticket) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Publish() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  const int workers_;
  const int capacity_;
  prometheus::Gauge& busy_gauge_;
  prometheus::Gauge& length_gauge_;
  prometheus::Histogram& waits_;

  Mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable all_ended_;
  FairQueue queue_ ABSL_GUARDED_BY(mutex_);
  int busy_ ABSL_GUARDED_BY(mutex_) = 0;
  int unended_ ABSL_GUARDED_BY(mutex_) = 0;
  bool closed_ ABSL_GUARDED_BY(mutex_) = false;
  // Written under the lock, and read without it. No ticket in the queue is due sooner.
  std::atomic<Clock::time_point> next_due_ = Clock::time_point::max();
  std::atomic<bool> drain_timed_out_ = false;

  std::vector<std::jthread> threads_;  // last, so that they stop before the members above go
};

}  // namespace sequence::service
