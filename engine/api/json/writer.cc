#include "engine/api/json/writer.h"

#include <fmt/format.h>

#include "engine/api/json/json.h"

namespace sequence::api {

void JsonWriter::Write(std::string_view text) {
  writer_.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

// RapidJSON's own digits are not always the shortest. Adding zero turns -0 into 0.
void JsonWriter::Write(double number) {
  fmt::memory_buffer digits;
  fmt::format_to(fmt::appender(digits), "{}", number + 0.0);
  writer_.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
}

std::string WriteJson(const Response& response) {
  return std::visit([](const auto& message) { return ToJson(message); }, response);
}

std::string JsonString(std::string_view text) { return ToJson(text); }

}  // namespace sequence::api
