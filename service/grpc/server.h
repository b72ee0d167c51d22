// The gRPC port: every method, the standard health service, and reflection.
#pragma once

#include <memory>

#include "service/calls/dispatcher.h"
#include "service/net/listener.h"
#include "service/net/tls.h"

namespace sequence::service {

// Turns what gRPC and protobuf would print into lines of the JSON log. Call it once, before using either.
void CaptureLibraryLogs();

class GrpcServer {
 public:
  // `tls` is null for plain text.
  static std::unique_ptr<GrpcServer> Open(std::unique_ptr<Listener> listener, const ConnectionLimits& limits,
                                          int threads, const Tls* tls, Dispatcher& dispatcher,
                                          Metrics& metrics);
  virtual ~GrpcServer() = default;

  // The health service says NOT_SERVING from now on.
  virtual void ReportDraining() = 0;
  // Stops accepting connections, tells those that are open to go elsewhere, and waits a moment for the calls
  // that were already on their way.
  virtual void StopAccepting() = 0;
  // Gives the replies on their way a moment to be taken, and closes. Drain the dispatcher first.
  virtual void Close() = 0;
  // Also brings their gauge up to date.
  virtual size_t CountConnections() = 0;
};

}  // namespace sequence::service
