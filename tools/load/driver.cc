#include "tools/load/driver.h"

#include <grpcpp/channel.h>
#include <grpcpp/generic/generic_stub.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace sequence::load {
namespace {

using Clock = std::chrono::steady_clock;

struct Flight {
  Clock::time_point start;
  grpc::ClientContext context;
  grpc::ByteBuffer reply;
  grpc::Status status;
  std::unique_ptr<grpc::ClientAsyncResponseReader<grpc::ByteBuffer>> reader;
};

bool WasCutShort(const grpc::ByteBuffer& reply) {
  grpc::Slice bytes;
  v1::ChooseMoveResponse response;
  return reply.DumpToSingleSlice(&bytes).ok() &&
         response.ParseFromArray(bytes.begin(), static_cast<int>(bytes.size())) &&
         response.stats().cut_short();
}

class Driver {
 public:
  Driver(std::span<const Client> clients, const Plan& plan) : clients_(clients), plan_(plan) {
    for (const Client& client : clients) {
      // Connecting is no part of what is measured. If it fails, the calls will say why.
      client.channel()->WaitForConnected(std::chrono::system_clock::now() + std::chrono::seconds(2));
      stubs_.emplace_back(client.channel());
    }
    for (const Shot& shot : plan.shots) {
      const grpc::Slice bytes(shot.request);
      requests_.emplace_back(&bytes, 1);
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
      Record(*std::unique_ptr<Flight>(static_cast<Flight*>(tag)));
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
    if (started_ >= plan_.calls || when - start_ >= plan_.duration) return false;
    const size_t client = started_ % clients_.size();
    const size_t shot = started_ % requests_.size();
    ++started_;
    ++holds_;
    auto* flight = new Flight;
    flight->start = when;
    clients_[client].Prepare(flight->context).IgnoreError();  // only ids can be wrong, and there are none
    flight->reader =
        stubs_[client].PrepareUnaryCall(&flight->context, plan_.method, requests_[shot], &queue_);
    flight->reader->StartCall();
    const std::lock_guard lock(starting_);
    flight->reader->Finish(&flight->reply, &flight->status, flight);
    if (plan_.shots[shot].cancel) flight->context.TryCancel();
    return true;
  }

  void Record(const Flight& flight) {
    const std::chrono::duration<float, std::milli> latency = Clock::now() - flight.start;
    const auto code = static_cast<absl::StatusCode>(flight.status.error_code());
    report_.latencies[code].push_back(latency.count());
    if (!flight.status.ok()) {
      report_.first_messages.try_emplace(code, flight.status.error_message());
    } else if (plan_.method == kChooseMove && WasCutShort(flight.reply)) {
      ++report_.cut_short;
    }
    // The pacer may still be cancelling this call, which is about to be deleted.
    const std::lock_guard lock(starting_);
  }

  void Release() {
    if (--holds_ == 0) queue_.Shutdown();
  }

  const std::span<const Client> clients_;
  const Plan& plan_;
  std::vector<grpc::GenericStub> stubs_;
  std::vector<grpc::ByteBuffer> requests_;
  grpc::CompletionQueue queue_;
  Clock::time_point start_;
  int64_t started_ = 0;
  std::atomic<int64_t> holds_ = 1;  // the calls in flight, and one for whoever is starting them
  std::mutex starting_;
  Report report_;
};

}  // namespace

Report Drive(std::span<const Client> clients, const Plan& plan) { return Driver(clients, plan).Run(); }

}  // namespace sequence::load
