#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "service/calls/dispatcher.h"
#include "service/http/message.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

// What one HTTP port serves. Probes and metrics are answered on the port's own thread, so no lane delays
// them.
struct RouteOptions {
  Dispatcher* dispatcher = nullptr;  // null for no calls
  std::function<bool()> ready;
  std::function<std::string()> metrics;  // null for none
  bool page = false;
  std::vector<std::string> allowed_origins;
};

class Routes {
 public:
  Routes(RouteOptions options, Metrics& metrics);

  // An HttpHandler.
  OnHangUp operator()(HttpRequest& request, SendResponse send) const;

 private:
  HttpResponse AnswerAtOnce(const HttpRequest& request, const api::Method* method) const;
  std::optional<HttpResponse> Get(const HttpRequest& request) const;
  HttpResponse WrongVerb(const char* allowed) const;

  RouteOptions options_;
  prometheus::Counter& unlisted_origins_;
  prometheus::Counter& not_found_;
  prometheus::Counter& wrong_verbs_;
  prometheus::Counter& wrong_content_types_;
};

}  // namespace sequence::service
