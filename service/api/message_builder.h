// Fills a message from the events of a JSON document, with no document in between. Anything that the message
// has no place for is a fault at once, which also bounds the depth. For the codec.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "service/api/json_scalars.h"

namespace sequence::api {

class MessageBuilder {
 public:
  explicit MessageBuilder(google::protobuf::Message& root) : root_(root) {}

  const absl::Status& fault() const { return fault_; }

  // Where the document has got to, such as "position.hand[1]".
  std::string Path() const;

  // Each returns false after a fault.
  bool BeginObject();
  bool EndObject();
  bool Key(std::string_view key);
  bool BeginList();
  bool EndList();
  bool Null();
  bool Scalar(const JsonScalar& value);

 private:
  static constexpr int kOutside = -1;

  // An object that has been opened, and how far its current field has got.
  struct Object {
    google::protobuf::Message* message;
    const google::protobuf::Descriptor* type;
    const google::protobuf::Reflection* reflection;
    uint64_t given = 0;  // by field index
    const google::protobuf::FieldDescriptor* field = nullptr;
    int index = kOutside;   // in the field's list
    int column = kOutside;  // in a row of that list
    bool rows = false;
    google::protobuf::RepeatedPtrField<std::string>* strings = nullptr;  // while in a list of strings
  };

  // Whether one value of the current field belongs here, and not a list or a row of them.
  bool ExpectsValue() const;
  void EndValue();
  bool Unexpected(const std::string& found);
  bool UnknownKey(std::string_view key);
  bool Fail(std::string field, std::string description);

  google::protobuf::Message& root_;
  absl::InlinedVector<Object, 6> open_;
  absl::Status fault_;
};

}  // namespace sequence::api
