#include "service/calls/dispatcher.h"

#include <functional>
#include <utility>

namespace sequence::service {
namespace {

Owner OwnerOf(std::string_view peer) {
  const std::hash<std::string_view> hash;
  return {.caller = hash(peer.substr(0, peer.rfind(':'))), .connection = hash(peer)};
}

// A call that needs no search costs less than handing it to a worker. The HTTP port hands it over all the
// same, as it has one thread however many cores there are.
bool IsAnsweredByItsPort(const Request& request) {
  return request.transport == Transport::kGrpc && request.method->service != "sequence.v1.OpponentService";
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
  const bool read_now = IsAnsweredByItsPort(request);
  auto call = std::make_shared<Call>(std::move(request), std::move(respond), policy_, recorder_);
  if (!fault) {
    scheduler_.Submit(call, owner, bytes, read_now);
  } else {
    call->Fail(*std::move(fault));
  }
  return call;
}

void Dispatcher::RefuseStalled(Request request, Call::Respond respond) {
  Call(std::move(request), std::move(respond), policy_, recorder_).Refuse(Refusal::kStalled);
}

}  // namespace sequence::service
