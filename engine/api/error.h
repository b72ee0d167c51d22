// How a call fails, in every host.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sequence::api {

// gRPC's status codes, as far as any host sends them.
enum class Code : uint8_t {
  kOk = 0,
  kCancelled = 1,
  kInvalidArgument = 3,
  kDeadlineExceeded = 4,
  kNotFound = 5,
  kPermissionDenied = 7,
  kResourceExhausted = 8,
  kUnimplemented = 12,
  kInternal = 13,
  kUnavailable = 14,
  kUnauthenticated = 16,
};

struct CodeNames {
  Code code;
  std::string_view name;   // in Connect's errors
  std::string_view label;  // in metrics and logs, as gRPC's usual dashboards spell it
  int http_status;
};

inline constexpr std::array<CodeNames, 11> kCodes = {{
    {Code::kOk, "ok", "OK", 200},
    {Code::kCancelled, "canceled", "Canceled", 499},
    {Code::kInvalidArgument, "invalid_argument", "InvalidArgument", 400},
    {Code::kDeadlineExceeded, "deadline_exceeded", "DeadlineExceeded", 504},
    {Code::kNotFound, "not_found", "NotFound", 404},
    {Code::kPermissionDenied, "permission_denied", "PermissionDenied", 403},
    {Code::kResourceExhausted, "resource_exhausted", "ResourceExhausted", 429},
    {Code::kUnimplemented, "unimplemented", "Unimplemented", 501},
    {Code::kInternal, "internal", "Internal", 500},
    {Code::kUnavailable, "unavailable", "Unavailable", 503},
    {Code::kUnauthenticated, "unauthenticated", "Unauthenticated", 401},
}};

constexpr const CodeNames& NamesOf(Code code) { return *std::ranges::find(kCodes, code, &CodeNames::code); }

struct FieldViolation {
  std::string field;  // A path such as "position.hand[1]". Empty for the request as a whole.
  std::string description;
};

struct Error {
  Code code = Code::kInternal;
  // UTF-8 without control characters.
  std::string message;
  // For a bad request: all that is wrong, and the sort of the first fault, which is safe as a metric's label.
  std::vector<FieldViolation> violations;
  std::string_view kind;
};

// The kinds of bad request that no ProblemKind describes.
inline constexpr std::string_view kMalformed = "malformed";
inline constexpr std::string_view kIllegalMove = "illegal_move";
inline constexpr std::string_view kImpossibleBoard = "impossible_board";

// The message is "field: description", for as many violations as fit. It and the detail are capped so that,
// as gRPC's trailers, they stay within the 4 KB in which nginx reads those by default.
Error BadRequest(std::string_view kind, std::vector<FieldViolation> violations);
Error BadRequest(std::string_view kind, std::string field, std::string description);

// One of google.rpc's standard messages, sent with an error.
struct Detail {
  std::string type;   // "google.rpc.BadRequest"
  std::string value;  // in protobuf's binary encoding
  std::string json;   // the same, for callers without protobuf
};

// The violations, if there are any.
std::optional<Detail> DetailOf(const Error& error);

// The body of an error in the Connect protocol.
std::string ErrorJson(const Error& error, const std::optional<Detail>& detail);
inline std::string ErrorJson(const Error& error) { return ErrorJson(error, DetailOf(error)); }

}  // namespace sequence::api
