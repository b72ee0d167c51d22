#include "engine/player/levels.h"

#include <array>
#include <string_view>

namespace sequence {
namespace {

constexpr CandidateLimits kEveryPlainCard = {.plain = 16, .wild = 1, .removals = 1, .total = kCells};
constexpr CandidateLimits kNarrow = {.plain = 6, .wild = 2, .removals = 2, .total = kCells};
constexpr CandidateLimits kWide = {.plain = 16, .wild = 8, .removals = 6, .total = kCells};

// A beginner is drawn along the edges, to the free corners.
constexpr CellValues kFondOfEdges = [] {
  CellValues values{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    values[cell] = RowOf(cell) % (kSide - 1) == 0 || ColumnOf(cell) % (kSide - 1) == 0 ? 20 : 1;
  }
  return values;
}();

// For a player to whom the rivals' lines, and a jack in hand, count that many percent of what they should.
const LineWorth* NewCarelessWorth(int rival_attention, int jack_thrift) {
  Weights weights = TunedWeights();
  for (LogOdds& worth : weights.rivals.curve) worth = worth * rival_attention / 100;
  for (LogOdds* worth : {&weights.wild_jack, &weights.removing_jack}) *worth = *worth * jack_thrift / 100;
  // Nor does such a player count the cards, or plan for those that it holds.
  for (SideWeights* side : {&weights.ours, &weights.rivals}) side->held = side->one_unseen = side->gone = 0;
  return new LineWorth(weights);
}

struct LevelRow {
  std::string_view description;
  SearchSettings settings;
};

const LevelRow& RowFor(Level level) {
  // In the order of the enumerators.
  static const std::array<LevelRow, EnumInfo<Level>::kValues.size()> kRows = {{
      {"Builds its own lines along the edges, hardly watches yours, and overlooks the diagonals.",
       {.limits = kEveryPlainCard,
        .handicap = {.overlooks_cell = 70, .overlooks_diagonal = 95, .noise = kLogOddsUnit * 20 / 100},
        .line_worth = NewCarelessWorth(/*rival_attention=*/2, /*jack_thrift=*/10),
        .line_weights = LineWeights(kFondOfEdges, TunedWeights())}},
      {"Prefers its own lines to watching yours, misses some chances and misjudges close calls.",
       {.limits = kEveryPlainCard,
        .handicap = {.overlooks_cell = 55, .overlooks_diagonal = 52, .noise = kLogOddsUnit * 8 / 100},
        .line_worth = NewCarelessWorth(/*rival_attention=*/28, /*jack_thrift=*/100)}},
      {"Looks three moves ahead (minimax on cell values) and counts the cards played.",
       {.limits = kNarrow, .root_moves = 3, .root_margin = kWon / 20, .depth = 3}},
      {"Judges each move by a network that learned the game by self-play.",
       {.evaluation = Evaluation::kLearned, .limits = kWide}},
      {"Plays its best moves out with that network, over many deals of the unseen cards.",
       {.evaluation = Evaluation::kLearned,
        .limits = kWide,
        .root_moves = 7,
        .root_margin = kWon / 10,
        .rollout_nodes = 4800}},
  }};
  return kRows[static_cast<size_t>(level)];
}

}  // namespace

std::string_view DescriptionOf(Level level) { return RowFor(level).description; }

SearchSettings SettingsFor(const Options& options) {
  SearchSettings settings = RowFor(options.level).settings;
  if (options.cell_values) {
    settings.line_weights = LineWeights(*options.cell_values, TunedWeights());
    settings.evaluation = Evaluation::kCellValues;
  }
  settings.evaluation = options.evaluation.value_or(settings.evaluation);

  // Rollouts have no depth to set and need the network, so either override asks for minimax.
  if (settings.rollout_nodes > 0 && (options.depth > 0 || settings.evaluation != Evaluation::kLearned)) {
    settings.rollout_nodes = 0;
    settings.depth = RowFor(Level::kMedium).settings.depth;
    settings.root_moves = RowFor(Level::kHard).settings.root_moves;
  }
  if (options.depth > 0) settings.depth = options.depth;
  return settings;
}

}  // namespace sequence
