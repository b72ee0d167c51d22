#include "service/http/routes.h"

#include <algorithm>
#include <utility>

#include "engine/api/call.h"
#include "engine/api/text.h"
#include "service/http/connect.h"
#include "service/http/page.h"
#include "service/runtime/log.h"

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

// A browser sends some requests without asking first, so the answer to a preflight is not enough: each
// request's origin is checked. True if it has none, or the server's own, or one in `listed`, where * is any.
bool OriginAllowed(const HttpRequest& request, const std::vector<std::string>& listed) {
  const std::string_view origin = request.Header("Origin");
  if (origin.size() > kMaxEchoedBytes) return false;
  return origin.empty() || IsOwn(origin, request) ||
         std::ranges::any_of(listed, [&](const std::string& allowed) {
           return allowed == "*" || api::EqualIgnoringCase(allowed, origin);
         });
}

// Whether a browser sent it for a page of another origin without saying which, as it does for an image.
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

bool IsCall(const HttpRequest& request) { return request.method == "POST" || request.method == "GET"; }

}  // namespace

Routes::Routes(RouteOptions options, Metrics& metrics)
    : options_(std::move(options)),
      unlisted_origins_(metrics.RefusedHttp("origin")),
      not_found_(metrics.RefusedHttp("not_found")),
      wrong_verbs_(metrics.RefusedHttp("method")),
      wrong_content_types_(metrics.RefusedHttp("content_type")) {}

OnHangUp Routes::operator()(HttpRequest& request, SendResponse send) const {
  const api::Method* method = options_.dispatcher != nullptr ? api::FindMethod(request.path) : nullptr;
  if (!OriginAllowed(request, options_.allowed_origins) ||
      (method != nullptr && IsCrossSiteWithoutOrigin(request))) {
    // A browser hides the refusal from the page, so the log is where a developer can find it.
    if (unlisted_origins_.Value() == 0) {
      LogLine(Severity::kWarning, "origin_refused")
          .With("origin", request.Header("Origin"))
          .With("hint", "add it to --allowed_origins; later refusals are only counted");
    }
    unlisted_origins_.Increment();
    send(ErrorResponse(
        403, {api::Code::kPermissionDenied, "this page's origin is not in the server's --allowed_origins"}));
    return nullptr;
  }
  if (const std::string_view origin = request.Header("Origin"); !origin.empty()) {
    send = [origin = std::string(origin), send = std::move(send)](HttpResponse response) {
      AddCorsHeaders(origin, response);
      send(std::move(response));
    };
  }

  if (method != nullptr && IsCall(request)) {
    if (const std::optional<Codec> codec = CodecOf(request)) {
      return ServeConnect(*options_.dispatcher, *method, *codec, request, std::move(send));
    }
  }
  send(AnswerAtOnce(request, method));
  return nullptr;
}

HttpResponse Routes::AnswerAtOnce(const HttpRequest& request, const api::Method* method) const {
  if (request.method == "OPTIONS") return PreflightResponse(request);
  if (method != nullptr) {
    if (!IsCall(request)) return WrongVerb("GET, POST");
    wrong_content_types_.Increment();
    if (request.method == "GET")
      return ErrorResponse(415, {api::Code::kUnimplemented, "the query's encoding must be json or proto"});
    HttpResponse response = ErrorResponse(
        415,
        {api::Code::kUnimplemented, "Content-Type must be application/json, in UTF-8, or application/proto"});
    response.AddHeader("Accept-Post", "application/json, application/proto");
    return response;
  }
  if (std::optional<HttpResponse> response = Get(request)) {
    return request.method == "GET" || request.method == "HEAD" ? *std::move(response)
                                                               : WrongVerb("GET, HEAD");
  }
  not_found_.Increment();
  return ErrorResponse(404, api::UnknownMethod(request.path));
}

std::optional<HttpResponse> Routes::Get(const HttpRequest& request) const {
  if (request.path == "/healthz") return TextResponse(200, "ok\n");
  // A cloud's load balancer checks the port that it sends calls to, at / unless it is told otherwise.
  if (request.path == "/readyz" || (request.path == "/" && !options_.page))
    return options_.ready() ? TextResponse(200, "ready\n") : TextResponse(503, "draining\n");
  if (options_.metrics && request.path == "/metrics") {
    HttpResponse response = {.body = options_.metrics()};
    response.AddHeader("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
    return response;
  }
  if (options_.dispatcher != nullptr && request.path == "/openapi.json") {
    HttpResponse response = {.body = std::string(kOpenApiJson)};
    response.AddHeader("Content-Type", "application/json");
    return response;
  }
  return options_.page ? ServePage(request) : std::nullopt;
}

HttpResponse Routes::WrongVerb(const char* allowed) const {
  wrong_verbs_.Increment();
  HttpResponse response =
      ErrorResponse(405, {api::Code::kUnimplemented, std::string("this path takes only ") + allowed});
  response.AddHeader("Allow", allowed);
  return response;
}

}  // namespace sequence::service
