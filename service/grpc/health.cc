#include "service/grpc/health.h"

#include <algorithm>

#include "grpc/health/v1/health.pb.h"

namespace sequence::service {

Reply HealthReply(const std::string& request, bool draining, bool watching) {
  using Response = grpc::health::v1::HealthCheckResponse;
  grpc::health::v1::HealthCheckRequest asked;
  if (!asked.ParseFromString(request))
    return {api::Error{api::Code::kInvalidArgument, "not a HealthCheckRequest"}};
  const bool known = asked.service().empty() ||
                     std::ranges::count(api::kMethods, asked.service(), &api::Method::service) > 0;
  if (!known && !watching) return {api::Error{api::Code::kNotFound, "no such service"}};

  Response response;
  response.set_status(draining ? Response::NOT_SERVING : Response::SERVING);
  if (!known) response.set_status(Response::SERVICE_UNKNOWN);
  return {.body = response.SerializeAsString()};
}

}  // namespace sequence::service
