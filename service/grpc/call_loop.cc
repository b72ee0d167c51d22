#include "service/grpc/call_loop.h"

#include <grpcpp/server_context.h>
#include <grpcpp/support/async_stream.h>
#include <grpcpp/support/byte_buffer.h>
#include <pthread.h>

#include <algorithm>
#include <cassert>
#include <optional>

#include "engine/api/call.h"
#include "service/calls/encodings.h"
#include "service/grpc/health.h"

namespace sequence::service {
namespace {

// Calls of one method that can arrive between two turns of the loop without waiting inside gRPC.
constexpr int kReadyRpcsPerMethod = 16;
constexpr Milliseconds kSweepInterval{100};
// Until then, a reply that has not gone out may be waiting for this busy server rather than for its client.
constexpr Milliseconds kReplyGrace{500};
// A deadline further off than this is none, and cannot overflow the clock.
constexpr std::chrono::hours kFurthestDeadline{24 * 365};

// The buffer must be the last to let go of the bytes. If a slice frees them, it does so without the context
// that gRPC's memory quota needs when it is used up, and gRPC 1.51 crashes.
std::string TakeBytes(grpc::ByteBuffer& buffer) {
  std::string bytes;
  if (grpc::Slice slice; buffer.TrySingleSlice(&slice).ok() || buffer.DumpToSingleSlice(&slice).ok())
    bytes.assign(slice.begin(), slice.end());
  buffer.Clear();
  return bytes;
}

grpc::ByteBuffer BufferOf(const std::string& bytes) {
  const grpc::Slice slice(bytes);
  return {&slice, 1};
}

}  // namespace

// One call, from before it arrives. It runs on the loop's thread, and deletes itself.
class CallLoop::Rpc {
 public:
  // Readies one call of the service's route number `index`. Each that arrives readies the next.
  Rpc(CallLoop& loop, RawService& service, int index) : loop_(loop), service_(service), index_(index) {
    ++loop_.live_;
    context_.AsyncNotifyWhenDone(&done_);
    service.RequestAsyncBidiStreaming(index, &context_, &stream_, loop.queue_.get(), loop.queue_.get(),
                                      Await(arrived_));
  }

  // For each tag that comes out of the queue.
  static void Deliver(void* tag, bool ok) {
    const auto [rpc, handle] = *static_cast<Event*>(tag);
    (rpc->*handle)(ok);
    assert(rpc->events_to_come_ > 0);
    if (--rpc->events_to_come_ > 0) return;
    rpc->EndStall();
    --rpc->loop_.live_;
    delete rpc;
  }

  bool StalledSince(Clock::time_point time) const { return stalled_since_ < time; }
  bool answered() const { return answered_; }
  bool is_watch() const { return watched_.has_value(); }

  // A failure sends no headers, only trailers: a gRPC client does not retry a call once it has had headers.
  void Finish(const Reply& reply) {
    assert(answered_);
    if (!reply.request_id.empty()) context_.AddTrailingMetadata("x-request-id", reply.request_id);
    if (!reply.error) return stream_.WriteAndFinish(BufferOf(reply.body), {}, grpc::Status::OK, &finished_);
    if (reply.error->code == api::Code::kUnavailable)
      context_.AddTrailingMetadata("grpc-retry-pushback-ms", std::to_string(kRetryAfter.count()));
    const auto code = static_cast<grpc::StatusCode>(reply.error->code);
    stream_.Finish(grpc::Status(code, reply.error->message, RichStatus(reply)), &finished_);
  }

  // Ends a stalled call with UNAVAILABLE. One whose reply has been sent, but not taken, can only be
  // cancelled.
  void Evict() {
    EndStall();
    watched_.reset();
    if (answered_ || writing_) return context_.TryCancel();
    Answer("", Unavailable("stalled", "the request did not come in time"));
  }

