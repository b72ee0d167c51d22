#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "service/calls/dispatcher.h"
#include "service/grpc/server.h"
#include "service/http/server.h"
#include "service/net/tls.h"
#include "service/options.h"
#include "service/runtime/keys.h"
#include "service/runtime/metrics.h"
#include "service/runtime/watched_files.h"

namespace sequence::service {

struct Ports {
  int grpc = 0;
  int http = 0;
  std::optional<int> admin;
};

// The whole server, put together. Its functions are for one thread.
class Server {
 public:
  static absl::StatusOr<std::unique_ptr<Server>> Start(const Options& options);
  // Refuses new calls, finishes those that it has accepted, and closes the ports.
  ~Server();

  const Ports& ports() const { return ports_; }

  void ReloadChangedFiles();

  // Tells probes and clients to go elsewhere, and keeps serving.
  void ReportDraining();

 private:
  explicit Server(const Options& options);
  absl::Status LoadFiles();
  absl::Status OpenPorts();

  const Options options_;
  Metrics metrics_;
  prometheus::Gauge& ready_;
  std::optional<Keys> keys_;
  std::optional<Tls> tls_;
  std::vector<WatchedFiles> files_;
  Ports ports_;

  // Each of these uses those above it.
  std::optional<Dispatcher> dispatcher_;
  std::unique_ptr<GrpcServer> grpc_;
  std::optional<HttpServer> admin_;
  std::optional<HttpServer> http_;
};

}  // namespace sequence::service
