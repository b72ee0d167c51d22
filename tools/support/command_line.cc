#include "tools/support/command_line.h"

#include <cstdlib>
#include <iostream>

#include "absl/flags/parse.h"
#include "absl/flags/usage.h"
#include "absl/flags/usage_config.h"
#include "absl/strings/match.h"

namespace sequence {

std::vector<std::string> ParseCommandLine(int argc, char** argv, const std::string& usage) {
  absl::FlagsUsageConfig config;
  config.contains_help_flags = [](absl::string_view file) { return absl::StrContains(file, "tools/"); };
  config.normalize_filename = [](absl::string_view file) {
    return std::string(absl::StrContains(file, "tools/") ? file.substr(file.rfind("tools/")) : file);
  };
  absl::SetFlagsUsageConfig(config);
  absl::SetProgramUsageMessage(usage);
  const std::vector<char*> rest = absl::ParseCommandLine(argc, argv);
  return {rest.begin() + 1, rest.end()};
}

void Require(bool condition, const std::string& message) {
  if (condition) return;
  std::cerr << message << '\n';
  std::exit(2);  // NOLINT(concurrency-mt-unsafe): called between parallel runs
}

void Require(const absl::Status& status) { Require(status.ok(), std::string(status.message())); }

}  // namespace sequence
