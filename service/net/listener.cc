#include "service/net/listener.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

constexpr Milliseconds kPauseWhenExhausted{100};

void SetOption(int socket, int level, int name, int value) {
  setsockopt(socket, level, name, &value, sizeof value);
}

// A name such as localhost may have both kinds of address, and more clients can reach the IPv4 one.
const addrinfo* Preferred(const addrinfo* first) {
  for (const addrinfo* address = first; address != nullptr; address = address->ai_next) {
    if (address->ai_family == AF_INET) return address;
  }
  return first;
}

int PortOf(int socket) {
  sockaddr_in6 address{};  // the port is at the same place in an IPv4 address
  socklen_t size = sizeof address;
  getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin6_port);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Listener>> Listener::Open(const std::string& host, int port,
                                                         const std::string& flag) {
  const addrinfo hints = {.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found); error != 0) {
    return absl::InvalidArgumentError(
        absl::StrCat("--host: cannot resolve ", host, ": ", gai_strerror(error)));
  }
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(found, freeaddrinfo);
  const addrinfo& address = *Preferred(found);

  const int fd = socket(address.ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (fd >= 0) {
    SetOption(fd, SOL_SOCKET, SO_REUSEADDR, 1);
    SetOption(fd, IPPROTO_TCP, TCP_NODELAY, 1);  // inherited by each connection
    if (address.ai_family == AF_INET6) SetOption(fd, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(fd, address.ai_addr, address.ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0) {
      return std::unique_ptr<Listener>(new Listener(fd, PortOf(fd)));
    }
  }
  const std::string why = std::generic_category().message(errno);
  if (fd >= 0) close(fd);
  return absl::UnavailableError(absl::StrCat("cannot listen on ", JoinHostPort(host, port), ": ", why,
                                             " (see --host and --", flag, ")"));
}

Listener::~Listener() {
  Stop();
  close(socket_);
}

void Listener::Start(Accept accept) {
  thread_ = std::thread([this, accept = std::move(accept)] { AcceptAll(accept); });
}

void Listener::Stop() {
  stopped_ = true;
  shutdown(socket_, SHUT_RDWR);  // wakes accept4()
  if (thread_.joinable()) thread_.join();
}

void Listener::AcceptAll(const Accept& accept) const {
  pthread_setname_np(pthread_self(), "listener");
  while (!stopped_) {
    const int connection = accept4(socket_, nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (connection >= 0) {
      accept(connection);
    } else if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
      const std::string why = std::generic_category().message(errno);
      LogLine(Severity::kError, "accept_failed").With("port", port_).With("error", why);
      std::this_thread::sleep_for(kPauseWhenExhausted);
    }
  }
}

std::string ReachableHost(const std::string& host) {
  return host == "0.0.0.0" || host == "::" ? "127.0.0.1" : host;
}

std::string JoinHostPort(const std::string& host, int port) {
  return absl::StrContains(host, ':') ? absl::StrCat("[", host, "]:", port) : absl::StrCat(host, ":", port);
}

}  // namespace sequence::service
