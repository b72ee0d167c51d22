#include "engine/api/reading/card_spelling.h"

#include <array>
#include <optional>
#include <span>

#include "engine/api/text.h"

namespace sequence::api {
namespace {

// A spelling is: [folder/] (rank [of] suit | suit [of] rank | a jack's job) [copy mark] [.extension]

constexpr std::string_view kRanks = "A23456789TQKJ";  // kBoardRanks and the jack, so that faces number alike
constexpr Face FaceOf(int rank, int suit) { return 4 * rank + suit; }

// A number such as 1 or 12 stands for different cards in different front ends.
constexpr int kBareRank = 13;
constexpr Face kBareNumber = -2;

struct Word {
  std::string_view text;
  int meaning;
};

// Where one word starts another, the longer comes first.
constexpr auto kRankWords = std::to_array<Word>(
    {{"aces", 0},   {"ace", 0},    {"twos", 1},  {"two", 1},    {"threes", 2}, {"three", 2},  {"fours", 3},
     {"four", 3},   {"fives", 4},  {"five", 4},  {"sixes", 5},  {"six", 5},    {"sevens", 6}, {"seven", 6},
     {"eights", 7}, {"eight", 7},  {"nines", 8}, {"nine", 8},   {"tens", 9},   {"ten", 9},    {"queens", 10},
     {"queen", 10}, {"kings", 11}, {"king", 11}, {"jacks", 12}, {"jack", 12},  {"a", 0},      {"t", 9},
     {"q", 10},     {"k", 11},     {"j", 12}});
constexpr auto kSuitWords = std::to_array<Word>(
    {{"spades", 0},  {"spade", 0}, {"s", 0},     {"hearts", 1}, {"heart", 1}, {"h", 1}, {"diamonds", 2},
     {"diamond", 2}, {"d", 2},     {"clubs", 3}, {"club", 3},   {"c", 3},     {"♠", 0}, {"♤", 0},
     {"♥", 1},       {"♡", 1},     {"❤", 1},     {"♦", 2},      {"♢", 2},     {"♣", 3}, {"♧", 3}});
constexpr auto kPipCounts = std::to_array<Word>(
    {{"2", 1}, {"3", 2}, {"4", 3}, {"5", 4}, {"6", 5}, {"7", 6}, {"8", 7}, {"9", 8}, {"10", 9}});
constexpr auto kJobWords = std::to_array<Word>({{"wildcard", kSuitlessWild},
                                                {"wilds", kSuitlessWild},
                                                {"wild", kSuitlessWild},
                                                {"remover", kSuitlessRemover},
                                                {"removing", kSuitlessRemover},
                                                {"removal", kSuitlessRemover},
                                                {"remove", kSuitlessRemover}});
constexpr auto kEyeCounts = std::to_array<Word>(
    {{"two", kSuitlessWild}, {"2", kSuitlessWild}, {"one", kSuitlessRemover}, {"1", kSuitlessRemover}});

// The index in `symbols` of each character in either case, or -1.
constexpr std::array<int8_t, 256> IndexOfEach(std::string_view symbols) {
  std::array<int8_t, 256> table{};
  table.fill(-1);
  for (size_t i = 0; i < symbols.size(); ++i)
    table[symbols[i]] = table[symbols[i] | 0x20] = static_cast<int8_t>(i);
  return table;
}
constexpr auto kRankOfCharacter = IndexOfEach(kRanks);
constexpr auto kSuitOfCharacter = IndexOfEach(kSuits);

// Unlike <cctype>, these do not follow the program's locale.
constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool IsLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// A place in a spelling. It is copied in order to try a reading and go back.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  // Steps over `word`, which is in lower case, and over a variation selector after it.
  bool Take(std::string_view word) {
    if (text_.size() - at_ < word.size()) return false;
    for (size_t i = 0; i < word.size(); ++i) {
      if (ToLower(text_[at_ + i]) != word[i]) return false;
    }
    at_ += word.size();
    if (Rest().starts_with("\uFE0F") || Rest().starts_with("\uFE0E")) at_ += 3;
    return true;
  }

