#include "tools/support/progress.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "absl/strings/str_format.h"

namespace sequence {

Progress::Progress(int64_t total, int64_t done)
    : total_(total), done_at_start_(done), terminal_(isatty(STDERR_FILENO) != 0), done_(done) {}

Progress::~Progress() {
  if (terminal_) absl::FPrintF(stderr, "\r\033[K");
}

void Progress::Add(int64_t count, const std::string& note) {
  constexpr int kWidth = 30;
  const std::lock_guard lock(mutex_);
  done_ = std::min(done_ + count, total_);
  const Clock::time_point now = Clock::now();
  if (now - drawn_ < std::chrono::milliseconds(terminal_ ? 100 : 30'000)) return;
  drawn_ = now;
  const double rate =
      static_cast<double>(done_ - done_at_start_) / std::chrono::duration<double>(now - start_).count();
  absl::FPrintF(stderr, "%s[%-*s] %d of %d, %.0f s left  %s%s", terminal_ ? "\r\033[K" : "", kWidth,
                std::string(kWidth * done_ / total_, '#'), done_, total_,
                static_cast<double>(total_ - done_) / rate, note, terminal_ ? "" : "\n");
}

}  // namespace sequence
