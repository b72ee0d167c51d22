#include "service/grpc/call_loop.h"

#include <pthread.h>

#include <algorithm>
#include <utility>

namespace sequence::service {
namespace {

// Calls of one method that can arrive between two turns of the loop without waiting inside gRPC.
constexpr int kReadyRpcsPerMethod = 16;
constexpr Milliseconds kSweepInterval{100};
// Until then, a reply that has not gone out may be waiting for this busy server rather than for its client.
constexpr Milliseconds kReplyGrace{500};

}  // namespace

CallLoop::CallLoop(std::unique_ptr<grpc::ServerCompletionQueue> queue, Dispatcher& dispatcher,
                   StallLimits limits)
    : pool_{.queue = std::move(queue), .dispatcher = dispatcher}, limits_(limits) {}

CallLoop::~CallLoop() {
  if (thread_.joinable()) thread_.join();
  pool_.queue->Shutdown();
  void* tag = nullptr;
  bool ok = false;
  pool_.queue->Next(&tag, &ok);  // gRPC wants to have reported the end
}

void CallLoop::Start(RawServices& services) {
  for (auto& [name, service] : services) {
    for (int index = 0; index < std::ssize(service.routes()); ++index) {
      const int ready = service.routes()[index].kind == Route::Kind::kWrongService ? 1 : kReadyRpcsPerMethod;
      for (int i = 0; i < ready; ++i) Rpc::Expect(pool_, service, index);
    }
  }
  thread_ = std::thread([this] { Run(); });
}

void CallLoop::Run() {
  pthread_setname_np(pthread_self(), "grpc");
  pool_.tasks.Attach();
  const gpr_timespec interval = gpr_time_from_millis(kSweepInterval.count(), GPR_TIMESPAN);
  gpr_timespec next_sweep = gpr_now(GPR_CLOCK_MONOTONIC);
  while (pool_.live > 0) {
    void* tag = nullptr;
    bool ok = false;
    if (pool_.queue->AsyncNext(&tag, &ok, next_sweep) == grpc::CompletionQueue::GOT_EVENT) {
      if (tag == &pool_.tasks) {
        SendReplies();
      } else {
        Rpc::Deliver(tag, ok);
      }
      MakeRoom();
    }
    if (const gpr_timespec now = gpr_now(GPR_CLOCK_MONOTONIC); gpr_time_cmp(now, next_sweep) >= 0) {
      Sweep();
      next_sweep = gpr_time_add(now, interval);
    }
  }
}

// gRPC reads its sockets only while a queue is empty. A backlog's replies keep this one busy, so new calls
// would wait unread until the backlog is gone. Asking the idle queue for an event reads one socket.
void CallLoop::SendReplies() {
  pool_.tasks.RunAll();
  const bool still_arriving = std::exchange(pool_.had_arrival, false);
  if (still_arriving || !pool_.dispatcher.backlog_can_grow()) return;
  void* tag = nullptr;
  bool ok = false;
  idle_queue_.AsyncNext(&tag, &ok, gpr_inf_past(GPR_CLOCK_MONOTONIC));
}

void CallLoop::Sweep() {
  const Clock::time_point long_ago = Clock::now() - limits_.time;
  for (auto next = pool_.open.begin(); next != pool_.open.end();) {
    Rpc& rpc = **next++;
    if (rpc.is_watch()) {
      if (pool_.draining) rpc.UpdateWatch();
    } else if (rpc.StalledSince(long_ago)) {
      rpc.Evict();
    }
  }
}

// The oldest gives way, so that stalled calls cannot lock others out. The lanes bound the rest.
void CallLoop::MakeRoom() {
  if (std::ssize(pool_.open) - pool_.with_dispatcher <= limits_.calls) return;
  const Clock::time_point a_while_ago = Clock::now() - kReplyGrace;
  const auto oldest = std::ranges::find_if(
      pool_.open, [&](const Rpc* rpc) { return rpc->unanswered() || rpc->StalledSince(a_while_ago); });
  if (oldest != pool_.open.end()) (*oldest)->Evict();
}

}  // namespace sequence::service
