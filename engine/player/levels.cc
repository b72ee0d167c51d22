#include "engine/player/levels.h"

#include <array>
#include <memory>
#include <string_view>

#include "engine/player/dial.h"
#include "engine/rules/once.h"

namespace sequence {
namespace {

constexpr CandidateLimits kNarrow = {.plain = 8, .wild = 3, .removals = 4, .total = kCells};
constexpr CandidateLimits kWide = {.plain = 16, .wild = 8, .removals = 6, .total = kCells};

struct LevelRow {
  std::string_view description;
  // Its nearest point on the dial's scale.
  int strength;
  SearchSettings settings;
  // It is that point of the dial.
  bool errs = false;
};

// In the order of the enumerators.
using LevelRows = std::array<LevelRow, EnumInfo<Level>::kValues.size()>;

LevelRows MakeLevelRows() {
  const SearchSettings one_ply = {.evaluation = Evaluation::kLearned, .limits = kWide};
  return {{
      {"New to the game: builds its own lines, often misses yours, and spends its jacks early.", 25, one_ply,
       true},
      {"Plays a sensible game, but overlooks chances and now and then a threat.", 62, one_ply, true},
      {"Plans ahead, counts the cards played, and blocks your threats.",
       98,
       {.limits = kNarrow, .root_moves = 3, .root_margin = kLogOddsUnit / 10, .depth = 3}},
      {"A seasoned player that saves its jacks for when they count.", 100, one_ply},
      {"The strongest: before each move it thinks through what you may be holding.",
       100,
       {.evaluation = Evaluation::kLearned,
        .limits = kWide,
        .root_moves = 7,
        .root_margin = kLogOddsUnit / 5,
        .rollout_nodes = 4800}},
  }};
}

const LevelRow& RowFor(Level level) {
  return Once([] { return std::make_unique<LevelRows>(MakeLevelRows()); })[static_cast<size_t>(level)];
}

}  // namespace

std::string_view DescriptionOf(Level level) { return RowFor(level).description; }

int StrengthOf(Level level) { return RowFor(level).strength; }

int EffectiveStrength(const Options& options) {
  const LevelRow& row = RowFor(options.level);
  return options.strength.value_or(row.errs ? row.strength : kMaxStrength);
}

const SearchSettings& QuickSettings() {
  return Once([] {
    return std::make_unique<SearchSettings>(
        SearchSettings{.evaluation = Evaluation::kLearned,
                       .limits = {.plain = 4, .wild = 2, .removals = 2, .total = kCells}});
  });
}

SearchSettings SettingsFor(const Options& options) {
  SearchSettings settings = RowFor(options.strength ? Level::kHard : options.level).settings;
  if (options.cell_values) {
    settings.cell_values = options.cell_values;
    settings.evaluation = Evaluation::kCellValues;
  }
  settings.evaluation = options.evaluation.value_or(settings.evaluation);

  // Rollouts have no depth to set and need the network, so either override asks for minimax.
  if (settings.rollout_nodes > 0 && (options.depth > 0 || settings.evaluation != Evaluation::kLearned)) {
    settings.rollout_nodes = 0;
    settings.depth = RowFor(Level::kMedium).settings.depth;
    settings.root_moves = SearchSettings().root_moves;
  }
  if (options.depth > 0) settings.depth = options.depth;
  return settings;
}

}  // namespace sequence
