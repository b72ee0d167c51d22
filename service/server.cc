#include "service/server.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/api/call.h"
#include "service/http/routes.h"
#include "service/runtime/cpu_quota.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

// The admin port is outside the operator's limits, but not without any.
constexpr ConnectionLimits kAdminLimits = {.max_connections = 256,
                                           .memory_bytes = 8 << 20,
                                           .request_timeout = std::chrono::seconds(10),
                                           .idle_timeout = std::chrono::minutes(2),
                                           .max_age = std::chrono::hours(24)};

// Moving and reading a quick call costs about as much as answering it.
constexpr double kCoresPerGrpcThread = 2;
// For each connection that a port allows. With the defaults, a full server fits the Helm chart's pod.
constexpr size_t kGrpcBufferBytes = 32 << 10;
constexpr size_t kHttpBufferBytes = 8 << 10;
constexpr size_t kLeastBufferBytes = 8 << 20;

ConnectionLimits LimitsOf(const Options& options, size_t buffer_bytes) {
  return {.max_connections = static_cast<size_t>(options.max_connections),
          .max_body_bytes = api::kMaxRequestBytes,
          .memory_bytes = std::max(options.max_connections * buffer_bytes, kLeastBufferBytes),
          .request_timeout = options.request_timeout,
          .max_age = options.max_connection_age};
}

int AtLeastOne(double count) { return std::max(1, static_cast<int>(count)); }

}  // namespace

absl::StatusOr<std::unique_ptr<Server>> Server::Start(const Options& options) {
  std::unique_ptr<Server> server(new Server(options));
  absl::Status status = server->LoadFiles();
  if (status.ok()) status = server->OpenPorts();
  if (!status.ok()) return status;
  return server;
}

Server::Server(const Options& options)
    : options_(options),
      ready_(metrics_.Gauge("sequence_ready", "1 while the server wants traffic, 0 in a drain.")) {
  metrics_
      .Gauge("sequence_build_info", "Always 1; the label gives the version.", {{"version", SEQUENCE_VERSION}})
      .Set(1);
  ready_.Set(1);
}

// The HTTP ports stay open to the last, so that /healthz answers all through the drain.
Server::~Server() {
  if (!grpc_) return;
  ReportDraining();
  grpc_->StopAccepting();
  if (const int cancelled = dispatcher_->Drain(Clock::now() + options_.drain_timeout); cancelled > 0) {
    LogLine(Severity::kWarning, "drain_timed_out").With("calls_cancelled", cancelled);
  }
  grpc_->Close();
}

void Server::ReloadChangedFiles() {
  for (WatchedFiles& files : files_) files.ReloadIfChanged();
}

void Server::ReportDraining() {
  grpc_->ReportDraining();
  http_->StopKeepingAlive();
  ready_.Set(0);
}

absl::Status Server::LoadFiles() {
  using Texts = std::vector<std::string>;
  if (!options_.keys_file.empty()) {
    keys_.emplace();
    files_.emplace_back("keys", Texts{options_.keys_file}, metrics_,
                        [this](const Texts& texts) { return keys_->Replace(texts[0]); });
  }
  if (!options_.tls_cert_file.empty()) {
    tls_.emplace(metrics_);
    Texts paths = {options_.tls_cert_file, options_.tls_key_file};
    if (!options_.tls_client_ca_file.empty()) paths.push_back(options_.tls_client_ca_file);
    files_.emplace_back("tls", paths, metrics_, [this](const Texts& texts) {
      return tls_->Replace(texts[0], texts[1], texts.size() > 2 ? &texts[2] : nullptr);
    });
  }
  for (WatchedFiles& files : files_) {
    if (absl::Status status = files.Load(); !status.ok()) return status;
  }
  return absl::OkStatus();
}

absl::Status Server::OpenPorts() {
  auto grpc = Listener::Open(options_.host, options_.grpc_port, "grpc_port");
  if (!grpc.ok()) return grpc.status();
  auto http = Listener::Open(options_.host, options_.http_port, "http_port");
  if (!http.ok()) return http.status();
  absl::StatusOr<std::unique_ptr<Listener>> admin = nullptr;
  if (options_.admin_port) admin = Listener::Open(options_.host, *options_.admin_port, "admin_port");
  if (!admin.ok()) return admin.status();
  ports_ = {.grpc = (*grpc)->port(), .http = (*http)->port()};

  const Tls* tls = tls_ ? &*tls_ : nullptr;
  // Slow workers leave a core to the ports and the quick lane. If they could use up the whole quota, the
  // kernel would throttle the process, quick calls and all.
  const double cores = std::ceil(UsableCores());
  dispatcher_.emplace(DispatcherOptions{.quick_workers = AtLeastOne(cores),
                                        .slow_workers = options_.slow_workers > 0 ? options_.slow_workers
                                                                                  : AtLeastOne(cores - 1),
                                        .slow_queue = options_.slow_queue,
                                        .access_log = options_.access_log,
                                        .keys = keys_ ? &*keys_ : nullptr},
                      metrics_);
  grpc_ = GrpcServer::Open(*std::move(grpc), LimitsOf(options_, kGrpcBufferBytes),
                           AtLeastOne(cores / kCoresPerGrpcThread), tls, *dispatcher_, metrics_);

  const auto ready = [this] { return ready_.Value() > 0; };
  const auto metrics = [this] {
    grpc_->CountConnections();
    return metrics_.Text();
  };
  RouteOptions routes = {.dispatcher = &*dispatcher_,
                         .ready = ready,
                         .page = options_.page,
                         .allowed_origins = options_.allowed_origins};
  if (*admin) {
    ports_.admin = (*admin)->port();
    admin_.emplace("admin", *std::move(admin), kAdminLimits, nullptr, metrics_,
                   Routes({.ready = ready, .metrics = metrics}, metrics_));
  } else {
    routes.metrics = metrics;
  }
  http_.emplace("http", *std::move(http), LimitsOf(options_, kHttpBufferBytes), tls, metrics_,
                Routes(routes, metrics_));
  return absl::OkStatus();
}

}  // namespace sequence::service
