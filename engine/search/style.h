// How a level plays: one row of the table of levels, with a caller's overrides applied.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "engine/eval/line_worth.h"
#include "engine/eval/network.h"
#include "engine/player/opponent.h"
#include "engine/search/candidates.h"
#include "engine/search/minimax.h"

namespace sequence {

// The ways in which the weak levels err.
struct Flaws {
  // In percent: how much the rivals' lines count beside what they should.
  int rival_attention = 100;

  // In percent: how much a jack in hand counts beside what it should.
  int jack_thrift = 100;
  // In percent: how often it fails to notice that one of its cards fits a cell.
  int overlooks_cell = 0;
  // In percent: how often each direction of diagonals goes unseen for the whole turn.
  int overlooks_diagonal = 0;
  // Up to this much is added to each move's score.
  LogOdds noise = 0;

  friend auto operator<=>(const Flaws&, const Flaws&) = default;
};

struct Style {
  Evaluation evaluation = Evaluation::kCellValues;
  int depth = 1;
  // If positive, rollouts of this many turns of the table take the place of minimax.
  int rollout_rounds = 0;
  // The moves that get a look at one ply, and the best of those that go deeper.
  CandidateLimits limits;
  int root_moves = 0;
  Breadth breadth;
  int64_t node_budget = 0;
  Flaws flaws;
  // Two rules of thumb that keep flawed play from looking foolish: it completes a sequence whenever it can,
  // and spends no wild jack where a plain card does about as much.
  bool rules_of_thumb = false;

  // Null for the defaults.
  const CellValues* cell_values = nullptr;
  const LineWorth* line_worth = nullptr;
  std::optional<network::Parameters> weights;
};

// `options` must outlive the style.
Style StyleFor(const Options& options);

// The nodes that rating one more move may take, beyond the style's budget for choosing.
int64_t NodesPerExtraMove(const Style& style);

}  // namespace sequence
