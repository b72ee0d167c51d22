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
                                           .max_header_bytes = 16'384,
                                           .max_body_bytes = 0,
                                           .memory_bytes = 8 << 20,
                                           .request_timeout = std::chrono::seconds(10),
                                           .idle_timeout = std::chrono::minutes(2),
                                           .max_age = std::chrono::hours(24)};

// Moving a quick call's bytes costs about as much as answering it.
constexpr double kCoresPerGrpcThread = 3;

ConnectionLimits LimitsOf(const Options& options, int memory_mb) {
  return {.max_connections = static_cast<size_t>(options.max_connections),
          .max_header_bytes = static_cast<size_t>(options.max_header_bytes),
          .max_body_bytes = api::kMaxRequestBytes,
          .memory_bytes = static_cast<size_t>(memory_mb) << 20,
          .request_timeout = options.request_timeout,
          .idle_timeout = options.idle_timeout,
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
    : options_(options), cores_(UsableCores()), metrics_(SEQUENCE_VERSION), ready_(metrics_.ForReady()) {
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

DispatcherOptions Server::DispatcherSettings() const {
  // Slow workers leave a core to the ports and the quick lane. If they could use up the whole quota, the
  // kernel would throttle the process, quick calls and all.
  const int quick = options_.quick_workers > 0 ? options_.quick_workers : AtLeastOne(std::ceil(cores_));
  const int slow = options_.slow_workers > 0 ? options_.slow_workers : AtLeastOne(std::ceil(cores_) - 1);
  return {.quick_lane = {.workers = quick, .queue = quick * options_.quick_queue},
          .slow_lane = {.workers = slow,
                        .queue = slow * options_.slow_queue,
                        .long_jobs = true,
                        .niceness = options_.slow_niceness},
          .policy = {.quick_node_limit = options_.quick_node_limit, .retry_after = options_.retry_after},
          .access_log = options_.access_log,
          .keys = keys_ ? &*keys_ : nullptr};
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
  dispatcher_.emplace(DispatcherSettings(), metrics_);
  auto opened = GrpcServer::Open(*std::move(grpc),
                                 {.limits = LimitsOf(options_, options_.grpc_memory_mb),
                                  .threads = AtLeastOne(cores_ / kCoresPerGrpcThread),
                                  .max_streams = options_.grpc_max_streams,
                                  .max_stalled_calls = options_.grpc_max_stalled,
                                  .tls = tls},
                                 *dispatcher_, metrics_);
  if (!opened.ok()) return opened.status();
  grpc_ = *std::move(opened);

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
  http_.emplace("http", *std::move(http), LimitsOf(options_, options_.http_memory_mb), tls, metrics_,
                Routes(routes, metrics_));
  return absl::OkStatus();
}

}  // namespace sequence::service
