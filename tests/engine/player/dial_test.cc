#include "engine/player/dial.h"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "engine/player/choice.h"
#include "engine/player/open_lines.h"
#include "gmock/gmock.h"
#include "tests/engine/support.h"
#include "tools/arena/match.h"

namespace sequence {
namespace {

Move MoveAt(int strength, const View& view, int seed, const Rules& rules = {}) {
  return ChooseMove(rules, view, {.strength = strength, .seed = seed}).best.move;
}

TEST(Dial, AtAnyStrengthTakesAWinAndErrsOnlyWithAPoint) {
  Random random(1);
  int wins = 0;
  int errors = 0;
  int jacks = 0;
  ForRandomPositions(100, 23, [&](const Table& table) {
    const Rules& rules = table.rules();
    const View view = table.MoverView();
    const int seed = random.Below(1000);
    const Move move = MoveAt(1 + random.Below(kMaxStrength), view, seed, rules);
    const std::vector<Move> legal = LegalMoves(rules, view.position, view.hand);
    EXPECT_EQ(Wins(rules, view.position, move), CanWin(table));
    wins += CanWin(table) ? 1 : 0;
    EXPECT_FALSE(move.card == kWildJack && view.hand.Has(rules.layout.CardAt(move.cell)));
    if (move.cell == kNoCell || move == MoveAt(kMaxStrength, view, seed, rules)) return;

    ++errors;
    jacks += IsJack(move.card) ? 1 : 0;
    const OpenLines open(rules, view);
    const auto [builds, blocks] = open.Of(move);
    for (const Move& plain : legal) {
      if (plain.kind != MoveKind::kPlace || IsJack(plain.card)) continue;
      const MoveLines its = open.Of(plain);
      if (IsJack(move.card)) {
        EXPECT_TRUE(builds.chips > its.builds.chips || blocks.chips > its.blocks.chips ||
                    move.sequences.size() > plain.sequences.size());
      } else if (its.builds.chips > 0 || its.blocks.chips > 0) {
        EXPECT_TRUE(builds.chips > 0 || blocks.chips > 0);
      }
    }
  });
  EXPECT_GT(wins, 30);
  EXPECT_GT(errors, 1000);
  EXPECT_GT(jacks, 100);
}

TEST(Dial, ScoreAndDefenceGrowWithStrength) {
  std::vector<double> weaker = {0, 0, 0};
  for (const char* strength : {"1", "50", "90"}) {
    const arena::MatchResult result =
        arena::PlayMatch(*arena::MakePlayer(strength), *arena::MakePlayer("greedy"), {.games = 2000});
    const auto share = [](arena::Defences::Count count) {
      return static_cast<double>(count.stopped) / static_cast<double>(count.turns);
    };
    const std::vector<double> now = {result.score, share(result.defences.with_plain_card),
                                     share(result.defences.with_jack_alone)};
    EXPECT_THAT(now, testing::Pointwise(testing::Gt(), weaker)) << strength;
    weaker = now;
  }
}

TEST(Styles, ShowAndKeepToTheScale) {
  const auto [builder, blocker, gambler] = [] {
    std::array<arena::MatchResult, 3> results;
    for (const EnumValue<Style>& style : EnumInfo<Style>::kValues) {
      const arena::Player player = *arena::MakePlayer("75:style=" + std::string(style.label));
      results[style.number - 1] = arena::PlayMatch(player, *arena::MakePlayer("greedy"), {.games = 1000});
      EXPECT_NEAR(results[style.number - 1].score, 0.421, 0.015 + results[style.number - 1].margin);
    }
    return results;
  }();
  EXPECT_GT(blocker.manner.BlockShare(), 1.5 * builder.manner.BlockShare());
  EXPECT_LT(2 * gambler.manner.TurnsPerJack(),
            std::min(builder.manner.TurnsPerJack(), blocker.manner.TurnsPerJack()));
}

TEST(Styles, TakeAWinNeverPutAJackOnAHeldCardAndAreGoneAt100) {
  Random random(3);
  ForRandomPositions(30, 29, [&](const Table& table) {
    const View view = table.MoverView();
    Options options = {
        .strength = 1 + random.Below(99), .style = static_cast<Style>(random.Below(3)), .seed = 1};
    const Move move = ChooseMove(table.rules(), view, options).best.move;
    EXPECT_EQ(Wins(table.rules(), view.position, move), CanWin(table));
    EXPECT_FALSE(move.card == kWildJack && view.hand.Has(table.rules().layout.CardAt(move.cell)));
    options.strength = kMaxStrength;
    EXPECT_EQ(ChooseMove(table.rules(), view, options).best.move,
              MoveAt(kMaxStrength, view, 1, table.rules()));
  });
}

TEST(Dial, ItsTopIsHardAndTheWeakLevelsArePointsOnIt) {
  ForRandomPositions(5, 24, [&](const Table& table) {
    const View view = table.MoverView();
    for (const Level level : {Level::kBeginner, Level::kEasy, Level::kHard}) {
      EXPECT_EQ(ChooseMove(table.rules(), view, {.level = level, .seed = 3}).best.move,
                MoveAt(StrengthOf(level), view, 3, table.rules()));
    }
  });
}

TEST(Seed, VariesPlayAtEveryStrengthAndLevel) {
  std::vector<Options> players = {{.strength = 1}, {.strength = 50}, {.strength = 99}};
  for (const Level level : kEveryLevel) players.push_back({.level = level});
  for (Options options : players) {
    const bool costly = options.level == Level::kExpert;
    int positions = 0;
    int varied = 0;
    ForRandomPositions(costly ? 1 : 6, 25, [&](const Table& table) {
      std::set<Cell> cells;
      for (options.seed = 1; options.seed <= 4; ++options.seed)
        cells.insert(ChooseMove(table.rules(), table.MoverView(), options).best.move.cell);
      ++positions;
      varied += cells.size() > 1 ? 1 : 0;
    });
    EXPECT_GT(varied, positions / 20) << InfoOf(options.level).label << " " << options.strength.value_or(0);
  }
}

TEST(Alternatives, AreDifferentIdeasWithAWildJackInHand) {
  const View view =
      Holding({.chips = {CellSet{41, 42, 43, 52}, CellSet{27, 55, 56, 57}}}, "wild wild wild 9S QD 2C 7D");
  for (const Level level : kEveryLevel) {
    const Choice choice = ChooseMove({}, view, {.level = level, .alternatives = 8});
    ASSERT_THAT(choice.alternatives, testing::SizeIs(8));
    EXPECT_LE(
        std::ranges::count(choice.alternatives, kWildJack, [](const RatedMove& m) { return m.move.card; }),
        2);
  }
}

}  // namespace
}  // namespace sequence
