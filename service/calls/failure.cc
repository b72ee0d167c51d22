#include "service/calls/failure.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "engine/api/text.h"
#include "google/rpc/error_details.pb.h"
#include "google/rpc/status.pb.h"

namespace sequence::service {
namespace {

// As they are sent. The rest of the 4 KB is for the other trailers, such as the request's id.
constexpr size_t kMaxMessageBytes = 1000;
constexpr size_t kMaxTrailerBytes = 3500;

size_t PercentEncodedSize(const std::string& text) {
  return text.size() + 2 * std::ranges::count_if(text, [](char c) { return c < ' ' || c > '~' || c == '%'; });
}

}  // namespace

size_t IndexOf(api::Code code) {
  size_t index = 0;
  while (index + 1 < kCodes.size() && kCodes[index].code != code) ++index;
  return index;
}

std::optional<api::Detail> DetailOf(const Reply& reply) {
  if (reply.retry_after) {
    const int64_t ms = reply.retry_after->count();
    google::rpc::RetryInfo retry;
    retry.mutable_retry_delay()->set_seconds(ms / 1000);
    retry.mutable_retry_delay()->set_nanos(static_cast<int32_t>(ms % 1000 * 1'000'000));
    return api::Detail{"google.rpc.RetryInfo", retry.SerializeAsString(),
                       absl::StrFormat(R"({"retryDelay":"%d.%03ds"})", ms / 1000, ms % 1000)};
  }
  return api::DetailOf(*reply.error);
}

Trailers TrailersOf(const Reply& reply) {
  std::string message = reply.error->message;
  while (PercentEncodedSize(message) > kMaxMessageBytes)
    message = api::Printable(message, message.size() * 7 / 8);
  std::optional<api::Detail> detail = DetailOf(reply);
  if (!detail) return {message};

  // The message travels twice, the second time beside the detail, in base64.
  const size_t room = (kMaxTrailerBytes - PercentEncodedSize(message)) * 3 / 4 - message.size();
  if (google::rpc::BadRequest request;
      detail->value.size() > room && request.ParseFromString(detail->value)) {
    while (request.ByteSizeLong() > room) request.mutable_field_violations()->RemoveLast();
    detail->value = request.SerializeAsString();
  }
  google::rpc::Status status;
  status.set_code(static_cast<int>(reply.error->code));
  status.set_message(message);
  auto& any = *status.add_details();
  any.set_type_url("type.googleapis.com/" + detail->type);
  any.set_value(detail->value);
  return {message, status.SerializeAsString()};
}

}  // namespace sequence::service
