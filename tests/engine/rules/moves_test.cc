#include "engine/rules/moves.h"

#include <map>
#include <set>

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
      ASSERT_TRUE(move.sequences.empty() || CellsThatCompleteLines(table.position()).Has(move.cell));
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

TEST(Table, EveryCardIsInOnePlace) {
  int reshuffles = 0;
  ForRandomPositions(60, 2, [&](const Table& table) {
    const View view = table.MoverView();
    Cards rest = Cards::BothDecks();
    for (const Card card : table.discards()) rest.Remove(card);
    rest.Remove(view.hand);
    ASSERT_TRUE(rest == view.unseen);
    ASSERT_EQ(view.hand.size(), HandSizeFor(table.players()));
    reshuffles += table.reshuffled() ? 1 : 0;
  });
  EXPECT_GT(reshuffles, 0);
}

}  // namespace
}  // namespace sequence
