#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sequence::service {

// The decoded value of the first parameter with this name, in the part of a URL after the "?". As in a
// browser, a "%" that starts no escape stands for itself.
std::optional<std::string> QueryParameter(std::string_view query, std::string_view name);

}  // namespace sequence::service
