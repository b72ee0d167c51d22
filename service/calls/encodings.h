// The encodings that the server adds to the engine's JSON: protobuf's binary one, and gzip.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "service/calls/request.h"

namespace sequence::service {

// Fills an empty `request`. It refuses what protobuf's parser lets through: an unknown field or enum number,
// which may be a house rule that this version would ignore, and a number that is not finite.
std::optional<api::Error> ReadBinary(std::string_view bytes, api::Request& request);

std::string WriteBinary(const api::Response& response);

// The google.rpc.RetryInfo that goes with UNAVAILABLE.
const api::Detail& RetryDetail();
// The google.rpc.Status of a failed call, for gRPC's trailers. Empty if it has no detail.
std::string RichStatus(const Reply& reply);

// No protobuf message starts as gzip does.
inline bool IsGzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }
// Unpacks a request in place, and no further than a request's limit.
std::optional<api::Error> Gunzip(std::string& bytes);

}  // namespace sequence::service
