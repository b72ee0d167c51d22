#include "tools/calibration/calibration.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "tools/calibration/people.h"
#include "tools/support/parallel.h"
#include "tools/support/progress.h"
#include "tools/table/table.h"

namespace sequence::calibration {
namespace {

constexpr int kFewestCases = 30;
// A case is the first of its sort from a turn drawn below this. A turn drawn from the finished game would
// favour short games, and so the hidden cards that made them short.
constexpr int kTurns = 50;

struct Case {
  std::string row;
  double claimed;
  double happened;
};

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
  return table.winner() ? static_cast<double>(table.winner() == team) : 1.0 / table.position().teams;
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

void Row::Add(double claimed, double happened) {
  ++cases_;
  claimed_ += claimed;
  happened_ += happened;
  squared_differences_ += (claimed - happened) * (claimed - happened);
}

double Row::Margin() const {
  const auto cases = static_cast<double>(cases_);
  const double variance = squared_differences_ / cases - std::pow(Claimed() - Happened(), 2);
  return 1.96 * std::sqrt(std::max(variance, 0.0) / std::max(cases - 1, 1.0));
}

bool Row::Holds(double tolerance) const {
  return cases_ >= kFewestCases && std::abs(Claimed() - Happened()) <= tolerance + Margin();
}

Review ReviewAsHard(const Rules& rules, const View& view, const Move& move) {
  return ReviewMove(rules, view, move, Level::kHard);
}

std::vector<Row> Calibrate(const Reviewer& reviewer, int64_t games, uint64_t seed, int threads) {
  std::vector<std::vector<Case>> cases(games);
  Progress progress(games);
  InParallel(games, threads, [&](int64_t game) {
    cases[game] = CasesOfGame(reviewer, Random(Mix(seed, game)));
    progress.Add(1);
  });
  std::map<std::string, Row> by_name;
  for (const std::vector<Case>& of_game : cases) {
    for (const Case& each : of_game)
      by_name.try_emplace(each.row, each.row).first->second.Add(each.claimed, each.happened);
  }
  std::vector<Row> rows;
  for (const auto& [name, row] : by_name) rows.push_back(row);
  return rows;
}

}  // namespace sequence::calibration
