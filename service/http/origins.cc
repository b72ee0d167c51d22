#include "service/http/origins.h"

#include <algorithm>

#include "engine/api/text.h"

namespace sequence::service {
namespace {

// A plain port may stand behind a proxy that ends TLS, so its own page may have either scheme.
bool IsOwn(std::string_view origin, const HttpRequest& request) {
  const std::string host(request.Header("Host"));
  return api::EqualIgnoringCase(origin, "https://" + host) ||
         (!request.secure && api::EqualIgnoringCase(origin, "http://" + host));
}

}  // namespace

bool OriginAllowed(const HttpRequest& request, const std::vector<std::string>& listed) {
  const std::string_view origin = request.Header("Origin");
  return origin.empty() || IsOwn(origin, request) ||
         std::ranges::any_of(listed, [&](const std::string& allowed) {
           return allowed == "*" || api::EqualIgnoringCase(allowed, origin);
         });
}

HttpResponse PreflightResponse(const HttpRequest& request) {
  HttpResponse response = {.status = 204};
  response.AddHeader("Access-Control-Allow-Methods", "GET, POST");
  response.AddHeader(
      "Access-Control-Allow-Headers",
      "Authorization, Content-Type, Connect-Protocol-Version, Connect-Timeout-Ms, X-User-Agent, "
      "X-Request-Id, Traceparent, Tracestate, Baggage");
  response.AddHeader("Access-Control-Max-Age", "7200");
  // Chromium asks this before a public page may call a server on the user's own machine.
  if (request.Header("Access-Control-Request-Private-Network") == "true") {
    response.AddHeader("Access-Control-Allow-Private-Network", "true");
  }
  return response;
}

void ShareWith(std::string_view origin, HttpResponse& response) {
  response.AddHeader("Access-Control-Allow-Origin", origin);
  response.AddHeader("Access-Control-Expose-Headers", "Retry-After, X-Request-Id");
  response.AddHeader("Vary", "Origin");
}

}  // namespace sequence::service
