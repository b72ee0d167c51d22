#include "service/grpc/server.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/security/tls_credentials_options.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/api/call.h"
#include "service/grpc/call_loop.h"

// gRPC's public way to send GOAWAY is Server::Shutdown(), which ends every call that crosses the GOAWAY on
// the wire with CANCELLED, a code that no client retries. Its core exports a function that only sends them,
// but installs no header for it. A gRPC without that function would fail to link.
void SendCoreGoaways(void* server) __asm__("_ZN9grpc_core6Server11SendGoawaysEv");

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
// Calls at once on a connection. The port reads its sockets in turn, so a health check waits for all the
// calls that the others may have open. Connections that join a crowd are therefore allowed fewer.
constexpr int kStreams = 80;
constexpr int kStreamsInCrowd = 8;
constexpr size_t kCrowd = 16;
// What a call that waits on its client may hold of the port's memory.
constexpr size_t kStalledCallBytes = 128 << 10;

// The core's function needs the thread-local context that gRPC sets up inside its public functions. So it
// runs as the deleter of a slice, which grpc_byte_buffer_destroy() calls.
void SendGoaways(grpc::Server& server) {
  grpc_slice slice = grpc_slice_new_with_user_data(nullptr, 0, SendCoreGoaways, server.c_server());
  grpc_byte_buffer* buffer = grpc_raw_byte_buffer_create(&slice, 1);
  grpc_slice_unref(slice);
  grpc_byte_buffer_destroy(buffer);
}

ino_t InodeOf(int socket) {
  struct stat status = {};
  return fstat(socket, &status) == 0 && S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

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

void SetLimits(const ConnectionLimits& limits, grpc::ServerBuilder& builder) {
  const auto set = [&](const char* name, auto value) {
    builder.AddChannelArgument(name, static_cast<int>(value));
  };
  builder.SetMaxReceiveMessageSize(static_cast<int>(limits.max_body_bytes));
  set(GRPC_ARG_MAX_METADATA_SIZE, limits.max_header_bytes);
  set(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, limits.request_timeout.count());
  set(GRPC_ARG_MAX_CONNECTION_AGE_MS, limits.max_age.count());
  set(GRPC_ARG_MAX_CONNECTION_AGE_GRACE_MS, kAgeGraceMs);
  set(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, true);
  set(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, kLeastPingIntervalMs);
  // Messages are small, so probing for a wider window only costs pings.
  set(GRPC_ARG_HTTP2_BDP_PROBE, false);
  set(GRPC_ARG_ENABLE_CHANNELZ, false);
  // gRPC 1.51 checks a message's size before inflating it, so 64 KiB could become 64 MiB. The dispatcher
  // unpacks gzip instead.
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_DEFLATE, false);
  set(GRPC_ARG_ENABLE_PER_MESSAGE_DECOMPRESSION, false);
}

// gRPC's own health service is built on its callbacks, and would be outside the limits on stalled calls.
std::deque<RawService> AllServices() {
  // gRPC's own answer to a method of another service would not say which service has it.
  std::map<std::string_view, std::set<std::string>> paths;
  for (const api::Method& own : api::kMethods) {
    for (const api::Method& any : api::kMethods)
      paths[own.service].insert("/" + std::string(own.service) + "/" + std::string(any.name));
  }
  std::deque<RawService> services;
  for (const auto& [name, its_paths] : paths) {
    RawService& service = services.emplace_back();
    for (const std::string& path : its_paths) {
      const api::Method* method = api::FindMethod(path);
      service.Add({path, method != nullptr ? Route::Kind::kCall : Route::Kind::kWrongService, method});
    }
  }
  RawService& health = services.emplace_back();
  health.Add({"/grpc.health.v1.Health/Check", Route::Kind::kHealthCheck});
  health.Add({"/grpc.health.v1.Health/Watch", Route::Kind::kHealthWatch});
  return services;
}

// gRPC sets the number of streams for a whole server, so there is one for each number.
struct Tier {
  std::deque<RawService> services = AllServices();
  std::vector<std::unique_ptr<CallLoop>> loops;
  std::unique_ptr<grpc::experimental::ExternalConnectionAcceptor> acceptor;
  std::unique_ptr<grpc::Server> server;
};

class RunningServer final : public GrpcServer {
 public:
  RunningServer(std::unique_ptr<Listener> listener, const ConnectionLimits& limits, int threads,
                const Tls* tls, Dispatcher& dispatcher, Metrics& metrics)
      : listener_(std::move(listener)),
        limits_(limits),
        threads_(threads),
        credentials_(CredentialsOf(tls)),
        dispatcher_(dispatcher),
        open_(metrics.OpenConnections("grpc")),
        over_limit_(metrics.DroppedConnections("grpc", "limit")) {
    grpc::reflection::InitProtoReflectionServerBuilderPlugin();
    quota_.Resize(limits_.memory_bytes).SetMaxThreads(kReflectionThreads);
    AddTier(kStreams);
    listener_->Start([this](int socket) { Accept(socket); });
  }

