#include "service/runtime/lane.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace sequence::service {

Lane::Lane(const std::string& name, LaneOptions options, Metrics& metrics, Work work)
    : options_(options),
      metrics_(metrics.ForLane(name)),
      work_(std::move(work)),
      free_workers_(options.workers) {
  metrics_.workers.Set(options.workers);
  metrics_.queue_capacity.Set(options.queue);
  for (int i = 0; i < options.workers; ++i) workers_.emplace_back([this, name] { RunWorker(name); });
}

Lane::~Lane() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
}

bool Lane::TryPush(Ticket ticket) {
  ticket.queued = Clock::now();
  {
    const std::lock_guard lock(mutex_);
    // A job that a free worker is about to take is not waiting.
    if (queue_.size() >= options_.queue + free_workers_) return false;
    queue_.push_back(std::move(ticket));
    metrics_.queue_length.Increment();
  }
  changed_.notify_one();
  return true;
}

void Lane::PushUrgent(Ticket ticket) {
  ticket.queued = Clock::now();
  {
    const std::lock_guard lock(mutex_);
    queue_.push_front(std::move(ticket));
    metrics_.queue_length.Increment();
  }
  changed_.notify_one();
}

Lane::Sweep Lane::TakeOverdue(Clock::time_point now) {
  Sweep sweep;
  const std::lock_guard lock(mutex_);
  for (auto ticket = queue_.begin(); ticket != queue_.end();) {
    const Clock::time_point due = ticket->due.value_or(Clock::time_point::max());
    if (due <= now || ticket->job->cancelled()) {
      metrics_.queue_length.Decrement();
      metrics_.queue_wait.Observe(SecondsOf(now - ticket->queued));
      sweep.overdue.push_back(std::move(*ticket));
      ticket = queue_.erase(ticket);
    } else {
      sweep.next_due = std::min(due, sweep.next_due.value_or(due));
      ++ticket;
    }
  }
  return sweep;
}

std::optional<Ticket> Lane::Pop() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
  if (queue_.empty()) return std::nullopt;
  Ticket ticket = std::move(queue_.front());
  queue_.pop_front();
  --free_workers_;
  metrics_.queue_length.Decrement();
  return ticket;
}

void Lane::RunWorker(const std::string& name) {
  pthread_setname_np(pthread_self(), (name + "-lane").c_str());
  // On Linux each thread has a niceness of its own, and raising it needs no privilege.
  setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + options_.niceness);

  while (const std::optional<Ticket> ticket = Pop()) {
    metrics_.queue_wait.Observe(SecondsOf(Clock::now() - ticket->queued));
    metrics_.busy_workers.Increment();
    work_(*ticket);
    metrics_.busy_workers.Decrement();
    const std::lock_guard lock(mutex_);
    ++free_workers_;
  }
}

}  // namespace sequence::service
