// The two yardsticks. Their play is frozen, because the published figures are measured against it.
#pragma once

#include "engine/rules/moves.h"
#include "engine/rules/random.h"
#include "engine/rules/view.h"

namespace sequence::arena {

// Exchanges a dead card if it can. Otherwise a random card that can be played, on a random cell of that card.
Move RandomMove(const Rules& rules, const View& view, Random& random);

// Exchanges a dead card if it can. Otherwise the move that most lengthens its lines and cuts its rivals'.
Move GreedyMove(const Rules& rules, const View& view, Random& random);

}  // namespace sequence::arena
