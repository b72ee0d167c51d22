// The learned evaluation: feeds a view to the network, redoing only what a move has changed.
#pragma once

#include <array>
#include <cstdint>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/network.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

// Used as CellValueEvaluator is, and it orders moves by that one's estimates. It tells the chips placed since
// its first view from the older ones, so a position is judged from the view before the move.
class LearnedEvaluator {
 public:
  LearnedEvaluator(const Rules& rules, const View& view)
      : LearnedEvaluator(rules, view, network::Trained(view.position.teams)) {}
  LearnedEvaluator(const Rules& rules, const View& view, network::Parameters weights)
      : LearnedEvaluator(rules, view, weights, CellValueEvaluator(rules, view)) {}
  // With an evaluator of the same view, whose patterns then need not be built again.
  LearnedEvaluator(const Rules& rules, const View& view, network::Parameters weights,
                   const CellValueEvaluator& cell_values);

  void Update(const View& view, const CellSet& cells) {
    cell_values_.Update(view, cells);
    stale_ |= cells;
  }

  // Reads the last turn again, once Update has followed the game to a later turn of the player.
  void BeginTurn(const View& view);

  // The network's sums catch up only here, so nodes that are passed through cost it nothing.
  LogOdds Evaluate(const View& view, const HiddenHands& hands);
  // Of the view last evaluated.
  const network::Input& input() const { return input_; }
  const network::CellSums& sums() const { return sums_; }

  LogOdds GainOfPlacing(Team team, Cell cell) const { return cell_values_.GainOfPlacing(team, cell); }
  LogOdds GainOfRemoving(const View& view, Cell cell) const {
    return cell_values_.GainOfRemoving(view, cell);
  }
  LogOdds JackWorth(Card card) const { return cell_values_.JackWorth(card); }

 private:
  void ReadBoard(int teams);
  void ReadLastTurn(const View& view);
  void FindDeadLines(const Position& position);
  Pattern PatternOf(Line line) const;
  uint8_t StateOf(Cell cell, const CellSet& empty) const;
  void SetContext(network::Context context, int major, int minor = 0);
  void SetContexts(const View& view, const HiddenHands& hands);

  const Rules* rules_;
  Team team_;
  network::Parameters weights_;
  const network::Kernels* kernels_ = &network::FastestKernels();
  CellValueEvaluator cell_values_;
  // These three serve only under rules that change which lines count.
  const std::array<Pattern, 2>* as_printed_;
  std::array<LineSet, kMaxTeams> sequences_;
  LineSet dead_lines_;
  // As at the start, which the marks refer to.
  CellSet old_chips_;
  CellSet passed_over_;
  network::Mark mark_ = network::kMarked;
  CellSet stale_;
  network::Input input_;  // what `sums_` holds
  network::CellSums sums_;
};

}  // namespace sequence
