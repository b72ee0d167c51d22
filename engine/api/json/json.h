// Requests and responses as JSON. It walks the generated tables of fields, and knows nothing of the game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/api/error.h"
#include "engine/gen/methods.h"

namespace sequence::api {

// Reads protobuf's JSON mapping into an empty `request`, skipping a byte-order mark. Unlike protobuf's own
// parser it refuses a repeated key, an unknown enum number, a number that is not finite, and a null or a list
// inside a list, unless the field may come as rows. Broken JSON is refused with its line and column.
std::optional<Error> ReadJson(std::string_view json, Request& request);
// The same for a record by itself, as in a file.
std::optional<Error> ReadGameJson(std::string_view json, msg::Game& game);

std::string WriteJson(const Response& response);

// `text`, which must be UTF-8, in quotes and escaped.
std::string JsonString(std::string_view text);

}  // namespace sequence::api
