#include "service/grpc/socket_census.h"

#include <fcntl.h>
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

// It works on a copy of the descriptor, which gRPC may close and reuse at any time.
void HangUp(int socket, ino_t inode) {
  const int copy = fcntl(socket, F_DUPFD_CLOEXEC, 0);
  if (copy < 0) return;
  if (InodeOf(copy) == inode) shutdown(copy, SHUT_RDWR);
  close(copy);
}

}  // namespace

bool SocketCensus::Admit(int socket) {
  const std::lock_guard lock(mutex_);
  if (sockets_.size() >= limit_) ForgetClosed();
  if (sockets_.size() >= limit_) return false;
  sockets_[socket] = InodeOf(socket);
  return true;
}

size_t SocketCensus::Count() {
  const std::lock_guard lock(mutex_);
  ForgetClosed();
  gauge_.Set(static_cast<double>(sockets_.size()));
  return sockets_.size();
}

void SocketCensus::HangUpAll(Clock::time_point deadline) {
  while (Count() > 0 && Clock::now() < deadline) std::this_thread::sleep_for(Milliseconds(10));
  const std::lock_guard lock(mutex_);
  for (const auto& [socket, inode] : sockets_) HangUp(socket, inode);
}

void SocketCensus::ForgetClosed() {
  std::erase_if(sockets_, [](const auto& entry) { return InodeOf(entry.first) != entry.second; });
}

}  // namespace sequence::service
