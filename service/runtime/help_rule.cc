#include "service/runtime/help_rule.h"

namespace sequence::service {
namespace {

// Longer than a busy port takes from one call to the next.
constexpr std::chrono::microseconds kLull{100};
// Enough to keep a worker busy while the port helps.
constexpr int kWaitingPerWorker = 4;
// More than one read of a socket brings, so no other connection has calls that wait unread.
constexpr int kStreakOfOnlyConnection = 256;
// A longer burst is a flood.
constexpr int kLongestBurst = 64;

}  // namespace

bool HelpRule::ShouldHelp(int waiting, Clock::time_point now) {
  if (waiting == 0) {
    helped_ = 0;
    return now - last_time_.load() > kLull;
  }
  if (waiting < kWaitingPerWorker * workers_ || streak_ < kStreakOfOnlyConnection || helped_ >= kLongestBurst)
    return false;
  ++helped_;
  return true;
}

void HelpRule::Submitted(size_t connection, Clock::time_point now) {
  last_time_ = now;
  if (last_connection_.exchange(connection) != connection) streak_ = 0;
  if (streak_ < kStreakOfOnlyConnection) ++streak_;
}

}  // namespace sequence::service
