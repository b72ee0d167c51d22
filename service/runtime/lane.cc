#include "service/runtime/lane.h"

#include <pthread.h>

#include <algorithm>
#include <utility>

#include "service/runtime/time_slice.h"

namespace sequence::service {
namespace {

// About two milliseconds of usual calls.
constexpr int kBacklogPerWorker = 64;
// A queue is bounded in bytes too: it holds its full number only of requests of a usual size.
constexpr size_t kUsualRequestBytes = 2048;
constexpr size_t kLeastQueueBytes = 2 << 20;

}  // namespace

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

std::vector<Ticket> Lane::Push(Ticket ticket) {
  ticket.queued = Clock::now();
  std::vector<Ticket> dropped;
  {
    const std::lock_guard lock(mutex_);
    queue_.Push(std::move(ticket));
    while (Overfull()) dropped.push_back(queue_.PopBack());
    PublishLength();
  }
  changed_.notify_one();
  return dropped;
}

void Lane::WorkHere(Ticket ticket) {
  metrics_.queue_wait.Observe(0);
  work_(std::move(ticket));
}

// A job that a free worker is about to take is not waiting.
bool Lane::Overfull() const {
  return queue_.size() > options_.queue + free_workers_ ||
         queue_.bytes() > std::max(options_.queue * kUsualRequestBytes, kLeastQueueBytes);
}

bool Lane::backlogged() const { return length_ >= kBacklogPerWorker * options_.workers; }

void Lane::PublishLength() {
  length_ = static_cast<int>(queue_.size());
  metrics_.queue_length.Set(length_);
}

Lane::Sweep Lane::TakeOverdue(Clock::time_point now) {
  Sweep sweep;
  const std::lock_guard lock(mutex_);
  sweep.overdue = queue_.TakeIf([&](const Ticket& ticket) {
    if (!ticket.needs) return false;
    const Clock::time_point due = ticket.needs->due;
    if (due <= now || ticket.job->cancelled()) return true;
    sweep.next_due = std::min(due, sweep.next_due.value_or(due));
    return false;
  });
  for (const Ticket& ticket : sweep.overdue) metrics_.queue_wait.Observe(SecondsOf(now - ticket.queued));
  PublishLength();
  return sweep;
}

std::optional<Ticket> Lane::Pop() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stopping_ || queue_.size() > 0; });
  if (queue_.size() == 0) return std::nullopt;
  Ticket ticket = queue_.PopFront();
  metrics_.busy_workers.Set(static_cast<double>(options_.workers - --free_workers_));
  PublishLength();
  return ticket;
}

void Lane::RunWorker(const std::string& name) {
  pthread_setname_np(pthread_self(), (name + "-lane").c_str());
  if (options_.long_jobs) {
    UseShortTimeSlices(options_.niceness);
  } else {
    WakeWithoutPreempting();
  }

  while (std::optional<Ticket> ticket = Pop()) {
    metrics_.queue_wait.Observe(SecondsOf(Clock::now() - ticket->queued));
    work_(*std::move(ticket));
    const std::lock_guard lock(mutex_);
    metrics_.busy_workers.Set(static_cast<double>(options_.workers - ++free_workers_));
  }
}

}  // namespace sequence::service
