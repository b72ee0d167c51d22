#pragma once

#include <string_view>

namespace sequence::service {

// service/gen/openapi.json, which the build compiles in.
extern const std::string_view kOpenApiJson;

}  // namespace sequence::service
