#include "engine/hands/history.h"

#include <vector>

#include "engine/hands/prospects.h"
#include "engine/rules/sequences.h"
#include "gmock/gmock.h"
#include "tests/engine/support.h"
#include "tools/arena/baselines.h"

namespace sequence {
namespace {

using testing::ElementsAre, testing::FieldsAre;

TEST(History, GivesEachDiscardItsTurnThroughJacksAndExchanges) {
  // After a turn each, X plays 2S, and O spends a wild jack on the other 2S. X exchanges its dead 2S and
  // plays 3S, which O removes.
  Position position;
  position.chips = {CellSet{4, 1}, CellSet{7, 86}};
  const History history = HistoryOf({}, Discarded(Holding(position, "9D"), "5S 8S 2S wild 2S 3S remove"));
  const auto on_3s = testing::AnyOf(2, 85);
  EXPECT_THAT(
      history.turns,
      ElementsAre(FieldsAre(kRemovingJack, on_3s, false), FieldsAre(BoardCard('3', 'S'), on_3s, true),
                  FieldsAre(kWildJack, 86, false), FieldsAre(BoardCard('2', 'S'), 1, false),
                  FieldsAre(BoardCard('8', 'S'), 7, false), FieldsAre(BoardCard('5', 'S'), 4, false)));
  EXPECT_TRUE(history.start.Taken().empty());
}

TEST(History, StopsAtADiscardThatFitsNoChip) {
  Position position;
  position.chips = {CellSet{1, 2}, CellSet{3, 4}};
  const History history = HistoryOf({}, Discarded(Holding(position, "9D"), "2S 4S KH 5S"));
  EXPECT_THAT(history.turns, ElementsAre(FieldsAre(BoardCard('5', 'S'), 4, false)));
  EXPECT_THAT(history.start.Taken(), ElementsAre(1, 2, 3));
}

TEST(History, ReadsNearlyEveryTurnOfRealGamesRightly) {
  Random random(1);
  int turns = 0;
  int right = 0;
  for (int game = 0; game < 200; ++game) {
    const Seating seating = kSeatings[game % kSeatings.size()];
    const Rules rules = game % 3 == 0 ? RandomHouseRules(random) : PrintedRules(seating.teams);
    std::vector<Move> played;
    for (Table table(rules, seating, game); !table.over() && !table.reshuffled();) {
      const History history = HistoryOf(rules, table.MoverView());
      for (size_t ago = 0; ago < played.size(); ++ago, ++turns) {
        if (ago >= history.turns.size()) continue;
        const Move& move = played[played.size() - 1 - ago];
        const PastTurn& turn = history.turns[ago];
        right += turn.card == move.card && turn.cell == move.cell ? 1 : 0;
      }
      const Move move = arena::GreedyMove(rules, table.MoverView(), random);
      if (!KeepsTurn(rules, move)) played.push_back(move);
      table.Play(move);
    }
  }
  EXPECT_GT(turns, 100'000);
  EXPECT_GT(right, 0.8 * turns);
}

TEST(Prospects, FollowAChipAsARecountDoes) {
  Random random(2);
  int compared = 0;
  ForRandomPositions(20, 3, [&](const Table& table) {
    const std::vector<Move> moves = LegalMoves(table.rules(), table.position(), table.hand());
    const Move& move = moves[random.Below(std::ssize(moves))];
    Position after = table.position();
    MakeMove(table.rules(), after, move);
    const bool places = move.kind == MoveKind::kPlace;
    if (move.cell == kNoCell || (!places && after.sequences != table.position().sequences)) return;
    Prospects followed(table.rules(), table.position());
    const Team owner = (places ? after : table.position()).OwnerOf(move.cell);
    followed.Change(owner, move.cell, places ? 1 : -1);
    for (const Line line : move.sequences)
      followed.Bar(owner, table.rules().board().LinesClashingWith(table.rules().sharing, line));
    const Prospects recounted(table.rules(), after);
    for (const Cell cell : EmptyCells(table.rules(), after)) {
      int all = 0;
      for (Team team = 0; team < after.teams; ++team) {
        ASSERT_EQ(followed.Of(team, cell), recounted.Of(team, cell));
        all += recounted.Of(team, cell);
      }
      ASSERT_EQ(followed.OfAll(cell), all);
    }
    ++compared;
  });
  EXPECT_GT(compared, 500);
}

}  // namespace
}  // namespace sequence
