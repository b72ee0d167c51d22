// The table of levels: how each one searches.
#pragma once

#include "engine/player/opponent.h"
#include "engine/search/settings.h"

namespace sequence {

// The level's row, with the caller's overrides applied.
SearchSettings SettingsFor(const Options& options);

}  // namespace sequence
