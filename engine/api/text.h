// How a caller's text appears in messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sequence::api {

// The longest string that a request may hold.
inline constexpr int kMaxStringBytes = 128;

// The length of the well-formed UTF-8 character that starts `text`, or 0 if there is none.
size_t CharacterLength(std::string_view text);

// `text` made safe for a reply, a log or a terminal: control characters and bytes that are not UTF-8 become
// \xNN. What does not fit in `max_bytes` is replaced by "...".
std::string Printable(std::string_view text, size_t max_bytes);

// Printable, in double quotes. Any string within the limit is quoted whole, unless it needs escapes.
std::string Quote(std::string_view text);

// What to tell a caller whose string is longer than kMaxStringBytes.
std::string DescribeLongString(std::string_view text);

// These leave all but ASCII letters alone, whatever the program's locale.
constexpr char ToLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool EqualIgnoringCase(std::string_view a, std::string_view b);

}  // namespace sequence::api
