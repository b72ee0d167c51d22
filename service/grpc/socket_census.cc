#include "service/grpc/socket_census.h"

#include <fcntl.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

namespace sequence::service {
namespace {

ino_t InodeOf(int socket) {
  struct stat status = {};
  return fstat(socket, &status) == 0 && S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

// False if it is too soon. It works on a copy of the descriptor, which gRPC may close and reuse at any time.
bool HangUp(int socket, ino_t inode, bool regardless) {
  const int copy = fcntl(socket, F_DUPFD_CLOEXEC, 0);
  if (copy < 0) return true;
  int unacknowledged = 0;
  if (InodeOf(copy) == inode) {
    if (!regardless) ioctl(copy, SIOCOUTQ, &unacknowledged);
    if (unacknowledged == 0) shutdown(copy, SHUT_RDWR);
  }
  close(copy);
  return unacknowledged == 0;
}

}  // namespace

bool SocketCensus::Admit(int socket) {
  const std::lock_guard lock(mutex_);
  if (sockets_.size() >= limit_) ForgetClosed();
  if (sockets_.size() >= limit_) return false;
  sockets_[socket] = InodeOf(socket);
  return true;
}

void SocketCensus::Count() {
  const std::lock_guard lock(mutex_);
  ForgetClosed();
  gauge_.Set(static_cast<double>(sockets_.size()));
}

void SocketCensus::HangUpAll(Clock::time_point deadline) {
  for (;; std::this_thread::sleep_for(Milliseconds(1))) {
    const bool late = Clock::now() >= deadline;
    const std::lock_guard lock(mutex_);
    std::erase_if(sockets_, [late](const auto& entry) { return HangUp(entry.first, entry.second, late); });
    if (sockets_.empty()) return;
  }
}

void SocketCensus::ForgetClosed() {
  std::erase_if(sockets_, [](const auto& entry) { return InodeOf(entry.first) != entry.second; });
}

}  // namespace sequence::service
