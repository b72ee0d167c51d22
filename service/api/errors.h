// How a bad request travels from the place that finds it to a door: as a status that names its fields.

#ifndef SERVICE_API_ERRORS_H_
#define SERVICE_API_ERRORS_H_

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace sequence::api {

struct FieldViolation {
  std::string field;  // A path such as "position.hand[1]". Empty for the request as a whole.
  std::string description;
};

// INVALID_ARGUMENT with the message "field: description", for as many violations as fit. The text is valid
// UTF-8 without control characters, and is capped so that message and details, even percent- and
// base64-encoded, stay within the 8 KiB that gRPC allows for trailers.
absl::Status BadRequest(std::span<const FieldViolation> violations);
absl::Status BadRequest(std::string field, std::string description);

// The violations of a status made by BadRequest. Empty for any other status.
std::vector<FieldViolation> FieldViolations(const absl::Status& status);

// The same as a serialised google.rpc.BadRequest, ready to be the value of a detail.
std::optional<std::string> BadRequestDetail(const absl::Status& status);

}  // namespace sequence::api

#endif  // SERVICE_API_ERRORS_H_
