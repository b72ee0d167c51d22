// The one place that says how a failed call looks from outside, on either port.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/api/error.h"
#include "service/calls/request.h"

namespace sequence::service {

struct CodeNames {
  api::Code code;
  const char* label;  // in metrics and logs, as gRPC's usual dashboards spell it
  int http_status;
};

inline constexpr std::array<CodeNames, 9> kCodes = {{
    {api::Code::kOk, "OK", 200},
    {api::Code::kCancelled, "Canceled", 499},
    {api::Code::kInvalidArgument, "InvalidArgument", 400},
    {api::Code::kDeadlineExceeded, "DeadlineExceeded", 504},
    {api::Code::kResourceExhausted, "ResourceExhausted", 429},
    {api::Code::kUnimplemented, "Unimplemented", 501},
    {api::Code::kUnavailable, "Unavailable", 503},
    {api::Code::kUnauthenticated, "Unauthenticated", 401},
    {api::Code::kInternal, "Internal", 500},
}};

// A code that the server never means to send counts as INTERNAL.
size_t IndexOf(api::Code code);

// Of a reply with an error.
std::optional<api::Detail> DetailOf(const Reply& reply);

// An error as gRPC's trailers carry it, shortened to fit the 4 KB in which nginx reads them by default.
struct Trailers {
  std::string message;
  std::string rich_status;  // a serialised google.rpc.Status; empty if the failure has no detail
};
Trailers TrailersOf(const Reply& reply);

}  // namespace sequence::service
