// How to search: with which evaluation, how widely and how deep.
#pragma once

#include <array>
#include <optional>

#include "engine/eval/cell_values.h"
#include "engine/eval/network.h"
#include "engine/search/rating.h"

namespace sequence {

// How many moves of each sort to keep.
struct CandidateLimits {
  int plain;
  int wild;
  int removals;
  int total;
  // A wild jack is tried only where it completes a line, which saves estimating every empty cell.
  bool wild_must_complete = false;
};
inline constexpr CandidateLimits kEveryPlainCard = {kCells, 0, 0, kCells};
inline constexpr CandidateLimits kEveryMove = {kCells, kCells, kCells, kCells};

// How many moves minimax searches at each ply; the root is ply 0.
struct Breadth {
  std::array<int, kMaxDepth> own = {0, 0, 2, 2, 2, 2, 1, 1};
  std::array<int, kMaxDepth> hidden = {0, 2, 2, 2, 2, 2, 1, 1};
};

struct SearchSettings {
  Evaluation evaluation = Evaluation::kCellValues;
  // The moves that are evaluated at one ply.
  CandidateLimits limits = kEveryMove;
  // How many of the best of those go deeper, if they are within the margin of the best.
  int root_moves = 4;
  LogOdds root_margin = 32 * kLogOddsUnit;
  // They go deeper by minimax to this many plies,
  int depth = 1;
  Breadth breadth;
  // or else by the network's rollouts, of this many nodes in all.
  int rollout_nodes = 0;

  // In place of the board's own.
  std::optional<CellValues> cell_values;
  // In place of the network that is compiled in.
  std::optional<network::Parameters> weights;

  network::Parameters NetworkFor(int teams) const { return weights.value_or(network::Trained(teams)); }
};

}  // namespace sequence
