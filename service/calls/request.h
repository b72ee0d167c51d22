// A call as a port hands it over, and what the port gets back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/api/error.h"
#include "engine/gen/methods.h"
#include "service/runtime/clock.h"

namespace sequence::service {

enum class Transport : uint8_t { kGrpc, kHttp };
enum class Codec : uint8_t { kBinary, kJson };

struct Request {
  const api::Method* method = nullptr;
  Transport transport = Transport::kGrpc;
  Codec codec = Codec::kBinary;
  std::string body;
  bool gzipped = false;
  Clock::time_point arrival = Clock::now();
  std::optional<Clock::time_point> deadline;
  std::string peer;  // an address, a colon and a port
  // The headers of these names, as they came.
  std::string authorization;
  std::string request_id;
  std::string traceparent;
  // What the port has already found wrong. The call then only fails, and is counted.
  std::optional<api::Error> fault;
};

// How long a caller that gets UNAVAILABLE is asked to wait.
inline constexpr Milliseconds kRetryAfter{250};

// `reason` is its label in sequence_shed_total.
inline api::Error Unavailable(std::string_view reason, const std::string& why) {
  return {.code = api::Code::kUnavailable, .message = why + "; try again", .kind = reason};
}

struct Reply {
  std::optional<api::Error> error;
  std::string body;                   // if there is no error
  std::optional<api::Detail> detail;  // of the error
  std::string request_id;             // the request's, if it is fit to send back
};

}  // namespace sequence::service
