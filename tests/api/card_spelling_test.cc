#include "engine/api/reading/card_spelling.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cctype>
#include <string>
#include <vector>

#include "engine/api/reading/cursor.h"
#include "engine/api/text.h"
#include "engine/rules/random.h"

namespace sequence::api {
namespace {

using testing::HasSubstr;

// The card's name, with a question mark if it drew a warning.
std::string Read(const std::string& text) {
  Problems problems;
  const Face face = ReadCard(text, {"card"}, problems);
  EXPECT_EQ(face, ReadCard(text));
  EXPECT_EQ(face != kNoFace, problems.ok()) << text;
  return face == kNoFace ? "refused" : NameOfFace(face) + (problems.warnings().empty() ? "" : "?");
}

std::string Refusal(const std::string& text) {
  Problems problems;
  ReadCard(text, {"card"}, problems);
  return problems.List().at(0).message;
}

void ExpectRead(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, card] : cases) EXPECT_EQ(Read(text), card) << text;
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
    {"D", "diamond", "Diamonds", "diams", "♦", "♢", "♦\uFE0F"},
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
            name + "-01", name + " (2)", "/img/cards/" + name + ".svg", "C:\\cards\\" + name + "_2.PNG",
            "card-" + name, "mini_0047_" + name + ".png", "Big Red Deck 37 " + name}) {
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
  EXPECT_EQ(Read("5Ha"), "5H");
  EXPECT_EQ(Read("kingS_c"), "KS");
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
                           "1X",         "S0",    "15H",  "S15",           "J10",         "J3",
                           "J1D",        "joker", "star", "card_back.png", "Ace of Cups", "10 Spadez",
                           "wilderness", "AS KD", "2S3S", "2S/3S",         "2S,3S",       "10♠♥",
                           "5H!"}) {
    EXPECT_EQ(Read(text), "refused") << text;
  }
}

TEST(CardSpelling, ReadsWhatComesAfterAPrefix) {
  ExpectRead({{"cardClubs10.png", "TC"},
              {"card rank-2 spades", "2S"},
              {"cardAS", "AS"},
              {"CARD5H", "5H"},
              {"PNGHeartsQ", "QH"},
              {"deck1-5H", "5H"},
              {"deck2-5H", "5H"},
              {"deck1_spades_K", "KS"},
              {"deck2-S5", "5S"},
              {"deck0H2", "2H"},
              {"#47:KD", "KD"},
              {"карта_7♠", "7S"},
              {"card_wild_3", "wild"},
              {"suit-clubs-king", "KC"}});
}

TEST(CardSpelling, RefusesAPrefixThatMayBePartOfTheCard) {
  for (const char* text :
       {"queen_5H", "hearts_big_5S", "15H2", "knight_of_hearts_2", "of_hearts_2", "OfClub2", "03_2D"}) {
    EXPECT_EQ(Read(text), "refused") << text;
  }
}

TEST(CardSpelling, RefusesDigitsThatRunOnPastARank) {
  for (const char* text : {"D52", "S21", "S102", "card_D52", "hearts_37", "52D"})
    EXPECT_EQ(Read(text), "refused") << text;
}

TEST(CardSpelling, ReadsZeroForTenOnlyInACode) {
  ExpectRead({{"0S", "TS"},
              {"0h", "TH"},
              {"img/0D.png", "TD"},
              {"0♣", "TC"},
              {"0_spades", "refused"},
              {"0spades", "refused"},
              {"00S", "refused"}});
}

TEST(CardSpelling, ReadsUnicodesPlayingCards) {
  const std::array<std::string, 4> suits = {"🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮", "🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾", "🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎",
                                            "🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞"};
  for (size_t suit = 0; suit < suits.size(); ++suit) {
    for (size_t rank = 0; rank < kRankSpellings.size(); ++rank)
      EXPECT_EQ(Read(suits[suit].substr(4 * rank, 4)), kRankSpellings[rank][0] + kSuits[suit]);
  }
  for (const char* back_knight_or_joker : {"🂠", "🂬", "🂿", "🃏", "🃟", "🃠"})
    EXPECT_EQ(Read(back_knight_or_joker), "refused");
}

TEST(CardSpelling, AJacksStatedJobBeatsItsSuit) {
  for (const char* text :
       {"JH_wild", "Hearts JackTwoEye", "wild_JS", "jack_of_spades (two-eyed)", "hearts_two_eyed_jack",
        "S_2_eyes", "JH-1-wild.png", "cards/wild/JH.png", "🂻_wild", "card_JS_2eye", "JD_not_one_eyed"}) {
    EXPECT_EQ(Read(text), "wild") << text;
  }
  for (const char* text : {"JD_remove", "Clubs JackOneEye", "one-eyed jack of diamonds", "JC anti-wild",
                           "antiWild", "JD_not_wild", "JH_noWild", "JH_isWild_false"}) {
    EXPECT_EQ(Read(text), "remove") << text;
  }
  ExpectRead({{"wild_west/JH.png", "JH"}, {"JH_wildlife", "JH"}});
}

