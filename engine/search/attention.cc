#include "engine/search/attention.h"

#include <map>

#include "engine/rules/random.h"

namespace sequence {

namespace {

LineWorth FlawedWorth(const Flaws& flaws) {
  Weights weights = TunedWeights();
  for (LogOdds& worth : weights.rivals.curve) worth = worth * flaws.rival_attention / 100;

  for (LogOdds* worth : {&weights.wild_jack, &weights.removing_jack})
    *worth = *worth * flaws.jack_thrift / 100;
  // Nor does such a player count the cards, or plan for those that it holds.
  for (SideWeights* side : {&weights.ours, &weights.rivals}) side->held = side->one_unseen = side->gone = 0;
  return LineWorth(weights);
}

}  // namespace

const LineWorth& LineWorthFor(const Style& style) {
  if (style.line_worth != nullptr) return *style.line_worth;
  if (style.flaws == Flaws()) return LineWorth::Tuned();
  static const auto* const kByFlaws = [] {
    auto* worths = new std::map<Flaws, LineWorth>;
    for (const Level level : kLevels) {
      const Flaws flaws = StyleFor({.level = level}).flaws;
      if (flaws != Flaws()) worths->emplace(flaws, FlawedWorth(flaws));
    }
    return worths;
  }();
  return kByFlaws->at(style.flaws);
}

LineWeights LineWeightsFor(const Style& style, const LineWorth& worth, uint64_t seed) {
  const bool is_default = style.cell_values == nullptr && style.line_worth == nullptr;
  LineWeights line_weights =
      is_default ? LineWeights::Default()
                 : LineWeights(style.cell_values != nullptr ? *style.cell_values : DefaultCellValues(),
                               worth.weights());
  Random random(seed);
  for (const Direction overlooked : {Direction::kDownLeft, Direction::kDownRight}) {
    if (!random.Chance(style.flaws.overlooks_diagonal)) continue;
    for (Line line = 0; line < kLines; ++line) {
      if (DirectionOf(line) == overlooked) line_weights.lines[line] = 0;
    }
  }
  return line_weights;
}

}  // namespace sequence