  // For a health watch: sends the status if it has changed.
  void UpdateWatch() {
    if (!watched_ || writing_ || cancelled_) return;
    const Reply status = HealthReply(*watched_, loop_.stage_ != Stage::kServing, /*watching=*/true);
    if (status.error) {
      watched_.reset();
      Answer("", status.error);
    } else if (status.body != last_status_) {
      last_status_ = status.body;
      writing_ = true;
      stream_.Write(BufferOf(status.body), Await(written_));
    } else if (loop_.stage_ == Stage::kClosing) {
      Evict();
    }
  }

  void BeginStall() {
    assert(!place_);
    stalled_since_ = Clock::now();
    unread_ = !answered_;
    if (unread_) ++loop_.unread_;
    place_ = loop_.stalled_.insert(loop_.stalled_.end(), this);
  }

 private:
  struct Event {
    Rpc* rpc;
    void (Rpc::*handle)(bool ok);
  };

  const Route& route() const { return service_.routes()[index_]; }

  void* Await(Event& event) {
    ++events_to_come_;
    return &event;
  }

  void EndStall() {
    if (std::exchange(unread_, false)) --loop_.unread_;
    if (place_) loop_.stalled_.erase(*std::exchange(place_, std::nullopt));
  }

  void OnArrived(bool ok) {
    if (!ok) return;  // the server is shutting down
    Await(done_);     // gRPC sends it only for a call that has arrived
    BeginStall();
    stream_.Read(&request_, Await(read_));
    new Rpc(loop_, service_, index_);
  }

  void OnRead(bool ok) {
    if (answered_) return;  // evicted meanwhile
    if (!ok) {
      // If the call was cancelled or its request too large, gRPC has already said so, and this goes nowhere.
      AwaitFinish();
      Finish({api::Error{api::Code::kInvalidArgument, "the call has no request"}});
    } else if (route().kind == Route::Kind::kHealthWatch) {
      watched_ = TakeBytes(request_);
      UpdateWatch();
    } else {
      Answer(TakeBytes(request_), std::nullopt);
    }
  }

  void OnWritten(bool /*ok*/) { writing_ = false; }
  void OnFinished(bool /*ok*/) {}

  void OnDone(bool /*ok*/) {
    cancelled_ = context_.IsCancelled();
    if (cancelled_ && abandon_) abandon_();
  }

  void AwaitFinish() {
    answered_ = true;
    Await(finished_);
  }

  void Answer(std::string body, std::optional<api::Error> fault) {
    AwaitFinish();
    if (route().kind == Route::Kind::kWrongService) return Finish({api::UnknownMethod(route().path)});
    if (route().kind != Route::Kind::kCall)
      return Finish(fault ? Reply{fault}
                          : HealthReply(body, loop_.stage_ != Stage::kServing, /*watching=*/false));

    const bool gzipped = IsGzip(body);
    Request request = {.method = route().method,
                       .body = std::move(body),
                       .gzipped = gzipped,
                       .peer = context_.peer(),
                       .authorization = Metadata("authorization"),
                       .request_id = Metadata("x-request-id"),
                       .traceparent = Metadata("traceparent"),
                       .fault = std::move(fault)};
    if (const auto now = std::chrono::system_clock::now(); context_.deadline() < now + kFurthestDeadline)
      request.deadline = request.arrival + (context_.deadline() - now);
    EndStall();
    abandon_ = loop_.dispatcher_.Serve(std::move(request),
                                       [this](Reply reply) { loop_.Post(*this, std::move(reply)); });
    if (cancelled_ && abandon_) abandon_();
  }

  std::string Metadata(const char* key) const {
    const auto found = context_.client_metadata().find(key);
    return found == context_.client_metadata().end()
               ? ""
               : std::string(found->second.begin(), found->second.end());
  }

  CallLoop& loop_;
  RawService& service_;
  const int index_;
  std::optional<std::list<Rpc*>::iterator> place_;  // among the stalled
  Clock::time_point stalled_since_;
  int events_to_come_ = 0;

