#include "engine/api/reading/card_spelling.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cctype>
#include <string>
#include <vector>

#include "engine/api/text.h"

namespace sequence::api {
namespace {

using testing::HasSubstr;

std::string Read(const std::string& text) {
  const Face face = ReadCard(text);
  return face == kNoFace ? "refused" : NameOfFace(face);
}

std::string Refusal(const std::string& text) {
  Problems problems;
  ReportUnreadableCard(text, {"card"}, problems);
  return problems.List().at(0).message;
}

// The first spelling of each is its canonical one.
const std::vector<std::vector<std::string>> kRankSpellings = {
    {"A", "ace", "Aces"},  {"2", "02", "two", "Twos"}, {"3", "03", "three"},   {"4", "four", "Fours"},
    {"5", "five"},         {"6", "six", "Sixes"},      {"7", "seven"},         {"8", "eight"},
    {"9", "09", "nine"},   {"T", "10", "ten", "Tens"}, {"J", "jack", "Jacks"}, {"Q", "queen"},
    {"K", "king", "Kings"}};
const std::vector<std::vector<std::string>> kSuitSpellings = {
    {"S", "spade", "Spades", "♠", "♤", "♠\uFE0F"},
    {"H", "heart", "Hearts", "♥", "♡", "♥\uFE0E"},
    {"D", "diamond", "Diamonds", "♦", "♢", "♦\uFE0F"},
    {"C", "club", "Clubs", "♣", "♧", "♣\uFE0F"}};

std::string InCase(std::string text, int (*change)(int)) {
  for (char& c : text) c = static_cast<char>(change(static_cast<unsigned char>(c)));
  return text;
}

void ExpectEveryForm(const std::string& rank, const std::string& suit, const std::string& card) {
  for (const char* joint : {"", " ", "-", "_", " of ", "_of_", "Of", " - "}) {
    for (const std::string& name : {rank + joint + suit, suit + joint + rank}) {
      for (const std::string& text :
           {name, InCase(name, ::tolower), InCase(name, ::toupper), " " + name + "\n", name + "_alt",
            name + "-01", name + " (2)", "/img/cards/" + name + ".svg", "C:\\cards\\" + name + "_2.PNG"}) {
        ASSERT_EQ(Read(text), card) << text;
      }
    }
  }
}

TEST(CardSpelling, ReadsEveryCardInEveryForm) {
  for (const auto& ranks : kRankSpellings) {
    for (const auto& suits : kSuitSpellings) {
      for (const std::string& rank : ranks) {
        for (const std::string& suit : suits) ExpectEveryForm(rank, suit, ranks[0] + suits[0]);
      }
    }
  }
}

TEST(CardSpelling, ReadsCopyMarksWithoutASeparator) {
  EXPECT_EQ(Read("2S1"), "2S");
  EXPECT_EQ(Read("JS2"), "JS");
  EXPECT_EQ(Read("S21"), "2S");
  EXPECT_EQ(Read("S102"), "TS");
  EXPECT_EQ(Read("J24"), "wild");
  EXPECT_EQ(Read("2Dalt"), "2D");
  EXPECT_EQ(Read("H10b"), "TH");
  EXPECT_EQ(Read("queenOfClubsCopy"), "QC");
  EXPECT_EQ(Read("AS-d2"), "AS");
}

TEST(CardSpelling, ReadsJacksByTheirJob) {
  for (const char* text : {"wild", "WILD", "two-eyed", "twoEyedJack", "2 eyed jack", "J2", "j2_3",
                           "jack_wild", "wild-4", "wildcard", "img/two_eyed.png"}) {
    EXPECT_EQ(Read(text), "wild") << text;
  }
  for (const char* text :
       {"remove", "One-Eyed", "one_eyed_jack", "J1", "jack-one-eyed", "remove2", "removing jack"}) {
    EXPECT_EQ(Read(text), "remove") << text;
  }
}

TEST(CardSpelling, RefusesWhatIsNotExactlyOneCard) {
  for (const char* text : {"",           " ",     "J",    "jack",          "10",          "spades",
                           "1X",         "0S",    "15H",  "S15",           "J10",         "J3",
                           "J1D",        "joker", "star", "card_back.png", "Ace of Cups", "10 Spadez",
                           "wilderness", "AS KD", "2S3S", "2S/3S",         "2S,3S",       "10♠♥",
                           "5H!"}) {
    EXPECT_EQ(Read(text), "refused") << text;
  }
}

TEST(CardSpelling, SaysWhatToSendForABareNumber) {
  for (const char* text : {"S1", "1S", "12H", "H-13", "spade_01.png", "11 of clubs", "14D"}) {
    EXPECT_EQ(Read(text), "refused") << text;
    EXPECT_THAT(Refusal(text), testing::AllOf(HasSubstr(text), HasSubstr("send A, J, Q or K")));
  }
}

TEST(CardSpelling, StopsAtTheStringLimit) {
  std::string text = "5H";
  text.resize(kMaxStringBytes, '_');
  EXPECT_EQ(Read(text), "5H");
  EXPECT_EQ(Read(text + "_"), "refused");
  EXPECT_THAT(Refusal(text + "_"), HasSubstr("129 bytes"));
}

TEST(CardSpelling, TheRulesSayWhichJacksRemove) {
  const auto removers = [](RemovingJacks rule) {
    std::string suits;
    for (const char suit : kSuits) {
      if (CardOf(ReadCard(std::string{'J', suit}), rule) == kRemovingJack) suits += suit;
    }
    return suits;
  };
  EXPECT_EQ(removers(RemovingJacks::kOneEyed), "SH");
  EXPECT_EQ(removers(RemovingJacks::kRed), "HD");
  EXPECT_EQ(removers(RemovingJacks::kBlack), "SC");
}

TEST(Quote, EscapesWhatATerminalOrALogWouldObey) {
  EXPECT_EQ(Quote("a\n\x1B[0m\xC2\x9B\xFF♠"), R"("a\x0A\x1B[0m\xC2\x9B\xFF♠")");
  EXPECT_EQ(Printable("♠♠♠", 7), "♠♠...");
}

}  // namespace
}  // namespace sequence::api
