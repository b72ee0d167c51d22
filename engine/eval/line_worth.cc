#include "engine/eval/line_worth.h"

#include <algorithm>
#include <cstdint>
#include <memory>

#include "engine/rules/once.h"

namespace sequence {
namespace {

constexpr Weights kWorthWithTwoTeams = {
#include "engine/fitted/cells_two_teams.inc"
};
constexpr Weights kWorthWithThreeTeams = {
#include "engine/fitted/cells_three_teams.inc"
};

// A complete line is seen only while a move's gain is estimated. It must outweigh any jack's price.
constexpr LogOdds kCompleteLine = 3 * kLogOddsUnit;

// The worth of a line to the team in `place`.
LogOdds WorthTo(const Weights& weights, int place, bool one_short, const KindCounts& counts) {
  int in_the_way = 0;
  for (int other = 0; other < kPlaces; ++other) {
    if (other == place) continue;
    if (counts[kLockedKind[other]] > 0) return 0;
    in_the_way += counts[kChipKind[other]];
  }
  if (in_the_way > 1) return 0;
  const int anchors = counts[kLockedKind[place]] + counts[kFreeCorner];
  const int chips = counts[kChipKind[place]] + anchors;
  if (chips == kMaxLineLength) return one_short ? 2 * kCompleteLine : kCompleteLine;

  const int side = std::min(place, 1);
  const int held = counts[kHeldOnly] + counts[kHeldOneUnseen];
  const int ours = chips * (Weights::kMostHeld + 1) + std::min(held, Weights::kMostHeld);
  int64_t worth = place == 0 ? (one_short ? weights.our_last_lines : weights.our_lines)[ours]
                             : (one_short ? weights.rival_last_lines : weights.rival_lines)[chips];
  const auto scale = [&](int thousandths, int times) {
    for (; times > 0; --times) worth = worth * thousandths / 1000;
  };
  // A card in the player's hand is also a copy that no rival has.
  scale(weights.one_unseen[side], counts[kOneUnseen] + side * counts[kHeldOneUnseen]);
  scale(weights.gone[side], counts[kGone] + side * counts[kHeldOnly]);
  scale(weights.blockable, side * held);
  scale(weights.blocked[side], in_the_way);
  scale(weights.anchored[side], std::min(anchors, 1));
  scale(weights.third_team[one_short ? 1 : 0], place / 2);
  return static_cast<LogOdds>(worth);
}

}  // namespace

const Weights& FittedWeights(int teams) { return teams == 2 ? kWorthWithTwoTeams : kWorthWithThreeTeams; }

LineWorth::LineWorth(const Weights& weights, int places) : weights_(weights), tables_(kPatterns << places) {
  const std::vector<KindCounts>& patterns = AllPatterns().counts;
  for (Pattern pattern = 0; pattern < kPatterns; ++pattern) {
    for (int place = 0; place < places; ++place) {
      const std::array<LogOdds, 2> worths = {WorthTo(weights, place, /*one_short=*/false, patterns[pattern]),
                                             WorthTo(weights, place, /*one_short=*/true, patterns[pattern])};
      for (int one_short = 0; one_short < 1 << places; ++one_short)
        tables_[one_short * kPatterns + pattern] += (place == 0 ? 1 : -1) * worths[one_short >> place & 1];
    }
  }
}

const LineWorth& LineWorth::Fitted(int teams) {
  if (teams == 2) return Once([] { return std::make_unique<LineWorth>(kWorthWithTwoTeams, 2); });
  return Once([] { return std::make_unique<LineWorth>(kWorthWithThreeTeams, 3); });
}

}  // namespace sequence
