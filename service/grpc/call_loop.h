// Carries gRPC calls to the dispatcher, as bytes, so that both ports read a request with the same strictness.
//
// It uses completion queues rather than callbacks: in gRPC 1.51 the threads behind callbacks sleep for 100 ms
// after each idle second, and a quiet server's next call waits for them.
#pragma once

#include <grpcpp/alarm.h>
#include <grpcpp/completion_queue.h>
#include <grpcpp/impl/rpc_service_method.h>
#include <grpcpp/impl/service_type.h>

#include <atomic>
#include <cstdint>
#include <deque>
#include <list>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "service/calls/dispatcher.h"
#include "service/runtime/mutex.h"

namespace sequence::service {

struct Route {
  enum class Kind : uint8_t { kCall, kHealthCheck, kHealthWatch, kWrongService };
  std::string path;
  Kind kind = Kind::kCall;
  const api::Method* method = nullptr;  // for kCall
};

// What protoc would generate for a service of raw, asynchronous streams. A unary call is the same on the
// wire, but gRPC would hide it until its whole request had come, and so nothing could bound a stalled one.
class RawService : public grpc::Service {
 public:
  void Add(const Route& route) {
    const char* path = routes_.emplace_back(route).path.c_str();
    AddMethod(new grpc::internal::RpcServiceMethod(path, grpc::internal::RpcMethod::BIDI_STREAMING, nullptr));
    MarkMethodRaw(static_cast<int>(routes_.size() - 1));
  }
  const std::deque<Route>& routes() const { return routes_; }

  using grpc::Service::RequestAsyncBidiStreaming;

 private:
  std::deque<Route> routes_;  // gRPC points into them
};

// At kClosing the health watches end, as they would keep their connections open.
enum class Stage : uint8_t { kServing, kDraining, kClosing };

// One thread on one completion queue.
class CallLoop {
 public:
  // gRPC's own memory quota does not count the calls that are waiting on their clients, so these limit them.
  CallLoop(std::unique_ptr<grpc::ServerCompletionQueue> queue, Dispatcher& dispatcher,
           const std::atomic<Stage>& stage, int most_stalled, Milliseconds longest_stall);
  // The server must have been shut down.
  ~CallLoop();

  void Start(std::deque<RawService>& services);

 private:
  class Rpc;

  void Run();
  void Post(Rpc& rpc, Reply reply);
  void SendReplies();
  void Sweep();
  void MakeRoom();

  const std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  Dispatcher& dispatcher_;
  const std::atomic<Stage>& stage_;
  const int most_stalled_;
  const Milliseconds longest_stall_;

  // For the loop's thread alone.
  int live_ = 0;             // calls, with those that have yet to arrive
  int unread_ = 0;           // of the stalled
  std::list<Rpc*> stalled_;  // those that wait on their clients, oldest first

  Mutex mutex_;
  std::vector<std::pair<Rpc*, Reply>> replies_ ABSL_GUARDED_BY(mutex_);
  grpc::Alarm replies_alarm_ ABSL_GUARDED_BY(mutex_);
  std::thread thread_;
};

}  // namespace sequence::service
