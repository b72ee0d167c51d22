#include "engine/search/style.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "engine/rules/sequences.h"

namespace sequence {
namespace {

constexpr Breadth kBreadth = {.own = {0, 0, 2, 2, 2, 2, 1, 1}, .hidden = {0, 5, 3, 3, 2, 2, 1, 1}};

constexpr CandidateLimits kEveryPlainCard = {.plain = 16, .wild = 1, .removals = 1, .total = kCells};
constexpr CandidateLimits kQuickLook = {.plain = 8, .wild = 3, .removals = 2, .total = kCells};
constexpr CandidateLimits kWideLook = {.plain = 16, .wild = 8, .removals = 6, .total = kCells};

// A beginner is drawn along the edges, to the free corners.
constexpr CellValues kFondOfEdges = [] {
  CellValues values{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    values[cell] = RowOf(cell) % (kSide - 1) == 0 || ColumnOf(cell) % (kSide - 1) == 0 ? 20 : 1;
  }
  return values;
}();

struct LevelRow {
  std::string_view name;
  std::string_view description;
  Style style;
};

constexpr std::array<LevelRow, kLevels.size()> kLevelTable = {{
    {"beginner",
     "Builds its own lines along the edges, hardly watches yours, and overlooks the diagonals.",
     {.limits = kEveryPlainCard,
      .root_moves = 4,
      .breadth = kBreadth,
      .node_budget = 200,
      .flaws = {.rival_attention = 2,
                .jack_thrift = 10,
                .overlooks_cell = 70,
                .overlooks_diagonal = 95,
                .noise = kLogOddsUnit * 20 / 100},
      .rules_of_thumb = true,
      .cell_values = &kFondOfEdges}},
    {"easy",
     "Prefers its own lines to watching yours, misses some chances and misjudges close calls.",
     {.limits = kEveryPlainCard,
      .root_moves = 4,
      .breadth = kBreadth,
      .node_budget = 200,
      .flaws = {.rival_attention = 28,
                .overlooks_cell = 55,
                .overlooks_diagonal = 52,
                .noise = kLogOddsUnit * 8 / 100},
      .rules_of_thumb = true}},
    {"medium",
     "Looks three moves ahead (minimax on cell values) and counts the cards played.",
     {.depth = 3, .limits = kQuickLook, .root_moves = 4, .breadth = kBreadth, .node_budget = 500}},
    {"hard",
     "Judges each move by a network that learned the game by self-play.",
     {.evaluation = Evaluation::kLearned,
      .limits = kWideLook,
      .root_moves = 4,
      .breadth = kBreadth,
      .node_budget = 200}},
    {"expert",
     "Plays its best moves out with that network, over many deals of the unseen cards.",
     {.evaluation = Evaluation::kLearned,
      .rollout_rounds = 1,
      .limits = kWideLook,
      .root_moves = 5,
      .breadth = kBreadth,
      .node_budget = 5000}},
}};

const LevelRow& RowFor(Level level) { return kLevelTable[static_cast<int>(level)]; }

}  // namespace

std::string_view NameOf(Level level) { return RowFor(level).name; }
std::string_view DescriptionOf(Level level) { return RowFor(level).description; }

Style StyleFor(const Options& options) {
  Style style = RowFor(options.level).style;
  if (options.cell_values) {
    style.cell_values = &*options.cell_values;
    style.evaluation = Evaluation::kCellValues;
  }
  style.evaluation = options.evaluation.value_or(style.evaluation);

  // Rollouts have no depth to set and need the network, so either override asks for minimax.
  const bool drops_rollouts =
      style.rollout_rounds > 0 && (options.depth > 0 || style.evaluation != Evaluation::kLearned);
  if (drops_rollouts) {
    style.rollout_rounds = 0;
    style.depth = RowFor(Level::kMedium).style.depth;
  }
  if (options.depth > 0) style.depth = options.depth;
  if (options.depth > 0 || drops_rollouts) {
    style.node_budget = RowFor(Level::kHard).style.node_budget;
    for (int depth = style.depth; depth > 1; depth -= 2)
      style.node_budget += style.root_moves * MostNodes(style.breadth, depth);
  }
  return style;
}

int64_t NodesPerExtraMove(const Style& style) {
  // A move is first glanced at, once for each way to lock.
  return kMaxWaysToLock +
         (style.rollout_rounds > 0 ? style.node_budget / 10 : MostNodes(style.breadth, style.depth));
}

int64_t NodeBudget(const Options& options) {
  const Style style = StyleFor(options);
  return style.node_budget + options.alternatives * NodesPerExtraMove(style);
}

}  // namespace sequence
