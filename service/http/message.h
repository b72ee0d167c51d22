// HTTP as the routes see it, free of the library that speaks it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/api/error.h"

namespace sequence::service {

// The views last only until the handler returns.
struct HttpRequest {
  std::string_view method;
  std::string_view path;
  std::string_view query;  // after the "?"
  std::vector<std::pair<std::string_view, std::string_view>> headers;
  std::string body;
  bool too_large = false;  // the body was past the limit, and has not been read
  bool secure = false;
  std::string_view peer;

  // The first with this name, in any letter case; empty if there is none.
  std::string_view Header(std::string_view name) const;
};

struct HttpResponse {
  int status = 200;
  std::string headers;  // as they are sent
  std::string body;

  // `value` must have no line break, as no header of a request has.
  void AddHeader(std::string_view name, std::string_view value);
};

HttpResponse TextResponse(int status, std::string text);

// In Connect's form.
HttpResponse ErrorResponse(int status, const api::Error& error,
                           const std::optional<api::Detail>& detail = {});

// To be called exactly once, from any thread.
using SendResponse = std::function<void(HttpResponse)>;
// Called if the client hangs up before the response. May be null.
using OnHangUp = std::function<void()>;
// Must not block.
using HttpHandler = std::function<OnHangUp(HttpRequest&, SendResponse)>;

// Debian's Abseil has a string_view of its own.
template <class To>
To ViewAs(const auto& text) {
  return To(text.data(), text.size());
}

}  // namespace sequence::service
