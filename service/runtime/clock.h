#pragma once

#include <chrono>

namespace sequence::service {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

inline double SecondsOf(Clock::duration duration) { return std::chrono::duration<double>(duration).count(); }

}  // namespace sequence::service
