#include "service/calls/dispatcher.h"

#include <algorithm>
#include <cassert>
#include <memory>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "engine/api/call.h"
#include "engine/api/json/json.h"
#include "service/calls/encodings.h"

namespace sequence::service {
namespace {

using api::Code;

// The quick lane takes the searches of up to this many of MEDIUM's nodes, which is every level but EXPERT.
constexpr int64_t kMostQuickNodes = 420;
// Its queue is long, so it holds only small requests. A usual one has a tenth of this.
constexpr size_t kMostQuickBytes = 8192;
constexpr int kQuickQueue = 1024;  // for each worker
// A call in steps gives way after this long.
constexpr Milliseconds kTurn{1};
constexpr size_t kMaxRequestIdBytes = 128;

// The engine's call as a job for a lane, from its arrival to its reply.
class CallJob final : public Job {
 public:
  CallJob(Request request, Dispatcher::Respond respond, const Recorder& recorder)
      : request_(std::move(request)), respond_(std::move(respond)), recorder_(recorder) {
    std::string& id = request_.request_id;
    if (id.size() > kMaxRequestIdBytes || !std::ranges::all_of(id, absl::ascii_isprint)) id.clear();
    recorder_.Started(request_);
  }

  // What its ticket needs. Unset if the request is refused, which ends the job.
  std::optional<Ticket> Read() {
    std::string body = std::move(request_.body);
    if (!request_.fault && request_.gzipped) request_.fault = Gunzip(body);
    if (!request_.fault) {
      call_.emplace(*request_.method, body, request_.codec == Codec::kJson ? api::ReadJson : ReadBinary,
                    api::Host{.now = Clock::now, .arrival = request_.arrival, .deadline = request_.deadline});
      if (call_->error() != nullptr) request_.fault = *call_->error();
    }
    if (request_.fault) {
      End(*request_.fault);
      return std::nullopt;
    }
    slow_ = call_->cost() > kMostQuickNodes || body.size() > kMostQuickBytes;
    return Ticket{.is_long = is_long(), .due = call_->StopTime()};
  }

  bool slow() const { return slow_; }

  bool TakeTurn(const std::function<bool()>& poll) override {
    const Clock::time_point end = is_long() ? Clock::now() + kTurn : Clock::time_point::max();
    bool shutting_down = false;
    std::optional<api::Result> result;
    while (!EndIfUnwanted()) {
      if (shutting_down) return false;
      if (result) {
        End(*std::move(result));
        break;
      }
      result = call_->Step([&] { return (shutting_down = poll()) || abandoned; });
      if (!result && Clock::now() >= end) return false;
    }
    return true;
  }

  void Refuse(Refusal refusal) override {
    if (EndIfUnwanted()) return;
    const char* full = slow_ ? "slow_lane_full" : "quick_lane_full";
    if (refusal == Refusal::kDraining) return End(Unavailable("draining", "the server is shutting down"));
    End(Unavailable(refusal == Refusal::kOverdue ? "overdue" : full, "the server is busy"));
  }

 private:
  bool is_long() const { return slow_ && call_->in_steps(); }

  bool EndIfUnwanted() {
    const bool late = request_.deadline && Clock::now() >= *request_.deadline;
    if (!late && !abandoned) return false;
    End(late ? api::Error{Code::kDeadlineExceeded, "the deadline passed before there was an answer"}
             : api::Error{Code::kCancelled, "the caller has gone"});
    return true;
  }

  void End(api::Result result) {
    assert(respond_ != nullptr);
    Reply reply = {.request_id = request_.request_id};
    if (const auto* response = std::get_if<api::Response>(&result)) {
      reply.body = request_.codec == Codec::kJson ? api::WriteJson(*response) : WriteBinary(*response);
      recorder_.Answered(request_, call_->request(), *response);
    } else {
      reply.error = std::get<api::Error>(std::move(result));
      reply.detail = reply.error->code == Code::kUnavailable ? RetryDetail() : api::DetailOf(*reply.error);
      recorder_.Failed(request_, *reply.error);
    }
    // The connection keeps this object until its client has taken the reply.
    call_.reset();
    std::exchange(respond_, nullptr)(std::move(reply));
  }

  Request request_;
  Dispatcher::Respond respond_;
  const Recorder& recorder_;
  std::optional<api::Call> call_;
  bool slow_ = false;
};

}  // namespace

Dispatcher::Dispatcher(const DispatcherOptions& options, Metrics& metrics)
    : keys_(options.keys),
      recorder_(metrics, options.access_log),
      quick_("quick", options.quick_workers, options.quick_workers * kQuickQueue, metrics),
      slow_("slow", options.slow_workers, options.slow_workers * options.slow_queue, metrics) {}

Dispatcher::Abandon Dispatcher::Serve(Request request, Respond respond) {
  const std::hash<std::string_view> hash;
  const std::string_view peer = request.peer;
  Owner owner = {.caller = hash(peer.substr(0, peer.rfind(':'))), .connection = hash(peer)};
  if (keys_ != nullptr) {
    if (const std::optional<size_t> key = keys_->Admit(request.authorization)) {
      owner.caller = *key;
    } else {
      request.fault = {Code::kUnauthenticated,
                       "this server wants a valid key, as \"Authorization: Bearer KEY\""};
    }
  }

  const auto job = std::make_shared<CallJob>(std::move(request), std::move(respond), recorder_);
  std::optional<Ticket> ticket = job->Read();
  if (!ticket) return nullptr;
  ticket->job = job;
  ticket->owner = owner;
  Lane& lane = job->slow() ? slow_ : quick_;
  lane.Push(*std::move(ticket));
  return [&lane, job] { lane.Abandon(*job); };
}

int Dispatcher::Drain(Clock::time_point deadline) {
  slow_.Close();
  const int left = quick_.Drain(deadline);
  return left + slow_.Drain(deadline);
}

}  // namespace sequence::service
