// A call as a port hands it over, and what the port gets back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/api/error.h"
#include "engine/gen/messages.h"
#include "service/runtime/clock.h"

namespace sequence::service {

enum class Transport : uint8_t { kGrpc, kHttp };
enum class Codec : uint8_t { kBinary, kJson };

// Who called.
struct Caller {
  std::string peer;         // an address, a colon and a port
  std::string request_id;   // from CleanRequestId()
  std::string traceparent;  // from CleanTraceparent()
};

// The value of the header if it is well formed, and otherwise empty.
std::string CleanRequestId(std::string_view header);
std::string CleanTraceparent(std::string_view header);

struct Request {
  const msg::Method* method = nullptr;
  Transport transport = Transport::kGrpc;
  Codec codec = Codec::kBinary;
  std::string body;
  Clock::time_point arrival = Clock::now();
  std::optional<Clock::time_point> deadline;
  Caller caller;
  // What the port has already found wrong. The call then only fails, and is counted.
  std::optional<api::Error> fault;
};

struct Reply {
  std::optional<api::Error> error;
  std::string body;                         // if there is no error
  std::optional<Milliseconds> retry_after;  // if the error is UNAVAILABLE
};

}  // namespace sequence::service
