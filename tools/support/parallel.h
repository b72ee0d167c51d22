// Spreads numbered jobs over threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "absl/functional/function_ref.h"

namespace sequence {

inline int AllCores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

// Calls `job` once with each number below `jobs`, and returns when all are done.
inline void InParallel(int64_t jobs, int threads, absl::FunctionRef<void(int64_t)> job) {
  std::atomic<int64_t> next = 0;
  const auto work = [&] {
    for (int64_t taken = next++; taken < jobs; taken = next++) job(taken);
  };
  std::vector<std::jthread> helpers;
  for (int i = 1; i < threads; ++i) helpers.emplace_back(work);
  work();
}

}  // namespace sequence
