#pragma once

#include <filesystem>
#include <optional>

namespace sequence::service {

// The cores that this process's cgroup, v1 or v2, may use: the least of its quota and its ancestors'. Unset
// if there is no quota. `root` is the folder that holds proc/ and sys/.
std::optional<double> CgroupCpuQuota(const std::filesystem::path& root = "/");

// The cores that the process can keep busy, by its quota and its affinity mask. In a container this is
// often far below the host's count.
double UsableCores();

}  // namespace sequence::service
