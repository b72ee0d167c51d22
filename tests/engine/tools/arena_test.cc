#include <cmath>
#include <string>
#include <utility>

#include "gmock/gmock.h"
#include "tests/engine/support.h"
#include "tools/arena/baselines.h"
#include "tools/arena/luck.h"
#include "tools/arena/match.h"

namespace sequence::arena {
namespace {

MatchResult Play(const std::string& first, const std::string& second, int games, int threads = 2) {
  return PlayMatch(*MakePlayer(first), *MakePlayer(second), {.games = games, .threads = threads});
}

TEST(Arena, ThreadsDoNotChangeTheScore) {
  const MatchResult one = Play("easy", "greedy", 100, 1);
  const MatchResult three = Play("easy", "greedy", 100, 3);
  EXPECT_EQ(one.score, three.score);
  EXPECT_EQ(one.margin, three.margin);
}

TEST(Arena, APlayerWithoutChanceTiesWithItselfOverBothSidesOfADeal) {
  const Player fixed = [](const Rules& rules, const View& view, Random&) {
    return ChooseMove(rules, view, {.depth = 1}).best;
  };
  const MatchResult result = PlayMatch(fixed, fixed, {.games = 41});
  EXPECT_EQ(result.games, 40);
  EXPECT_EQ(result.score, 0.5);
}

TEST(Arena, LuckNarrowsTheIntervalAndLeavesTheScore) {
  const Player hard = *MakePlayer("hard");
  const Player greedy = *MakePlayer("greedy");
  const MatchResult plain = PlayMatch(hard, greedy, {.games = 400});
  const MatchResult adjusted = PlayMatch(hard, greedy, {.adjusts_for_luck = true, .games = 400});
  EXPECT_LT(adjusted.margin, 0.85 * plain.margin);
  EXPECT_NEAR(adjusted.score, plain.score, plain.margin);
}

TEST(Luck, AveragesNothingOverTheCardsThatCouldBeDrawn) {
  Random random(1);
  double sum = 0;
  double squares = 0;
  ForRandomPositions(30, 19, [&](const Table& table) {
    const double luck = LuckOfDraw(table, GreedyMove(table.rules(), table.MoverView(), random));
    sum += luck;
    squares += luck * luck;
  });
  EXPECT_GT(squares, 1);
  EXPECT_LT(std::abs(sum), 3 * std::sqrt(squares));
}

TEST(Arena, NamesWhatItCannotUse) {
  EXPECT_THAT(std::string(MakePlayer("master").status().message()), testing::HasSubstr("master"));
  EXPECT_THAT(std::string(MakePlayer("medium:depth=9").status().message()), testing::HasSubstr("depth=9"));
  EXPECT_THAT(std::string(MakePlayer("hard:weights=nowhere").status().message()),
              testing::HasSubstr("nowhere"));
}

TEST(Baselines, GreedyFinishesItsLineWithoutAJack) {
  Random random(1);
  EXPECT_EQ(GreedyMove({}, Holding(FromDiagram("* X X X"), "wild 5S 5H"), random),
            (Move{MoveKind::kPlace, BoardCard('5', 'S'), 4, {LineFrom(0, 4)}}));
}

TEST(Baselines, GreedyCountsOnlyWhatTheRulesCount) {
  Random random(1);
  // 5S is on cell 4, beside the row, and 4H on cell 45.
  const View corner = Holding({.chips = {CellSet{1, 2, 3, 42, 43, 44}, {}}}, "5S 4H");
  EXPECT_EQ(GreedyMove({}, corner, random).cell, 4);
  EXPECT_EQ(GreedyMove(Rules({.corners = Corners::kBlocked}), corner, random).cell, 45);

  const View six = Holding(FromDiagram("* . . . . . . . . *\n.\n. X X X .\n.\nX X X X X"), "4D 4H");
  EXPECT_EQ(GreedyMove({}, six, random).cell, 24);
  EXPECT_EQ(GreedyMove(Rules({.sharing = Sharing::kAny}), six, random).cell, 45);
}

// Seeded, so these cannot flake. scripts/strength measures the real margins.
TEST(Strength, EachQuickLevelBeatsTheOneBelow) {
  for (const auto& [better, worse] : {std::pair{"beginner", "random"},
                                      {"easy", "beginner"},
                                      {"medium", "easy"},
                                      {"medium", "greedy"},
                                      {"hard", "medium"}}) {
    const MatchResult result = Play(better, worse, 1500);
    EXPECT_GT(result.score - result.margin, 0.5) << better << " against " << worse;
  }
}

TEST(Strength, MediumSeldomStallsAmongThreeTeamsThatNeedTwoSequences) {
  const Player medium = *MakePlayer("medium");
  const MatchResult result = PlayMatch(
      medium, medium, {.rules = Rules({.sequences_to_win = 2}, 3), .seating = {3, 3}, .games = 450});
  EXPECT_LT(result.draws, result.games * 7 / 100);
}

}  // namespace
}  // namespace sequence::arena
