// What the coach says of positions, checked against a naive scan of the board.
#include "engine/player/assess.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "gmock/gmock.h"
#include "tests/engine/model/model_lines.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

using model::ChipsIfOpen;
using model::Finishers;

TEST(Threats, AreTheCellsThatFinishAnOpenFour) {
  int wins = 0;
  int others = 0;
  ForRandomPositions(60, 22, [&](const Table& table) {
    const Rules& rules = table.rules();
    const View view = WithoutHand(table.MoverView());
    const std::vector<Threat> threats = ThreatsIn(rules, view);
    size_t next = 0;
    for (Team team = 0; team < view.position.teams; ++team) {
      for (const Cell cell : Finishers(rules, view.position, team)) {
        ASSERT_LT(next, threats.size());
        const Threat& threat = threats[next++];
        ASSERT_EQ(std::pair(threat.team, threat.cell), std::pair(team, cell));
        const model::Five& line = model::AllLines(rules)[threat.line];
        EXPECT_TRUE(model::Has(line, cell));
        EXPECT_EQ(ChipsIfOpen(rules, view.position, team, line), line.size() - 1);
        Position position = view.position;
        position.to_move = team;
        const Position after = model::After(rules, position, {MoveKind::kPlace, kWildJack, cell});
        EXPECT_EQ(threat.wins, after.sequences[team].size() >= rules.sequences_to_win);
        EXPECT_EQ(threat.chance > 0,
                  view.unseen.Has(rules.layout.CardAt(cell)) || view.unseen.Has(kWildJack));
        ++(threat.wins ? wins : others);
      }
    }
    EXPECT_EQ(next, threats.size());
  });
  EXPECT_GT(std::min(wins, others), 100);
}

TEST(Assess, TheChancesOfTheTeamsAreShares) {
  Random random(2);
  ForRandomPositions(10, 27, [&](const Table& table) {
    if (!random.Chance(10)) return;
    View view = WithoutHand(table.MoverView());
    if (random.Chance(10)) view.unseen = {};
    const std::vector<double> chances = PublicWinProbabilities(table.rules(), view);
    EXPECT_THAT(chances, testing::AllOf(testing::SizeIs(view.position.teams), testing::Each(testing::Ge(0))));
    EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-9);
  });
}

}  // namespace
}  // namespace sequence
