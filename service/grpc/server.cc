#include "service/grpc/server.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/security/tls_credentials_options.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <unistd.h>

#include <set>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "service/grpc/call_loop.h"
#include "service/grpc/connection_counter.h"
#include "service/grpc/goaway.h"

namespace sequence::service {
namespace {

constexpr Milliseconds kClosingGrace{1000};
constexpr Milliseconds kClosingPoll{20};
// How long calls may go on once their connection has reached its age.
constexpr int kAgeGraceMs = 30'000;
constexpr int kLeastPingIntervalMs = 5'000;
// Each reflection stream holds a thread.
constexpr int kReflectionThreads = 16;
constexpr unsigned kTlsRefreshSeconds = 1;

std::shared_ptr<grpc::ServerCredentials> CredentialsOf(const Tls* tls) {
  if (tls == nullptr) return grpc::InsecureServerCredentials();
  const std::string identity = tls->identity_path();
  const std::string client_ca = tls->client_ca_path();
  grpc::experimental::TlsServerCredentialsOptions options(
      std::make_shared<grpc::experimental::FileWatcherCertificateProvider>(identity, identity, client_ca,
                                                                           kTlsRefreshSeconds));
  options.watch_identity_key_cert_pairs();
  if (!client_ca.empty()) {
    options.watch_root_certs();
    options.set_cert_request_type(GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_AND_VERIFY);
  }
  return grpc::experimental::TlsServerCredentials(options);
}

void SetLimits(const GrpcOptions& options, grpc::ServerBuilder& builder) {
  const ConnectionLimits& limits = options.limits;
  const auto set = [&](const char* name, auto value) {
    builder.AddChannelArgument(name, static_cast<int>(value));
  };
  builder.SetMaxReceiveMessageSize(static_cast<int>(limits.max_body_bytes));
  set(GRPC_ARG_MAX_METADATA_SIZE, limits.max_header_bytes);
  set(GRPC_ARG_MAX_CONCURRENT_STREAMS, options.max_streams);
  set(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, limits.request_timeout.count());
  set(GRPC_ARG_MAX_CONNECTION_IDLE_MS, limits.idle_timeout.count());
  set(GRPC_ARG_MAX_CONNECTION_AGE_MS, limits.max_age.count());
  set(GRPC_ARG_MAX_CONNECTION_AGE_GRACE_MS, kAgeGraceMs);
  set(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, true);
  set(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, kLeastPingIntervalMs);
  // Messages are small, so probing for a wider window only costs pings.
  set(GRPC_ARG_HTTP2_BDP_PROBE, false);
  set(GRPC_ARG_ENABLE_CHANNELZ, false);
  // gRPC 1.51 checks a message's size before inflating it, so 64 KiB could become 64 MiB.
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_GZIP, false);
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_DEFLATE, false);
  set(GRPC_ARG_ENABLE_PER_MESSAGE_DECOMPRESSION, false);
}

// gRPC's own health service is built on its callbacks, and would be outside the limits on stalled calls.
RawServices AllServices() {
  RawServices services;
  for (const msg::Method& method : msg::kMethods)
    services[std::string(method.service)].Add(method.path, {.method = &method});
  // gRPC's own answer to a method of another service would not say which service has it.
  for (auto& [name, service] : services) {
    std::set<std::string> paths;
    for (const msg::Method& method : msg::kMethods) {
      const std::string path = "/" + name + "/" + std::string(method.name);
      if (api::FindMethod(path) == nullptr && paths.insert(path).second)
        service.Add(path, {Route::Kind::kWrongService, &method});
    }
  }
  RawService& health = services["grpc.health.v1.Health"];
  health.Add("/grpc.health.v1.Health/Check", {.kind = Route::Kind::kHealthCheck});
  health.Add("/grpc.health.v1.Health/Watch", {.kind = Route::Kind::kHealthWatch});
  return services;
}

