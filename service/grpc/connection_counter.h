#pragma once

#include <sys/types.h>

#include <cstddef>
#include <mutex>
#include <unordered_map>

#include "service/runtime/metrics.h"

namespace sequence::service {

// Counts the sockets that have been handed to gRPC, which does not say when it closes one. A socket is still
// open if its descriptor still leads to the same inode. Safe from any thread.
class ConnectionCounter {
 public:
  ConnectionCounter(size_t limit, prometheus::Gauge& gauge) : limit_(limit), gauge_(gauge) {}

  // False, and the socket is not counted, if the limit has been reached.
  bool Admit(int socket);
  // Also sets the gauge.
  size_t Count();

 private:
  void ForgetClosed();

  const size_t limit_;
  prometheus::Gauge& gauge_;
  std::mutex mutex_;
  std::unordered_map<int, ino_t> sockets_;
};

}  // namespace sequence::service
