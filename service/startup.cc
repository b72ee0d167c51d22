#include "service/startup.h"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <string_view>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

constexpr rlim_t kFilesToStart = 64;
constexpr rlim_t kFilesBesideConnections = 512;

[[noreturn]] void ReportShortage() {
  constexpr std::string_view kLine =
      "sequence-server: cannot start, most likely for lack of memory or threads (see ulimit -v and -u)\n";
  // Several threads may fail at once.
  static std::atomic_flag reported;
  while (reported.test_and_set()) pause();
  std::ignore = write(STDERR_FILENO, kLine.data(), kLine.size());
  _exit(1);
}

}  // namespace

absl::Status RaiseFileLimit(const Options& options) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_max < kFilesToStart) {
    return absl::ResourceExhaustedError(absl::StrCat("cannot start with ", files.rlim_max,
                                                     " open files; it needs at least ", kFilesToStart,
                                                     " (see ulimit -n)"));
  }
  if (const rlim_t needed = 2 * options.max_connections + kFilesBesideConnections; files.rlim_max < needed) {
    LogLine(Severity::kWarning, "file_limit_too_low")
        .With("limit", static_cast<double>(files.rlim_max))
        .With("needed", static_cast<double>(needed));
  }
  return absl::OkStatus();
}

StartupGuard::StartupGuard()
    : on_terminate_(std::set_terminate(ReportShortage)),
      on_abort_(std::signal(SIGABRT, [](int /*signal*/) { ReportShortage(); })) {}

StartupGuard::~StartupGuard() {
  std::set_terminate(on_terminate_);
  std::signal(SIGABRT, on_abort_);
}

}  // namespace sequence::service
