#include "service/http/origins.h"

#include <algorithm>

#include "engine/api/text.h"

namespace sequence::service {
namespace {

// Of a header that the response repeats: nginx takes a server whose headers pass 4 KB for broken.
constexpr size_t kMaxEchoedBytes = 1024;

// A plain port may stand behind a proxy that ends TLS, so its own page may have either scheme.
bool IsOwn(std::string_view origin, const HttpRequest& request) {
  const std::string host(request.Header("Host"));
  return api::EqualIgnoringCase(origin, "https://" + host) ||
         (!request.secure && api::EqualIgnoringCase(origin, "http://" + host));
}

}  // namespace

bool OriginAllowed(const HttpRequest& request, const std::vector<std::string>& listed) {
  const std::string_view origin = request.Header("Origin");
  if (origin.size() > kMaxEchoedBytes) return false;
  return origin.empty() || IsOwn(origin, request) ||
         std::ranges::any_of(listed, [&](const std::string& allowed) {
           return allowed == "*" || api::EqualIgnoringCase(allowed, origin);
         });
}

bool IsCrossSiteWithoutOrigin(const HttpRequest& request) {
  return request.Header("Origin").empty() && request.Header("Sec-Fetch-Site").ends_with("-site");
}

// An allowed page may send any header, such as those that its framework or its tracing adds.
HttpResponse PreflightResponse(const HttpRequest& request) {
  HttpResponse response = {.status = 204};
  response.AddHeader("Access-Control-Allow-Methods", "GET, POST");
  const std::string_view asked = request.Header("Access-Control-Request-Headers");
  const bool echo = !asked.empty() && asked.size() <= kMaxEchoedBytes;
  response.AddHeader("Access-Control-Allow-Headers", echo ? asked : "*, Authorization");
  response.AddHeader("Vary", "Access-Control-Request-Headers");
  response.AddHeader("Access-Control-Max-Age", "7200");
  // Chromium asks this before a public page may call a server on the user's own machine.
  if (request.Header("Access-Control-Request-Private-Network") == "true") {
    response.AddHeader("Access-Control-Allow-Private-Network", "true");
  }
  return response;
}

void AddCorsHeaders(std::string_view origin, HttpResponse& response) {
  response.AddHeader("Access-Control-Allow-Origin", origin);
  response.AddHeader("Access-Control-Expose-Headers", "Retry-After, X-Request-Id");
  response.AddHeader("Vary", "Origin");
}

}  // namespace sequence::service
