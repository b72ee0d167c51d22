#include "engine/api/error.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "engine/api/json/writer.h"
#include "engine/api/text.h"

namespace sequence::api {
namespace {

// The message travels twice: percent-encoded, which can triple it, and in base64 with the detail.
constexpr size_t kMaxFieldBytes = 200;
constexpr size_t kMaxDescriptionBytes = 640;
constexpr size_t kMaxMessageBytes = 900;
constexpr size_t kMaxDetailBytes = 1000;

size_t PercentEncodedSize(std::string_view text) {
  return text.size() + 2 * std::ranges::count_if(text, [](char c) { return c < ' ' || c > '~' || c == '%'; });
}

// The first violation, shortened, and those after it while their text and `overhead` each fit in `max_bytes`.
std::vector<FieldViolation> FirstThatFit(const std::vector<FieldViolation>& violations, size_t overhead,
                                         size_t max_bytes) {
  std::vector<FieldViolation> fitting;
  size_t bytes = 0;
  for (const auto& [field, description] : violations) {
    FieldViolation shown = {Printable(field, kMaxFieldBytes), Printable(description, kMaxDescriptionBytes)};
    bytes += PercentEncodedSize(shown.field) + PercentEncodedSize(shown.description) + overhead;
    if (bytes > max_bytes && !fitting.empty()) break;
    fitting.push_back(std::move(shown));
  }
  return fitting;
}

// A string or a message in protobuf's binary encoding: all of it that the engine, which links no
// protobuf, needs to give the server's errors.
std::string LengthDelimited(int field_number, const std::string& bytes) {
  std::string field(1, static_cast<char>(field_number << 3 | 2));
  size_t length = bytes.size();
  for (; length >= 0x80; length >>= 7) field += static_cast<char>(length | 0x80);
  return field + static_cast<char>(length) + bytes;
}

// Without padding, as Connect asks.
std::string Base64(const std::string& bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    // The last digit may reach into the zero that ends the string.
    const int pair = static_cast<uint8_t>(bytes[bit / 8]) << 8 | static_cast<uint8_t>(bytes[bit / 8 + 1]);
    text += kDigits[pair >> (10 - bit % 8) & 63];
  }
  return text;
}

}  // namespace

Error BadRequest(std::string_view kind, std::vector<FieldViolation> violations) {
  const std::vector<FieldViolation> told = FirstThatFit(violations, 4, kMaxMessageBytes);
  std::string message;
  for (const auto& [field, description] : told) {
    message += (message.empty() ? "" : ". ") + field + (field.empty() ? "" : ": ") + description;
  }
  if (told.size() < violations.size()) {
    message += " (and " + std::to_string(violations.size() - told.size()) + " more)";
  }
  return {Code::kInvalidArgument, std::move(message), std::move(violations), kind};
}

Error BadRequest(std::string_view kind, std::string field, std::string description) {
  return BadRequest(kind, {{std::move(field), std::move(description)}});
}

std::optional<Detail> DetailOf(const Error& error) {
  if (error.violations.empty()) return std::nullopt;
  Detail detail = {.type = "google.rpc.BadRequest"};
  JsonWriter json;
  json.Object([&] {
    json.Key("fieldViolations");
    json.List([&] {
      for (const FieldViolation& violation : FirstThatFit(error.violations, 12, kMaxDetailBytes)) {
        detail.value += LengthDelimited(
            1, LengthDelimited(1, violation.field) + LengthDelimited(2, violation.description));
        json.Object([&] {
          json.Member("field", violation.field);
          json.Member("description", violation.description);
        });
      }
    });
  });
  detail.json = json.text();
  return detail;
}

std::string ErrorJson(const Error& error, const std::optional<Detail>& detail) {
  JsonWriter json;
  json.Object([&] {
    json.Member("code", NamesOf(error.code).name);
    json.Member("message", error.message);
    json.Key("details");
    json.List([&] {
      if (!detail) return;
      json.Object([&] {
        json.Member("type", detail->type);
        json.Member("value", Base64(detail->value));
        json.Key("debug");
        json.WriteRaw(detail->json);
      });
    });
  });
  return json.text();
}

}  // namespace sequence::api
