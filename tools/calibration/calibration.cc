#include "tools/calibration/calibration.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "tools/calibration/people.h"
#include "tools/table/random_rules.h"

namespace sequence::calibration {
namespace {

// A case is the first of its sort from a turn drawn below this. A turn drawn from the finished game would
// favour short games, and so the hidden cards that made them short.
constexpr int kTurns = 50;

struct Conditions {
  std::string_view name;
  Seating seating;
  Rules rules;
};

Conditions DrawConditions(Random& random) {
  switch (random.Below(6)) {
    case 0:
      return {"partners", {3 + random.Below(4), 2}, PrintedRules(2)};
    case 1:
      return {"three teams", {3 + random.Below(4), 3}, Rules({.sequences_to_win = 1 + random.Below(2)}, 3)};
    case 2:
      return {"house rules", {2, 2}, RandomHouseRules(random)};
    default:
      return {"two players", {2, 2}, PrintedRules(2)};
  }
}

void PlayAsHard(Table& table) {
  table.Play(ChooseMove(table.rules(), table.MoverView(), {.level = Level::kHard}).best.move);
}

// The mover's share of the game.
double ResultAfter(Table table, const Move& move) {
  const Team team = table.position().to_move;
  for (table.Play(move); !table.over();) PlayAsHard(table);
  return table.ShareOf(team);
}

// What good play never does, and so what self-play alone would not show the network.
std::optional<std::string_view> OddityOf(const Table& table, const Move& move) {
  const int spent = move.card == kWildJack ? 1 : 0;
  if (table.hand().Count(kWildJack) - spent >= 3) return "keeps three wild jacks";
  if (spent > 0 && table.turns() < 10) return "spends a wild jack early";
  return std::nullopt;
}

std::vector<Case> CasesOfGame(const Reviewer& reviewer, Random random) {
  const Conditions conditions = DrawConditions(random);
  const Person& person = People()[random.Below(static_cast<int>(People().size()))];
  const Team team = random.Below(conditions.seating.teams);
  const int first_turn = random.Below(kTurns);
  std::vector<Case> cases;
  std::set<std::string_view> met;
  const auto is_first = [&](std::string_view sort) { return met.insert(sort).second; };

  const auto examine = [&](const Table& table, const Move& move) {
    const std::optional<std::string_view> oddity = OddityOf(table, move);
    if (table.turns() < first_turn && !oddity) return;
    const Review review = reviewer(table.rules(), table.MoverView(), move);
    const double chance = review.played.win_probability;
    if (oddity && is_first(*oddity))
      cases.push_back(
          {absl::StrCat("chance, a move that ", std::string(*oddity)), chance, ResultAfter(table, move)});
    if (table.turns() < first_turn) return;
    const std::string table_name(conditions.name);
    if (is_first("any move")) {
      const double result = ResultAfter(table, move);
      // Of three teams, one seldom has a chance of 80%.
      const int top = conditions.seating.teams == 3 ? 60 : 80;
      const int from = std::min(20 * static_cast<int>(5 * chance), top);
      cases.push_back(
          {absl::StrCat("chance, ", table_name, ", ", from, "-", from == top ? 100 : from + 20, "%"), chance,
           result});
      cases.push_back({absl::StrCat("chance, someone who ", person.name), chance, result});
    }
    const std::string_view grade = InfoOf(review.grade).label;
    if (review.grade != Grade::kBest && is_first(grade)) {
      cases.push_back({absl::StrCat("loss, ", table_name, ", ", std::string(grade)), review.loss,
                       ResultAfter(table, review.best.move) - ResultAfter(table, move)});
    }
  };

  for (Table table(conditions.rules, conditions.seating, random.Next()); !table.over();) {
    if (table.position().to_move != team) {
      PlayAsHard(table);
      continue;
    }
    const Move move = person.choose(table.rules(), table.MoverView(), random);
    if (move.cell != kNoCell) examine(table, move);
    table.Play(move);
  }
  return cases;
}

}  // namespace

Review ReviewAsHard(const Rules& rules, const View& view, const Move& move) {
  return ReviewMove(rules, view, move, Level::kHard);
}

std::vector<Row> Calibrate(const Reviewer& reviewer, int64_t games, uint64_t seed, int threads) {
  return Tabulate([&](Random random) { return CasesOfGame(reviewer, random); }, games, seed, threads);
}

}  // namespace sequence::calibration
