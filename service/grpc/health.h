// The answers of grpc.health.v1.Health.
#pragma once

#include <string>

#include "service/calls/request.h"

namespace sequence::service {

// The request and the body are serialised. For a service that does not exist, Check fails and Watch says so
// in its response.
Reply HealthReply(const std::string& request, bool draining, bool watching);

}  // namespace sequence::service
