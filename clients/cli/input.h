// Reads a request's text, however an editor or a shell saved it.
#pragma once

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"

namespace sequence::cli {

// The file at `path`, or standard input for "-", as UTF-8 with "\n" for line ends. It may be UTF-8, UTF-16 or
// UTF-32, with or without a byte-order mark, or else Windows-1252. Fails if that takes more than `max_bytes`.
absl::StatusOr<std::string> ReadText(const std::string& path, size_t max_bytes);

}  // namespace sequence::cli
