#include "service/http/routes.h"

#include <utility>

#include "service/http/connect.h"
#include "service/http/openapi.h"
#include "service/http/origins.h"
#include "service/http/page.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

bool IsCall(const HttpRequest& request) { return request.method == "POST" || request.method == "GET"; }

}  // namespace

Routes::Routes(RouteOptions options, Metrics& metrics)
    : options_(std::move(options)),
      unlisted_origins_(metrics.ForRefusedHttp("origin")),
      not_found_(metrics.ForRefusedHttp("not_found")),
      wrong_verbs_(metrics.ForRefusedHttp("method")),
      wrong_content_types_(metrics.ForRefusedHttp("content_type")) {}

OnHangUp Routes::operator()(HttpRequest& request, SendResponse send) const {
  const msg::Method* method = options_.dispatcher != nullptr ? api::FindMethod(request.path) : nullptr;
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

HttpResponse Routes::AnswerAtOnce(const HttpRequest& request, const msg::Method* method) const {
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
  if (request.method != "POST")
    return ErrorResponse(404, {api::Code::kNotFound, "there is nothing at this path"});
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
