// Carries gRPC calls to the dispatcher, as bytes, so that both doors read a request with the same strictness.
//
// It uses completion queues rather than callbacks: in gRPC 1.51 the threads behind callbacks sleep for 100 ms
// after each idle second, and a quiet server's next call waits for them.
#pragma once

#include <grpcpp/completion_queue.h>
#include <grpcpp/impl/service_type.h>

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "service/calls/dispatcher.h"

namespace sequence::service {

// What protoc would generate for a service whose methods are all raw and asynchronous.
class RawService : public grpc::Service {
 public:
  void Add(const Method& method);
  const std::vector<const Method*>& methods() const { return methods_; }

  using grpc::Service::RequestAsyncUnary;

 private:
  std::vector<const Method*> methods_;
};

using RawServices = std::map<std::string, RawService>;

// One thread on one completion queue.
class CallLoop {
 public:
  CallLoop(std::unique_ptr<grpc::ServerCompletionQueue> queue, Dispatcher& dispatcher);
  // The server must have been shut down.
  ~CallLoop();

  void Start(RawServices& services);
  // Waits until every reply so far, refusals aside, has been handed to its socket.
  void AwaitAnswersWritten(Clock::time_point deadline) const;

 private:
  class Rpc;
  void Run();

  std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  Dispatcher& dispatcher_;
  int live_rpcs_ = 0;
  std::atomic<int> unwritten_answers_ = 0;
  std::thread thread_;
};

}  // namespace sequence::service
