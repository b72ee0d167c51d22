#include "service/runtime/lane.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace sequence::service {
namespace {

// Overdue jobs go out of turn. After this long on one batch of them, the rest would be late too.
constexpr Milliseconds kOverdueTime{5};

}  // namespace

Lane::Lane(const std::string& name, int workers, int capacity, Metrics& metrics)
    : workers_(workers),
      capacity_(capacity),
      busy_gauge_(metrics.Gauge("sequence_busy_workers", "Workers that have a call now.", {{"lane", name}})),
      length_gauge_(metrics.Gauge("sequence_queue_length", "Calls waiting for a worker.", {{"lane", name}})),
      waits_(metrics.Histogram("sequence_queue_wait_seconds", "Time that a call waited for its first turn.",
                               {{"lane", name}})) {
  metrics.Gauge("sequence_workers", "Worker threads.", {{"lane", name}}).Set(workers);
  metrics.Gauge("sequence_queue_capacity", "Calls that may wait for a worker.", {{"lane", name}})
      .Set(capacity);
  for (int i = 0; i < workers; ++i)
    pthread_setname_np(threads_.emplace_back([this] { Work(); }).native_handle(), (name + "-lane").c_str());
}

Lane::~Lane() { Drain(Clock::now()); }

void Lane::Push(Ticket ticket) {
  Refusal refusal = Refusal::kLaneFull;
  std::optional<Ticket> refused;
  {
    const Lock lock(mutex_);
    ++unended_;
    if (closed_) {
      refusal = Refusal::kDraining;
      refused = std::move(ticket);
    } else {
      const bool is_long = ticket.is_long;
      Enqueue(std::move(ticket));
      // A job that a free worker is about to take is not waiting.
      const int free = workers_ - busy_;
      if (is_long && queue_.long_tickets() > capacity_ / 2 + free) {
        refused = queue_.PopLastLong();
      } else if (queue_.size() > capacity_ + free) {
        refused = queue_.PopBack();
      }
      Publish();
    }
  }
  has_work_.notify_one();
  if (refused) Refuse(*refused->job, refusal);
}

void Lane::Abandon(Job& job) {
  const Lock lock(mutex_);
  job.abandoned = true;
  next_due_ = Clock::time_point::min();
}

void Lane::Close() {
  const Lock lock(mutex_);
  closed_ = true;
  has_work_.notify_all();
}

int Lane::Drain(Clock::time_point deadline) {
  Close();
  Lock lock(mutex_);
  while (unended_ > 0 && Clock::now() < deadline) all_ended_.wait_until(lock, deadline);
  const int left = unended_;
  drain_timed_out_ = true;
  while (unended_ > 0) all_ended_.wait(lock);
  assert(queue_.size() == 0);
  return left;
}

void Lane::Work() {
  // When woken, it lets the running thread go on. So a port hands over all that it has read before they
  // switch.
  const sched_param priority = {};
  sched_setscheduler(0, SCHED_BATCH, &priority);
  // A long search serves the overdue jobs as it goes, so that their time limits hold.
  const std::function<bool()> poll = [this] {
    ServeOverdue();
    return drain_timed_out_.load();
  };
  while (std::optional<Ticket> ticket = Take()) {
    GiveTurn(*std::move(ticket), poll);
    ServeOverdue();
    const Lock lock(mutex_);
    --busy_;
    Publish();
  }
}

// A worker that leaves strands no job: once the lane is closed, only a busy worker adds to the queue.
std::optional<Ticket> Lane::Take() {
  Lock lock(mutex_);
  while (queue_.size() == 0 && !closed_) has_work_.wait(lock);
  if (queue_.size() == 0) return std::nullopt;
  Ticket ticket = queue_.PopFront();
  ++busy_;
  Publish();
  return ticket;
}

void Lane::GiveTurn(Ticket ticket, const std::function<bool()>& poll) {
  if (drain_timed_out_) return Refuse(*ticket.job, Refusal::kDraining);
  if (const auto since = std::exchange(ticket.waiting_since, std::nullopt))
    waits_.Observe(SecondsOf(Clock::now() - *since));
  if (ticket.job->TakeTurn(poll)) return CountEnded();
  assert(ticket.is_long || drain_timed_out_);
  const Lock lock(mutex_);
  Enqueue(std::move(ticket));
  Publish();
  has_work_.notify_one();
}

void Lane::ServeOverdue() {
  if (next_due_.load() == Clock::time_point::max()) return;
  const Clock::time_point now = Clock::now();
  if (now < next_due_.load()) return;
  std::vector<Ticket> overdue;
  {
    const Lock lock(mutex_);
    Clock::time_point next = Clock::time_point::max();
    overdue = queue_.TakeIf([&](const Ticket& ticket) {
      if (ticket.due <= now || ticket.job->abandoned) return true;
      next = std::min(next, ticket.due);
      return false;
    });
    next_due_ = next;
    Publish();
  }
  // A long job's last turn costs the most, so the others go first. Each goes out of turn only once.
  std::ranges::partition(overdue, std::logical_not(), &Ticket::is_long);
  for (Ticket& ticket : overdue) {
    ticket.due = Clock::time_point::max();
    if (&ticket == overdue.data() || Clock::now() < now + kOverdueTime) {
      GiveTurn(std::move(ticket), [this] { return drain_timed_out_.load(); });
    } else {
      Refuse(*ticket.job, Refusal::kOverdue);
    }
  }
}

void Lane::Refuse(Job& job, Refusal refusal) {
  job.Refuse(refusal);
  CountEnded();
}

void Lane::CountEnded() {
  const Lock lock(mutex_);
  assert(unended_ > queue_.size());
  if (--unended_ == 0 && closed_) all_ended_.notify_all();
}

void Lane::Enqueue(Ticket ticket) {
  next_due_ = std::min(next_due_.load(), ticket.due);
  queue_.Push(std::move(ticket));
}

void Lane::Publish() {
  assert(busy_ >= 0 && busy_ <= workers_ && queue_.size() <= unended_);
  busy_gauge_.Set(busy_);
  length_gauge_.Set(queue_.size());
}

}  // namespace sequence::service
