#include "service/grpc/rpc.h"

#include <string_view>
#include <utility>

#include "service/calls/failure.h"
#include "service/grpc/health.h"

namespace sequence::service {
namespace {

// A deadline further off than this is none, and cannot overflow the clock.
constexpr std::chrono::hours kFurthestDeadline{24 * 365};

std::string_view MetadataOf(const grpc::ServerContext& context, const char* key) {
  const auto found = context.client_metadata().find(key);
  if (found == context.client_metadata().end()) return {};
  return {found->second.data(), found->second.size()};
}

std::string CopyBytes(const grpc::ByteBuffer& buffer) {
  grpc::Slice slice;
  if (!buffer.TrySingleSlice(&slice).ok() && !buffer.DumpToSingleSlice(&slice).ok()) return {};
  return {reinterpret_cast<const char*>(slice.begin()), slice.size()};
}

// The buffer must be the last to let go of the bytes. If a slice frees them, it does so without the context
// that gRPC's memory quota needs when it is used up, and gRPC 1.51 crashes.
std::string TakeBytes(grpc::ByteBuffer& buffer) {
  std::string bytes = CopyBytes(buffer);
  buffer.Clear();
  return bytes;
}

grpc::ByteBuffer BufferOf(const std::string& bytes) {
  const grpc::Slice slice(bytes);
  return {&slice, 1};
}

}  // namespace

void Rpc::Expect(RpcPool& pool, RawService& service, int index) {
  auto* rpc = new Rpc(pool, service, index);
  rpc->context_.AsyncNotifyWhenDone(&rpc->done_);
  service.RequestAsyncBidiStreaming(index, &rpc->context_, &rpc->stream_, pool.queue.get(), pool.queue.get(),
                                    rpc->Await(rpc->arrived_));
}

void Rpc::Deliver(void* tag, bool ok) {
  const auto [rpc, handle] = *static_cast<Event*>(tag);
  (rpc->*handle)(ok);
  if (--rpc->events_to_come_ == 0) delete rpc;
}

Rpc::Rpc(RpcPool& pool, RawService& service, int index) : pool_(pool), service_(service), index_(index) {
  ++pool_.live;
}

Rpc::~Rpc() {
  Leave();
  --pool_.live;
}

void* Rpc::Await(Event& event) {
  ++events_to_come_;
  return &event;
}

void Rpc::OnArrived(bool ok) {
  if (!ok) return;  // the server is shutting down
  Await(done_);     // gRPC sends it only for a call that has arrived
  waiting_since_ = Clock::now();
  pool_.had_arrival = true;
  place_ = pool_.open.insert(pool_.open.end(), this);
  stream_.Read(&request_, Await(read_));
  Expect(pool_, service_, index_);
}

void Rpc::OnRead(bool ok) {
  if (answered_) return;  // evicted meanwhile
  const Route& route = service_.routes()[index_];
  if (ok && route.kind == Route::Kind::kHealthWatch) {
    watched_ = TakeBytes(request_);
    UpdateWatch();
    return;
  }
  AwaitFinish();
  if (!ok) {
    // If the call was cancelled or its request too large, gRPC has already said so, and this goes nowhere.
    Finish({api::Error{api::Code::kInvalidArgument, "the call has no request"}});
  } else if (route.kind == Route::Kind::kCall) {
    Dispatch(*route.method, TakeBytes(request_));
  } else if (route.kind == Route::Kind::kWrongService) {
    Finish({api::UnknownMethod(route.method->name)});
  } else {
    Finish(HealthReply(TakeBytes(request_), pool_.draining, /*watching=*/false));
  }
}

Request Rpc::RequestOf(const msg::Method& method, std::string body) {
  Request request = {.method = &method,
                     .transport = Transport::kGrpc,
                     .codec = Codec::kBinary,
                     .body = std::move(body),
                     .caller = {.peer = context_.peer(),
                                .request_id = CleanRequestId(MetadataOf(context_, "x-request-id")),
                                .traceparent = CleanTraceparent(MetadataOf(context_, "traceparent"))}};
  if (const auto now = std::chrono::system_clock::now(); context_.deadline() < now + kFurthestDeadline) {
    request.deadline = request.arrival + (context_.deadline() - now);
  }
  if (!request.caller.request_id.empty())
    context_.AddTrailingMetadata("x-request-id", request.caller.request_id);
  return request;
}

void Rpc::Dispatch(const msg::Method& method, std::string body) {
  waiting_since_ = kWithDispatcher;
  ++pool_.with_dispatcher;
  // A worker could send the reply itself, but gRPC passes a connection that two threads use to a third.
  const auto respond = [this](Reply reply) {
    // Workers must not outrun the port while the queue has room, or a backlog would sit unread in the
    // sockets, where it has no time limit and no fair turn. A refusal may come from another port's thread,
    // which must not wait.
    if (!reply.error && pool_.dispatcher.backlog_can_grow()) pool_.tasks.AwaitRoom();
    pool_.tasks.Post([this, reply = std::move(reply)] {
      --pool_.with_dispatcher;
      waiting_since_ = Clock::now();
      Finish(reply);
    });
  };
  call_ = pool_.dispatcher.Serve(RequestOf(method, std::move(body)), MetadataOf(context_, "authorization"),
                                 respond);
  if (cancelled_) call_->Abandon();
}

void Rpc::AwaitFinish() {
  answered_ = true;
  Await(finished_);
}

// A failure sends no headers, only trailers: a gRPC client does not retry a call once it has had headers.
void Rpc::Finish(const Reply& reply) {
  if (reply.retry_after) {
    context_.AddTrailingMetadata("grpc-retry-pushback-ms", std::to_string(reply.retry_after->count()));
  }
  if (!reply.error) {
    stream_.WriteAndFinish(BufferOf(reply.body), {}, grpc::Status::OK, &finished_);
  } else {
    const auto code = static_cast<grpc::StatusCode>(reply.error->code);
    const Trailers trailers = TrailersOf(reply);
    stream_.Finish(grpc::Status(code, trailers.message, trailers.rich_status), &finished_);
  }
}

void Rpc::OnDone(bool /*ok*/) {
  cancelled_ = context_.IsCancelled();
  if (cancelled_ && call_) call_->Abandon();
}

void Rpc::UpdateWatch() {
  if (!watched_ || writing_ || cancelled_) return;
  const Reply status = HealthReply(*watched_, pool_.draining, /*watching=*/true);
  if (status.error) {
    watched_.reset();
    AwaitFinish();
    Finish(status);
  } else if (status.body != last_status_) {
    last_status_ = status.body;
    writing_ = true;
    stream_.Write(BufferOf(status.body), Await(written_));
  } else if (pool_.closing) {
    Evict();
  }
}

void Rpc::OnWritten(bool /*ok*/) { writing_ = false; }

void Rpc::Evict() {
  Leave();
  watched_.reset();
  if (answered_ || writing_) return context_.TryCancel();
  AwaitFinish();
  if (const Route& route = service_.routes()[index_]; route.kind == Route::Kind::kCall) {
    pool_.dispatcher.RefuseStalled(RequestOf(*route.method, ""),
                                   [this](const Reply& reply) { Finish(reply); });
  } else {
    Finish({api::Error{api::Code::kUnavailable, "the server cannot keep this call open; try again"}});
  }
}

void Rpc::Leave() {
  if (place_) pool_.open.erase(*std::exchange(place_, std::nullopt));
}

}  // namespace sequence::service
