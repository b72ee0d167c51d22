// Admission and the lanes. A job is first read, which shows what it needs, and a costly one goes to the slow
// lane, so a cheap job never waits behind a costly one. A large request is costly even to read, so a third
// lane does that. A sweeper ends the jobs that can wait no longer.
#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <unordered_set>
#include <vector>

#include "service/runtime/help_rule.h"
#include "service/runtime/job.h"
#include "service/runtime/lane.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

// How much of a small job the thread that submits it takes on.
enum class Submitter : uint8_t {
  kHandsOver,
  kReads,
  kHelps,  // does a quick job whole, when the HelpRule says so
};

class Scheduler {
 public:
  Scheduler(LaneOptions quick, LaneOptions slow, Metrics& metrics);
  // Cancels the jobs that are left, and waits for them.
  ~Scheduler();

  // Never waits for another thread. `bytes` is the size of the job's request. While the quick lane has a
  // backlog, any submitter reads a small job, so that its time limit is known while it waits.
  void Submit(const std::shared_ptr<Job>& job, Owner owner = {}, size_t bytes = 0,
              Submitter submitter = Submitter::kHandsOver);

  // Whether a backlog has formed, and the quick lane has room for more of it.
  bool backlog_can_grow() const { return overloaded() && !quick_.nearly_full(); }

  // Refuses jobs from now on, and returns when every accepted one has ended. Those that are left at
  // `deadline` are cancelled; the result is their number.
  int Drain(Clock::time_point deadline);

 private:
  // Whether the quick lane has lately had a backlog.
  bool overloaded() const { return Clock::now() < overloaded_until_.load(); }
  // False if that has ended the job.
  bool Read(Ticket& ticket);
  // In the lane that the job, which has been read, needs.
  void Enqueue(Ticket ticket);
  void Push(Lane& lane, Ticket ticket, Refusal if_full);
  void WorkQuick(Ticket ticket);
  void WorkLarge(Ticket ticket);
  void Run(Job& job);
  void Refuse(Job& job, Refusal refusal);
  void Forget(Job& job);
  void SweepBy(Clock::time_point due);
  void RunSweeper();
  void EndOverdue(const std::vector<Ticket>& tickets);

  std::atomic<Clock::time_point> overloaded_until_;
  HelpRule help_;
  std::mutex mutex_;
  std::condition_variable all_ended_;
  std::condition_variable sweep_moved_;
  std::unordered_set<Job*> accepted_;
  std::optional<Clock::time_point> next_sweep_;
  bool draining_ = false;
  bool stopping_ = false;

  // Last, so that their threads stop before the members above go.
  Lane slow_;
  Lane quick_;
  Lane large_;
  std::jthread sweeper_;
};

}  // namespace sequence::service
