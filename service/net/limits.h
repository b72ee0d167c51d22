#pragma once

#include <cstddef>

#include "service/runtime/clock.h"

namespace sequence::service {

// What one port allows its connections.
struct ConnectionLimits {
  size_t max_connections = 0;
  size_t max_header_bytes = 0;
  size_t max_body_bytes = 0;
  size_t memory_bytes = 0;          // for the buffers of all of them
  Milliseconds request_timeout{0};  // to shake hands, to send a request, or to take a reply
  Milliseconds idle_timeout{0};
  Milliseconds max_age{0};
};

}  // namespace sequence::service
