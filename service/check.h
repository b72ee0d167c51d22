#pragma once

#include "absl/status/status.h"
#include "service/options.h"

namespace sequence::service {

// Asks the server that was started with the same options for /readyz. It serves a container's health check,
// where there is no curl.
absl::Status CheckServer(const Options& options);

}  // namespace sequence::service
