#include "service/http/connect.h"

#include <algorithm>
#include <boost/url/pct_string_view.hpp>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/api/call.h"
#include "engine/api/text.h"

namespace sequence::service {
namespace {

// The decoded value of the first parameter with this name, or "%" if it has a broken escape. Boost.URL's own
// parser would refuse the braces and brackets that browsers leave as they are.
std::optional<std::string> QueryParameter(std::string_view query, absl::string_view name) {
  for (const absl::string_view parameter : absl::StrSplit(ViewAs<absl::string_view>(query), '&')) {
    const std::pair<absl::string_view, absl::string_view> parts =
        absl::StrSplit(parameter, absl::MaxSplits('=', 1));
    if (parts.first != name) continue;
    const auto value = boost::urls::make_pct_string_view(ViewAs<std::string_view>(parts.second));
    boost::urls::encoding_opts as_a_form;
    as_a_form.space_as_plus = true;
    return value ? value->decode(as_a_form) : "%";
  }
  return std::nullopt;
}

std::optional<api::Error> ReadCompression(std::string_view name, Request& call) {
  call.gzipped = api::EqualIgnoringCase(name, "gzip");
  if (call.gzipped || name.empty() || api::EqualIgnoringCase(name, "identity")) return std::nullopt;
  return api::Error{api::Code::kUnimplemented, "the only supported compression is gzip"};
}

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
  if (auto error = ReadCompression(request.Header("Content-Encoding"), call)) return error;
  const std::string_view version = request.Header("Connect-Protocol-Version");
  if (!version.empty() && version != "1")
    return api::BadRequest(api::kMalformed, "Connect-Protocol-Version", "this header must be 1");
  return ReadTimeout(request.Header("Connect-Timeout-Ms"), call);
}

// A GET has its request in the query.
std::optional<api::Error> ReadQuery(std::string_view query, Request& call) {
  if (auto error = ReadCompression(QueryParameter(query, "compression").value_or(""), call)) return error;
  if (QueryParameter(query, "connect").value_or("v1") != "v1")
    return api::BadRequest(api::kMalformed, "connect", "this parameter must be v1");
  std::optional<std::string> message = QueryParameter(query, "message");
  if (!message) {
    call.body = call.codec == Codec::kJson ? "{}" : "";
  } else if (message == "%") {
    return api::BadRequest(api::kMalformed, "message",
                           "a % in this parameter starts no escape; write it as %25");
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
  HttpResponse response = ErrorResponse(api::NamesOf(code).http_status, *reply.error, reply.detail);
  if (code == api::Code::kUnavailable)
    response.AddHeader("Retry-After",
                       absl::StrCat(std::chrono::ceil<std::chrono::seconds>(kRetryAfter).count()));
  if (code == api::Code::kUnauthenticated) response.AddHeader("WWW-Authenticate", "Bearer");
  if (code == api::Code::kUnimplemented) response.AddHeader("Accept-Encoding", "gzip");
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

OnHangUp ServeConnect(Dispatcher& dispatcher, const api::Method& method, Codec codec, HttpRequest& request,
                      SendResponse send) {
  Request call = {.method = &method,
                  .transport = Transport::kHttp,
                  .codec = codec,
                  .body = std::move(request.body),
                  .peer = std::string(request.peer),
                  .authorization = std::string(request.Header("Authorization")),
                  .request_id = std::string(request.Header("X-Request-Id")),
                  .traceparent = std::string(request.Header("Traceparent"))};
  call.fault = ReadHeaders(request, call);
  if (!call.fault && request.method == "GET") call.fault = ReadQuery(request.query, call);

  return dispatcher.Serve(std::move(call), [codec, send = std::move(send)](Reply reply) {
    const std::string id = std::move(reply.request_id);
    HttpResponse response = ResponseOf(std::move(reply), codec);
    if (!id.empty()) response.AddHeader("X-Request-Id", id);
    send(std::move(response));
  });
}

}  // namespace sequence::service
