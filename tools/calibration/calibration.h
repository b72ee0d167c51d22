// Holds the chances and losses of HARD's reviews against what then happens.
//
// A person plays one team and HARD the others. From some of the person's moves HARD plays every seat to the
// end, with the cards that were really dealt: after the move that was played, and for a loss after the best
// one too.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/player/choice.h"
#include "engine/player/review.h"
#include "tools/calibration/row.h"

namespace sequence::calibration {

using Reviewer = std::function<Review(const Rules&, const View&, const Move&)>;

Review ReviewAsHard(const Rules& rules, const View& view, const Move& move);

// Half of the games are of two players. The rest have partners, three teams or house rules.
std::vector<Row> Calibrate(const Reviewer& reviewer, int64_t games, uint64_t seed, int threads);

}  // namespace sequence::calibration