TEST(CardSpelling, WarnsWhereTheTextCanBeTwoCards) {
  ExpectRead({{"2S7", "2S?"},
              {"card5_H7", "5H?"},
              {"card_S7H", "7S?"},
              {"KHWild", "KH?"},
              {"0S2", "TS?"},
              {"🂡🂢", "AS?"},
              {"2-S-K", "2S?"},
              {"5_H2", "5H?"},
              {"c_5H", "5C?"},
              {"S7H", "7S?"},
              {"5H_wild", "5H?"},
              {"wild_5H", "wild?"},
              {"wild_one_eyed", "wild?"},
              {"ad_card_5H", "AD?"}});
  ExpectRead({{"2S2", "2S"},
              {"5H2", "5H"},
              {"5H_7", "5H"},
              {"JS4", "JS"},
              {"ace_of_spades2", "AS"},
              {"10-spades-a", "TS"},
              {"king_clubs_7", "KC"}});
  EXPECT_THAT(Refusal("2S7"), HasSubstr("\"2S7\" could be 2S or 7S"));
}

TEST(CardSpelling, AHashAfterACardIsNoCard) {
  Random random(1);
  const auto hex = [&](int length) {
    std::string digits(length, '0');
    for (char& digit : digits) digit = "0123456789abcdef"[random.Below(16)];
    return digits;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    for (const std::string& text :
         {"/static/KH." + hex(8) + ".png", "king_of_hearts." + hex(20) + ".svg",
          "cardHeartsK-" + hex(8) + ".png", "card-K-hearts-" + hex(8), "KH.png?v=" + hex(2)}) {
      ASSERT_EQ(Read(text), "KH") << text;
    }
  }
}

// A decoration may be anything, even a part of another card. One case is left out, as no reader could tell it
// apart: a prefix before "H2" or "Ha" can give the very text of another heart with a copy's mark, "5H2".
TEST(CardSpelling, NoDecorationYieldsAnotherCardWithoutAWarning) {
  const std::vector<std::string> decorations = {
      "card", "Card", "img",  "mini", "deck", "alt", "rank",   "suit", "face", "x",    "b", "c",
      "d",    "s",    "H",    "as",   "ad",   "hq",  "0",      "1",    "2",    "3",    "7", "10",
      "12",   "47",   "0047", "v2",   "2x",   "Q",   "hearts", "♣",    "wild", "3f9a", "é"};
  const std::vector<std::string> joints = {"", " ", "_", "-"};
  Random random(1);
  const auto any = [&](const auto& list) { return list[random.Below(static_cast<int>(list.size()))]; };
  std::vector<std::string> misread;
  int read_rightly = 0;
  constexpr int kTrials = 200'000;
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::vector<std::string> ranks = any(kRankSpellings);
    const std::vector<std::string> suits = any(kSuitSpellings);
    const bool suit_first = random.Chance(50);
    const std::string rank = any(ranks);
    const std::string joint = any(joints);
    std::string text = suit_first ? any(suits) + joint + rank : rank + joint + any(suits);
    const std::string card = ranks[0] + suits[0];
    std::string prefix;
    for (int words = random.Below(3); words > 0; --words)
      prefix += any(decorations) + any(std::array{" ", "_", "-"});
    // A word may also run into a name that starts with a capital or a digit.
    if (!IsLower(text[0]) && random.Chance(25)) prefix += any(std::array{"card", "img", "my"});
    text.insert(0, prefix);
    for (int words = random.Below(3); words > 0; --words)
      text += any(std::array{" ", "_", "-", "."}) + any(decorations);

    const std::string read = Read(text);
    read_rightly += read == card ? 1 : 0;
    const bool same_text_as_a_copy = suit_first && !prefix.empty() && (ranks[0] == "2" || rank == "a");
    const bool job_stated = ranks[0] == "J" && read == "wild" && text.find("wild") != std::string::npos;
    const bool told = read == "refused" || read.ends_with('?');
    if (read != card && !told && !same_text_as_a_copy && !job_stated) misread.push_back(text + " as " + read);
  }
  EXPECT_THAT(misread, testing::IsEmpty()) << misread.size();
  EXPECT_GT(read_rightly, kTrials / 3);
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
