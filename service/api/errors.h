// How a bad request travels from the place that finds it to a door: as a status that names its fields.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"

namespace sequence::api {

struct FieldViolation {
  std::string field;  // A path such as "position.hand[1]". Empty for the request as a whole.
  std::string description;
};

// INVALID_ARGUMENT with the message "field: description", for as many violations as fit. The text is valid
// UTF-8 without control characters, and is capped so that message and details, even percent- and
// base64-encoded, stay within the 8 KiB that gRPC allows for trailers. `kind` is for ErrorKind.
absl::Status BadRequest(std::string_view kind, std::span<const FieldViolation> violations);
absl::Status BadRequest(std::string_view kind, std::string field, std::string description);

// The sort of the first violation, from a small fixed set that is safe as a metric label: a ProblemKind in
// lower case ("unreadable_card"), "malformed", "illegal_move" or "impossible_board". Empty for any other
// status.
std::string ErrorKind(const absl::Status& status);

// The violations of a status made by BadRequest. Empty for any other status.
std::vector<FieldViolation> FieldViolations(const absl::Status& status);

// The same as a serialised google.rpc.BadRequest, ready to be the value of a detail.
std::optional<std::string> BadRequestDetail(const absl::Status& status);

}  // namespace sequence::api
