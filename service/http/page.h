// The playable page and the OpenAPI description, compiled into the binary.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "service/http/message.h"

namespace sequence::service {

extern const std::string_view kOpenApiJson;

struct PageFile {
  std::string_view path;  // "/app.js"
  std::string_view digest;
  std::string_view bytes;
  std::string_view gzipped;
};

// Written by EmbedPage.cmake. Empty if the build was given no page.
std::span<const PageFile> PageFiles();

// Unset if the page has no such file. Without a page, `/` says how to add it.
std::optional<HttpResponse> ServePage(const HttpRequest& request);

}  // namespace sequence::service
