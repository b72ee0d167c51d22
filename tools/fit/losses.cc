#include <cmath>

#include "engine/player/review.h"
#include "tools/calibration/people.h"
#include "tools/fit/fits.h"
#include "tools/fit/least_squares.h"

namespace sequence::fit {
namespace {

// Smaller gaps would cost as much to play out, and say less.
constexpr double kLeastGap = 0.05;
constexpr int kMovesPerGame = 4;

struct Example {
  Rules rules;
  Seating seating;
  float gap;   // by the network
  float lost;  // when both moves were played out
};

double ResultAfter(Table table, const Move& move) {
  const Team team = table.position().to_move;
  for (table.Play(move); !table.over();) table.Play(HardMove(table));
  return table.ShareOf(team);
}

void AddExamples(Random random, std::vector<Example>& examples) {
  const int teams = random.Chance(75) ? 2 : 3;
  const Seating seating = {teams + (random.Chance(65) ? 0 : 1 + random.Below(4)), teams};
  Rules rules = random.Chance(40) ? RandomHouseRules(random) : PrintedRules(teams);
  if (teams == 3) rules.sequences_to_win = random.Chance(70) ? 1 : 2;
  const auto& people = calibration::People();
  const calibration::Person& person = people[random.Below(static_cast<int>(people.size()))];
  const Team team = random.Below(teams);
  const int first_turn = random.Below(40);
  int left = kMovesPerGame;
  for (Table table(rules, seating, random.Next()); !table.over() && left > 0;) {
    const bool is_person = table.position().to_move == team;
    const Move move = is_person ? person.choose(rules, table.MoverView(), random) : HardMove(table);
    if (is_person && move.cell != kNoCell && table.turns() >= first_turn) {
      const Review review = ReviewMove(rules, table.MoverView(), move, Level::kHard);
      if (review.gap >= kLeastGap && review.played.score > -1) {
        const double lost = ResultAfter(table, review.best.move) - ResultAfter(table, move);
        examples.push_back({rules, seating, static_cast<float>(review.gap), static_cast<float>(lost)});
        --left;
      }
    }
    table.Play(move);
  }
}

}  // namespace

std::string FitLosses(const Plan& plan) {
  const std::vector<Example> examples = Gather<Example>(
      plan.games, plan.threads,
      [&](int64_t game, std::vector<Example>& found) { AddExamples(Random(Mix(plan.seed, game)), found); });
  GapShares shares = FittedGapShares();
  const std::vector<Field> fields = {{"usual", shares.usual, 20, 100},
                                     {"partners", shares.partners, 20, 100},
                                     {"three_teams", shares.three_teams, 20, 100},
                                     {"longer_game", shares.longer_game, 20, 100},
                                     {"other_house_rules", shares.other_house_rules, 20, 100}};
  const auto errors = [&] {
    std::vector<float> all;
    all.reserve(examples.size());
    // Weighted so that the few huge gaps do not decide the share.
    for (const auto& [rules, seating, gap, lost] : examples)
      all.push_back((static_cast<float>(LossOfGap(gap, shares, rules, seating)) - lost) / std::sqrt(gap));
    return all;
  };
  Minimise(fields, errors, plan.rounds);
  return Spell(fields);
}

}  // namespace sequence::fit
