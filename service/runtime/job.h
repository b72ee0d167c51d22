#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "service/runtime/clock.h"

namespace sequence::service {

enum class Refusal : uint8_t { kQuickLaneFull, kSlowLaneFull, kLargeLaneFull, kOverdue, kStalled, kDraining };

// Whose job it is, as hashes. A lane is shared between callers, and a caller's share between its connections.
struct Owner {
  size_t caller = 0;
  size_t connection = 0;
};

// What a job turns out to need once its request has been read.
struct Needs {
  bool slow = false;
  // When it must stop waiting for a worker.
  Clock::time_point due = Clock::time_point::max();
};

// Work for the Scheduler, which ends each job exactly once: by Read(), Run() or Refuse().
class Job {
 public:
  virtual ~Job() = default;

  // Takes time in proportion to the size of the request. There is no result if this has ended the job, as
  // nothing more was needed. `overloaded` says that the quick lane has lately had a backlog.
  virtual std::optional<Needs> Read(bool overloaded) = 0;
  // Must be quick, even for a slow job, once that is due or cancelled.
  virtual void Run() = 0;
  virtual void Refuse(Refusal refusal) = 0;

  // Asks the job to end soon. Safe from any thread.
  void Cancel() { cancelled_ = true; }
  bool cancelled() const { return cancelled_; }

 private:
  std::atomic<bool> cancelled_ = false;
};

}  // namespace sequence::service
