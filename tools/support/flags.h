// What the tools add to CLI11. It is slow to compile, so only their main.cc files include this.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/include/sequence/gen/enums.h"

namespace sequence {

template <typename Enum>
std::vector<std::string> LabelsOf() {
  std::vector<std::string> labels;
  for (const EnumValue<Enum>& each : EnumInfo<Enum>::kValues) labels.emplace_back(each.label);
  return labels;
}

// A flag that takes the label of one of the contract's enums, such as "ends_turn".
template <typename Enum>
CLI::Option* AddChoice(CLI::App& app, const std::string& name, Enum& choice, const std::string& help) {
  const auto choose = [&choice](const std::string& label) {
    for (const EnumValue<Enum>& each : EnumInfo<Enum>::kValues) {
      if (each.label == label) choice = each.value;
    }
  };
  return app.add_option_function<std::string>(name, choose, help)
      ->check(CLI::IsMember(LabelsOf<Enum>()))
      ->default_str(std::string(InfoOf(choice).label));
}

inline CLI::Option* AddThreads(CLI::App& app, int& threads) {
  return app.add_option("--threads", threads, "Threads to work on")->check(CLI::Range(1, 1024));
}

// In the app's callback, ends the program as a bad flag does.
inline void Require(const absl::Status& status) {
  if (!status.ok()) throw CLI::ValidationError(std::string(status.message()));
}

}  // namespace sequence
