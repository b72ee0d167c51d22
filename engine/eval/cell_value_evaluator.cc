#include "engine/eval/cell_value_evaluator.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "engine/rules/sequences.h"

namespace sequence {

namespace {

// With a mean of LineWeights::kNormal, so that the scale of a caller's table does not matter.
CellValues Normalised(CellValues values) {
  const int64_t sum = std::accumulate(values.begin(), values.end(), int64_t{0});
  for (int& value : values)
    value = sum == 0 ? LineWeights::kNormal
                     : static_cast<int>(int64_t{value} * kCells * LineWeights::kNormal / sum);
  return values;
}

// In thousandths. The default table is applied lightly, as the lines already favour the centre. A caller's is
// meant to steer: the further it is from the default, the more it counts, and in full once cells differ by a
// half on average.
int ShareOf(const CellValues& normalised, const Weights& weights) {
  constexpr int kFar = kCells * LineWeights::kNormal / 2;
  const CellValues usual = Normalised(DefaultCellValues());
  int distance = 0;
  for (Cell cell = 0; cell < kCells; ++cell) distance += std::abs(normalised[cell] - usual[cell]);
  return weights.cell_value_share + (1000 - weights.cell_value_share) * std::min(distance, kFar) / kFar;
}

}  // namespace

LineWeights::LineWeights(const CellValues& values, const Weights& weights) {
  constexpr int kCap = 8 * kNormal;  // keeps the sums in range
  const CellValues normalised = Normalised(values);
  const int share = ShareOf(normalised, weights);
  for (Cell cell = 0; cell < kCells; ++cell) chips[cell] = weights.chip * normalised[cell] / kNormal;
  for (Line line = 0; line < kLines; ++line) {
    int sum = 0;
    for (const Cell cell : CellsOf(line)) sum += normalised[cell];
    lines[line] = kNormal + (std::min(sum / kLineLength, kCap) - kNormal) * share / 1000;
  }
}

const LineWeights& LineWeights::Default() {
  static const LineWeights kDefault(DefaultCellValues(), TunedWeights());
  return kDefault;
}

CellValueEvaluator::CellValueEvaluator(const Rules& rules, const View& view, const LineWorth& worth,
                                       const LineWeights& line_weights)
    : rules_(&rules),
      worth_(&worth),
      weights_(&worth.weights()),
      line_weights_(&line_weights),
      patterns_(rules, view, view.position.to_move) {
  Recount(view.position);
}

void CellValueEvaluator::Update(const View& view, const CellSet& cells) {
  LogOdds total = total_;
  for (const Cell cell : cells) {
    total -= ChipWorthAt(cell);
    patterns_.Update(view, cell, [&](Line line) {
      const LogOdds worth = Worth(line, patterns_.PatternOf(line));
      total += worth - worths_[line];
      worths_[line] = worth;
    });
    total += ChipWorthAt(cell);
  }
  total_ = total;
  if (view.position.sequences != sequences_) Recount(view.position);
}

std::optional<LogOdds> CellValueEvaluator::EvaluateAfter(const View& view, const Move& move) const {
  if (move.kind != MoveKind::kPlace || !move.sequences.empty()) return std::nullopt;
  LogOdds after = Evaluate(view) - JackWorth(move.card) + GainOfPlacing(view.position.to_move, move.cell);
  if (view.hand.Count(move.card) > 1) return after;
  CellSet twins = rules_->layout.CellsOf(move.card) - view.position.Taken();
  twins.Remove(move.cell);
  LineSet changed = LineSetThrough(move.cell);
  for (const Cell twin : twins) {
    if (changed.Intersects(LineSetThrough(twin))) return std::nullopt;
    changed |= LineSetThrough(twin);
    after += GainOfChanging(twin, LinePatterns::EmptyKind(/*held=*/false, view.unseen.Count(move.card)));
  }
  return after;
}

LogOdds CellValueEvaluator::GainOfRemoving(const View& view, Cell cell) const {
  const Team owner = view.position.OwnerOf(cell);
  LogOdds gain = GainOfChanging(cell, kOneUnseen) - ChipWorthAt(cell);
  if (view.position.locked.Has(cell)) {
    // A broken sequence leaves a line of four, so only part of its worth is lost.
    const int broken = (view.position.sequences[owner] & LineSetThrough(cell)).size();
    gain +=
        (patterns_.PlaceOf(owner) == 0 ? -broken : broken) * (weights_->sequence - weights_->ours.curve[4]);
  }
  return gain;
}

LogOdds CellValueEvaluator::ChipWorthAt(Cell cell) const {
  static constexpr std::array<int, kCellKinds> kSign = [] {
    std::array<int, kCellKinds> sign{};
    for (int place = 0; place < kMaxTeams; ++place)
      sign[kChipKind[place]] = sign[kLockedKind[place]] = place == 0 ? 1 : -1;
    return sign;
  }();
  return kSign[patterns_.KindAt(cell)] * line_weights_->chips[cell];
}

void CellValueEvaluator::Recount(const Position& position) {
  sequences_ = position.sequences;
  patterns_.UpdateCorners(*rules_, position);
  line_factors_ = line_weights_->lines;
  for (const Line line : DeadLines(*rules_, position)) line_factors_[line] = 0;
  LogOdds total = 0;
  int one_short = 0;
  for (Team team = 0; team < position.teams; ++team) {
    const int place = patterns_.PlaceOf(team);
    if (SequencesNeeded(*rules_, position, team) == 1) one_short |= 1 << place;
    for (const Cell cell : position.chips[team]) total += ChipWorth(place, cell);
    total += position.sequences[team].size() * (place == 0 ? weights_->sequence : -weights_->sequence);
  }
  table_ = worth_->Table(position.teams, one_short);
  for (Line line = 0; line < kLines; ++line) {
    worths_[line] = Worth(line, patterns_.PatternOf(line));
    total += worths_[line];
  }
  total_ = total;
}

}  // namespace sequence
