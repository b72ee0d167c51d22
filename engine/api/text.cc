#include "engine/api/text.h"

#include <fmt/format.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <cstdint>

namespace sequence::api {
namespace {

// Terminals obey the C1 controls, U+0080 to U+009F, as well as the ASCII ones.
bool IsControl(std::string_view character) {
  const auto first = static_cast<uint8_t>(character[0]);
  return first < 0x20 || first == 0x7F || (first == 0xC2 && static_cast<uint8_t>(character[1]) < 0xA0);
}

}  // namespace

size_t CharacterLength(std::string_view text) {
  rapidjson::MemoryStream stream(text.data(), text.size());
  struct {
    void Put(char /*byte*/) {}
  } nowhere;
  return rapidjson::UTF8<>::Validate(stream, nowhere) ? stream.Tell() : 0;
}

std::string Printable(std::string_view text, size_t max_bytes) {
  std::string out;
  while (!text.empty()) {
    const size_t before = out.size();
    const std::string_view character = text.substr(0, CharacterLength(text));
    if (character.empty() || IsControl(character)) {
      out += fmt::format("\\x{:02X}", static_cast<uint8_t>(text[0]));
      text.remove_prefix(1);
    } else {
      out += character;
      text.remove_prefix(character.size());
    }
    if (out.size() > max_bytes) {
      out.resize(before);
      return out + "...";
    }
  }
  return out;
}

std::string Quote(std::string_view text) { return '"' + Printable(text, kMaxStringBytes) + '"'; }

std::string DescribeLongString(std::string_view text) {
  return fmt::format("\"{}\" is {} bytes long; a string may have {} at most", Printable(text, 24),
                     text.size(), kMaxStringBytes);
}

bool EqualIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, ToLower, ToLower);
}

}  // namespace sequence::api
