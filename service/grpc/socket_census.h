#pragma once

#include <sys/types.h>

#include <cstddef>
#include <mutex>
#include <unordered_map>

#include "service/runtime/clock.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

// Counts the sockets that have been handed to gRPC, which does not say when it closes one. A socket is still
// open if its descriptor still leads to the same inode. Safe from any thread.
class SocketCensus {
 public:
  SocketCensus(size_t limit, prometheus::Gauge& gauge) : limit_(limit), gauge_(gauge) {}

  // False, and the socket is not counted, if the limit has been reached.
  bool Admit(int socket);
  // Also sets the gauge.
  size_t Count();
  // Waits for the clients to close their connections, and at `deadline` ends those that are left.
  void HangUpAll(Clock::time_point deadline);

 private:
  void ForgetClosed();

  const size_t limit_;
  prometheus::Gauge& gauge_;
  std::mutex mutex_;
  std::unordered_map<int, ino_t> sockets_;
};

}  // namespace sequence::service
