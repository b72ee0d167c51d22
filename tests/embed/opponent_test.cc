#include "sequence/opponent.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace sequence::opponent {
namespace {

using ::testing::AnyOf;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::IsEmpty;
using ::testing::SizeIs;

auto OneAt(const std::string& field) { return ElementsAre(Field(&Error::field, field)); }

// The second team is to move, and cell 4 would finish its line from the corner.
Request OneChipShort(std::vector<std::string> hand) {
  return {.position = {.teams = {{}, {.chips = {1, 2, 3}}}, .to_move = 1, .hand = std::move(hand)}};
}

TEST(Embed, TakesAWinAndSpellsTheCardAsTheHandDid) {
  Request request = OneChipShort({"7H", "Jack of Clubs"});
  request.rules.sequences_to_win = 1;
  const Reply reply = ChooseMove(request);
  ASSERT_TRUE(reply.ok());
  EXPECT_EQ(reply.move.kind, MoveKind::kPlace);
  EXPECT_EQ(reply.move.card, "Jack of Clubs");
  EXPECT_EQ(reply.move.hand_index.value(), 1);
  EXPECT_THAT((std::array{*reply.move.cell, *reply.move.row, *reply.move.column}), ElementsAre(4, 0, 4));
  EXPECT_THAT(reply.move.sequences, ElementsAre(Field(&Line::cells, ElementsAre(0, 1, 2, 3, 4))));
  EXPECT_EQ(reply.reason, Reason::kWins);
  EXPECT_EQ(reply.score, 1);
}

TEST(Embed, TheRulesSayWhichJacksRemove) {
  Request request = OneChipShort({"JC"});
  request.rules.removing_jacks = RemovingJacks::kBlack;
  const Move pass = ChooseMove(request).move;
  EXPECT_EQ(pass.kind, MoveKind::kPass);
  EXPECT_FALSE(pass.cell || pass.hand_index);

  request.position.to_move = 0;
  EXPECT_EQ(ChooseMove(request).move.kind, MoveKind::kRemove);
}

TEST(Embed, SequencesAndFlagsLockChipsUnlessSequencesAreBreakable) {
  const std::vector<int> chips = {1, 2, 3, 4};
  for (const Team& rival :
       {Team{.chips = chips, .sequences = {{chips}}}, Team{.chips = chips, .locked = chips}}) {
    Request request = {.position = {.teams = {{}, rival}, .to_move = 0, .hand = {"JS"}}};
    EXPECT_EQ(ChooseMove(request).reason, Reason::kNoMove);
    request.rules.breakable_sequences = true;
    EXPECT_EQ(ChooseMove(request).reason, Reason::kBreaksLine);
  }
}

TEST(Embed, ExchangesADeadCardWhenTheRulesAllow) {
  // Cells 1 and 86 show the two of spades.
  Request request = {.position = {.teams = {{}, {.chips = {1, 86}}}, .to_move = 0, .hand = {"7H", "2S"}}};
  EXPECT_EQ(ChooseMove(request).move.kind, MoveKind::kExchange);
  request.position.exchanged = true;
  EXPECT_EQ(ChooseMove(request).move.kind, MoveKind::kPlace);
  request.position.exchanged = false;
  request.rules.dead_cards = DeadCards::kKept;
  EXPECT_EQ(ChooseMove(request).move.kind, MoveKind::kPlace);
}

TEST(Embed, RatesAlternatives) {
  Request request = OneChipShort({"7H", "QS"});
  request.alternatives = 2;
  const Reply reply = ChooseMove(request);
  ASSERT_THAT(reply.alternatives, SizeIs(2));
  EXPECT_THAT(reply.alternatives[0].move.card, AnyOf("7H", "QS"));
  EXPECT_NE(reply.alternatives[0].move.cell.value(), reply.move.cell.value());
}

TEST(Embed, AStoppedSearchStillMoves) {
  Request request = OneChipShort({"7H", "QS", "2D", "JC"});
  request.level = Level::kExpert;
  const Reply reply = ChooseMove(request, [] { return true; });
  EXPECT_TRUE(reply.stats.cut_short);
  EXPECT_EQ(reply.move.kind, MoveKind::kPlace);
}

TEST(Embed, WhatTheCallersFunctionThrowsComesBack) {
  Request request = OneChipShort({"7H", "QS", "2D"});
  request.level = Level::kExpert;
  const auto throws = []() -> bool { throw std::out_of_range("enough"); };
  EXPECT_THROW(ChooseMove(request, throws), std::out_of_range);
}

TEST(Embed, WhatIsOddIsPlayedWithAWarning) {
  Request request = OneChipShort({"7H"});
  request.position.teams[0].chips = {99};
  const Reply reply = ChooseMove(request);
  EXPECT_THAT(reply.errors, IsEmpty());
  EXPECT_THAT(reply.warnings, ElementsAre(Field(&Problem::field, "position.teams[0].chips[0]")));
}

TEST(Embed, HasTheOtherCallsToo) {
  const Position position = OneChipShort({"5S", "7H"}).position;
  const Move wins = {.card = "5S", .cell = 4};
  EXPECT_THAT(ListMoves({.position = position}).moves, SizeIs(4));
  EXPECT_THAT(ApplyMove({.position = position, .move = wins}).move.sequences, SizeIs(1));
  EXPECT_TRUE(ValidatePosition({.position = position}).valid);
  EXPECT_EQ(AssessPosition({.position = position}).threats.at(0).cell, 4);
  const auto review = ReviewMove({.position = position, .move = wins});
  EXPECT_EQ(ReviewGame({.position = position, .steps = {{wins, position.hand}}}).moves.at(0).review.loss,
            review.loss);
  EXPECT_THAT(review.played.explanation.text, testing::HasSubstr("sequence"));
  EXPECT_THAT(GetInfo({}).levels, SizeIs(5));
  const std::vector<std::string> board = {"X", "X", "", "O", "O", "", "", "", ""};
  EXPECT_EQ(tictactoe::ChooseMove({board, "X", tictactoe::Player::kPerfect}).cell, "A3");
  EXPECT_FALSE(tictactoe::Analyze({board}).over);
}

TEST(Embed, BadInputIsNamed) {
  EXPECT_THAT(ChooseMove({}).errors, OneAt("position.hand"));
  EXPECT_THAT(ChooseMove(OneChipShort({"7H", "11X"})).errors, OneAt("position.hand[1]"));
  EXPECT_THAT(ChooseMove({.position = {.hand = {"7H"}, .discards = {"?"}}}).errors,
              OneAt("position.discards[0]"));
  EXPECT_THAT(ChooseMove({.position = {.players = 13, .hand = {"7H"}}}).errors, OneAt("position.players"));
  EXPECT_THAT(ChooseMove({.rules = {.layout = {"AS"}}, .position = {.hand = {"7H"}}}).errors,
              OneAt("rules.layout"));
  EXPECT_THAT(ChooseMove({.level = static_cast<Level>(200)}).errors, OneAt("level"));
  EXPECT_THAT(ReviewGame({.steps = {{}, {Move{static_cast<MoveKind>(9)}}}}).errors,
              OneAt("steps[1].move.kind"));
  EXPECT_THAT(ChooseMove({.position = {.hand = {"7H"}}, .alternatives = 17}).errors, OneAt("alternatives"));
}

}  // namespace
}  // namespace sequence::opponent
