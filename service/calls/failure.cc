#include "service/calls/failure.h"

#include <utility>

#include "google/rpc/error_details.pb.h"
#include "google/rpc/status.pb.h"
#include "service/api/errors.h"

namespace sequence::service {

size_t IndexOf(absl::StatusCode code) {
  size_t index = 0;
  while (index + 1 < kCodes.size() && kCodes[index].code != code) ++index;
  return index;
}

std::optional<Detail> DetailOf(const Reply& reply) {
  if (reply.retry_after) {
    const int64_t ms = reply.retry_after->count();
    google::rpc::RetryInfo retry;
    retry.mutable_retry_delay()->set_seconds(ms / 1000);
    retry.mutable_retry_delay()->set_nanos(static_cast<int32_t>(ms % 1000 * 1'000'000));
    return Detail{"google.rpc.RetryInfo", retry.SerializeAsString()};
  }
  if (std::optional<std::string> violations = api::BadRequestDetail(reply.status)) {
    return Detail{"google.rpc.BadRequest", *std::move(violations)};
  }
  return std::nullopt;
}

std::string RichStatusOf(const Reply& reply) {
  const std::optional<Detail> detail = DetailOf(reply);
  if (!detail) return "";
  google::rpc::Status status;
  status.set_code(reply.status.raw_code());
  status.set_message(std::string(reply.status.message()));
  auto& any = *status.add_details();
  any.set_type_url("type.googleapis.com/" + detail->type);
  any.set_value(detail->value);
  return status.SerializeAsString();
}

}  // namespace sequence::service
