#include "tools/load/driver.h"

#include <grpcpp/channel.h>
#include <grpcpp/generic/generic_stub.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace sequence::load {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> interrupted = false;

struct PendingCall {
  Clock::time_point start;
  grpc::ClientContext context;
  grpc::ByteBuffer reply;
  grpc::Status status;
  std::unique_ptr<grpc::ClientAsyncResponseReader<grpc::ByteBuffer>> reader;
};

class Driver {
 public:
  Driver(std::span<const Client> clients, const Plan& plan) : clients_(clients), plan_(plan) {
    for (const Client& client : clients) {
      // Connecting is no part of what is measured. If it fails, the calls will say why.
      client.channel()->WaitForConnected(std::chrono::system_clock::now() + std::chrono::seconds(2));
      stubs_.emplace_back(client.channel());
    }
    for (const Request& request : plan.requests) {
      const grpc::Slice bytes(request.bytes);
      buffers_.emplace_back(&bytes, 1);
    }
  }

  Report Run() {
    start_ = Clock::now();
    std::jthread pacer;
    if (plan_.rate > 0) {
      pacer = std::jthread([this] { Pace(); });
    } else {
      for (int i = 0; i < plan_.concurrency; ++i) StartUnlessDone(Clock::now());
      Release();
    }
    void* tag = nullptr;
    bool ok = false;
    while (queue_.Next(&tag, &ok)) {
      Record(*std::unique_ptr<PendingCall>(static_cast<PendingCall*>(tag)));
      if (plan_.rate == 0) StartUnlessDone(Clock::now());
      Release();
    }
    report_.seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    return std::move(report_);
  }

 private:
  void Pace() {
    Clock::time_point next = start_;
    while (StartUnlessDone(next)) {
      const std::chrono::duration<double> offset(static_cast<double>(started_) / plan_.rate);
      next = start_ + std::min(std::chrono::duration_cast<Clock::duration>(offset), plan_.duration);
      std::this_thread::sleep_until(next);
    }
    Release();
  }

  bool StartUnlessDone(Clock::time_point when) {
    if (interrupted || started_ >= plan_.calls || when - start_ >= plan_.duration) return false;
    const size_t client = started_ % clients_.size();
    const size_t index = started_ % buffers_.size();
    ++started_;
    ++pending_;
    auto* call = new PendingCall;
    call->start = when;
    clients_[client].Prepare(call->context).IgnoreError();  // only ids can be wrong, and there are none
    call->reader = stubs_[client].PrepareUnaryCall(&call->context, plan_.method, buffers_[index], &queue_);
    call->reader->StartCall();
    const std::lock_guard lock(starting_);
    call->reader->Finish(&call->reply, &call->status, call);
    if (plan_.requests[index].cancel) call->context.TryCancel();
    return true;
  }

  void Record(const PendingCall& call) {
    const std::chrono::duration<float, std::milli> latency = Clock::now() - call.start;
    const auto code = static_cast<absl::StatusCode>(call.status.error_code());
    report_.latencies[code].push_back(latency.count());
    if (!call.status.ok()) {
      report_.first_messages.try_emplace(code, call.status.error_message());
    } else if (plan_.method == kChooseMove && WasCutShort(call.reply)) {
      ++report_.cut_short;
    }
    // The pacer may still be cancelling this call, which is about to be deleted.
    const std::lock_guard lock(starting_);
  }

  bool WasCutShort(const grpc::ByteBuffer& reply) {
    grpc::Slice bytes;
    return reply.DumpToSingleSlice(&bytes).ok() &&
           response_.ParseFromArray(bytes.begin(), static_cast<int>(bytes.size())) &&
           response_.stats().cut_short();
  }

  void Release() {
    if (--pending_ == 0) queue_.Shutdown();
  }

  const std::span<const Client> clients_;
  const Plan& plan_;
  std::vector<grpc::GenericStub> stubs_;
  std::vector<grpc::ByteBuffer> buffers_;
  grpc::CompletionQueue queue_;
  Clock::time_point start_;
  int64_t started_ = 0;
  std::atomic<int64_t> pending_ = 1;  // the calls in flight, and one for whoever is starting them
  std::mutex starting_;
  v1::ChooseMoveResponse response_;  // reused, as this program shares the cores with what it measures
  Report report_;
};

}  // namespace

Report Drive(std::span<const Client> clients, const Plan& plan) {
  std::signal(SIGINT, [](int /*signal*/) {
    interrupted = true;
    std::signal(SIGINT, SIG_DFL);
  });
  return Driver(clients, plan).Run();
}

}  // namespace sequence::load
