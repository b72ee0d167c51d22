#include "engine/search/attention.h"

#include <map>

#include "engine/rules/random.h"

namespace sequence {

LineWorth WorthWithRivalAttention(int percent) {
  Weights weights = TunedWeights();
  for (Score& worth : weights.rivals.curve) worth = worth * percent / 100;
  return LineWorth(weights);
}

const LineWorth& LineWorthFor(const Style& style) {
  if (style.line_worth != nullptr) return *style.line_worth;
  if (style.flaws.rival_attention == Flaws().rival_attention) return LineWorth::Tuned();
  static const auto* const kByAttention = [] {
    auto* worths = new std::map<int, LineWorth>;
    for (const Level level : kLevels) {
      const int percent = StyleFor({.level = level}).flaws.rival_attention;
      if (percent != Flaws().rival_attention) worths->emplace(percent, WorthWithRivalAttention(percent));
    }
    return worths;
  }();
  return kByAttention->at(style.flaws.rival_attention);
}

Emphasis EmphasisFor(const Style& style, const LineWorth& worth, uint64_t seed) {
  const bool is_default = style.cell_values == nullptr && style.line_worth == nullptr;
  Emphasis emphasis = is_default
                          ? Emphasis::Default()
                          : Emphasis(style.cell_values != nullptr ? *style.cell_values : DefaultCellValues(),
                                     worth.weights());
  Random random(seed);
  if (random.Chance(style.flaws.overlooks_diagonal)) {
    const Direction overlooked = random.Chance(50) ? Direction::kDownLeft : Direction::kDownRight;
    for (Line line = 0; line < kLines; ++line) {
      if (DirectionOf(line) == overlooked) emphasis.lines[line] = 0;
    }
  }
  return emphasis;
}

}  // namespace sequence
