#include "service/runtime/cpu_quota.h"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace sequence::service {
namespace {

namespace fs = std::filesystem;

// "No quota" is "max" in v2, which does not read as a number, and -1 in v1.
std::optional<double> QuotaIn(const fs::path& group) {
  double quota = 0;
  double period = 0;
  if (std::ifstream v2(group / "cpu.max"); v2) {
    v2 >> quota >> period;
  } else {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return quota / period;
}

}  // namespace

std::optional<double> CgroupCpuQuota(const fs::path& root) {
  std::optional<double> least;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    // number:controllers:path, with no controllers in v2.
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    const bool v2 = fields[1].empty();
    if (!v2 && !absl::StrContains("," + fields[1] + ",", ",cpu,")) continue;

    const fs::path mount = root / (v2 ? "sys/fs/cgroup" : "sys/fs/cgroup/cpu");
    // A container may be told the host's path and yet have its own group mounted at the top.
    for (fs::path group = fs::path(fields[2]).relative_path();; group = group.parent_path()) {
      if (const auto quota = QuotaIn(mount / group)) least = std::min(*quota, least.value_or(*quota));
      if (group.empty()) break;
    }
  }
  return least;
}

double UsableCores() {
  cpu_set_t allowed;
  const double cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                           ? static_cast<double>(CPU_COUNT(&allowed))
                           : std::max(1U, std::thread::hardware_concurrency());
  return std::min(cores, CgroupCpuQuota().value_or(cores));
}

}  // namespace sequence::service
