// The players of the arena, by name.
#pragma once

#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/player/choice.h"
#include "engine/rules/random.h"

namespace sequence::arena {

// Only the move is set for a baseline. Safe to call from many threads.
using Player = std::function<RatedMove(const Rules&, const View&, Random&)>;

inline constexpr const char* kPlayerHelp =
    R"(A player is random, greedy, a strength from 1 to 100, or a level. Settings follow colons: medium:depth=1:cells=flat
  style=NAME              builder, blocker or gambler, below strength 100
  depth=N                 plies of minimax
  nodes=N                 for expert's rollouts
  eval=cells|learned      the evaluation
  cells=flat              all cells of equal value
  memory=chips|none       no discard history: it counts the cards under the chips, or none
  weights=FILE            a network from sequence-train in place of the one compiled in)";

absl::StatusOr<Player> MakePlayer(const std::string& description);

}  // namespace sequence::arena
