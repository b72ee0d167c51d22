#include "service/calls/failure.h"

#include "absl/strings/str_format.h"
#include "google/rpc/error_details.pb.h"
#include "google/rpc/status.pb.h"

namespace sequence::service {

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

std::string RichStatusOf(const Reply& reply) {
  const std::optional<api::Detail> detail = DetailOf(reply);
  if (!detail) return "";
  google::rpc::Status status;
  status.set_code(static_cast<int>(reply.error->code));
  status.set_message(reply.error->message);
  auto& any = *status.add_details();
  any.set_type_url("type.googleapis.com/" + detail->type);
  any.set_value(detail->value);
  return status.SerializeAsString();
}

}  // namespace sequence::service
