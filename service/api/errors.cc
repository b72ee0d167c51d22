#include "service/api/errors.h"

#include <utility>

#include "absl/strings/cord.h"
#include "absl/strings/str_cat.h"
#include "engine/reading/text.h"
#include "google/rpc/error_details.pb.h"

namespace sequence::api {
namespace {

constexpr const char* kDetailPayload = "type.googleapis.com/google.rpc.BadRequest";
constexpr const char* kKindPayload = "sequence.api/ErrorKind";

// The message travels twice: percent-encoded, which can triple it, and in base64 with the detail.
constexpr size_t kMaxFieldBytes = 200;
constexpr size_t kMaxDescriptionBytes = 640;
constexpr size_t kMaxMessageBytes = 900;
constexpr size_t kMaxDetailBytes = 2000;

std::optional<std::string> Payload(const absl::Status& status, const char* key) {
  const auto payload = status.GetPayload(key);
  return payload ? std::optional(std::string(*payload)) : std::nullopt;
}

// Through a view: Clang 19 names Cord's constructor from a string differently from an Abseil that
// GCC built, and fails to link.
void SetPayload(absl::Status& status, const char* key, std::string_view payload) {
  status.SetPayload(key, absl::Cord(absl::string_view(payload.data(), payload.size())));
}

}  // namespace

absl::Status BadRequest(std::string_view kind, std::span<const FieldViolation> violations) {
  google::rpc::BadRequest detail;
  std::string message;
  size_t told = 0;
  size_t detail_bytes = 0;
  for (const FieldViolation& violation : violations) {
    std::string field = reading::Printable(violation.field, kMaxFieldBytes);
    std::string description = reading::Printable(violation.description, kMaxDescriptionBytes);
    const std::string line =
        absl::StrCat(told == 0 ? "" : ". ", field, field.empty() ? "" : ": ", description);
    detail_bytes += line.size() + 8;
    if (detail_bytes > kMaxDetailBytes) break;
    if (std::cmp_equal(told, detail.field_violations_size()) &&
        message.size() + line.size() <= kMaxMessageBytes) {
      message += line;
      ++told;
    }
    auto& entry = *detail.add_field_violations();
    entry.set_field(std::move(field));
    entry.set_description(std::move(description));
  }
  if (told < violations.size()) absl::StrAppend(&message, " (and ", violations.size() - told, " more)");

  absl::Status status = absl::InvalidArgumentError(message);
  SetPayload(status, kDetailPayload, detail.SerializeAsString());
  SetPayload(status, kKindPayload, kind);
  return status;
}

absl::Status BadRequest(std::string_view kind, std::string field, std::string description) {
  const FieldViolation violation{std::move(field), std::move(description)};
  return BadRequest(kind, {&violation, 1});
}

std::string ErrorKind(const absl::Status& status) { return Payload(status, kKindPayload).value_or(""); }

std::vector<FieldViolation> FieldViolations(const absl::Status& status) {
  std::vector<FieldViolation> violations;
  google::rpc::BadRequest detail;
  if (!detail.ParseFromString(BadRequestDetail(status).value_or(""))) return violations;
  for (const auto& entry : detail.field_violations())
    violations.push_back({entry.field(), entry.description()});
  return violations;
}

std::optional<std::string> BadRequestDetail(const absl::Status& status) {
  return Payload(status, kDetailPayload);
}

}  // namespace sequence::api
