// Reads one JSON string, number or boolean as a field's type, and says what that type takes.
#pragma once

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "engine/api/json/tokens.h"
#include "engine/api/text.h"
#include "engine/include/sequence/gen/enums.h"

namespace sequence::api {

// Each Parse() is false if `value` cannot take the token. A number may come in quotes.

inline bool Parse(const JsonToken& token, std::string& value) {
  value = token.text;
  return token.type == JsonToken::Type::kString;
}

inline bool Parse(const JsonToken& token, bool& value) {
  value = token.text == "true";
  return token.type == JsonToken::Type::kBool;
}

// libc++ has no std::from_chars for a double, and strtod follows the program's locale.
inline bool Parse(const JsonToken& token, double& value) {
  const char* const start = std::to_address(token.text.begin());
  const char* const end = start + token.text.size();
  const auto [stop, error] = fast_float::from_chars(start, end, value);
  return error == std::errc() && stop == end && std::isfinite(value);
}

// Also reads 44.0 and 1e3, as far as a double tells whole numbers apart.
template <std::signed_integral Integer>
bool Parse(const JsonToken& token, Integer& value) {
  const char* const start = std::to_address(token.text.begin());
  const char* const end = start + token.text.size();
  const auto [stop, error] = std::from_chars(start, end, value);
  if (error == std::errc() && stop == end) return true;
  double number = 0;
  if (!Parse(token, number) || std::trunc(number) != number || std::abs(number) >= 0x1p53) return false;
  const auto whole = static_cast<int64_t>(number);
  value = static_cast<Integer>(whole);
  return std::in_range<Integer>(whole);
}

// By number, or by name in any letter case, with or without its prefix. The contract's zero leaves `value` as
// it is.
template <typename Enum>
  requires std::is_enum_v<Enum>
bool Parse(const JsonToken& token, std::optional<Enum>& value) {
  int number = 0;
  const bool is_number = Parse(token, number);
  const auto is_named = [&](std::string_view name, std::string_view label) {
    return EqualIgnoringCase(token.text, name) || EqualIgnoringCase(token.text, label);
  };
  for (const EnumValue<Enum>& known : EnumInfo<Enum>::kValues) {
    if (is_number ? number != known.number : !is_named(known.name, known.label)) continue;
    value = known.value;
    return true;
  }
  return is_number ? number == 0 : is_named(EnumInfo<Enum>::kUnspecified, "unspecified");
}

// Completes "send ...".
template <typename T>
std::string DescribeScalar() {
  if constexpr (std::is_enum_v<T>) {
    std::string names;
    for (const EnumValue<T>& known : EnumInfo<T>::kValues)
      (names += names.empty() ? "one of " : ", ") += known.name;
    return names;
  }
  if (std::is_same_v<T, int32_t>) return "a whole number of up to 32 bits";
  if (std::is_same_v<T, int64_t>) return "a whole number of up to 64 bits, signed";
  if (std::is_same_v<T, double>) return "a finite number";
  return std::is_same_v<T, bool> ? "true or false" : "a string";
}

}  // namespace sequence::api
