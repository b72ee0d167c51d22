// The learned evaluation: feeds a view to the network, redoing only what a move has changed.
#pragma once

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/network.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

// Used as CellValueEvaluator is, and it orders moves by that one's estimates.
class LearnedEvaluator {
 public:
  LearnedEvaluator(const Rules& rules, const View& view)
      : LearnedEvaluator(rules, view, network::Trained(view.position.teams)) {}
  LearnedEvaluator(const Rules& rules, const View& view, network::Parameters weights);

  void Update(const View& view, const CellSet& cells) {
    guide_.Update(view, cells);
    stale_ |= cells;
  }

  // The network's sums catch up only here, so nodes that are passed through cost it nothing.
  LogOdds Evaluate(const View& view) { return kernels_->output(weights_, InputFor(view), sums_); }
  const network::Input& InputFor(const View& view);

  LogOdds GainOfPlacing(Team team, Cell cell) const { return guide_.GainOfPlacing(team, cell); }
  LogOdds GainOfRemoving(const View& view, Cell cell) const { return guide_.GainOfRemoving(view, cell); }
  LogOdds JackWorth(Card card) const { return guide_.JackWorth(card); }

 private:
  Pattern PatternOf(Line line) const;
  uint8_t StateOf(Cell cell, const CellSet& empty) const;
  void SetContexts(const View& view);

  const Rules* rules_;
  Team team_;
  network::Parameters weights_;
  const network::Kernels* kernels_ = &network::FastestKernels();
  CellValueEvaluator guide_;
  CellSet stale_;
  network::Input input_;  // what `sums_` holds
  network::CellSums sums_;
};

}  // namespace sequence
