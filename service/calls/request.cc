#include "service/calls/request.h"

#include <algorithm>

#include "absl/strings/ascii.h"

namespace sequence::service {

std::string CleanRequestId(std::string_view header) {
  constexpr size_t kMaxLength = 128;
  const bool clean = header.size() <= kMaxLength && std::ranges::all_of(header, absl::ascii_isprint);
  return std::string(clean ? header : "");
}

std::string CleanTraceparent(std::string_view header) {
  constexpr std::string_view kShape = "xx-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx-xx";
  const auto fits = [](char c, char shape) { return shape == 'x' ? absl::ascii_isxdigit(c) : c == shape; };
  return std::string(std::ranges::equal(header, kShape, fits) ? header : "");
}

}  // namespace sequence::service
