// Turns bytes into any message of the API and back, misreading nothing in silence.
//
// Failures are INVALID_ARGUMENT and name the field (errors.h). All functions are thread-safe.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace google::protobuf {
class Message;
}  // namespace google::protobuf

namespace sequence::api {

// Reads protobuf's JSON mapping into an empty `message`, skipping a byte-order mark. Unlike protobuf's own
// parser it refuses a repeated key, an unknown enum number, a number that is not finite, and a null or a list
// inside a list. Only a layout or a tic-tac-toe board may come as rows, and with nulls. Broken JSON is
// refused with its line and column.
absl::Status ReadJson(std::string_view json, google::protobuf::Message& message);

// Compact JSON. Zeros, `false` and empty lists are printed; only unset optional fields and messages are not.
std::string WriteJson(const google::protobuf::Message& message);

// Parses the binary encoding into `message` and applies CheckBinary.
absl::Status ReadBinary(std::string_view bytes, google::protobuf::Message& message);

// Refuses what protobuf's binary parser lets through: an unknown field or enum number, which may be a house
// rule that this version would ignore, and a number that is not finite.
absl::Status CheckBinary(const google::protobuf::Message& message);

}  // namespace sequence::api
