#pragma once

#include <grpcpp/completion_queue.h>
#include <grpcpp/server_context.h>
#include <grpcpp/support/async_stream.h>
#include <grpcpp/support/byte_buffer.h>

#include <atomic>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "service/calls/dispatcher.h"
#include "service/grpc/raw_service.h"
#include "service/grpc/task_queue.h"

namespace sequence::service {

class Rpc;

// What the calls on one completion queue share. Only `tasks` and the atomics are for other threads.
struct RpcPool {
  std::unique_ptr<grpc::ServerCompletionQueue> queue;
  TaskQueue tasks{*queue};
  Dispatcher& dispatcher;
  int live = 0;          // with those that have yet to arrive
  std::list<Rpc*> open;  // arrived and not evicted, oldest first
  int with_dispatcher = 0;
  bool had_arrival = false;  // since replies were last sent
  std::atomic<bool> draining = false;
  std::atomic<bool> closing = false;  // health watches are to end
};

// One call, from before it arrives. It runs on the thread of its queue, and deletes itself.
class Rpc {
 public:
  // Readies one call of the service's route number `index`. Each that arrives readies the next.
  static void Expect(RpcPool& pool, RawService& service, int index);
  // For each tag that comes out of the queue.
  static void Deliver(void* tag, bool ok);

  // Whether it has been waiting for its client, to send the request or take the reply, since before `time`.
  bool StalledSince(Clock::time_point time) const { return waiting_since_ < time; }
  // Whether it has neither been finished nor handed to the dispatcher.
  bool unanswered() const { return !answered_; }
  bool is_watch() const { return watched_.has_value(); }
  // Ends a call that is waiting for its client with UNAVAILABLE, and leaves the list of open calls at once. A
  // call whose reply has been sent, but not taken, can only be cancelled.
  void Evict();
  // For a health watch: sends the status if it has changed.
  void UpdateWatch();

 private:
  static constexpr Clock::time_point kWithDispatcher = Clock::time_point::max();

  struct Event {
    Rpc* rpc;
    void (Rpc::*handle)(bool ok);
  };

  Rpc(RpcPool& pool, RawService& service, int index);
  ~Rpc();

  void* Await(Event& event);
  void OnArrived(bool ok);
  void OnRead(bool ok);
  void OnWritten(bool ok);
  void OnFinished(bool /*ok*/) {}
  void OnDone(bool ok);
  Request RequestOf(const msg::Method& method, std::string body);
  void Dispatch(const msg::Method& method, std::string body);
  void AwaitFinish();
  void Finish(const Reply& reply);
  void Leave();

  RpcPool& pool_;
  RawService& service_;
  const int index_;
  std::optional<std::list<Rpc*>::iterator> place_;
  Clock::time_point waiting_since_;
  int events_to_come_ = 0;

  grpc::ServerContext context_;
  grpc::ServerAsyncReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer> stream_{&context_};
  grpc::ByteBuffer request_;
  std::shared_ptr<Call> call_;
  bool answered_ = false;
  bool cancelled_ = false;

  std::optional<std::string> watched_;  // the request, if this is a health watch
  std::string last_status_;
  bool writing_ = false;

  Event arrived_ = {this, &Rpc::OnArrived};
  Event read_ = {this, &Rpc::OnRead};
  Event written_ = {this, &Rpc::OnWritten};
  Event finished_ = {this, &Rpc::OnFinished};
  Event done_ = {this, &Rpc::OnDone};
};

}  // namespace sequence::service
