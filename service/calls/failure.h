// The one place that says how a failed call looks from outside, on either door.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "service/calls/request.h"

namespace sequence::service {

struct CodeNames {
  absl::StatusCode code;
  const char* label;    // in metrics and logs, as gRPC's usual dashboards spell it
  const char* connect;  // in the body of an HTTP error
  int http_status;
};

inline constexpr std::array<CodeNames, 9> kCodes = {{
    {absl::StatusCode::kOk, "OK", "", 200},
    {absl::StatusCode::kCancelled, "Canceled", "canceled", 499},
    {absl::StatusCode::kInvalidArgument, "InvalidArgument", "invalid_argument", 400},
    {absl::StatusCode::kDeadlineExceeded, "DeadlineExceeded", "deadline_exceeded", 504},
    {absl::StatusCode::kResourceExhausted, "ResourceExhausted", "resource_exhausted", 429},
    {absl::StatusCode::kUnimplemented, "Unimplemented", "unimplemented", 501},
    {absl::StatusCode::kUnavailable, "Unavailable", "unavailable", 503},
    {absl::StatusCode::kUnauthenticated, "Unauthenticated", "unauthenticated", 401},
    {absl::StatusCode::kInternal, "Internal", "internal", 500},
}};

// A code that the server never means to send counts as INTERNAL.
size_t IndexOf(absl::StatusCode code);

struct Detail {
  std::string type;   // "google.rpc.BadRequest"
  std::string value;  // serialised
};

std::optional<Detail> DetailOf(const Reply& reply);

// A serialised google.rpc.Status, for gRPC's trailers. Empty if the failure has no detail.
std::string RichStatusOf(const Reply& reply);

}  // namespace sequence::service
