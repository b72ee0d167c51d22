#include "service/http/message.h"

#include "engine/api/text.h"

namespace sequence::service {

std::string_view HttpRequest::Header(std::string_view name) const {
  for (const auto& [key, value] : headers) {
    if (api::EqualIgnoringCase(key, name)) return value;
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

HttpResponse ErrorResponse(int status, const api::Error& error, const std::optional<api::Detail>& detail) {
  HttpResponse response = {.status = status, .body = api::ErrorJson(error, detail)};
  response.AddHeader("Content-Type", "application/json");
  return response;
}

}  // namespace sequence::service
