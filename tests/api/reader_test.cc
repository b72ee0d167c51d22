// What the search is told about the cards. The rest of a reading shows in replies, and is tested there.
#include "engine/api/reading/reader.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tools/table/random_rules.h"

namespace sequence::api {
namespace {

constexpr Card kFiveOfHearts = BoardCard('5', 'H');  // on cells 44 and 68

View ViewOf(const msg::Position& sent, bool expect_no_warning = false) {
  Reading reading;
  Read({}, sent, Purpose::kFindMove, reading);
  EXPECT_TRUE(reading.problems.ok());
  EXPECT_TRUE(!expect_no_warning || reading.problems.warnings().empty());
  return reading.view;
}

Cards Unseen(const std::vector<int>& chips, const std::vector<std::string>& hand,
             const std::vector<std::string>& discards, bool reshuffled = false) {
  return ViewOf(msg::Position{.teams = {{.chips = chips}, {}},
                              .to_move = 0,
                              .hand = hand,
                              .discards = discards,
                              .reshuffled = reshuffled})
      .unseen;
}

TEST(UnseenCards, AChipThatNoDiscardExplainsUsesUpACopy) {
  EXPECT_EQ(Unseen({44}, {"2S"}, {}).Count(kFiveOfHearts), 1);
  EXPECT_EQ(Unseen({44, 68}, {"2S"}, {"5H"}).Count(kFiveOfHearts), 0);
  EXPECT_EQ(Unseen({44, 68}, {"5H"}, {}).Count(kFiveOfHearts), 0);
}

TEST(UnseenCards, ItsOwnCardOrAWildJackExplainsAChip) {
  EXPECT_EQ(Unseen({44}, {"2S"}, {"5H"}).Count(kFiveOfHearts), 1);
  EXPECT_EQ(Unseen({44}, {"2S"}, {"JD"}).Count(kFiveOfHearts), 2);
  EXPECT_EQ(Unseen({44}, {"2S"}, {"JS"}).Count(kFiveOfHearts), 1);
}

TEST(UnseenCards, AWildJackGoesFirstToAChipWithNoCopyLeft) {
  EXPECT_EQ(Unseen({1, 44}, {"5H", "5H"}, {"JD"}).Count(BoardCard('2', 'S')), 1);
}

TEST(UnseenCards, ChipsSayNothingAfterAShuffle) {
  EXPECT_EQ(Unseen({44, 68}, {"2S"}, {}, true).Count(kFiveOfHearts), 2);
}

// As a front end that keeps everything would send it.
msg::Position PositionOf(const Table& table) {
  const Position& position = table.position();
  msg::Position sent{.to_move = position.to_move,
                     .players = table.players(),
                     .reshuffled = table.reshuffled(),
                     .exchanged = position.exchanged};
  for (Team team = 0; team < position.teams; ++team) {
    sent.teams.push_back({.chips = ListCells(Board::Printed(), position.chips[team]),
                          .sequences = ListLines(Board::Printed(), position.sequences[team])});
  }
  for (const Card card : table.hand().distinct())
    sent.hand.insert(sent.hand.end(), table.hand().Count(card), NameOf(card));
  for (const Card card : table.MoverView().discards) sent.discards.push_back(NameOf(card));
  return sent;
}

TEST(Reader, AWholeHistoryGivesJustWhatThePlayerKnows) {
  Random random(1);
  int reshuffles = 0;
  for (int game = 0; game < 100; ++game) {
    const Seating seating = kSeatings[game % kSeatings.size()];
    Table table(PrintedRules(seating.teams), seating, random.Next());
    while (!table.over()) {
      ASSERT_TRUE(ViewOf(PositionOf(table), /*expect_no_warning=*/true) == table.MoverView())
          << "game " << game << ", turn " << table.turns();
      const std::vector<Move> moves = LegalMoves(table.rules(), table.position(), table.hand());
      table.Play(moves[random.Below(static_cast<int>(moves.size()))]);
    }
    reshuffles += table.reshuffled() ? 1 : 0;
  }
  EXPECT_GT(reshuffles, 0);
}

}  // namespace
}  // namespace sequence::api
