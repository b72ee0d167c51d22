#include "service/grpc/connection_counter.h"

#include <sys/stat.h>

namespace sequence::service {
namespace {

ino_t InodeOf(int socket) {
  struct stat status = {};
  return fstat(socket, &status) == 0 && S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

}  // namespace

bool ConnectionCounter::Admit(int socket) {
  const std::lock_guard lock(mutex_);
  if (sockets_.size() >= limit_) ForgetClosed();
  if (sockets_.size() >= limit_) return false;
  sockets_[socket] = InodeOf(socket);
  return true;
}

size_t ConnectionCounter::Count() {
  const std::lock_guard lock(mutex_);
  ForgetClosed();
  gauge_.Set(static_cast<double>(sockets_.size()));
  return sockets_.size();
}

void ConnectionCounter::ForgetClosed() {
  std::erase_if(sockets_, [](const auto& entry) { return InodeOf(entry.first) != entry.second; });
}

}  // namespace sequence::service
