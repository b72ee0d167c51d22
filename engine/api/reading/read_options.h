// Reads how a request wants the search to go.
#pragma once

#include <optional>

#include "engine/api/reading/problems.h"
#include "engine/gen/methods.h"
#include "engine/player/levels.h"

namespace sequence::api {

inline bool OverridesLevel(const msg::SearchOptions& search) {
  return search.depth != 0 || search.evaluation || !search.cell_values.empty();
}

// The results hold only if `problems` are still ok().
Options ReadOptions(const msg::ChooseMoveRequest& request, const Board& board, Problems& problems);
Options ReadComputer(const msg::Computer& computer, const Field& field, Problems& problems);
Level ReadReviewLevel(std::optional<Level> level, Problems& problems);

void CheckTimeLimit(int time_limit_ms, Problems& problems);

}  // namespace sequence::api
