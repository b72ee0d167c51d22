#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "service/runtime/metrics.h"
#include "service/runtime/mutex.h"

namespace sequence::service {

// The server's certificate, its key and, for mutual TLS, the authorities of its clients. Both ports take
// them from here, so a bad or half-written file reaches neither. Safe from any thread.
class Tls {
 public:
  explicit Tls(Metrics& metrics);
  ~Tls();

  // All in PEM; `client_ca` is null without mutual TLS. On an error the old ones stay.
  absl::Status Replace(const std::string& certificate, const std::string& key, const std::string* client_ca);

  // For a new connection to the HTTP port.
  std::shared_ptr<SSL_CTX> context() const;

  // gRPC reloads only from files, so it is given copies that live in memory and change in one step. The
  // first holds the certificate and the key; the second is empty without mutual TLS.
  std::string identity_path() const;
  std::string client_ca_path() const;

 private:
  prometheus::Gauge& expiry_;
  mutable Mutex mutex_;
  std::shared_ptr<SSL_CTX> context_ ABSL_GUARDED_BY(mutex_);
  int identity_file_ ABSL_GUARDED_BY(mutex_) = -1;
  int client_ca_file_ ABSL_GUARDED_BY(mutex_) = -1;
};

}  // namespace sequence::service
