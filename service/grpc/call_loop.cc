#include "service/grpc/call_loop.h"

#include <grpcpp/impl/rpc_service_method.h>
#include <grpcpp/server_context.h>
#include <grpcpp/support/async_unary_call.h>
#include <grpcpp/support/byte_buffer.h>
#include <pthread.h>

#include <string_view>
#include <utility>

#include "service/calls/failure.h"

namespace sequence::service {
namespace {

// Calls of one method that can arrive between two turns of the loop without waiting inside gRPC.
constexpr int kReadyRpcsPerMethod = 16;
// A deadline further off than this is none, and cannot overflow the clock.
constexpr std::chrono::hours kFurthestDeadline{24 * 365};

std::string_view MetadataOf(const grpc::ServerContext& context, const char* key) {
  const auto found = context.client_metadata().find(key);
  if (found == context.client_metadata().end()) return {};
  return {found->second.data(), found->second.size()};
}

std::string BytesOf(const grpc::ByteBuffer& buffer) {
  grpc::Slice slice;
  if (!buffer.TrySingleSlice(&slice).ok() && !buffer.DumpToSingleSlice(&slice).ok()) return {};
  return {reinterpret_cast<const char*>(slice.begin()), slice.size()};
}

}  // namespace

void RawService::Add(const Method& method) {
  AddMethod(new grpc::internal::RpcServiceMethod(method.path.c_str(), grpc::internal::RpcMethod::NORMAL_RPC,
                                                 nullptr));
  MarkMethodRaw(static_cast<int>(methods_.size()));
  methods_.push_back(&method);
}

// One call, from before it arrives. It deletes itself. All but Finish() runs on the loop's thread.
class CallLoop::Rpc {
 public:
  // A tag in the completion queue.
  struct Event {
    Rpc* rpc;
    void (Rpc::*handle)(bool ok);
  };

  static void Expect(CallLoop& loop, RawService& service, int index) {
    auto* rpc = new Rpc(loop, service, index);
    rpc->context_.AsyncNotifyWhenDone(&rpc->done_);
    service.RequestAsyncUnary(index, &rpc->context_, &rpc->request_, &rpc->writer_, loop.queue_.get(),
                              loop.queue_.get(), &rpc->arrived_);
  }

 private:
  Rpc(CallLoop& loop, RawService& service, int index) : loop_(loop), service_(service), index_(index) {
    ++loop_.live_rpcs_;
  }
  ~Rpc() { --loop_.live_rpcs_; }

  void OnArrived(bool ok) {
    if (!ok) {  // the server is shutting down, and no other event will come
      delete this;
      return;
    }
    Request request = {.method = service_.methods()[index_],
                       .door = Door::kGrpc,
                       .codec = Codec::kBinary,
                       .body = BytesOf(request_),
                       .caller = {.peer = loop_.dispatcher_.wants_peers() ? context_.peer() : "",
                                  .request_id = CleanRequestId(MetadataOf(context_, "x-request-id")),
                                  .traceparent = CleanTraceparent(MetadataOf(context_, "traceparent"))}};
    request_.Clear();
    if (const auto now = std::chrono::system_clock::now(); context_.deadline() < now + kFurthestDeadline) {
      request.deadline = request.arrival + (context_.deadline() - now);
    }
    if (!request.caller.request_id.empty())
      context_.AddTrailingMetadata("x-request-id", request.caller.request_id);
    call_ = loop_.dispatcher_.Serve(std::move(request), MetadataOf(context_, "authorization"),
                                    [this](const Reply& reply) { Finish(reply); });
    Expect(loop_, service_, index_);
  }

  // A failure sends no headers, only trailers: a gRPC client does not retry a call once it has had headers.
  void Finish(const Reply& reply) {
    answered_ = !reply.retry_after;
    if (answered_) ++loop_.unwritten_answers_;
    if (reply.status.ok()) {
      const grpc::Slice body(reply.body);
      writer_.Finish(grpc::ByteBuffer(&body, 1), grpc::Status::OK, &finished_);
      return;
    }
    if (reply.retry_after) {
      context_.AddTrailingMetadata("grpc-retry-pushback-ms", std::to_string(reply.retry_after->count()));
    }
    writer_.FinishWithError(grpc::Status(static_cast<grpc::StatusCode>(reply.status.raw_code()),
                                         std::string(reply.status.message()), RichStatusOf(reply)),
                            &finished_);
  }

  void OnFinished(bool /*ok*/) {
    if (answered_) --loop_.unwritten_answers_;
    Release();
  }

  void OnDone(bool /*ok*/) {
    if (context_.IsCancelled()) call_->Abandon();
    Release();
  }

  void Release() {
    if (--events_to_come_ == 0) delete this;
  }

  CallLoop& loop_;
  RawService& service_;
  const int index_;
  grpc::ServerContext context_;
  grpc::ByteBuffer request_;
  grpc::ServerAsyncResponseWriter<grpc::ByteBuffer> writer_{&context_};
  std::shared_ptr<Call> call_;
  Event arrived_ = {this, &Rpc::OnArrived};
  Event finished_ = {this, &Rpc::OnFinished};
  Event done_ = {this, &Rpc::OnDone};
  bool answered_ = false;
  int events_to_come_ = 2;  // after arriving: finished and done, in either order
};

CallLoop::CallLoop(std::unique_ptr<grpc::ServerCompletionQueue> queue, Dispatcher& dispatcher)
    : queue_(std::move(queue)), dispatcher_(dispatcher) {}

CallLoop::~CallLoop() {
  if (thread_.joinable()) thread_.join();
  queue_->Shutdown();
  void* tag = nullptr;
  bool ok = false;
  queue_->Next(&tag, &ok);  // gRPC wants to have reported the end
}

void CallLoop::Start(RawServices& services) {
  for (auto& [name, service] : services) {
    for (int index = 0; index < std::ssize(service.methods()); ++index) {
      for (int i = 0; i < kReadyRpcsPerMethod; ++i) Rpc::Expect(*this, service, index);
    }
  }
  thread_ = std::thread([this] { Run(); });
}

void CallLoop::AwaitAnswersWritten(Clock::time_point deadline) const {
  while (unwritten_answers_ > 0 && Clock::now() < deadline) std::this_thread::sleep_for(Milliseconds(1));
}

void CallLoop::Run() {
  pthread_setname_np(pthread_self(), "grpc-door");
  void* tag = nullptr;
  bool ok = false;
  while (live_rpcs_ > 0 && queue_->Next(&tag, &ok)) {
    const Rpc::Event event = *static_cast<Rpc::Event*>(tag);
    (event.rpc->*event.handle)(ok);
  }
}

}  // namespace sequence::service
