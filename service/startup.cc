#include "service/startup.h"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <exception>
#include <new>
#include <string_view>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

constexpr rlim_t kFilesToStart = 64;
constexpr rlim_t kFilesBesideConnections = 512;

std::atomic<bool> is_starting = true;

[[noreturn]] void ReportShortage() {
  const std::string_view line =
      is_starting ? "sequence-server: cannot start, most likely for lack of memory or threads (see ulimit -v "
                    "and -u)\n"
                  : "sequence-server: out of memory (see ulimit -v, and the container's limit)\n";
  // Several threads may fail at once.
  static std::atomic_flag reported;
  while (reported.test_and_set()) pause();
  std::ignore = write(STDERR_FILENO, line.data(), line.size());
  _exit(1);
}

}  // namespace

absl::Status RaiseFileLimit(int max_connections) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_max < kFilesToStart) {
    return absl::ResourceExhaustedError(absl::StrCat("cannot start with ", files.rlim_max,
                                                     " open files; it needs at least ", kFilesToStart,
                                                     " (see ulimit -n)"));
  }
  if (const rlim_t needed = 2 * max_connections + kFilesBesideConnections; files.rlim_max < needed) {
    LogLine(Severity::kWarning, "file_limit_too_low")
        .With("limit", static_cast<double>(files.rlim_max))
        .With("needed", static_cast<double>(needed));
  }
  return absl::OkStatus();
}

void ExitOnShortage(bool starting) {
  is_starting = starting;
  std::set_new_handler(ReportShortage);
  // C libraries abort when malloc() fails. Any other abort goes on, once this has returned.
  std::signal(SIGABRT, [](int /*signal*/) {
    if (is_starting || errno == ENOMEM) ReportShortage();
  });
  // The usual handler would first print the exception.
  static const std::terminate_handler kUsual = std::set_terminate([] {
    if (is_starting || errno == ENOMEM) ReportShortage();
    kUsual();
  });
}

}  // namespace sequence::service
