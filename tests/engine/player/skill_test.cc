#include "engine/player/skill.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "engine/player/game_review.h"
#include "engine/player/open_lines.h"
#include "gmock/gmock.h"
#include "tests/engine/support.h"
#include "tools/arena/player.h"

namespace sequence {
namespace {

struct Verdict {
  double accuracy = 0;
  double strength = 0;
};

Verdict MeanVerdict(const arena::Player& player, const std::string& rival, int games) {
  const arena::Player other = *arena::MakePlayer(rival);
  Random random(1);
  Verdict mean;
  for (int game = 0; game < games; ++game) {
    Skill skill;
    int64_t nodes = 0;
    for (Table table({}, {}, random.Next()); !table.over();) {
      const View view = table.MoverView();
      const bool own = view.position.to_move == game % 2;
      const Move move = (own ? player : other)(table.rules(), view, random).move;
      if (own) skill += SkillOf(table.rules(), view, move, nodes);
      EXPECT_LE(std::exchange(nodes, 0), SkillBudget());
      table.Play(move);
    }
    mean.accuracy += AccuracyOf(skill) / games;
    mean.strength += static_cast<double>(StrengthOf(skill)) / games;
  }
  return mean;
}

TEST(Skill, TellsWeakPlayersApartWhoeverTheRivalAndFindsTheirStrength) {
  double below = 0;
  for (const int strength : {10, 30, 50, 70, 90}) {
    const arena::Player player = *arena::MakePlayer(std::to_string(strength));
    const Verdict hard = MeanVerdict(player, "hard", 250);
    EXPECT_GE(hard.accuracy, std::exchange(below, hard.accuracy) + 5) << strength;
    EXPECT_NEAR(MeanVerdict(player, "beginner", 250).accuracy, hard.accuracy, 4) << strength;
    EXPECT_NEAR(hard.strength, strength, 6);
  }
}

TEST(Skill, IsAtItsEndsForUselessPlayAndForTheHints) {
  const auto useless = [](const Rules& rules, const View& view, Random& /*random*/) {
    const OpenLines open(rules, view);
    return RatedMove{std::ranges::min(LegalMoves(rules, view.position, view.hand), {}, [&](const Move& move) {
      return std::pair(IsJack(move.card), open.Of(move).builds.chips + open.Of(move).blocks.chips);
    })};
  };
  EXPECT_THAT(MeanVerdict(useless, "hard", 30), testing::FieldsAre(testing::Lt(25), testing::Lt(10)));
  const auto hinted = [](const Rules& rules, const View& view, Random& /*random*/) {
    return ChooseMove(rules, view, {.level = Level::kHard}).best;
  };
  EXPECT_THAT(MeanVerdict(hinted, "easy", 4), testing::FieldsAre(100, 100));
}

TEST(WhatDecided, WeighsTheWinnersLuckAgainstItsPlay) {
  const auto decided = [](std::vector<TeamReview> teams) {
    GameReview game;
    std::ranges::copy(teams, game.teams.begin());
    return WhatDecided(game, 0);
  };
  EXPECT_EQ(decided({{9, 0.4, 0.3}, {9, 0.2, -0.3}}), DecidedBy::kLuck);
  EXPECT_EQ(decided({{9, 0.1, -0.2}, {9, 1.0, 0.2}}), DecidedBy::kPlay);
  EXPECT_EQ(decided({{9, 0.1, 0.2}, {9, 0.4, -0.1}}), DecidedBy::kBoth);
  EXPECT_EQ(decided({{9, 0.1, 0.2}, {9, 0.6, 0.0}, {9, 0.0, 0.0}}), DecidedBy::kBoth);
  EXPECT_EQ(decided({{}, {9, 0.9, 0.1}}), DecidedBy::kPlay);
  EXPECT_EQ(decided({{9, 0.1, std::nullopt}, {9, 0.9, 0.1}}), std::nullopt);
  EXPECT_EQ(decided({}), std::nullopt);
}

}  // namespace
}  // namespace sequence
