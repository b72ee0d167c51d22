#include "service/http/query.h"

#include <charconv>
#include <utility>

#include "absl/strings/str_split.h"
#include "service/http/message.h"

namespace sequence::service {
namespace {

std::string Decode(absl::string_view text) {
  std::string decoded;
  for (size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    if (text[i] == '%' && i + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i] == '+' ? ' ' : text[i];
    }
  }
  return decoded;
}

}  // namespace

std::optional<std::string> QueryParameter(std::string_view query, std::string_view name) {
  for (const absl::string_view parameter : absl::StrSplit(ViewAs<absl::string_view>(query), '&')) {
    const std::pair<absl::string_view, absl::string_view> parts =
        absl::StrSplit(parameter, absl::MaxSplits('=', 1));
    if (ViewAs<std::string_view>(parts.first) == name) return Decode(parts.second);
  }
  return std::nullopt;
}

}  // namespace sequence::service
