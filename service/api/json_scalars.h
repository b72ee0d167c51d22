// Stores one JSON string, number or boolean in a field, as protobuf's JSON mapping reads it. For the codec.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "google/protobuf/descriptor.h"
#include "google/protobuf/message.h"

namespace sequence::api {

// ErrorKind of a request that the codec refuses.
inline constexpr std::string_view kMalformed = "malformed";

struct JsonScalar {
  enum class Type : uint8_t { kString, kNumber, kBool };

  Type type;
  std::string_view text;  // a string's contents, or the token as written
};

// Sets a singular field, or adds to any list but one of strings. False if the field cannot take the value.
bool Store(const JsonScalar& value, const google::protobuf::Reflection& reflection,
           const google::protobuf::FieldDescriptor& field, google::protobuf::Message& message);

// What one value of `field` must be, for a message: "a whole number", or the names of an enum.
std::string DescribeValueOf(const google::protobuf::FieldDescriptor& field);

}  // namespace sequence::api
