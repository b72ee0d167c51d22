// Admission and the two lanes. Every job starts in the quick lane, which finds out what it costs and passes
// a costly one to the slow lane. So a cheap job never waits behind a costly one, and the threads that submit
// jobs do none of their work.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <unordered_set>

#include "service/runtime/job.h"
#include "service/runtime/lane.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

class Scheduler {
 public:
  Scheduler(LaneOptions quick, LaneOptions slow, Metrics& metrics);
  // Cancels the jobs that are left, and waits for them.
  ~Scheduler();

  // Never blocks: a job that finds no room is refused at once.
  void Submit(const std::shared_ptr<Job>& job);

  // Refuses jobs from now on, and returns when every accepted one has ended. Those that are left at
  // `deadline` are cancelled; the result is their number.
  int Drain(Clock::time_point deadline);

 private:
  void WorkQuick(const Ticket& ticket);
  void WorkSlow(const Ticket& ticket);
  void Refuse(Job& job, Refusal refusal);
  void Forget(Job& job);
  void SweepSlowLane();

  Metrics& metrics_;

  std::mutex mutex_;
  std::condition_variable all_ended_;
  std::condition_variable sweep_wanted_;
  std::unordered_set<Job*> accepted_;
  bool draining_ = false;
  bool slow_lane_changed_ = false;
  bool stopping_ = false;

  // Last, so that their threads stop before the members above go.
  Lane slow_;
  Lane quick_;
  std::jthread sweeper_;
};

}  // namespace sequence::service
