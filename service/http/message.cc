#include "service/http/message.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"

namespace sequence::service {
namespace {

// `text` must be UTF-8.
std::string JsonString(std::string_view text) {
  std::string json = "\"";
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') {
      absl::StrAppendFormat(&json, "\\u%04x", c);
    } else {
      if (c == '"' || c == '\\') json += '\\';
      json += c;
    }
  }
  return json + '"';
}

}  // namespace

bool EqualIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, absl::ascii_tolower, absl::ascii_tolower);
}

std::string_view HttpRequest::Header(std::string_view name) const {
  for (const auto& [key, value] : headers) {
    if (EqualIgnoringCase(key, name)) return value;
  }
  return {};
}

void HttpResponse::AddHeader(std::string_view name, std::string_view value) {
  headers.append(name).append(": ").append(value).append("\r\n");
}

HttpResponse TextResponse(int status, std::string text) {
  HttpResponse response = {.status = status, .body = std::move(text)};
  response.AddHeader("Content-Type", "text/plain; charset=utf-8");
  return response;
}

HttpResponse ErrorResponse(int status, std::string_view code, std::string_view message,
                           std::string_view details) {
  HttpResponse response = {.status = status};
  response.AddHeader("Content-Type", "application/json");
  response.body =
      R"({"code":)" + JsonString(code) + R"(,"message":)" + JsonString(message) + R"(,"details":[)";
  response.body.append(details).append("]}");
  return response;
}

}  // namespace sequence::service
