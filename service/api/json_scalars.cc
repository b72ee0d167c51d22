#include "service/api/json_scalars.h"

#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

namespace sequence::api {
namespace {

using google::protobuf::EnumDescriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

template <typename Number>
std::optional<Number> ParseAll(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<double> ParseFinite(std::string_view text) {
  const std::optional<double> number = ParseAll<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

// Also reads 44.0 and 1e3, as far as a double tells whole numbers apart.
template <typename Integer>
std::optional<Integer> ParseWhole(std::string_view text) {
  if (const std::optional<Integer> number = ParseAll<Integer>(text)) return number;
  const std::optional<double> number = ParseFinite(text);
  if (!number || std::trunc(*number) != *number || std::abs(*number) >= 0x1p53) return std::nullopt;
  const auto whole = static_cast<int64_t>(*number);
  return std::in_range<Integer>(whole) ? std::optional(static_cast<Integer>(whole)) : std::nullopt;
}

std::optional<int> ParseEnum(std::string_view text, const EnumDescriptor& type) {
  for (int i = 0; i < type.value_count(); ++i) {
    if (type.value(i)->name() == text) return type.value(i)->number();
  }
  const std::optional<int> number = ParseWhole<int>(text);
  return number && type.FindValueByNumber(*number) != nullptr ? number : std::nullopt;
}

}  // namespace

bool Store(const JsonScalar& value, const Reflection& reflection, const FieldDescriptor& field,
           Message& message) {
  const auto store = [&](auto parsed, auto set, auto add) {
    if (parsed) (reflection.*(field.is_repeated() ? add : set))(&message, &field, *parsed);
    return parsed.has_value();
  };
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_STRING:
      if (value.type != JsonScalar::Type::kString) return false;
      reflection.SetString(&message, &field, std::string(value.text));
      return true;
    case FieldDescriptor::CPPTYPE_INT32:
      return store(ParseWhole<int32_t>(value.text), &Reflection::SetInt32, &Reflection::AddInt32);
    case FieldDescriptor::CPPTYPE_INT64:
      return store(ParseWhole<int64_t>(value.text), &Reflection::SetInt64, &Reflection::AddInt64);
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return store(ParseFinite(value.text), &Reflection::SetDouble, &Reflection::AddDouble);
    case FieldDescriptor::CPPTYPE_ENUM:
      return store(ParseEnum(value.text, *field.enum_type()), &Reflection::SetEnumValue,
                   &Reflection::AddEnumValue);
    case FieldDescriptor::CPPTYPE_BOOL:
      return value.type == JsonScalar::Type::kBool &&
             store(std::optional(value.text == "true"), &Reflection::SetBool, &Reflection::AddBool);
    default:
      return false;
  }
}

std::string DescribeValueOf(const FieldDescriptor& field) {
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_STRING:
      return "a string";
    case FieldDescriptor::CPPTYPE_INT32:
      return "a whole number of up to 32 bits";
    case FieldDescriptor::CPPTYPE_INT64:
      return "a whole number of up to 64 bits, signed";
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return "a finite number";
    case FieldDescriptor::CPPTYPE_BOOL:
      return "true or false";
    case FieldDescriptor::CPPTYPE_ENUM: {
      std::string names = "one of ";
      // The first value only stands for the default.
      for (int i = 1; i < field.enum_type()->value_count(); ++i) {
        names.append(i == 1 ? "" : ", ").append(field.enum_type()->value(i)->name());
      }
      return names;
    }
    default: {
      std::string fields = "an object with ";
      for (int i = 0; i < field.message_type()->field_count(); ++i) {
        fields.append(i == 0 ? "" : ", ").append(field.message_type()->field(i)->json_name());
      }
      return fields;
    }
  }
}

}  // namespace sequence::api
