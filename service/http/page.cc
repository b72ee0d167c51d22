#include "service/http/page.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"

namespace sequence::service {
namespace {

constexpr char kPolicy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

constexpr char kNoPage[] = R"(This server was built without its page; its API works all the same.

To add the page, start the server with scripts/run, or build it by hand:

  npm ci && npm run build -w clients/web
  cmake --preset release -DSEQUENCE_PAGE_DIR="$PWD/clients/web/dist"
  cmake --build build
)";

std::string_view ContentTypeOf(std::string_view path) {
  constexpr std::pair<std::string_view, std::string_view> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
      {".woff2", "font/woff2"},
  };
  for (const auto& [extension, type] : kTypes) {
    if (path.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

bool AcceptsGzip(const HttpRequest& request) {
  std::string header(request.Header("Accept-Encoding"));
  std::erase(header, ' ');
  absl::AsciiStrToLower(&header);
  for (const absl::string_view offer : absl::StrSplit(header, ',')) {
    const std::pair<std::string, std::string> coding = absl::StrSplit(offer, ";q=");
    const bool refused = !coding.second.empty() && coding.second.find_first_not_of("0.") == std::string::npos;
    if (coding.first == "gzip") return !refused;
  }
  return false;
}

}  // namespace

std::optional<HttpResponse> ServePage(const HttpRequest& request) {
  const std::span<const PageFile> files = PageFiles();
  if (files.empty() && request.path == "/") return TextResponse(200, kNoPage);
  const auto file =
      std::ranges::find(files, request.path == "/" ? "/index.html" : request.path, &PageFile::path);
  if (file == files.end()) return std::nullopt;

  // The names stay the same from one version to the next, so a browser asks each time whether its copy is
  // good.
  const std::string tag = "\"" + std::string(file->digest) + "\"";
  HttpResponse response;
  response.AddHeader("ETag", "W/" + tag);
  response.AddHeader("Cache-Control", "no-cache");
  response.AddHeader("Vary", "Accept-Encoding");
  response.AddHeader("Content-Security-Policy", kPolicy);
  response.AddHeader("Referrer-Policy", "same-origin");
  if (request.Header("If-None-Match").find(tag) != std::string_view::npos) {
    response.status = 304;
    return response;
  }
  const bool gzip = AcceptsGzip(request) && file->gzipped.size() < file->bytes.size();
  response.AddHeader("Content-Type", ContentTypeOf(file->path));
  if (gzip) response.AddHeader("Content-Encoding", "gzip");
  response.body = gzip ? file->gzipped : file->bytes;
  return response;
}

}  // namespace sequence::service
