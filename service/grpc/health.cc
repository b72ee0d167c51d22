#include "service/grpc/health.h"

#include <algorithm>

#include "grpc/health/v1/health.pb.h"
#include "service/calls/methods.h"

namespace sequence::service {

absl::StatusOr<std::string> HealthResponse(const std::string& request, bool draining, bool watching) {
  using Response = grpc::health::v1::HealthCheckResponse;
  grpc::health::v1::HealthCheckRequest asked;
  if (!asked.ParseFromString(request)) return absl::InvalidArgumentError("not a HealthCheckRequest");
  const bool known =
      asked.service().empty() || std::ranges::count(Methods(), asked.service(), &Method::service) > 0;
  if (!known && !watching) return absl::NotFoundError("no such service");

  Response response;
  response.set_status(draining ? Response::NOT_SERVING : Response::SERVING);
  if (!known) response.set_status(Response::SERVICE_UNKNOWN);
  return response.SerializeAsString();
}

}  // namespace sequence::service
