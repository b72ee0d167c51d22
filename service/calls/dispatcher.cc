#include "service/calls/dispatcher.h"

#include <functional>
#include <utility>

namespace sequence::service {
namespace {

// A port reads nothing while it searches, so it helps only if no quick search can take a millisecond.
constexpr int64_t kMostNodesOnPort = 500;

Owner OwnerOf(std::string_view peer) {
  const std::hash<std::string_view> hash;
  return {.caller = hash(peer.substr(0, peer.rfind(':'))), .connection = hash(peer)};
}

// The HTTP port hands every call over, as it has one thread however many cores there are.
Submitter RoleOfPort(const Request& request, const CallPolicy& policy) {
  if (request.transport != Transport::kGrpc) return Submitter::kHandsOver;
  // A call that needs no search costs less than handing it to a worker.
  if (request.method->service != "sequence.v1.OpponentService") return Submitter::kReads;
  return policy.quick_node_limit <= kMostNodesOnPort ? Submitter::kHelps : Submitter::kHandsOver;
}

}  // namespace

Dispatcher::Dispatcher(const DispatcherOptions& options, Metrics& metrics)
    : policy_(options.policy),
      keys_(options.keys),
      recorder_(metrics, options.access_log),
      scheduler_(options.quick_lane, options.slow_lane, metrics) {}

std::shared_ptr<Call> Dispatcher::Serve(Request request, std::string_view authorization,
                                        Call::Respond respond) {
  std::optional<api::Error> fault = std::move(request.fault);
  Owner owner = OwnerOf(request.caller.peer);
  if (keys_ != nullptr) {
    if (const std::optional<size_t> key = keys_->Admit(authorization)) {
      owner.caller = *key;
    } else {
      fault = {api::Code::kUnauthenticated,
               "this server wants a valid key, as \"Authorization: Bearer KEY\""};
    }
  }
  const size_t bytes = request.body.size();
  const Submitter submitter = RoleOfPort(request, policy_);
  auto call = std::make_shared<Call>(std::move(request), std::move(respond), policy_, recorder_);
  if (!fault) {
    scheduler_.Submit(call, owner, bytes, submitter);
  } else {
    call->Fail(*std::move(fault));
  }
  return call;
}

void Dispatcher::RefuseStalled(Request request, Call::Respond respond) {
  Call(std::move(request), std::move(respond), policy_, recorder_).Refuse(Refusal::kStalled);
}

}  // namespace sequence::service