class RunningServer final : public GrpcServer {
 public:
  RunningServer(std::unique_ptr<Listener> listener, const GrpcOptions& options, Metrics& metrics)
      : listener_(std::move(listener)),
        connections_(options.limits.max_connections, metrics.ForOpenConnections("grpc")),
        over_limit_(metrics.ForDroppedConnections("grpc", "limit")) {}

  ~RunningServer() override { Close(); }

  bool Start(const GrpcOptions& options, Dispatcher& dispatcher) {
    grpc::reflection::InitProtoReflectionServerBuilderPlugin();

    grpc::ServerBuilder builder;
    SetLimits(options, builder);
    builder.SetResourceQuota(quota_.Resize(options.limits.memory_bytes).SetMaxThreads(kReflectionThreads));
    acceptor_ = builder.experimental().AddExternalConnectionAcceptor(
        grpc::ServerBuilder::experimental_type::ExternalConnectionType::FROM_FD, CredentialsOf(options.tls));
    for (auto& [name, service] : services_) builder.RegisterService(&service);
    const StallLimits stalls = {.calls = (options.max_stalled_calls + options.threads - 1) / options.threads,
                                .time = options.limits.request_timeout};
    for (int i = 0; i < options.threads; ++i) {
      loops_.push_back(std::make_unique<CallLoop>(builder.AddCompletionQueue(), dispatcher, stalls));
    }
    server_ = builder.BuildAndStart();
    if (!server_) return false;

    for (const auto& loop : loops_) loop->Start(services_);
    listener_->Start([this](int socket) { Accept(socket); });
    return true;
  }

  void ReportDraining() override {
    for (const auto& loop : loops_) loop->ReportDraining();
  }
  void CountConnections() override { connections_.Count(); }

  void StopAccepting() override {
    listener_->Stop();
    for (const auto& loop : loops_) loop->EndWatches();
    AwaitClosedConnections();
  }

  // It must not close at once: a client whose next write fails drops the replies that it has yet to read.
  void Close() override {
    if (!server_ || loops_.empty()) return;
    listener_->Stop();
    AwaitClosedConnections();
    server_->Shutdown(std::chrono::system_clock::now());
    loops_.clear();
  }

 private:
  // A connection that is still shaking hands misses a GOAWAY, so each turn sends them to those that have
  // none.
  void AwaitClosedConnections() {
    const Clock::time_point deadline = Clock::now() + kClosingGrace;
    while (connections_.Count() > 0 && Clock::now() < deadline) {
      SendGoaways(server_->c_server());
      std::this_thread::sleep_for(kClosingPoll);
    }
  }

  void Accept(int socket) {
    if (!connections_.Admit(socket)) {
      over_limit_.Increment();
      close(socket);
      return;
    }
    grpc::experimental::ExternalConnectionAcceptor::NewConnectionParameters connection;
    connection.listener_fd = listener_->descriptor();  // newer gRPC drops the connection without it
    connection.fd = socket;
    acceptor_->HandleNewConnection(&connection);
  }

  // It keeps gRPC initialised. A temporary one would shut gRPC down again, which hangs if memory is short.
  grpc::ResourceQuota quota_{"server"};
  std::unique_ptr<Listener> listener_;
  ConnectionCounter connections_;
  prometheus::Counter& over_limit_;
  RawServices services_ = AllServices();
  std::vector<std::unique_ptr<CallLoop>> loops_;
  std::unique_ptr<grpc::experimental::ExternalConnectionAcceptor> acceptor_;
  std::unique_ptr<grpc::Server> server_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<GrpcServer>> GrpcServer::Open(std::unique_ptr<Listener> listener,
                                                             const GrpcOptions& options,
                                                             Dispatcher& dispatcher, Metrics& metrics) {
  auto server = std::make_unique<RunningServer>(std::move(listener), options, metrics);
  if (!server->Start(options, dispatcher)) return absl::InternalError("gRPC could not start");
  return server;
}

}  // namespace sequence::service
