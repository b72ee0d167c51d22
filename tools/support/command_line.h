// What the tools' main functions share.
#pragma once

#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/status/status.h"

namespace sequence {

// Sets the flags, answers --help, and returns the other arguments.
std::vector<std::string> ParseCommandLine(int argc, char** argv, const std::string& usage);

// Otherwise prints one line and exits with 2.
void Require(bool condition, const std::string& message);
void Require(const absl::Status& status);

}  // namespace sequence
