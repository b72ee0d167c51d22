// What the search is told about the cards. The rest of a reading shows in replies, and is tested there.
#include "engine/reading/reader.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tools/table/table.h"

namespace sequence::reading {
namespace {

constexpr Card kFiveOfHearts = BoardCard('5', 'H');  // on cells 44 and 68

Cards Unseen(const std::vector<int>& chips, std::vector<std::string_view> hand,
             std::vector<std::string_view> discards, bool reshuffled = false) {
  const SentPosition position{.teams = {{.chips = chips}, {}},
                              .to_move = 0,
                              .hand = std::move(hand),
                              .discards = std::move(discards),
                              .reshuffled = reshuffled};
  const Reading reading = Read({}, position, Purpose::kFindMove);
  EXPECT_TRUE(reading.problems.ok());
  return reading.view.unseen;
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

// Sends a table's position as a front end that keeps everything would.
Reading ReadTable(const Table& table) {
  const Position& position = table.position();
  std::vector<std::string> names;
  names.reserve(kCards);
  for (Card card = 0; card < kCards; ++card) names.push_back(NameOf(card));
  std::vector<std::vector<int>> lists;
  const auto keep = [&](const CellSet& cells) -> std::span<const int> {
    std::vector<int>& list = lists.emplace_back();
    for (const Cell cell : cells) list.push_back(cell);
    return list;
  };
  SentPosition sent{.to_move = position.to_move,
                    .players = table.players(),
                    .reshuffled = table.reshuffled(),
                    .exchanged = position.exchanged};
  for (Team team = 0; team < position.teams; ++team) {
    sent.teams.push_back({.chips = keep(position.chips[team])});
    for (const Line line : position.sequences[team])
      sent.teams.back().sequences.push_back(keep(CellSetOf(line)));
  }
  for (const Card card : table.hand().distinct())
    sent.hand.insert(sent.hand.end(), table.hand().Count(card), names[card]);
  for (const Card card : table.discards()) sent.discards.emplace_back(names[card]);
  return Read({}, sent, Purpose::kFindMove);
}

TEST(Reader, AWholeHistoryGivesJustWhatThePlayerKnows) {
  Random random(1);
  int reshuffles = 0;
  for (int game = 0; game < 100; ++game) {
    const Seating seating = kSeatings[game % kSeatings.size()];
    Table table(PrintedRules(seating.teams), seating, random.Next());
    while (!table.over()) {
      const Reading reading = ReadTable(table);
      ASSERT_TRUE(reading.problems.ok() && reading.problems.warnings().empty()) << "game " << game;
      ASSERT_TRUE(reading.view == table.MoverView()) << "game " << game << ", turn " << table.turns();
      const std::vector<Move> moves = LegalMoves(table.rules(), table.position(), table.hand());
      table.Play(moves[random.Below(static_cast<int>(moves.size()))]);
    }
    reshuffles += table.reshuffled() ? 1 : 0;
  }
  EXPECT_GT(reshuffles, 0);
}

}  // namespace
}  // namespace sequence::reading
