#include "engine/reading/text.h"

#include <cstdint>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace sequence::reading {
namespace {

// Terminals obey the C1 controls, U+0080 to U+009F, as well as the ASCII ones.
bool IsControl(std::string_view character) {
  const auto first = static_cast<uint8_t>(character[0]);
  return first < 0x20 || first == 0x7F || (first == 0xC2 && static_cast<uint8_t>(character[1]) < 0xA0);
}

}  // namespace

size_t CharacterLength(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<uint8_t>(text[0]);
  if (first < 0x80) return 1;
  if (first < 0xC2 || first > 0xF4) return 0;
  const size_t length = first < 0xE0 ? 2 : (first < 0xF0 ? 3 : 4);
  if (text.size() < length) return 0;
  uint32_t code = first & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

std::string Printable(std::string_view text, size_t max_bytes) {
  std::string out;
  while (!text.empty()) {
    const size_t before = out.size();
    const std::string_view character = text.substr(0, CharacterLength(text));
    if (character.empty() || IsControl(character)) {
      absl::StrAppendFormat(&out, "\\x%02X", static_cast<uint8_t>(text[0]));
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

std::string Quote(std::string_view text) {
  return absl::StrCat("\"", Printable(text, kMaxStringBytes), "\"");
}

std::string NameCells(const CellSet& cells) {
  std::string out = cells.size() == 1 ? "cell" : "cells";
  const char* separator = " ";
  for (const Cell cell : cells) {
    out += separator;
    if (cell >= 10) out += static_cast<char>('0' + cell / 10);
    out += static_cast<char>('0' + cell % 10);
    separator = ", ";
  }
  return out;
}

std::string DescribeLongString(std::string_view text) {
  return absl::StrFormat("\"%s\" is %d bytes long; a string may have %d at most", Printable(text, 24),
                         text.size(), kMaxStringBytes);
}

}  // namespace sequence::reading
