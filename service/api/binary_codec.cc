#include <cmath>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "google/protobuf/unknown_field_set.h"
#include "service/api/codec.h"
#include "service/api/errors.h"
#include "service/api/json_scalars.h"

namespace sequence::api {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

// Its path grows on the way out, so a sound message builds none.
using Fault = std::optional<FieldViolation>;

constexpr int kSingular = -1;

Fault CheckMessage(const Message& message);

Fault CheckValue(const Message& message, const Reflection& reflection, const FieldDescriptor& field,
                 int index) {
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
    return CheckMessage(index == kSingular ? reflection.GetMessage(message, &field)
                                           : reflection.GetRepeatedMessage(message, &field, index));
  }
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_ENUM) {
    const int number = index == kSingular ? reflection.GetEnumValue(message, &field)
                                          : reflection.GetRepeatedEnumValue(message, &field, index);
    if (field.enum_type()->FindValueByNumber(number) != nullptr) return std::nullopt;
    return FieldViolation{
        "", absl::StrCat("is ", number, ", which this version does not know; send ", DescribeValueOf(field))};
  }
  const double number = index == kSingular ? reflection.GetDouble(message, &field)
                                           : reflection.GetRepeatedDouble(message, &field, index);
  if (std::isfinite(number)) return std::nullopt;
  return FieldViolation{"", absl::StrCat("is ", number, "; send ", DescribeValueOf(field))};
}

Fault CheckField(const Message& message, const Reflection& reflection, const FieldDescriptor& field) {
  const auto type = field.cpp_type();
  if (type != FieldDescriptor::CPPTYPE_MESSAGE && type != FieldDescriptor::CPPTYPE_ENUM &&
      type != FieldDescriptor::CPPTYPE_DOUBLE) {
    return std::nullopt;
  }
  const bool repeated = field.is_repeated();
  const int values = repeated ? reflection.FieldSize(message, &field)
                              : static_cast<int>(reflection.HasField(message, &field));
  for (int i = 0; i < values; ++i) {
    Fault fault = CheckValue(message, reflection, field, repeated ? i : kSingular);
    if (!fault) continue;
    fault->field = absl::StrCat(field.json_name(), repeated ? absl::StrCat("[", i, "]") : "",
                                fault->field.empty() ? "" : ".", fault->field);
    return fault;
  }
  return std::nullopt;
}

Fault CheckMessage(const Message& message) {
  const auto& type = *message.GetDescriptor();
  const Reflection& reflection = *message.GetReflection();
  if (const auto& unknown = reflection.GetUnknownFields(message); !unknown.empty()) {
    const int number = unknown.field(0).number();
    if (const FieldDescriptor* field = type.FindFieldByNumber(number)) {
      return FieldViolation{
          std::string(field->json_name()),
          absl::StrFormat("field %d has the wrong wire type; send a %s", number, type.full_name())};
    }
    return FieldViolation{"",
                          absl::StrFormat("unknown field %d of %s; this version would ignore it, so leave it "
                                          "out or upgrade the server",
                                          number, type.full_name())};
  }
  for (int i = 0; i < type.field_count(); ++i) {
    if (Fault fault = CheckField(message, reflection, *type.field(i))) return fault;
  }
  return std::nullopt;
}

}  // namespace

absl::Status ReadBinary(std::string_view bytes, Message& message) {
  if (message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return CheckBinary(message);
  return BadRequest(kMalformed, "",
                    absl::StrCat("the request is not a binary ", message.GetDescriptor()->full_name(),
                                 ", or has a string that is not UTF-8"));
}

absl::Status CheckBinary(const Message& message) {
  const Fault fault = CheckMessage(message);
  return fault ? BadRequest(kMalformed, {&*fault, 1}) : absl::OkStatus();
}

}  // namespace sequence::api
