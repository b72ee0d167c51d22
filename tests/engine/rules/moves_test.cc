#include "engine/rules/moves.h"

#include <map>
#include <set>
#include <vector>

#include "engine/rules/sequences.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_rules.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

TEST(Moves, ListsAndResultsAgreeWithTheModel) {
  std::map<MoveKind, int> kinds;
  int sequences_made = 0;
  int sequences_broken = 0;
  ForRandomPositions(120, 1, [&](const Table& table) {
    std::set<model::Play> listed;
    for (const Move& move : LegalMoves(table.rules(), table.position(), table.hand())) {
      const model::Play play = {move.kind, move.card, move.cell};
      ASSERT_TRUE(listed.insert(play).second);
      Position after = table.position();
      MakeMove(table.rules(), after, move);
      ASSERT_TRUE(after == model::After(table.rules(), table.position(), play));
      ASSERT_TRUE(move.sequences.empty() ||
                  CellsThatCompleteLines(table.rules(), table.position()).Has(move.cell));
      ++kinds[move.kind];
      sequences_made += move.sequences.size();
      sequences_broken += move.kind == MoveKind::kRemove && table.position().locked.Has(move.cell) ? 1 : 0;
    }
    ASSERT_EQ(listed, model::LegalPlays(table.rules(), table.position(), table.hand()));
  });
  EXPECT_THAT(kinds, testing::SizeIs(4));
  EXPECT_GT(sequences_made, 100);
  EXPECT_GT(sequences_broken, 10);
}

TEST(Moves, AnExchangeKeepsTheTurnOnce) {
  Position position;
  position.chips = {CellSet{44}, CellSet{68}};
  const Cards hand = Holding(position, "5H 5H").hand;
  const Move exchange = {MoveKind::kExchange, BoardCard('5', 'H')};
  EXPECT_THAT(LegalMoves({}, position, hand), testing::ElementsAre(exchange, Move{}));
  MakeMove({}, position, exchange);
  EXPECT_EQ(position.to_move, 0);
  EXPECT_THAT(LegalMoves({}, position, hand), testing::ElementsAre(Move{}));
}

TEST(Seating, UnequalTeamsTakeTurnsAsTeams) {
  std::vector<int> seats(12);
  for (int turn = 0; turn < 12; ++turn) seats[turn] = Seating{5, 2}.SeatAt(turn);
  EXPECT_THAT(seats, testing::ElementsAre(0, 1, 2, 3, 4, 1, 0, 3, 2, 1, 4, 3));
}

TEST(Seating, AViewKnowsWhenItsPlayerMovesAgain) {
  int unequal = 0;
  ForRandomPositions(40, 6, [&](const Table& table) {
    const View view = table.MoverView();
    const Seating seating = {view.players, view.position.teams};
    ASSERT_EQ(table.seat() % seating.teams, view.position.to_move);
    std::set<int> seats;
    for (int ply = 0; ply < 2 * kMaxPlayers; ++ply) {
      const bool own_turn = seating.SeatAt(table.turns() + ply) == table.seat();
      ASSERT_EQ(SeatAfter(view, ply) == 0, own_turn);
      ASSERT_EQ(ply % PliesPerRound(view) == 0, own_turn);
      seats.insert(SeatAfter(view, ply));
    }
    ASSERT_THAT(seats,
                testing::AllOf(testing::SizeIs(view.players), testing::Each(testing::Lt(view.players))));
    unequal += seating.players % seating.teams;
  });
  EXPECT_GT(unequal, 0);
}

TEST(Table, EveryCardIsInOnePlace) {
  int reshuffles = 0;
  ForRandomPositions(60, 2, [&](const Table& table) {
    const View view = table.MoverView();
    Cards rest = table.rules().layout.deck();
    for (const Card card : view.discards) rest.Remove(card);
    rest.Remove(view.hand);
    ASSERT_TRUE(rest == view.unseen);
    ASSERT_EQ(view.hand.size(), HandSizeFor(table.rules(), table.players()));
    reshuffles += table.reshuffled() ? 1 : 0;
  });
  EXPECT_GT(reshuffles, 0);
}

}  // namespace
}  // namespace sequence
