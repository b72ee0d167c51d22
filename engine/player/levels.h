// The table of levels: how each one searches, and what a caller may change of that.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/eval/cell_values.h"
#include "engine/hands/dealer.h"
#include "engine/search/settings.h"

namespace sequence {

// For a player's menu.
std::string_view DescriptionOf(Level level);
// The nearest point on the scale of Options::strength.
int StrengthOf(Level level);

struct Options {
  Level level = Level::kMedium;
  // In place of the level: a point on the dial, from kMinStrength to kMaxStrength.
  std::optional<int> strength;
  // Only for a player who errs.
  std::optional<Style> style;
  int64_t seed = 0;
  // How many other moves to rate, up to kMaxAlternatives. It does not change the choice.
  int alternatives = 0;
  // Overrides of the level. A depth is 1 to kMaxDepth plies, or 0 for the level's own. Cell values steer only
  // their own evaluation, so giving them selects it, unless `evaluation` says otherwise.
  int depth = 0;
  std::optional<Evaluation> evaluation;
  std::optional<CellValues> cell_values;
};

// The level's row, with the caller's overrides applied.
SearchSettings SettingsFor(const Options& options);

// Where the dial stands for these options. The levels that make no deliberate errors are at kMaxStrength.
int EffectiveStrength(const Options& options);

// HARD with a short list of moves, for valuing kSampledHands possible hands. Those are whole batches of the
// dealer's, be they for one team or shared among three. Four teams get 27 each.
const SearchSettings& QuickSettings();
inline constexpr int kSampledHands = 9 * Dealer::kDealsPerBatch;

}  // namespace sequence
