// Carries gRPC calls to the dispatcher, as bytes, so that both ports read a request with the same strictness.
//
// It uses completion queues rather than callbacks: in gRPC 1.51 the threads behind callbacks sleep for 100 ms
// after each idle second, and a quiet server's next call waits for them.
#pragma once

#include <memory>
#include <thread>

#include "service/calls/dispatcher.h"
#include "service/grpc/raw_service.h"
#include "service/grpc/rpc.h"

namespace sequence::service {

// For calls that are waiting on their clients. gRPC's own memory quota does not count them.
struct StallLimits {
  int calls = 0;
  Milliseconds time{0};
};

// One thread on one completion queue.
class CallLoop {
 public:
  CallLoop(std::unique_ptr<grpc::ServerCompletionQueue> queue, Dispatcher& dispatcher, StallLimits limits);
  // The server must have been shut down.
  ~CallLoop();

  void Start(RawServices& services);
  void ReportDraining() { pool_.draining = true; }
  // They would keep their connections open.
  void EndWatches() { pool_.closing = true; }

 private:
  void Run();
  void SendReplies();
  void Sweep();
  void MakeRoom();

  RpcPool pool_;
  grpc::CompletionQueue idle_queue_;
  const StallLimits limits_;
  std::thread thread_;
};

}  // namespace sequence::service
