#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "service/runtime/cpu_quota.h"
#include "service/runtime/keys.h"
#include "service/runtime/log.h"
#include "service/runtime/watched_files.h"

namespace sequence::service {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Optional;

class Folder : public testing::Test {
 protected:
  Folder() {
    std::string name = testing::TempDir() + "sequence-XXXXXX";
    root = mkdtemp(name.data());
  }
  ~Folder() override { std::filesystem::remove_all(root); }

  void Write(const std::string& path, const std::string& text) const {
    std::filesystem::create_directories((root / path).parent_path());
    std::ofstream(root / path) << text;
  }

  std::filesystem::path root;
};

using CpuQuota = Folder;

TEST_F(CpuQuota, IsTheLeastOfAGroupAndItsAncestors) {
  Write("proc/self/cgroup", "0::/pods/pod/server\n");
  Write("sys/fs/cgroup/pods/pod/server/cpu.max", "max 100000\n");
  EXPECT_EQ(CgroupCpuQuota(root), std::nullopt);
  Write("sys/fs/cgroup/pods/cpu.max", "800000 100000\n");
  Write("sys/fs/cgroup/pods/pod/cpu.max", "150000 100000\n");
  EXPECT_THAT(CgroupCpuQuota(root), Optional(1.5));
}

TEST_F(CpuQuota, IsFoundInAVersionOneContainerThatIsToldTheHostsPath) {
  Write("proc/self/cgroup", "3:cpuset:/other\n2:cpu,cpuacct:/docker/abc\n");
  Write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  Write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(CgroupCpuQuota(root), std::nullopt);
  Write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  EXPECT_THAT(CgroupCpuQuota(root), Optional(0.5));
}

using Watching = Folder;

TEST_F(Watching, UsesEachChangeOnce) {
  Metrics metrics;
  std::vector<std::string> used;
  WatchedFiles files("keys", {root / "a", root / "b"}, metrics, [&](const std::vector<std::string>& texts) {
    used.push_back(texts[0] + texts[1]);
    return absl::OkStatus();
  });
  Write("a", "1");
  EXPECT_THAT(std::string(files.Load().message()), EndsWith("/b: No such file or directory"));
  for (const char* text : {"2", "2", "3"}) {
    Write("b", text);
    files.ReloadIfChanged();
  }
  std::filesystem::remove(root / "a");
  files.ReloadIfChanged();
  files.ReloadIfChanged();
  EXPECT_THAT(used, ElementsAre("12", "13"));
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_reloads_total{result=\"failed\",what=\"keys\"} 1\n"));
}

TEST(Keys, AKeyInBothFilesWorksAllThroughARotation) {
  Keys keys;
  ASSERT_TRUE(keys.Replace("kept\n").ok());
  const std::jthread rotating([&] {
    for (int i = 0; i < 500; ++i) EXPECT_TRUE(keys.Replace("new" + std::to_string(i) + "\nkept\n").ok());
  });
  for (int i = 0; i < 500; ++i) {
    EXPECT_TRUE(keys.Admit("Bearer kept"));
    EXPECT_FALSE(keys.Admit("Bearer "));
  }
}

TEST(Log, AnyBytesMakeOneLineOfJson) {
  testing::internal::CaptureStderr();
  {
    const Logging logging(Severity::kInfo);
    const std::jthread other([] { LogLine(Severity::kDebug, "hidden"); });
    LogLine(Severity::kWarning, "odd").With("text", "\"}\n{\\\xff").With("none", "").With("count", 1234567);
  }
  const std::string log = testing::internal::GetCapturedStderr();
  EXPECT_THAT(log, EndsWith(R"(Z","level":"warning","event":"odd","text":"\"}\\x0A{\\\\xFF","count":1234567})"
                            "\n"));
  EXPECT_THAT(log, Not(HasSubstr("hidden")));
}

}  // namespace
}  // namespace sequence::service
