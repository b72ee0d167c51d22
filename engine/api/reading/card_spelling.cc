// A spelling is: [folder/] [prefix] name [marks] [.extension]. The name is the first that stands in it.
#include "engine/api/reading/card_spelling.h"

#include <array>
#include <optional>

#include "engine/api/reading/card_names.h"
#include "engine/api/text.h"

namespace sequence::api {
namespace {

// The index in `symbols` of each character in either case, or -1.
constexpr std::array<int8_t, 256> IndexOfEach(std::string_view symbols) {
  std::array<int8_t, 256> table{};
  table.fill(-1);
  for (size_t i = 0; i < symbols.size(); ++i)
    table[symbols[i]] = table[ToLower(symbols[i])] = static_cast<int8_t>(i);
  return table;
}
constexpr auto kRankOfCharacter = IndexOfEach(kRanks);
constexpr auto kSuitOfCharacter = IndexOfEach(kSuits);

// Nearly every card that arrives is like "TS" or "10S".
Face ReadCode(std::string_view text) {
  if (text.size() != 2 && !(text.size() == 3 && text.starts_with("10"))) return kNoFace;
  const int8_t rank = kRankOfCharacter[text.size() == 2 ? static_cast<uint8_t>(text[0]) : 'T'];
  const int8_t suit = kSuitOfCharacter[static_cast<uint8_t>(text.back())];
  return rank >= 0 && suit >= 0 ? FaceOf(rank, suit) : kNoFace;
}

struct Spelling {
  Face face = kNoFace;  // or kBareNumber
  // Another card that the same text could be.
  Face other = kNoFace;
  bool has_prefix = false;
};

bool IsSuitedJack(Face face) { return face >= kJackOfSpades && face < kSuitlessWild; }
bool IsJob(Face face) { return face >= kSuitlessWild; }

// Moves `at` over the words and numbers before the first name, if none of them can be a part of another card.
std::optional<CardName> FindName(Cursor& at) {
  for (; !at.AtEnd(); at.SkipSeparators()) {
    if (Cursor deck = at; deck.Take("deck") && deck.TakeNumber()) {
      at = deck;
      continue;
    }
    if (std::optional<CardName> name = MatchCard(at)) return name;
    // The number in "v2" belongs to its word.
    if (IsRankOrSuit(at) && !(IsDigit(at.Next()) && IsLetter(at.Last()))) break;
    // An unknown rank is no prefix: "15H2" and "knight of hearts 2" are not the two of hearts.
    Cursor unknown_rank = at;
    const bool is_of = unknown_rank.Take("of") && unknown_rank.AtBoundary();
    if (is_of) unknown_rank.SkipSeparators();
    if ((is_of || unknown_rank.TakeNumber()) &&
        unknown_rank.AnyWord(kSuitWords,
                             [](int /*suit*/, const Cursor& rest) { return rest.AtBoundary(); })) {
      break;
    }
    at.SkipWord();
  }
  return std::nullopt;
}

// Whether a word ends with the name, or with one digit more. What runs on is a hash or an id, such as
// "3d4f9a".
bool EndsWord(const CardName& name) {
  Cursor end = name.rest;
  const bool one_digit_at_most = !end.TakeNumber() || end.offset() == name.rest.offset() + 1;
  return one_digit_at_most && !IsLetter(end.Next());
}

// Whether nothing runs into `at` but a word, as "card" does in "cardKH". Hexadecimal letters make no word.
bool StartsWord(const Cursor& at) {
  size_t back = 1;
  bool is_word = false;
  for (; IsLetter(at.Last(back)); ++back) is_word |= ToLower(at.Last(back)) > 'f';
  return !IsDigit(at.Last(back)) && (back == 1 || is_word);
}

// The card that shares its first part with the second of `name`, as the seven of spades does in "2S7".
Face OverlappingCard(const Cursor& start, const CardName& name) {
  const std::optional<CardName> other = name.second_part ? MatchRankAndSuit(*name.second_part) : std::nullopt;
  if (!other || other->face < 0 || other->rest.offset() <= name.rest.offset() || !EndsWord(*other))
    return kNoFace;
  // What is set apart from a tight name is a mark, as in "5H_7".
  if (other->apart && !name.apart) return kNoFace;
  // The 0 of "0S2" may as well number a deck.
  if (name.suit_first || (start.Next() == '0' && name.second_part->offset() == start.offset() + 1))
    return other->face;
  // So is the number or letter of a copy, as in "5H2" and "5Ha", and whatever follows a rank that is a whole
  // word.
  Cursor mark = *other->second_part;
  const bool is_copy =
      (mark.Next() == 'a' && other->rest.offset() == mark.offset() + 1 && start.Next() != '2') ||
      mark.TakeNumber().value_or(100) <= Cards::BothDecks().Count(CardOf(name.face, {}));
  const bool rank_is_word = start.AnyWord(
      kRankWords, [&](int /*rank*/, const Cursor& rest) { return rest.offset() > start.offset() + 1; });
  return (is_copy && other->apart == name.apart) || rank_is_word ? kNoFace : other->face;
}

// "d2" and "c2" after a card number its deck or its copy.
bool IsDeckMark(Cursor at) { return (at.Take("d") || at.Take("c") || at.Take("s")) && at.TakeNumber() == 2; }

// Looks through the marks after a name for a jack's job, which beats its suit, and for other cards.
void ReadMarks(Cursor at, Spelling& spelling) {
  while (!at.AtEnd() && at.Next() != '?') {
    const std::optional<CardName> later = IsDeckMark(at) ? std::nullopt : MatchCard(at);
    if (!later || later->face < 0 || !(IsJob(later->face) || (StartsWord(at) && EndsWord(*later)))) {
      at.SkipWord();
      continue;
    }
    if (IsSuitedJack(spelling.face) && IsJob(later->face)) spelling.face = later->face;
    const bool same = later->face == spelling.face || (IsJob(spelling.face) && IsSuitedJack(later->face));
    if (!same && spelling.other == kNoFace) spelling.other = later->face;
    at = IsSuitedJack(later->face) ? later->rest : later->second_part.value_or(later->rest);
  }
}

Spelling ReadFileName(std::string_view text) {
  Cursor start(text);
  start.SkipSeparators();
  const size_t first_word = start.offset();
  const std::optional<CardName> name = FindName(start);
  if (!name) return {};
  Spelling spelling = {.face = name->face, .has_prefix = start.offset() > first_word};
  if (name->face == kBareNumber) return spelling;

  // A second card right after the first is no mark, though the "d2" of "AS-d2" is.
  Cursor rest = name->rest;
  const bool apart = rest.SkipSeparators();
  const std::optional<CardName> second = name->second_part ? MatchRankAndSuit(rest) : std::nullopt;
  if (second && second->face >= 0 && (!apart || EndsWord(*second)) &&
      (name->suit_first || !second->suit_first))
    return {};

  spelling.other = OverlappingCard(start, *name);
  if (spelling.other == spelling.face) spelling.other = kNoFace;
  ReadMarks(rest, spelling);
  return spelling;
}

Spelling ReadSpelling(std::string_view text) {
  if (const Face face = ReadCode(text); face != kNoFace) return {face};
  if (text.size() > kMaxStringBytes) return {};
  const size_t slash = text.find_last_of("/\\");
  if (slash == std::string_view::npos) return ReadFileName(text);

  const std::string_view file = text.substr(slash + 1);
  Spelling spelling = ReadFileName(file);
  // A folder may be named for the job of the jacks in it.
  const std::string_view folders = text.substr(0, slash);
  const std::optional<CardName> job = MatchCard(Cursor(folders.substr(folders.find_last_of("/\\") + 1)));
  if (IsSuitedJack(spelling.face) && job && IsJob(job->face) && job->rest.AtEnd()) {
    spelling.face = job->face;
  } else if (file.find('.') == std::string_view::npos) {
    // "2S/3S" is two cards, and no file in a folder.
    if (const Spelling folder = ReadFileName(folders); folder.face >= 0 && !folder.has_prefix) return {};
  }
  return spelling;
}

Face AcceptedFace(const Spelling& spelling) { return spelling.face < 0 ? kNoFace : spelling.face; }

void Report(std::string_view text, const Spelling& spelling, const Field& field, Problems& problems,
            const CellSet& cells) {
  const ProblemKind kind = spelling.face < 0 ? ProblemKind::kUnreadableCard : ProblemKind::kAmbiguousCard;
  if (!problems.HasRoomFor(kind) || !problems.CheckString(field, text, cells)) return;
  if (spelling.other != kNoFace) {
    problems.AddAt(cells, kind, field,
                   "{0} could be {1} or {2}, and is read as {1}; send the rank and the suit alone",
                   Quote(text), NameOfFace(spelling.face), NameOfFace(spelling.other));
  } else if (spelling.face == kBareNumber) {
    problems.AddAt(cells, kind, field,
                   "{} could be one of several cards, as front ends number aces and court cards differently; "
                   "send A, J, Q or K for the rank, as in \"AS\" or \"QH\"",
                   Quote(text));
  } else {
    problems.AddAt(cells, kind, field,
                   "{} is not a card; send a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in "
                   "\"10S\" or \"QH\"",
                   Quote(text));
  }
}

}  // namespace

Face ReadCard(std::string_view text) { return AcceptedFace(ReadSpelling(text)); }

Face ReadCard(std::string_view text, const Field& field, Problems& problems, const CellSet& cells) {
  const Spelling spelling = ReadSpelling(text);
  if (spelling.face < 0 || spelling.other != kNoFace) Report(text, spelling, field, problems, cells);
  return AcceptedFace(spelling);
}

bool StartsWithBoardCard(std::string_view text) {
  const Spelling spelling = ReadSpelling(text);
  return spelling.face >= 0 && spelling.face < kBoardCards && !spelling.has_prefix;
}

}  // namespace sequence::api
