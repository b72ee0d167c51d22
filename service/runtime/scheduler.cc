#include "service/runtime/scheduler.h"

#include <pthread.h>

#include <algorithm>
#include <utility>

namespace sequence::service {
namespace {

// A sweep walks a whole queue. The longest pause is how long a cancelled job may keep its place.
constexpr std::chrono::microseconds kShortestPause{500};
constexpr Milliseconds kLongestPause{10};
// After this long on one sweep's overdue jobs, answering more would only make the next ones late.
constexpr Milliseconds kAnsweringTime{2};
// A flood comes in bursts, between which the queue may be empty.
constexpr Milliseconds kOverloadMemory{100};
// A usual request has under a quarter of this.
constexpr size_t kLargeRequestBytes = 4096;
// For each worker. It is short, as a job's time limit is not yet known while it waits there.
constexpr int kLargeQueue = 256;

}  // namespace

Scheduler::Scheduler(LaneOptions quick, LaneOptions slow, Metrics& metrics)
    : help_(quick.workers),
      slow_("slow", slow, metrics, [this](const Ticket& ticket) { Run(*ticket.job); }),
      quick_("quick", quick, metrics, [this](Ticket ticket) { WorkQuick(std::move(ticket)); }),
      large_("large", {.workers = slow.workers, .queue = slow.workers * kLargeQueue}, metrics,
             [this](Ticket ticket) { WorkLarge(std::move(ticket)); }),
      sweeper_([this] { RunSweeper(); }) {}

Scheduler::~Scheduler() {
  Drain(Clock::now());
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  sweep_moved_.notify_one();
}

void Scheduler::Submit(const std::shared_ptr<Job>& job, Owner owner, size_t bytes, Submitter submitter) {
  bool draining = false;
  {
    const std::lock_guard lock(mutex_);
    draining = draining_;
    if (!draining) accepted_.insert(job.get());
  }
  if (draining) return job->Refuse(Refusal::kDraining);
  Ticket ticket = {.job = job, .owner = owner, .bytes = bytes};
  const bool backlog = quick_.backlogged();
  if (backlog) overloaded_until_ = Clock::now() + kOverloadMemory;
  if (bytes > kLargeRequestBytes) {
    Push(large_, std::move(ticket), Refusal::kLargeLaneFull);
  } else if (submitter == Submitter::kHelps && !overloaded() &&
             help_.ShouldHelp(quick_.length(), Clock::now())) {
    quick_.WorkHere(std::move(ticket));
  } else if (submitter != Submitter::kReads && !backlog) {
    Push(quick_, std::move(ticket), Refusal::kQuickLaneFull);
  } else if (Read(ticket)) {
    Enqueue(std::move(ticket));
  }
  help_.Submitted(owner.connection, Clock::now());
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

bool Scheduler::Read(Ticket& ticket) {
  ticket.needs = ticket.job->Read(overloaded());
  if (!ticket.needs) Forget(*ticket.job);
  return ticket.needs.has_value();
}

void Scheduler::Enqueue(Ticket ticket) {
  const auto [slow, due] = *ticket.needs;
  Push(slow ? slow_ : quick_, std::move(ticket), slow ? Refusal::kSlowLaneFull : Refusal::kQuickLaneFull);
  SweepBy(due);
}

void Scheduler::Push(Lane& lane, Ticket ticket, Refusal if_full) {
  for (const Ticket& dropped : lane.Push(std::move(ticket))) Refuse(*dropped.job, if_full);
}

void Scheduler::WorkLarge(Ticket ticket) {
  if (Read(ticket)) Enqueue(std::move(ticket));
}

void Scheduler::WorkQuick(Ticket ticket) {
  if (!ticket.needs && !Read(ticket)) return;
  if (ticket.needs->slow) {
    Enqueue(std::move(ticket));
  } else {
    Run(*ticket.job);
  }
}

void Scheduler::Run(Job& job) {
  job.Run();
  Forget(job);
}

void Scheduler::Refuse(Job& job, Refusal refusal) {
  job.Refuse(refusal);
  Forget(job);
}

void Scheduler::Forget(Job& job) {
  const std::lock_guard lock(mutex_);
  accepted_.erase(&job);
  if (draining_ && accepted_.empty()) all_ended_.notify_all();
}

void Scheduler::SweepBy(Clock::time_point due) {
  const Clock::time_point now = Clock::now();
  const Clock::time_point time = std::clamp(due, now + kShortestPause, now + kLongestPause);
  const std::lock_guard lock(mutex_);
  if (next_sweep_ && *next_sweep_ <= time) return;
  next_sweep_ = time;
  sweep_moved_.notify_one();
}

void Scheduler::RunSweeper() {
  pthread_setname_np(pthread_self(), "sweeper");
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    if (!next_sweep_) {
      sweep_moved_.wait(lock);
    } else if (const Clock::time_point time = *next_sweep_; Clock::now() < time) {
      sweep_moved_.wait_until(lock, time);
    } else {
      next_sweep_.reset();
      lock.unlock();
      for (Lane* lane : {&slow_, &quick_}) {
        const Lane::Sweep sweep = lane->TakeOverdue(Clock::now());
        if (sweep.next_due) SweepBy(*sweep.next_due);
        EndOverdue(sweep.overdue);
      }
      lock.lock();
    }
  }
}

void Scheduler::EndOverdue(const std::vector<Ticket>& tickets) {
  const Clock::time_point enough = Clock::now() + kAnsweringTime;
  for (const Ticket& ticket : tickets) {
    if (ticket.job->cancelled() || &ticket == tickets.data() || Clock::now() < enough) {
      Run(*ticket.job);
    } else {
      Refuse(*ticket.job, Refusal::kOverdue);
    }
  }
}

}  // namespace sequence::service
