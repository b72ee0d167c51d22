#include "engine/eval/line_worth.h"

#include <algorithm>
#include <cstdint>

namespace sequence {
namespace {

constexpr int kWhole = 1000;

constexpr Weights kTuned = {
    .ours = {{0, 163, 694, 3026, 11091, 23769}, 545, -353, -602, 1414, 109},
    .rivals = {{0, 188, 842, 3750, 16318, 40000}, -162, -230, -637, 1164, 191},
    .sequence = 72593,
    .wild_jack = 64834,
    .removing_jack = 17530,
    .chip = 107,
    .cell_value_share = 100,
    .third_team = 1061,
    .distant_rival = 200,
};

LogOdds Scaled(LogOdds score, int thousandths) {
  return static_cast<LogOdds>(int64_t{score} * thousandths / kWhole);
}

LogOdds OnCurve(const SideWeights& side, int progress) {
  progress = std::clamp(progress, 0, kLineLength * kWhole - 1);
  const int chips = progress / kWhole;
  return side.curve[chips] + Scaled(side.curve[chips + 1] - side.curve[chips], progress % kWhole);
}

// The worth of a line to the team in `place`.
LogOdds WorthTo(const Weights& weights, int place, bool one_short, const KindCounts& counts) {
  const SideWeights& side = place == 0 ? weights.ours : weights.rivals;
  const int chips = counts[kChipKind[place]] + counts[kLockedKind[place]] + counts[kFreeCorner];
  int in_the_way = 0;
  for (int other = 0; other < kMaxTeams; ++other) {
    if (other == place) continue;
    if (counts[kLockedKind[other]] > 0) return 0;
    in_the_way += counts[kChipKind[other]];
  }
  if (in_the_way > 1) return 0;
  // With two teams nobody is third, so that team's lines begin with its first chip.
  if (place == 2 && chips == counts[kFreeCorner]) return 0;

  int progress = kWhole * chips + side.held * (counts[kHeldOnly] + counts[kHeldOneUnseen]) +
                 side.one_unseen * counts[kOneUnseen] + side.gone * counts[kGone];
  // A card in the player's hand is also a copy that no rival has.
  if (place != 0) progress += side.one_unseen * counts[kHeldOneUnseen] + side.gone * counts[kHeldOnly];

  // A complete line is seen only while a move's gain is estimated. A win must then outweigh a jack's price.
  const LogOdds complete = one_short ? weights.sequence + weights.wild_jack : weights.sequence;
  LogOdds worth = chips == kLineLength ? complete : OnCurve(side, progress);
  if (one_short) worth = Scaled(worth, side.last_sequence);
  if (in_the_way == 1) worth = Scaled(worth, side.blocked);
  return place == 2 ? Scaled(worth, weights.third_team) : worth;
}

}  // namespace

const Weights& TunedWeights() { return kTuned; }

LineWorth::LineWorth(const Weights& weights) : weights_(weights) {
  for (int teams = 2; teams <= kMaxTeams; ++teams)
    tables_[teams - 2].assign(1 << teams, std::vector<LogOdds>(kPatterns));
  const std::vector<KindCounts>& patterns = AllPatterns().counts;
  for (Pattern pattern = 0; pattern < kPatterns; ++pattern) {
    for (int place = 0; place < kMaxTeams; ++place) {
      const int sign = place == 0 ? 1 : -1;
      const LogOdds if_short = WorthTo(weights, place, /*one_short=*/true, patterns[pattern]);
      const LogOdds if_not = WorthTo(weights, place, /*one_short=*/false, patterns[pattern]);
      for (int teams = 2; teams <= kMaxTeams; ++teams) {
        const LogOdds distant = teams > 2 && place > 0 ? Scaled(if_not, weights.distant_rival) : if_not;
        for (int one_short = 0; one_short < 1 << teams; ++one_short)
          tables_[teams - 2][one_short][pattern] +=
              sign * ((one_short >> place & 1) != 0 ? if_short : distant);
      }
    }
  }
}

const LineWorth& LineWorth::Tuned() {
  static const LineWorth* const kWorth = new LineWorth(kTuned);
  return *kWorth;
}

}  // namespace sequence
