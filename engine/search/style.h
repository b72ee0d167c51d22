// How a level plays: one row of the table of levels, with a caller's overrides applied.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/eval/line_worth.h"
#include "engine/eval/network.h"
#include "engine/search/candidates.h"
#include "engine/search/minimax.h"
#include "engine/search/opponent.h"

namespace sequence {

// The ways in which the weak levels err.
struct Flaws {
  // In percent: how much the rivals' lines count beside what they should.
  int rival_attention = 100;
  // In percent: how often one direction of diagonals goes unseen for the whole turn.
  int overlooks_diagonal = 0;
  // Up to this much is added to each move's score.
  Score noise = 0;
};

struct Style {
  Evaluation evaluation = Evaluation::kCellValues;
  int depth = 1;
  // If positive, rollouts of this many turns of the table take the place of minimax.
  int rollout_rounds = 0;
  // The moves that get a look at one ply, and the best of those that go deeper.
  Quota quota;
  int root_moves = 0;
  Breadth breadth;
  int64_t node_budget = 0;
  Flaws flaws;
  // Completes a sequence whenever it can, be there a better move.
  bool eager = false;

  // Null for the defaults. The tools try out others.
  const CellValues* cell_values = nullptr;
  const LineWorth* line_worth = nullptr;
  std::optional<network::Parameters> weights;
};

// `options` must outlive the style.
Style StyleFor(const Options& options);

// The nodes that rating one more move may take, beyond the style's budget for choosing.
int64_t NodesPerExtraMove(const Style& style);

}  // namespace sequence
