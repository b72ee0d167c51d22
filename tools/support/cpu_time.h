#pragma once

#include <ctime>

namespace sequence {

// The processor time that this thread has used, which other work on the machine does not add to.
inline double ThreadSeconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace sequence
