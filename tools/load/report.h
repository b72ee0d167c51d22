#pragma once

#include <map>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace sequence::load {

struct Report {
  double seconds = 0;
  // Each call's latency in milliseconds, by how it ended.
  std::map<absl::StatusCode, std::vector<float>> latencies;
  std::map<absl::StatusCode, std::string> first_messages;
  int cut_short = 0;
};

std::string AsTable(Report report);
std::string AsJson(Report report);

}  // namespace sequence::load
