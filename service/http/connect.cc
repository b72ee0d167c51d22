#include "service/http/connect.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/api/text.h"
#include "service/calls/failure.h"
#include "service/http/query.h"

namespace sequence::service {
namespace {

std::optional<api::Error> ReadTimeout(std::string_view header, Request& call) {
  constexpr size_t kMaxDigits = 10;
  if (header.empty()) return std::nullopt;
  int64_t ms = 0;
  if (header.size() > kMaxDigits || !std::ranges::all_of(header, absl::ascii_isdigit) ||
      !absl::SimpleAtoi(ViewAs<absl::string_view>(header), &ms)) {
    return api::BadRequest(api::kMalformed, "Connect-Timeout-Ms",
                           "this header must be a whole number of up to 10 digits");
  }
  call.deadline = call.arrival + Milliseconds(ms);
  return std::nullopt;
}

std::optional<api::Error> ReadHeaders(const HttpRequest& request, Request& call) {
  if (request.too_large) return api::RequestTooLong();
  const std::string_view encoding = request.Header("Content-Encoding");
  if (!encoding.empty() && !api::EqualIgnoringCase(encoding, "identity")) {
    return api::Error{api::Code::kUnimplemented, "the only supported Content-Encoding is identity"};
  }
  const std::string_view version = request.Header("Connect-Protocol-Version");
  if (!version.empty() && version != "1")
    return api::BadRequest(api::kMalformed, "Connect-Protocol-Version", "this header must be 1");
  return ReadTimeout(request.Header("Connect-Timeout-Ms"), call);
}

// A GET has its request in the query.
std::optional<api::Error> ReadQuery(std::string_view query, Request& call) {
  if (QueryParameter(query, "compression").value_or("identity") != "identity")
    return api::Error{api::Code::kUnimplemented, "the only supported compression is identity"};
  if (QueryParameter(query, "connect").value_or("v1") != "v1")
    return api::BadRequest(api::kMalformed, "connect", "this parameter must be v1");
  std::optional<std::string> message = QueryParameter(query, "message");
  if (!message) {
    call.body = call.codec == Codec::kJson ? "{}" : "";
  } else if (QueryParameter(query, "base64") != "1") {
    call.body = *std::move(message);
  } else if (!absl::WebSafeBase64Unescape(*message, &call.body)) {
    return api::BadRequest(api::kMalformed, "message",
                           "with base64=1, this parameter must be URL-safe base64");
  }
  return std::nullopt;
}

HttpResponse ResponseOf(Reply reply, Codec codec) {
  if (!reply.error) {
    HttpResponse response = {.body = std::move(reply.body)};
    response.AddHeader("Content-Type", codec == Codec::kJson ? "application/json" : "application/proto");
    return response;
  }
  const api::Code code = reply.error->code;
  HttpResponse response = ErrorResponse(kCodes[IndexOf(code)].http_status, *reply.error, DetailOf(reply));
  if (reply.retry_after) {
    response.AddHeader("Retry-After",
                       absl::StrCat(std::chrono::ceil<std::chrono::seconds>(*reply.retry_after).count()));
  }
  if (code == api::Code::kUnauthenticated) response.AddHeader("WWW-Authenticate", "Bearer");
  if (code == api::Code::kUnimplemented) response.AddHeader("Accept-Encoding", "identity");
  return response;
}

}  // namespace

std::optional<Codec> CodecOf(const HttpRequest& request) {
  if (request.method == "GET") {
    const std::string encoding = QueryParameter(request.query, "encoding").value_or("json");
    if (encoding == "proto") return Codec::kBinary;
    return encoding == "json" ? std::optional(Codec::kJson) : std::nullopt;
  }
  const std::string_view header = request.Header("Content-Type");
  if (header == "application/json") return Codec::kJson;
  const std::string whole =
      absl::StrReplaceAll(absl::AsciiStrToLower(ViewAs<absl::string_view>(header)), {{" ", ""}, {"\"", ""}});
  const std::string type = whole.substr(0, whole.find(';'));
  if (type == "application/proto") return Codec::kBinary;
  const bool other_charset =
      whole.find("charset=") != std::string::npos && whole.find("charset=utf-8") == std::string::npos;
  // The form's type is what `curl -d` sends unless told otherwise.
  const bool json = type == "application/json" || type == "application/x-www-form-urlencoded" || type.empty();
  return json && !other_charset ? std::optional(Codec::kJson) : std::nullopt;
}

OnHangUp ServeConnect(Dispatcher& dispatcher, const msg::Method& method, Codec codec, HttpRequest& request,
                      SendResponse send) {
  Request call = {.method = &method,
                  .transport = Transport::kHttp,
                  .codec = codec,
                  .body = std::move(request.body),
                  .caller = {.peer = std::string(request.peer),
                             .request_id = CleanRequestId(request.Header("X-Request-Id")),
                             .traceparent = CleanTraceparent(request.Header("Traceparent"))}};
  call.fault = ReadHeaders(request, call);
  if (!call.fault && request.method == "GET") call.fault = ReadQuery(request.query, call);

  auto respond = [codec, id = call.caller.request_id, send = std::move(send)](Reply reply) {
    HttpResponse response = ResponseOf(std::move(reply), codec);
    if (!id.empty()) response.AddHeader("X-Request-Id", id);
    send(std::move(response));
  };
  return [running = dispatcher.Serve(std::move(call), request.Header("Authorization"), std::move(respond))] {
    running->Abandon();
  };
}

}  // namespace sequence::service
