// Reads a request's text, however an editor or a shell saved it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace sequence::cli {

// The file at `path`, or standard input for "-", as UTF-8. It may be UTF-8, UTF-16 or UTF-32, with or without
// a byte-order mark. In UTF-8, a stray byte becomes U+FFFD. There is none if the text, without
// carriage returns, takes more than `max_bytes`. Throws std::system_error if the file cannot be read.
std::optional<std::string> ReadText(const std::string& path, size_t max_bytes);

}  // namespace sequence::cli
