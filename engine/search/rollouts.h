// Rates moves by sampling deals of the unseen cards and playing each on for a few turns, with every seat
// choosing by the network from what it alone would see. All moves meet the same deals, so luck cancels out of
// their differences.
#pragma once

#include <cstdint>

#include "engine/eval/network.h"
#include "engine/eval/score.h"
#include "engine/rules/moves.h"
#include "engine/rules/view.h"
#include "engine/search/candidates.h"
#include "engine/search/dealer.h"

namespace sequence {

class Rollouts {
 public:
  // A rollout ends after the player's own move, `rounds` turns of the table from now.
  Rollouts(const Rules& rules, const View& view, network::Parameters weights, int rounds, uint64_t seed,
           int64_t nodes_before);

  // The score of `move` in the deal of that number.
  Score Play(const Move& move, int deal);

  int depth() const { return 1 + plies_; }
  // Counted on from `nodes_before`.
  int64_t nodes() const { return nodes_; }
  // The most that one rollout can take.
  int most_nodes() const { return 1 + plies_ * kCandidateLimits.total; }

 private:
  // The jacks have places of their own: the estimates price them too roughly to rank them among plain cards.
  static constexpr CandidateLimits kCandidateLimits = {.plain = 4, .wild = 2, .removals = 2, .total = 8};

  const Rules& rules_;
  const View& view_;
  network::Parameters weights_;
  int plies_;
  Dealer dealer_;
  int64_t nodes_;
};

}  // namespace sequence