  // Steps over a run of digits. A long one comes back as 100.
  std::optional<int> TakeNumber() {
    int number = 0;
    const size_t start = at_;
    for (; IsDigit(Next()); ++at_) number = at_ - start < 2 ? 10 * number + (Next() - '0') : 100;
    return at_ == start ? std::nullopt : std::optional(number);
  }

  void SkipSeparators() {
    while (true) {
      if (IsSpace(Next()) || Next() == '-' || Next() == '_') {
        ++at_;
      } else if (!TakeWideSpace()) {
        return;
      }
    }
  }

  void SkipJoint() {
    SkipSeparators();
    if (Take("of")) SkipSeparators();
  }

  // Whether a card may end here. Letters that run on make another word: "star" is not "ST" with a mark.
  bool AtBoundary() const {
    if (at_ == text_.size()) return true;
    const char last = text_[at_ - 1];
    if (IsUpper(Next())) return !IsUpper(last);
    if (IsLower(Next())) {
      // A capital ends the card in "2Dalt", but starts a word in "Ace of Cups".
      const char before = at_ < 2 ? ' ' : text_[at_ - 2];
      const bool ends_code = IsDigit(before) || IsUpper(before);
      return !(IsUpper(last) || IsLower(last)) || (IsUpper(last) && ends_code);
    }
    if (IsDigit(Next())) return !IsDigit(last);
    return IsSpace(Next()) || std::string_view("-_.#(@:").find(Next()) != std::string_view::npos ||
           Cursor(*this).TakeWideSpace();
  }

 private:
  // A no-break space, or what is left of one from a file that was not UTF-8.
  bool TakeWideSpace() { return Take("\u00A0") || Take("\uFFFD"); }
  char Next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  std::string_view Rest() const { return text_.substr(at_); }

  std::string_view text_;
  size_t at_ = 0;
};

// Calls `then(meaning, rest)` for each of `words` that stands at `at`, until that returns true.
template <typename Then>
bool AnyWord(std::span<const Word> words, const Cursor& at, const Then& then) {
  for (const Word& word : words) {
    if (Cursor rest = at; rest.Take(word.text) && then(word.meaning, rest)) return true;
  }
  return false;
}

template <typename Then>
bool AnyRank(Cursor at, const Then& then) {
  const std::optional<int> number = at.TakeNumber();
  if (!number) return AnyWord(kRankWords, at, then);
  if (*number < 1 || *number > 14) return false;
  return then(*number >= 2 && *number <= 10 ? *number - 1 : kBareRank, at);
}

struct Match {
  Face face;
  Cursor rest;
  bool suit_first = false;
};

std::optional<Match> MatchRankAndSuit(const Cursor& start) {
  std::optional<Match> match;
  const auto finish = [&](int rank, int suit, const Cursor& rest, bool suit_first) {
    if (rest.AtBoundary()) match = {rank == kBareRank ? kBareNumber : FaceOf(rank, suit), rest, suit_first};
    return match.has_value();
  };
  const auto then_suit = [&](int rank, Cursor at) {
    at.SkipJoint();
    return AnyWord(kSuitWords, at,
                   [&](int suit, const Cursor& rest) { return finish(rank, suit, rest, false); });
  };
  const auto then_rank = [&](int suit, Cursor at) {
    at.SkipJoint();
    const auto then = [&](int rank, const Cursor& rest) { return finish(rank, suit, rest, true); };
    // No rank is 21 or 102, so "S21" and "S102" end in the number of a copy.
    const auto then_copy = [&](int rank, Cursor rest) { return rest.TakeNumber() && then(rank, rest); };
    return AnyRank(at, then) || AnyWord(kPipCounts, at, then_copy);
  };
  if (!AnyRank(start, then_suit)) AnyWord(kSuitWords, start, then_rank);
  return match;
}

// "J1" and "J2". With a suit after it the digit might count copies and not eyes, so that is no match.
Face MatchEyeCode(Cursor at) {
  if (!at.Take("j")) return kNoFace;
  at.SkipSeparators();
  const Face face = at.Take("2") ? kSuitlessWild : (at.Take("1") ? kSuitlessRemover : kNoFace);
  const int copy = at.TakeNumber().value_or(1);
  if (face == kNoFace || copy < 1 || copy > CopiesOf(kWildJack) || !at.AtBoundary()) return kNoFace;
  at.SkipJoint();
  return AnyWord(kSuitWords, at, [](int, const Cursor& rest) { return rest.AtBoundary(); }) ? kNoFace : face;
}

// "wild", "two-eyed", "jack_one_eyed", "removingJack".
Face MatchJob(Cursor start) {
  if (start.Take("jack") || start.Take("j")) start.SkipSeparators();
  Face face = kNoFace;
  const auto finish = [&](Face job, Cursor rest) {
    if (!rest.Take("jacks")) rest.Take("jack");
    if (rest.AtBoundary()) face = job;
    return face != kNoFace;
  };
  const auto then_eyes = [&](Face job, Cursor at) {
    at.SkipSeparators();
    return (at.Take("eyed") || at.Take("eyes") || at.Take("eye")) && finish(job, at);
  };
  if (!AnyWord(kJobWords, start, finish)) AnyWord(kEyeCounts, start, then_eyes);
  return face;
}

// A face, kNoFace or kBareNumber.
Face ReadName(std::string_view name) {
  Cursor start(name);
  start.SkipSeparators();
  std::optional<Match> match = MatchRankAndSuit(start);
  if (!match) {
    const Face job = MatchJob(start);
    return job != kNoFace ? job : MatchEyeCode(start);
  }
  // A second card is no copy mark, though the "d2" of "AS-d2" is.
  match->rest.SkipSeparators();
  const std::optional<Match> second = MatchRankAndSuit(match->rest);
  const bool two_cards = second && second->face >= 0 && (match->suit_first || !second->suit_first);
  return two_cards ? kNoFace : match->face;
}

Face ReadSpelling(std::string_view text) {
  if (text.size() > kMaxStringBytes) return kNoFace;
  const size_t slash = text.find_last_of("/\\");
  if (slash == std::string_view::npos) return ReadName(text);
  const std::string_view name = text.substr(slash + 1);
  // "2S/3S" is two cards, and no file in a folder.
  const bool two_cards = name.find('.') == std::string_view::npos && ReadName(text.substr(0, slash)) >= 0;
  return two_cards ? kNoFace : ReadName(name);
}

}  // namespace

