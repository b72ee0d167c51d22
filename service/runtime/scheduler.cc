#include "service/runtime/scheduler.h"

#include <pthread.h>

#include <algorithm>
#include <utility>

namespace sequence::service {
namespace {

// How long a cancelled job may keep its place in the slow lane's queue.
constexpr Milliseconds kSweepInterval{10};

}  // namespace

Scheduler::Scheduler(LaneOptions quick, LaneOptions slow, Metrics& metrics)
    : metrics_(metrics),
      slow_("slow", slow, metrics, [this](const Ticket& ticket) { WorkSlow(ticket); }),
      quick_("quick", quick, metrics, [this](const Ticket& ticket) { WorkQuick(ticket); }),
      sweeper_([this] { SweepSlowLane(); }) {}

Scheduler::~Scheduler() {
  Drain(Clock::now());
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  sweep_wanted_.notify_one();
}

void Scheduler::Submit(const std::shared_ptr<Job>& job) {
  bool draining = false;
  {
    const std::lock_guard lock(mutex_);
    draining = draining_;
    if (!draining) accepted_.insert(job.get());
  }
  if (draining) {
    Refuse(*job, Refusal::kDraining);
  } else if (!quick_.TryPush({.job = job})) {
    Refuse(*job, Refusal::kQuickLaneFull);
  }
}

int Scheduler::Drain(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  draining_ = true;
  const auto none_left = [this] { return accepted_.empty(); };
  all_ended_.wait_until(lock, deadline, none_left);
  const int left = static_cast<int>(accepted_.size());
  for (Job* job : accepted_) job->Cancel();
  all_ended_.wait(lock, none_left);
  return left;
}

void Scheduler::WorkQuick(const Ticket& ticket) {
  Job& job = *ticket.job;
  if (ticket.due) {  // back from the slow lane's queue, out of time
    job.Run();
    Forget(job);
    return;
  }
  const std::optional<Clock::time_point> due = job.RunIfQuick();
  if (!due) {
    Forget(job);
  } else if (slow_.TryPush({.job = ticket.job, .due = due})) {
    const std::lock_guard lock(mutex_);
    slow_lane_changed_ = true;
    sweep_wanted_.notify_one();
  } else {
    Refuse(job, Refusal::kSlowLaneFull);
  }
}

void Scheduler::WorkSlow(const Ticket& ticket) {
  ticket.job->Run();
  Forget(*ticket.job);
}

void Scheduler::Refuse(Job& job, Refusal refusal) {
  metrics_.Shed(refusal).Increment();
  job.Refuse(refusal);
  Forget(job);
}

void Scheduler::Forget(Job& job) {
  const std::lock_guard lock(mutex_);
  accepted_.erase(&job);
  if (draining_ && accepted_.empty()) all_ended_.notify_all();
}

// A job whose time runs out while every slow worker is busy still owes its caller an answer on time.
void Scheduler::SweepSlowLane() {
  pthread_setname_np(pthread_self(), "sweeper");
  const auto wanted = [this] { return stopping_ || slow_lane_changed_; };
  while (true) {
    const Clock::time_point now = Clock::now();
    Lane::Sweep sweep = slow_.TakeOverdue(now);
    for (Ticket& ticket : sweep.overdue) quick_.PushUrgent(std::move(ticket));

    std::unique_lock lock(mutex_);
    if (sweep.next_due) {
      sweep_wanted_.wait_until(lock, std::min(*sweep.next_due, now + kSweepInterval), wanted);
    } else {
      sweep_wanted_.wait(lock, wanted);
    }
    if (stopping_) return;
    slow_lane_changed_ = false;
  }
}

}  // namespace sequence::service
