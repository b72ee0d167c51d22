#include "engine/search/style.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "engine/rules/sequences.h"

namespace sequence {
namespace {

constexpr Breadth kBreadth = {.own = {0, 0, 2, 2, 2, 2, 1, 1}, .hidden = {0, 5, 3, 3, 2, 2, 1, 1}};
constexpr Quota kQuickLook = {.plain = 8, .wild = 3, .removals = 2, .total = kCells};
constexpr Quota kWideLook = {.plain = 16, .wild = 8, .removals = 6, .total = kCells};

struct LevelRow {
  std::string_view name;
  std::string_view description;
  Style style;
};

constexpr std::array<LevelRow, kLevels.size()> kLevelTable = {{
    {"beginner",
     "Builds its own lines, hardly watches yours, and often overlooks a diagonal.",
     {.quota = kQuickLook,
      .root_moves = 4,
      .breadth = kBreadth,
      .node_budget = 200,
      .flaws = {.rival_attention = 10, .overlooks_diagonal = 70, .noise = kScoreUnit * 30 / 100},
      .eager = true}},
    {"easy",
     "Sees most threats, but prefers its own lines and misjudges close calls.",
     {.quota = kQuickLook,
      .root_moves = 4,
      .breadth = kBreadth,
      .node_budget = 200,
      .flaws = {.rival_attention = 50, .overlooks_diagonal = 30, .noise = kScoreUnit * 12 / 100},
      .eager = true}},
    {"medium",
     "Three-ply minimax on cell values, weighing replies by the cards still unseen.",
     {.depth = 3, .quota = kQuickLook, .root_moves = 4, .breadth = kBreadth, .node_budget = 500}},
    {"hard",
     "Judges each move by a network that learned the game by self-play.",
     {.evaluation = Evaluation::kLearned,
      .quota = kWideLook,
      .root_moves = 4,
      .breadth = kBreadth,
      .node_budget = 200}},
    {"expert",
     "Plays its best moves out with that network, over hundreds of deals of the unseen cards.",
     {.evaluation = Evaluation::kLearned,
      .rollout_rounds = 1,
      .quota = kWideLook,
      .root_moves = 5,
      .breadth = kBreadth,
      .node_budget = 10'000}},
}};

const LevelRow& RowOf(Level level) { return kLevelTable[static_cast<int>(level)]; }

}  // namespace

std::string_view NameOf(Level level) { return RowOf(level).name; }
std::string_view DescriptionOf(Level level) { return RowOf(level).description; }

Style StyleFor(const Options& options) {
  Style style = RowOf(options.level).style;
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
    style.depth = RowOf(Level::kMedium).style.depth;
  }
  if (options.depth > 0) style.depth = options.depth;
  if (options.depth > 0 || drops_rollouts) {
    style.node_budget = RowOf(Level::kHard).style.node_budget;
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
