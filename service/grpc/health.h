// The answers of grpc.health.v1.Health.
#pragma once

#include <string>

#include "absl/status/statusor.h"

namespace sequence::service {

// Both are serialised. For a service that does not exist, Check fails and Watch says so in its response.
absl::StatusOr<std::string> HealthResponse(const std::string& request, bool draining, bool watching);

}  // namespace sequence::service
