// Reads the board of a request's rules: its shape, the card on each cell, and any custom cards.
#pragma once

#include <optional>

#include "engine/api/reading/card_labels.h"
#include "engine/api/reading/problems.h"
#include "engine/rules/layout.h"

namespace sequence::api {

// Nothing comes back after an error. `field` is that of the rules.
std::optional<Layout> ReadLayout(const msg::Rules& sent, const Field& field, CardLabels& labels,
                                 Problems& problems);

}  // namespace sequence::api
