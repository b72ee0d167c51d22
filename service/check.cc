#include "service/check.h"

#include <netdb.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <memory>
#include <string>
#include <string_view>

#include "service/net/listener.h"

namespace sequence::service {
namespace {

constexpr timeval kTimeout = {.tv_sec = 3};

// -1 on failure.
int Connect(const std::string& host, int port) {
  const addrinfo hints = {.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found) != 0) return -1;
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(found, freeaddrinfo);
  for (const addrinfo* address = found; address != nullptr; address = address->ai_next) {
    const int fd = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0) continue;
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &kTimeout, sizeof kTimeout);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &kTimeout, sizeof kTimeout);
    if (connect(fd, address->ai_addr, address->ai_addrlen) == 0) return fd;
    close(fd);
  }
  return -1;
}

// The start of the response, or less if there is none.
std::string AskReadiness(int socket, bool tls) {
  BIO* chain = BIO_new_socket(socket, BIO_CLOSE);
  if (tls) {
    // The certificate is not verified: it names the service, not this address, and nothing secret is sent.
    const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_client_method()),
                                                                    SSL_CTX_free);
    chain = BIO_push(BIO_new_ssl(context.get(), /*client=*/1), chain);
  }
  const std::unique_ptr<BIO, decltype(&BIO_free_all)> stream(chain, BIO_free_all);
  BIO_puts(stream.get(), "GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
  char response[1024];
  size_t size = 0;
  BIO_read_ex(stream.get(), response, sizeof response, &size);
  return {response, size};
}

}  // namespace

absl::Status CheckServer(const Options& options) {
  const int port = options.admin_port.value_or(options.http_port);
  if (port == 0) return absl::InvalidArgumentError("--check needs the port that the server picked, not 0");
  if (!options.admin_port && !options.tls_client_ca_file.empty()) {
    return absl::InvalidArgumentError("--check has no client certificate: with mutual TLS, use --admin_port");
  }
  const std::string host = ReachableHost(options.host);
  const std::string address = JoinHostPort(host, port);
  const int socket = Connect(host, port);
  if (socket < 0) return absl::UnavailableError("cannot connect to " + address);

  const std::string response = AskReadiness(socket, !options.admin_port && !options.tls_cert_file.empty());
  if (response.starts_with("HTTP/1.1 200 ")) return absl::OkStatus();
  if (response.starts_with("HTTP/1.1 503 ")) return absl::UnavailableError(address + " is draining");
  return absl::UnavailableError(address + " does not answer /readyz; give --check the server's own flags");
}

}  // namespace sequence::service
