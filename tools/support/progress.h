// A progress bar on standard error: redrawn on a terminal, and a line now and then in a log.
#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

namespace sequence {

class Progress {
 public:
  explicit Progress(int64_t total, int64_t done = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // From any thread.
  void Add(int64_t count, const std::string& note = "");

 private:
  using Clock = std::chrono::steady_clock;

  const int64_t total_;
  const int64_t done_at_start_;
  const bool terminal_;
  const Clock::time_point start_ = Clock::now();
  std::mutex mutex_;
  int64_t done_;
  Clock::time_point drawn_ = start_;
};

}  // namespace sequence