  ~RunningServer() override { Close(); }

  void ReportDraining() override { stage_ = Stage::kDraining; }

  // gRPC does not say when it closes a socket. One is still open if its descriptor leads to the same inode.
  size_t CountConnections() override {
    const Lock lock(mutex_);
    std::erase_if(inodes_, [](const auto& entry) { return InodeOf(entry.first) != entry.second; });
    open_.Set(static_cast<double>(inodes_.size()));
    return inodes_.size();
  }

  // A connection that is still shaking hands misses a GOAWAY, so each turn sends them to those that have
  // none.
  void StopAccepting() override {
    listener_->Stop();
    stage_ = Stage::kClosing;
    const Clock::time_point deadline = Clock::now() + kClosingGrace;
    while (CountConnections() > 0 && Clock::now() < deadline) {
      for (const Tier& tier : tiers_) SendGoaways(*tier.server);
      std::this_thread::sleep_for(kClosingPoll);
    }
  }

  // It must not close at once: a client whose next write fails drops the replies that it has yet to read.
  void Close() override {
    if (tiers_.empty()) return;
    StopAccepting();
    for (Tier& tier : tiers_) {
      tier.server->Shutdown(std::chrono::system_clock::now());
      tier.loops.clear();
    }
    tiers_.clear();
  }

 private:
  void AddTier(int streams) {
    Tier& tier = tiers_.emplace_back();
    grpc::ServerBuilder builder;
    SetLimits(limits_, builder);
    builder.AddChannelArgument(GRPC_ARG_MAX_CONCURRENT_STREAMS, streams).SetResourceQuota(quota_);
    tier.acceptor = builder.experimental().AddExternalConnectionAcceptor(
        grpc::ServerBuilder::experimental_type::ExternalConnectionType::FROM_FD, credentials_);
    for (RawService& service : tier.services) builder.RegisterService(&service);
    const int most_stalled = 1 + static_cast<int>(limits_.memory_bytes / kStalledCallBytes) / threads_;
    for (int i = 0; i < threads_; ++i) {
      tier.loops.push_back(std::make_unique<CallLoop>(builder.AddCompletionQueue(), dispatcher_, stage_,
                                                      most_stalled, limits_.request_timeout));
    }
    tier.server = builder.BuildAndStart();
    if (!tier.server) std::abort();  // with no port of its own to bind, only a shortage can stop it
    for (const auto& loop : tier.loops) loop->Start(tier.services);
  }

  void Accept(int socket) {
    const size_t others = CountConnections();
    if (others >= limits_.max_connections) {
      over_limit_.Increment();
      close(socket);
      return;
    }
    // Not before it is needed: its idle threads would take turns at the others' sockets, which slows those.
    if (others >= kCrowd && tiers_.size() == 1) AddTier(kStreamsInCrowd);
    const Lock lock(mutex_);
    inodes_[socket] = InodeOf(socket);
    grpc::experimental::ExternalConnectionAcceptor::NewConnectionParameters connection;
    connection.listener_fd = listener_->descriptor();  // newer gRPC drops the connection without it
    connection.fd = socket;
    tiers_[others < kCrowd ? 0 : 1].acceptor->HandleNewConnection(&connection);
  }

  // It keeps gRPC initialised. A temporary one would shut gRPC down again, which hangs if memory is short.
  grpc::ResourceQuota quota_{"server"};
  const std::unique_ptr<Listener> listener_;
  const ConnectionLimits limits_;
  const int threads_;
  const std::shared_ptr<grpc::ServerCredentials> credentials_;
  Dispatcher& dispatcher_;
  prometheus::Gauge& open_;
  prometheus::Counter& over_limit_;
  std::atomic<Stage> stage_ = Stage::kServing;
  Mutex mutex_;
  std::unordered_map<int, ino_t> inodes_ ABSL_GUARDED_BY(mutex_);  // by socket
  std::deque<Tier> tiers_;  // for the listener's thread, while that runs
};

}  // namespace

std::unique_ptr<GrpcServer> GrpcServer::Open(std::unique_ptr<Listener> listener,
                                             const ConnectionLimits& limits, int threads, const Tls* tls,
                                             Dispatcher& dispatcher, Metrics& metrics) {
  return std::make_unique<RunningServer>(std::move(listener), limits, threads, tls, dispatcher, metrics);
}

}  // namespace sequence::service
