// Requests and responses in protobuf's binary encoding.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/api/error.h"
#include "engine/gen/messages.h"

namespace sequence::service {

// Fills an empty `request`. It refuses what protobuf's parser lets through: an unknown field or enum number,
// which may be a house rule that this version would ignore, and a number that is not finite.
std::optional<api::Error> ReadBinary(std::string_view bytes, msg::Request& request);

std::string WriteBinary(const msg::Response& response);

}  // namespace sequence::service
