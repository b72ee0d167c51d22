// How a caller's text and cells appear in messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/rules/cell.h"

namespace sequence::reading {

// The longest string that a request may hold.
inline constexpr int kMaxStringBytes = 128;

// The length of the well-formed UTF-8 character that starts `text`, or 0 if there is none.
size_t CharacterLength(std::string_view text);

// `text` made safe for a reply, a log or a terminal: control characters and bytes that are not UTF-8 become
// \xNN. What does not fit in `max_bytes` is replaced by "...".
std::string Printable(std::string_view text, size_t max_bytes);

// Printable, in double quotes. Any string within the limit is quoted whole, unless it needs escapes.
std::string Quote(std::string_view text);

// "cell 7" or "cells 7, 8, 9".
std::string NameCells(const CellSet& cells);

// What to tell a caller whose string is longer than kMaxStringBytes.
std::string DescribeLongString(std::string_view text);

}  // namespace sequence::reading
