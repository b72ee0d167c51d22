// ChooseMove with settings that need not be a level's, which is how the tools try out changes.
#pragma once

#include <cstdint>

#include "engine/player/opponent.h"
#include "engine/search/settings.h"

namespace sequence {

Choice ChooseMoveWith(const Rules& rules, const View& view, const SearchSettings& settings, int64_t seed,
                      int alternatives, const ShouldStop& stop);

}  // namespace sequence
