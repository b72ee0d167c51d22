// The restricted minimax with every position copied, every list sorted in full, and nothing cut off.
#pragma once

#include "engine/eval/score.h"
#include "engine/rules/view.h"
#include "engine/search/style.h"
#include "tests/engine/model/model_rules.h"

namespace sequence::model {

Score ValueOfPlay(const Rules& rules, const View& view, const Breadth& breadth, int depth, const Play& play);

// The value of the best move, deepening over as many root moves as `style` does.
Score BestValue(const Rules& rules, const View& view, const Style& style);

}  // namespace sequence::model
