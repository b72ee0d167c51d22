#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "service/runtime/clock.h"

namespace sequence::service {

enum class Refusal : uint8_t { kQuickLaneFull, kSlowLaneFull, kDraining };

// Work for the Scheduler, which ends each job exactly once: by RunIfQuick(), Run() or Refuse().
class Job {
 public:
  virtual ~Job() = default;

  // Does a cheap job. A costly one is left undone, and the result is the time at which its caller can wait
  // no longer. From then on, as after Cancel(), Run() must be quick.
  virtual std::optional<Clock::time_point> RunIfQuick() = 0;
  virtual void Run() = 0;
  virtual void Refuse(Refusal refusal) = 0;

  // Asks the job to end soon. Safe from any thread.
  void Cancel() { cancelled_ = true; }
  const std::atomic<bool>& cancelled() const { return cancelled_; }

 private:
  std::atomic<bool> cancelled_ = false;
};

}  // namespace sequence::service
