// A call as a door hands it over, and what the door gets back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "service/calls/methods.h"
#include "service/runtime/clock.h"

namespace sequence::service {

enum class Door : uint8_t { kGrpc, kHttp };

// Who called, for the log.
struct Caller {
  std::string peer;
  std::string request_id;   // from CleanRequestId()
  std::string traceparent;  // from CleanTraceparent()
};

// The value of the header if it is well formed, and otherwise empty.
std::string CleanRequestId(std::string_view header);
std::string CleanTraceparent(std::string_view header);

struct Request {
  const Method* method = nullptr;
  Door door = Door::kGrpc;
  Codec codec = Codec::kBinary;
  std::string body;
  Clock::time_point arrival = Clock::now();
  std::optional<Clock::time_point> deadline;
  Caller caller;
  // What the door has already found wrong. The call then only fails, and is counted.
  absl::Status fault;
};

struct Reply {
  absl::Status status;
  std::string body;                         // if the status is OK
  std::optional<Milliseconds> retry_after;  // if it is UNAVAILABLE
};

}  // namespace sequence::service
