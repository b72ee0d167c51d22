// Rates moves by sampling deals of the unseen cards and playing each on for one turn of the table, with every
// seat choosing by the network from what it alone would see. All moves meet the same deals, so luck cancels
// out of their differences.
#pragma once

#include <cstdint>
#include <span>

#include "engine/eval/learned_evaluator.h"
#include "engine/eval/network.h"
#include "engine/hands/dealer.h"
#include "engine/rules/view.h"
#include "engine/search/budget.h"
#include "engine/search/state.h"

namespace sequence {

inline constexpr int kMaxRolloutMoves = 2 + kMaxAlternatives;

class Rollouts {
 public:
  Rollouts(const Rules& rules, const View& view, const HiddenHands& hands, network::Parameters weights,
           uint64_t seed);

  // Sets each move's score to what it comes to in the deal of that number, after the player's next move.
  void Play(int deal, std::span<ScoredMove> moves, Budget& budget) const;

  int plies() const { return plies_; }  // after the first move
  int depth() const { return 1 + plies_; }
  // The most nodes that one move takes in one deal.
  int most_nodes() const;

 private:
  void PlaySideBySide(const Deal& dealt, std::span<ScoredMove> moves, Budget& budget) const;
  SearchState<LearnedEvaluator> StateOf(int seat, Team team, const Deal& deal) const;

  const SearchState<LearnedEvaluator> root_;
  network::Parameters weights_;
  int plies_;
  Dealer dealer_;
};

}  // namespace sequence
