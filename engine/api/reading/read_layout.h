// Reads `rules.layout`.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/api/reading/problems.h"
#include "engine/rules/layout.h"

namespace sequence::api {

// `cards` has 100 entries, or 96 without the corners. Nothing comes back after an error.
std::optional<Layout> ReadLayout(std::span<const std::string> cards, Problems& problems);

}  // namespace sequence::api
