#include "engine/api/reading/read_options.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/player/dial.h"

namespace sequence::api {
namespace {

constexpr double kMaxSentCellValue = 100;

std::optional<CellValues> ReadCellValues(const Board& board, const std::vector<double>& sent,
                                         Problems& problems) {
  if (sent.empty()) return std::nullopt;
  if (std::ssize(sent) != board.size()) {
    problems.Add(ProblemKind::kOutOfRange, {"search.cellValues"},
                 "has {} numbers; send one for each of the {} cells, corners included", sent.size(),
                 board.size());
    return std::nullopt;
  }
  // Only their proportions count, so the largest sets the scale and small ones do not round to nothing.
  const double largest = std::ranges::max(sent);
  CellValues values{};
  for (const Cell cell : board.cells()) {
    const double value = sent[board.NumberOf(cell)];
    if (std::isnan(value) || value < 0 || value > kMaxSentCellValue) {
      problems.AddAt({cell}, ProblemKind::kOutOfRange, {"search.cellValues", board.NumberOf(cell)},
                     "{} is out of range; send a number from 0 to 100", value);
    } else if (value > 0) {
      values[cell] = static_cast<int>(std::lround(value / largest * kMaxCellValue));
    }
  }
  return values;
}

void RefuseBesideStrength(std::string_view other, const Field* parent, Problems& problems) {
  problems.Add(ProblemKind::kContradiction, {"strength", -1, parent},
               "stands in place of {}; send one of the two", other);
}

// The fields that a request for a move and a seat have in common.
Options ReadPlayer(const auto& sent, const Field* parent, Problems& problems) {
  if (sent.strength) {
    problems.CheckRange({"strength", -1, parent}, *sent.strength, kMinStrength, kMaxStrength);
    if (sent.level) RefuseBesideStrength("level", parent, problems);
  }
  const Options options = {
      .level = sent.level.value_or(Options().level), .strength = sent.strength, .style = sent.style};
  if (sent.style && !sent.strength && EffectiveStrength(options) == kMaxStrength) {
    problems.Add(ProblemKind::kContradiction, {"style", -1, parent},
                 "{} has no style; send it with a strength, or with LEVEL_BEGINNER or LEVEL_EASY",
                 InfoOf(options.level).name);
  }
  return options;
}

}  // namespace

Options ReadOptions(const msg::ChooseMoveRequest& request, const Board& board, Problems& problems) {
  const msg::SearchOptions& search = request.search;
  problems.CheckRange({"alternatives"}, request.alternatives, 0, kMaxAlternatives);
  if (search.depth != 0) problems.CheckRange({"search.depth"}, search.depth, 1, kMaxDepth);
  Options options = ReadPlayer(request, nullptr, problems);
  if (request.strength && OverridesLevel(search)) RefuseBesideStrength("search", nullptr, problems);
  options.seed = request.seed;
  options.alternatives = request.alternatives;
  options.depth = search.depth;
  options.evaluation = search.evaluation;
  options.cell_values = ReadCellValues(board, search.cell_values, problems);
  if (options.cell_values && options.evaluation == Evaluation::kLearned) {
    problems.Add(ProblemKind::kContradiction, {"search.cellValues"},
                 "the learned evaluation uses no cell values; leave out these or search.evaluation");
  }
  return options;
}

Options ReadComputer(const msg::Computer& computer, const Field& field, Problems& problems) {
  return ReadPlayer(computer, &field, problems);
}

Level ReadReviewLevel(std::optional<Level> level, Problems& problems) {
  if (level && level != Level::kHard && level != Level::kExpert) {
    problems.Add(ProblemKind::kOutOfRange, {"level"},
                 "{} is too weak to review a move; send LEVEL_HARD or LEVEL_EXPERT", InfoOf(*level).name);
  }
  return level.value_or(Level::kHard);
}

void CheckTimeLimit(int time_limit_ms, Problems& problems) {
  if (time_limit_ms >= 0) return;
  problems.Add(ProblemKind::kOutOfRange, {"timeLimitMs"},
               "{} is negative; send a number of milliseconds, or 0 for no limit", time_limit_ms);
}

}  // namespace sequence::api
