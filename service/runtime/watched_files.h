#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

// Files that are put to use together, and again whenever one changes. It compares their contents, so it
// follows a rewrite, a rename and Kubernetes's swap of symbolic links alike. For one thread.
class WatchedFiles {
 public:
  // Takes the files' contents, in order. If it fails, it must leave the last good ones in use.
  using Use = std::function<absl::Status(const std::vector<std::string>&)>;

  // `what` names the files in logs and metrics.
  WatchedFiles(std::string what, std::vector<std::string> paths, Metrics& metrics, Use use);

  absl::Status Load();
  // Logs and counts a change, and whether it could be used.
  void ReloadIfChanged();

 private:
  using Contents = absl::StatusOr<std::vector<std::string>>;
  Contents Read() const;
  absl::Status Apply(Contents contents);

  std::string what_;
  std::vector<std::string> paths_;
  Use use_;
  prometheus::Counter& reloads_;
  prometheus::Counter& failed_reloads_;
  Contents seen_;
};

}  // namespace sequence::service