  grpc::ServerContext context_;
  grpc::ServerAsyncReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer> stream_{&context_};
  grpc::ByteBuffer request_;
  Dispatcher::Abandon abandon_;
  bool unread_ = false;  // stalled, and waiting for its request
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

CallLoop::CallLoop(std::unique_ptr<grpc::ServerCompletionQueue> queue, Dispatcher& dispatcher,
                   const std::atomic<Stage>& stage, int most_stalled, Milliseconds longest_stall)
    : queue_(std::move(queue)),
      dispatcher_(dispatcher),
      stage_(stage),
      most_stalled_(most_stalled),
      longest_stall_(longest_stall) {}

CallLoop::~CallLoop() {
  if (thread_.joinable()) thread_.join();
  queue_->Shutdown();
  void* tag = nullptr;
  bool ok = false;
  queue_->Next(&tag, &ok);  // gRPC wants to have reported the end
}

void CallLoop::Start(std::deque<RawService>& services) {
  for (RawService& service : services) {
    for (int index = 0; index < std::ssize(service.routes()); ++index) {
      const int ready = service.routes()[index].kind == Route::Kind::kWrongService ? 1 : kReadyRpcsPerMethod;
      for (int i = 0; i < ready; ++i) new Rpc(*this, service, index);
    }
  }
  thread_ = std::thread([this] { Run(); });
}

void CallLoop::Run() {
  pthread_setname_np(pthread_self(), "grpc");
  const gpr_timespec interval = gpr_time_from_millis(kSweepInterval.count(), GPR_TIMESPAN);
  gpr_timespec next_sweep = gpr_now(GPR_CLOCK_MONOTONIC);
  while (live_ > 0) {
    void* tag = nullptr;
    bool ok = false;
    if (queue_->AsyncNext(&tag, &ok, next_sweep) == grpc::CompletionQueue::GOT_EVENT) {
      tag == this ? SendReplies() : Rpc::Deliver(tag, ok);
      MakeRoom();
    }
    if (const gpr_timespec now = gpr_now(GPR_CLOCK_MONOTONIC); gpr_time_cmp(now, next_sweep) >= 0) {
      Sweep();
      next_sweep = gpr_time_add(now, interval);
    }
  }
}

// A worker could send the reply itself, but gRPC passes a connection that two threads use to a third. Replies
// that come close together wake the loop once.
void CallLoop::Post(Rpc& rpc, Reply reply) {
  const Lock lock(mutex_);
  replies_.emplace_back(&rpc, std::move(reply));
  if (replies_.size() == 1) replies_alarm_.Set(queue_.get(), gpr_inf_past(GPR_CLOCK_MONOTONIC), this);
}

void CallLoop::SendReplies() {
  std::vector<std::pair<Rpc*, Reply>> replies;
  {
    const Lock lock(mutex_);
    replies.swap(replies_);
  }
  for (const auto& [rpc, reply] : replies) {
    rpc->BeginStall();
    rpc->Finish(reply);
  }
}

void CallLoop::Sweep() {
  const Clock::time_point long_ago = Clock::now() - longest_stall_;
  for (auto next = stalled_.begin(); next != stalled_.end();) {
    Rpc& rpc = **next++;
    if (rpc.is_watch()) {
      if (stage_ != Stage::kServing) rpc.UpdateWatch();
    } else if (rpc.StalledSince(long_ago)) {
      rpc.Evict();
    }
  }
}

// The oldest gives way, so that stalled calls cannot lock others out. The lanes bound the rest. A burst of
// replies must not push out a call whose request this loop has yet to get to.
void CallLoop::MakeRoom() {
  if (std::ssize(stalled_) <= most_stalled_) return;
  Rpc& oldest = *stalled_.front();
  const bool crowded_by_its_like = !oldest.answered() && unread_ > most_stalled_;
  if (crowded_by_its_like || oldest.StalledSince(Clock::now() - kReplyGrace)) oldest.Evict();
}

}  // namespace sequence::service
