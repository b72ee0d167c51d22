// ChooseMove for a style that need not be a level's, which is how the tools try out changes.
#pragma once

#include <cstdint>

#include "engine/player/opponent.h"
#include "engine/search/style.h"

namespace sequence {

Choice ChooseMoveInStyle(const Rules& rules, const View& view, const Style& style, int64_t seed,
                         int alternatives, const ShouldStop& stop);

}  // namespace sequence
