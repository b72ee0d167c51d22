#include "service/runtime/watched_files.h"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

constexpr size_t kMaxFileBytes = 1 << 20;

absl::StatusOr<std::string> ReadFile(const std::string& path) {
  const auto failure = [&](const std::string& why) {
    return absl::InvalidArgumentError(absl::StrCat("cannot read ", path, ": ", why));
  };
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rbe"), close);
  if (!file) return failure(std::generic_category().message(errno));
  std::string contents;
  char block[4096];
  while (std::feof(file.get()) == 0) {
    contents.append(block, std::fread(block, 1, sizeof block, file.get()));
    if (std::ferror(file.get()) != 0) return failure(std::generic_category().message(errno));
    if (contents.size() > kMaxFileBytes) return failure("it is over 1 MiB");
  }
  return contents;
}

prometheus::Counter& ReloadsOf(Metrics& metrics, const std::string& what, const char* result) {
  return metrics.Counter("sequence_reloads_total", "Changes seen in the key and certificate files.",
                         {{"what", what}, {"result", result}});
}

}  // namespace

WatchedFiles::WatchedFiles(std::string what, std::vector<std::string> paths, Metrics& metrics, Use use)
    : what_(std::move(what)),
      paths_(std::move(paths)),
      use_(std::move(use)),
      reloads_(ReloadsOf(metrics, what_, "ok")),
      failed_reloads_(ReloadsOf(metrics, what_, "failed")) {}

absl::Status WatchedFiles::Load() { return Apply(Read()); }

void WatchedFiles::ReloadIfChanged() {
  Contents contents = Read();
  if (contents == seen_) return;
  if (const absl::Status status = Apply(std::move(contents)); status.ok()) {
    reloads_.Increment();
    LogLine(Severity::kInfo, "reloaded").With("what", what_);
  } else {
    failed_reloads_.Increment();
    LogLine(Severity::kError, "reload_failed")
        .With("what", what_)
        .With("error", std::string(status.message()));
  }
}

WatchedFiles::Contents WatchedFiles::Read() const {
  std::vector<std::string> all;
  for (const std::string& path : paths_) {
    absl::StatusOr<std::string> contents = ReadFile(path);
    if (!contents.ok()) return contents.status();
    all.push_back(*std::move(contents));
  }
  return all;
}

absl::Status WatchedFiles::Apply(Contents contents) {
  seen_ = std::move(contents);
  return seen_.ok() ? use_(*seen_) : seen_.status();
}

}  // namespace sequence::service