std::string NameOfFace(Face face) {
  if (face >= kSuitlessWild) return NameOf(face == kSuitlessWild ? kWildJack : kRemovingJack);
  return {kRanks[face / 4], kSuits[face % 4]};
}

Face ReadCard(std::string_view text) {
  // Nearly every card that arrives is like "TS" or "10S".
  if (text.size() == 2 || (text.size() == 3 && text[0] == '1' && text[1] == '0')) {
    const int8_t rank = kRankOfCharacter[text.size() == 2 ? static_cast<uint8_t>(text[0]) : 'T'];
    const int8_t suit = kSuitOfCharacter[static_cast<uint8_t>(text.back())];
    if (rank >= 0 && suit >= 0) return FaceOf(rank, suit);
  }
  const Face face = ReadSpelling(text);
  return face < 0 ? kNoFace : face;
}

void ReportUnreadableCard(std::string_view text, const Field& field, Problems& problems,
                          const CellSet& cells) {
  if (!problems.HasRoomFor(ProblemKind::kUnreadableCard)) return;
  if (text.size() > kMaxStringBytes) {
    problems.AddAt(cells, ProblemKind::kOverLimit, field, "{}", DescribeLongString(text));
  } else if (ReadSpelling(text) == kBareNumber) {
    problems.AddAt(cells, ProblemKind::kUnreadableCard, field,
                   "{} could be one of several cards, as front ends number aces and court cards differently; "
                   "send A, J, Q or K for the rank, as in \"AS\" or \"QH\"",
                   Quote(text));
  } else {
    problems.AddAt(
        cells, ProblemKind::kUnreadableCard, field,
        "{} is not a card; send a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in \"10S\" "
        "or \"QH\"",
        Quote(text));
  }
}

}  // namespace sequence::api
