#include "engine/api/reading/card_names.h"

#include <cstdint>

namespace sequence::api {
namespace {

constexpr int kTen = static_cast<int>(kRanks.find('T'));
constexpr int kBareRank = -1;

// Calls `then(rank, rest)` for each way to read a rank here, until that returns true.
bool AnyRank(Cursor at, const auto& then) {
  const std::optional<int> number = at.TakeNumber();
  if (!number) {
    // "kingS" is a spade, and no plural.
    return at.AnyWord(kRankWords, [&](int rank, const Cursor& rest) {
      return !(rest.Last() == 'S' && IsLower(rest.Last(2))) && then(rank, rest);
    });
  }
  if (*number < 1 || *number > 14) return false;
  return then(*number >= 2 && *number <= 10 ? *number - 1 : kBareRank, at);
}

// Calls `then(rest)` after each of `words` that stands here, and then for none, until that returns true.
bool AnyOrNone(std::span<const Word> words, const Cursor& at, const auto& then) {
  return at.AnyWord(words, [&](int /*meaning*/, Cursor rest) {
    rest.SkipJoint();
    return then(rest);
  }) || then(at);
}

// "0S", and no longer form: "0_spades" may count its ranks from 0.
std::optional<CardName> MatchZeroForTen(Cursor at) {
  std::optional<CardName> match;
  if (!at.Take("0")) return match;
  at.AnyWord(kSuitWords, [&](int suit, const Cursor& rest) {
    const bool one_character = rest.offset() == at.offset() + 1 || !IsLetter(at.Next());
    if (one_character && rest.AtBoundary()) match = {FaceOf(kTen, suit), rest, at};
    return match.has_value();
  });
  return match;
}

Face OtherJob(Face job) { return job == kSuitlessWild ? kSuitlessRemover : kSuitlessWild; }

// "wild", "two-eyed", "removingJack", and their opposites, "anti-wild" and "wild:false".
std::optional<CardName> MatchJobAlone(const Cursor& start) {
  std::optional<CardName> match;
  const auto finish = [&](Face job, Cursor rest) {
    if (!rest.Take("jacks")) rest.Take("jack");
    if (!rest.AtBoundary()) return false;
    match = {job, rest};
    if (!rest.Take(":")) rest.Take("=");
    rest.SkipSeparators();
    if (rest.Take("false")) match = {OtherJob(job), rest};
    return true;
  };
  const auto then_eyes = [&](Face job, Cursor at) {
    at.SkipSeparators();
    return at.AnyWord(kEyeWords, [&](int /*meaning*/, const Cursor& rest) { return finish(job, rest); });
  };
  const auto job_at = [&](const Cursor& at) {
    return at.AnyWord(kJobWords, finish) || at.AnyWord(kEyeCounts, then_eyes);
  };
  const auto negated = [&](int /*meaning*/, Cursor at) {
    at.SkipSeparators();
    return job_at(at);
  };
  if (!job_at(start) && start.AnyWord(kNegations, negated)) match->face = OtherJob(match->face);
  return match;
}

// A job, which a suit and the word "jack" may come before: "hearts two-eyed" is no two of hearts.
std::optional<CardName> MatchJob(const Cursor& start) {
  std::optional<CardName> match;
  const auto job = [&](const Cursor& at) { return (match = MatchJobAlone(at)).has_value(); };
  AnyOrNone(kSuitWords, start, [&](const Cursor& after_suit) {
    return AnyOrNone(kJackWords, after_suit,
                     [&](const Cursor& after_jack) { return AnyOrNone(kSuitWords, after_jack, job); });
  });
  return match;
}

// "J1" and "J2". With a suit after it the digit might count copies and not eyes, so that is no match.
std::optional<CardName> MatchEyeCode(Cursor at) {
  if (!at.Take("j")) return std::nullopt;
  at.SkipSeparators();
  const Face face = at.Take("2") ? kSuitlessWild : (at.Take("1") ? kSuitlessRemover : kNoFace);
  const int copy = at.TakeNumber().value_or(1);
  if (face == kNoFace || copy < 1 || copy > kMaxJacks || !at.AtBoundary()) return std::nullopt;
  Cursor after = at;
  after.SkipJoint();
  if (after.AnyWord(kSuitWords, [](int /*suit*/, const Cursor& rest) { return rest.AtBoundary(); }))
    return std::nullopt;
  return CardName{face, at};
}

// From U+1F0A0 on, each suit has 16 code points: its ranks from 1, with a knight between the jack and the
// queen.
std::optional<CardName> MatchPlayingCard(Cursor at) {
  constexpr std::string_view kRanksInUnicode = "-A23456789TJ-QK-";
  const int row = at.Take("\xF0\x9F\x82") ? 0 : (at.Take("\xF0\x9F\x83") ? 1 : -1);
  const char last = at.Next();
  const int number = 0x40 * row + static_cast<uint8_t>(last) - 0xA0;
  if (row < 0 || (last & 0xC0) != 0x80 || number < 0 || number >= 0x40) return std::nullopt;
  const size_t rank = kRanks.find(kRanksInUnicode[number % 16]);
  if (rank == std::string_view::npos || !at.Take({&last, 1})) return std::nullopt;
  return CardName{FaceOf(static_cast<int>(rank), number / 16), at};
}

}  // namespace

std::optional<CardName> MatchRankAndSuit(const Cursor& start) {
  std::optional<CardName> match;
  // Given the first part, which ends at `at`, matches the second.
  const auto then_second = [&](bool suit_first) {
    return [&match, suit_first](int first, Cursor at) {
      const bool apart = at.SkipJoint();
      const auto finish = [&](int second, const Cursor& rest) {
        const int rank = suit_first ? second : first;
        const Face face = rank == kBareRank ? kBareNumber : FaceOf(rank, suit_first ? first : second);
        if (rest.AtBoundary()) match = {face, rest, at, suit_first, apart};
        return match.has_value();
      };
      return suit_first ? AnyRank(at, finish) : at.AnyWord(kSuitWords, finish);
    };
  };
  const bool found = AnyRank(start, then_second(false)) || start.AnyWord(kSuitWords, then_second(true));
  return found ? match : MatchZeroForTen(start);
}

std::optional<CardName> MatchCard(const Cursor& start) {
  for (const auto matcher : {MatchJob, MatchRankAndSuit}) {
    if (std::optional<CardName> match = matcher(start)) return match;
  }
  const std::optional<CardName> code = MatchEyeCode(start);
  return code ? code : MatchPlayingCard(start);
}

bool IsRankOrSuit(const Cursor& start) {
  Cursor end = start;
  end.SkipWord();
  const auto is_whole = [&](int meaning, const Cursor& rest) {
    return meaning != kBareRank && rest.offset() >= end.offset();
  };
  return AnyRank(start, is_whole) || start.AnyWord(kSuitWords, is_whole);
}

}  // namespace sequence::api
