// The hand-made evaluation: every line that a team can still finish, scaled by the values of its cells, plus
// the sequences made, the jacks, and the chance that each four is finished.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/eval/cell_values.h"
#include "engine/eval/line_worth.h"
#include "engine/eval/patterns.h"
#include "engine/eval/score.h"
#include "engine/hands/hidden_hands.h"
#include "engine/rules/moves.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

// How much attention each line and cell gets.
struct LineWeights {
  static constexpr int kBits = 8;
  static constexpr int kNormal = 1 << kBits;

  LineWeights(const Board& board, const CellValues& values);
  static const LineWeights& Default(const Board& board);

  // Factors, kNormal for 1.
  std::array<int, kMaxLines> lines{};
  std::array<int, kCells> chips;
};

class CellValueEvaluator {
 public:
  // Scores for the team to move in `view`, whoever moves later. The arguments but `view` must outlive it.
  CellValueEvaluator(const Rules& rules, const View& view, const LineWorth& worth,
                     const LineWeights& line_weights);
  CellValueEvaluator(const Rules& rules, const View& view)
      : CellValueEvaluator(rules, view, LineWorth::Fitted(view.position.teams),
                           LineWeights::Default(rules.board())) {}

  // To be told of every cell whose chip or lock has changed, or whose card has been played or taken back.
  void Update(const View& view, const CellSet& cells);

  LogOdds Evaluate(const View& view, const HiddenHands& hands) const {
    return WithHands(total_, view.position, view.hand, view, hands);
  }

  // What Evaluate would give after a move from the hand, for the usual move that is quicker not to make: a
  // placement that makes no sequence, and changes no line at two of its cells.
  std::optional<LogOdds> EvaluateAfter(const View& view, const HiddenHands& hands, const Move& move) const;

  // Quick estimates of what a move changes, for ordering moves: they overlook the card's other cell.
  LogOdds GainOfPlacing(Team team, Cell cell) const {
    const int place = patterns_.PlaceOf(team);
    return GainOfChanging(cell, kChipKind[place]) + ChipWorth(place, cell);
  }
  LogOdds GainOfRemoving(const View& view, Cell cell) const;

  // 0 for any other card.
  LogOdds JackWorth(Card card) const {
    return card == kWildJack ? wild_jack_ : card == kRemovingJack ? removing_jack_ : 0;
  }

  const LinePatterns& patterns() const { return patterns_; }

 private:
  LogOdds Worth(Line line, Pattern pattern) const {
    return static_cast<LogOdds>(int64_t{table_[pattern]} * line_factors_[line] >> LineWeights::kBits);
  }
  LogOdds ChipWorth(int place, Cell cell) const {
    const LogOdds worth = weights_->chip * line_weights_->chips[cell] >> LineWeights::kBits;
    return place == 0 ? worth : -worth;
  }
  LogOdds ChipWorthAt(Cell cell) const;
  LogOdds GainOfChanging(Cell cell, CellKind kind) const {
    const int shift = patterns_.ShiftTo(cell, kind);
    LogOdds gain = 0;
    for (const Line line : rules_->board().LinesThrough(cell))
      gain += Worth(line, patterns_.PatternOf(line, shift)) - worths_[line];
    return gain;
  }
  // Adds to the worth of the board what depends on the hands and on whose turn it is.
  LogOdds WithHands(LogOdds board, const Position& position, const Cards& hand, const View& view,
                    const HiddenHands& hands) const;
  // A sequence made or broken changes which lines count and how much, so everything is added up anew.
  void Recount(const Position& position);

  const Rules* rules_;
  const LineWorth* worth_;
  const Weights* weights_;
  const LineWeights* line_weights_;
  Team team_;
  LinePatterns patterns_;
  std::array<LineSet, kMaxTeams> sequences_;  // as last counted
  std::array<bool, kMaxTeams> needs_one_{};
  LogOdds wild_jack_ = 0;
  LogOdds removing_jack_ = 0;
  const LogOdds* table_ = nullptr;
  std::array<int, kMaxLines> line_factors_;
  std::array<LogOdds, kMaxLines> worths_;
  LogOdds total_ = 0;
};

}  // namespace sequence
