#include "service/calls/dispatcher.h"

#include <utility>

namespace sequence::service {

Dispatcher::Dispatcher(const DispatcherOptions& options, Metrics& metrics)
    : policy_(options.policy),
      keys_(options.keys),
      recorder_(metrics, options.access_log),
      scheduler_(options.quick_lane, options.slow_lane, metrics) {}

std::shared_ptr<Call> Dispatcher::Serve(Request request, std::string_view authorization,
                                        Call::Respond respond) {
  std::optional<api::Error> fault = std::move(request.fault);
  if (keys_ != nullptr && !keys_->Admit(authorization)) {
    fault = {api::Code::kUnauthenticated, "this server wants a valid key, as \"Authorization: Bearer KEY\""};
  }
  auto call = std::make_shared<Call>(std::move(request), std::move(respond), policy_, recorder_);
  if (!fault) {
    scheduler_.Submit(call);
  } else {
    call->Fail(*std::move(fault));
  }
  return call;
}

}  // namespace sequence::service
