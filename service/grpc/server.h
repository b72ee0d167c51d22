// The gRPC port: every method, the standard health service, and reflection.
#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "service/calls/dispatcher.h"
#include "service/net/limits.h"
#include "service/net/listener.h"
#include "service/net/tls.h"

namespace sequence::service {

struct GrpcOptions {
  ConnectionLimits limits;
  int threads = 1;
  int max_streams = 0;        // calls at once on a connection
  int max_stalled_calls = 0;  // on all of them, waiting for their clients
  const Tls* tls = nullptr;
};

class GrpcServer {
 public:
  static absl::StatusOr<std::unique_ptr<GrpcServer>> Open(std::unique_ptr<Listener> listener,
                                                          const GrpcOptions& options, Dispatcher& dispatcher,
                                                          Metrics& metrics);
  virtual ~GrpcServer() = default;

  // The health service says NOT_SERVING from now on.
  virtual void ReportDraining() = 0;
  // Stops accepting connections, tells those that are open to go elsewhere, and waits a moment for the calls
  // that were already on their way.
  virtual void StopAccepting() = 0;
  // Gives the replies on their way a moment to be taken, and closes. Drain the dispatcher first.
  virtual void Close() = 0;
  // Brings the gauge of open connections up to date.
  virtual void CountConnections() = 0;
};

}  // namespace sequence::service
