// The words that a card's spelling is made of.
#pragma once

#include <array>
#include <string_view>

#include "engine/api/reading/card_spelling.h"

namespace sequence::api {

struct Word {
  std::string_view text;  // in lower case
  int meaning;
};

// Where one word starts another, the longer comes first. A rank is an index into kRanks, and a suit into
// kSuits.
inline constexpr auto kRankWords = std::to_array<Word>(
    {{"aces", 0},   {"ace", 0},    {"twos", 1},  {"two", 1},    {"threes", 2}, {"three", 2},  {"fours", 3},
     {"four", 3},   {"fives", 4},  {"five", 4},  {"sixes", 5},  {"six", 5},    {"sevens", 6}, {"seven", 6},
     {"eights", 7}, {"eight", 7},  {"nines", 8}, {"nine", 8},   {"tens", 9},   {"ten", 9},    {"queens", 10},
     {"queen", 10}, {"kings", 11}, {"king", 11}, {"jacks", 12}, {"jack", 12},  {"a", 0},      {"t", 9},
     {"q", 10},     {"k", 11},     {"j", 12}});
inline constexpr auto kSuitWords =
    std::to_array<Word>({{"spades", 0},   {"spade", 0},   {"s", 0},     {"♠", 0}, {"♤", 0},            //
                         {"hearts", 1},   {"heart", 1},   {"h", 1},     {"♥", 1}, {"♡", 1}, {"❤", 1},  //
                         {"diamonds", 2}, {"diamond", 2}, {"diams", 2}, {"d", 2}, {"♦", 2}, {"♢", 2},  //
                         {"clubs", 3},    {"club", 3},    {"c", 3},     {"♣", 3}, {"♧", 3}});
inline constexpr auto kJackWords = std::to_array<Word>({{"jacks", 0}, {"jack", 0}, {"j", 0}});
inline constexpr auto kJobWords = std::to_array<Word>({{"wildcard", kSuitlessWild},
                                                       {"wilds", kSuitlessWild},
                                                       {"wild", kSuitlessWild},
                                                       {"remover", kSuitlessRemover},
                                                       {"removing", kSuitlessRemover},
                                                       {"removal", kSuitlessRemover},
                                                       {"remove", kSuitlessRemover}});
// A removing jack is also called "anti-wild".
inline constexpr auto kNegations = std::to_array<Word>({{"anti", 0}, {"non", 0}, {"not", 0}, {"no", 0}});
inline constexpr auto kEyeCounts = std::to_array<Word>({{"two", kSuitlessWild},
                                                        {"double", kSuitlessWild},
                                                        {"2", kSuitlessWild},
                                                        {"one", kSuitlessRemover},
                                                        {"single", kSuitlessRemover},
                                                        {"1", kSuitlessRemover}});
inline constexpr auto kEyeWords = std::to_array<Word>({{"eyed", 0}, {"eyes", 0}, {"eye", 0}});

}  // namespace sequence::api
