#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "service/runtime/clock.h"

namespace sequence::service {

// What one port allows its connections.
struct ConnectionLimits {
  size_t max_connections = 0;
  size_t max_header_bytes = 16'384;
  size_t max_body_bytes = 0;
  size_t memory_bytes = 0;          // for the buffers of all of them
  Milliseconds request_timeout{0};  // to shake hands, to send a request, or to take a reply
  // For HTTP. It outlasts the ten minutes for which Google Cloud's load balancers may keep a connection.
  Milliseconds idle_timeout = std::chrono::minutes(11);
  Milliseconds max_age{0};
};

// A TCP port. Every port accepts through one, so all of them fail alike on a port in use, count their
// connections, and recover when the process has run out of descriptors.
class Listener {
 public:
  // Takes a connected, non-blocking socket, and owns it from then on.
  using Accept = std::function<void(int socket)>;

  // Port 0 picks a free one. `flag` names the port in an error.
  static absl::StatusOr<std::unique_ptr<Listener>> Open(const std::string& host, int port,
                                                        const std::string& flag);
  ~Listener();

  int port() const { return port_; }
  int descriptor() const { return socket_; }

  // Calls `accept`, on a thread of its own, until Stop().
  void Start(Accept accept);
  // New connections are refused from now on.
  void Stop();

 private:
  Listener(int socket, int port) : socket_(socket), port_(port) {}
  void AcceptAll(const Accept& accept) const;

  const int socket_;
  const int port_;
  std::atomic<bool> stopped_ = false;
  std::thread thread_;
};

// The address by which this machine reaches a server that is bound to `host`.
std::string ReachableHost(const std::string& host);

// host:port, with an IPv6 address in brackets.
std::string JoinHostPort(const std::string& host, int port);

}  // namespace sequence::service
