#include "engine/player/sentences.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace sequence {
namespace {

// The part of the sentences in which a fact is told.
enum class Part : uint8_t { kDoes, kBut, kVerdict, kBestDoes };

struct Phrase {
  Part part;
  std::string_view verb;  // as after "you"
  // With # for the chips on the fact's line, @ for its length, and $ for what a jack is called.
  std::string_view rest;
};

Phrase PhraseFor(const Fact& fact) {
  using enum FactKind;
  using enum Part;
  switch (fact.kind) {
    case kWins:
      return {kDoes, "win", "the game with @ in a row"};
    case kLoses:
      return {kBut, "hand", "a rival the game"};
    case kMakesSequences:
      return {kDoes, "complete", "more than one sequence"};
    case kMakesSequence:
      return {kDoes, "complete", "a sequence"};
    case kBreaksSequence:
      return {kDoes, "break", "a rival's sequence"};
    case kOneFromWinning:
      return {kDoes, "need", "just one more sequence"};
    case kBlocksFour:
    case kBlocks:
      return {kDoes, "block", "a rival's #"};
    case kBreaksFour:
    case kTakesChip:
      return {kDoes, "take", fact.line.chips > 0 ? "a chip from a rival's #" : "a rival's chip"};
    case kMakesFour:
    case kBuilds:
      return {kDoes, "make", "# of @"};
    case kDoubleThreat:
      return {kDoes, "threaten", "on two cells at once"};
    case kOpensFour:
      return {kBut, "open", "another rival's #"};
    case kWastesJack:
      return {kBut, "waste", "a $"};
    case kLeavesFour:
      return {kBut, "leave", "a rival's # open"};
    case kFreesLine:
      return {kDoes, "free", "a line of #"};
    case kSpendsJack:
      return {kDoes, "spend", "a $"};
    case kStartsLine:
      return {kDoes, "start", "a new line"};
    case kWaits:
      return {kDoes, "make", "a waiting move"};
    case kExchanges:
      return {kDoes, "exchange", "a dead card"};
    case kPasses:
      return {kDoes, "pass", "with no card to play"};
    case kCannotBlock:
      return {kBut, "have", "no sure way to stop a rival's #"};
    case kKeepsJack:
      return {kDoes, "keep", "a $"};
    case kWorthTheRisk:
      return {kVerdict, "give", "you more than stopping it would"};
    case kBestWins:
      return {kBestDoes, "win", "the game"};
    case kBestExchanges:
      return {kBestDoes, "exchange", "a dead card"};
    case kBestMakesSequence:
      return {kBestDoes, "complete", "a sequence"};
    case kBestBlocks:
      return {kBestDoes, "block", "a rival's #"};
    case kBestTakesChip:
      return {kBestDoes, "take", "a chip from a rival's #"};
    case kBestDoubleThreat:
      return {kBestDoes, "threaten", "on two cells at once"};
    case kBestBuilds:
      return {kBestDoes, "make", "# of @"};
    case kBestKeepsJack:
      return {kBestDoes, "keep", "your $"};
    case kBestHasMoreLines:
      return {kBestDoes, "lie", "on more open lines"};
    case kBestHasBetterOdds:
      break;
  }
  return {kBestDoes, "give", "you a better chance with the cards to come"};
}

enum class Person : uint8_t { kYou, kIt };

void AppendClause(const Rules& rules, const Fact& fact, Person person, std::string& text) {
  constexpr std::array<std::string_view, kMaxLineLength + 1> kNumbers = {"",      "",     "two",
                                                                         "three", "four", "five"};
  const auto [part, verb, rest] = PhraseFor(fact);
  text.append(verb).append(person == Person::kYou ? " " : verb.ends_with('s') ? "es " : "s ");
  for (const char letter : rest) {
    if (letter == '#' || letter == '@') {
      text += kNumbers[letter == '#' ? fact.line.chips : rules.board().line_length()];
    } else if (letter == '$') {
      text += rules.layout.has_custom_cards() ? "special card" : "jack";
    } else {
      text += letter;
    }
  }
}

// Appends `opening` and "one, two, and three" for the facts of one part, if there are any.
bool AppendPart(const Rules& rules, const Facts& facts, Part part, std::string_view opening, Person person,
                std::string& text) {
  const auto belongs = [&](const Fact& fact) { return PhraseFor(fact).part == part; };
  const auto count = std::ranges::count_if(facts, belongs);
  for (int told = 0; const Fact& fact : facts) {
    if (!belongs(fact)) continue;
    text += told == 0 ? opening : told + 1 < count ? ", " : ", and ";
    AppendClause(rules, fact, person, text);
    ++told;
  }
  return count > 0;
}

Facts Without(const Facts& facts, auto left_out) {
  Facts rest;
  for (const Fact& fact : facts) {
    if (!left_out(fact.kind)) rest.push_back(fact);
  }
  return rest;
}

std::string FirstSentence(const Rules& rules, const Facts& facts, std::string_view opening, Person person) {
  constexpr size_t kUsualLength = 96;
  std::string text;
  text.reserve(kUsualLength);
  AppendPart(rules, facts, Part::kDoes, opening, person, text);
  AppendPart(rules, facts, Part::kBut, ", but ", person, text);
  return text += '.';
}

}  // namespace

std::string TextOf(const Rules& rules, const Facts& facts) {
  std::string text = FirstSentence(rules, Without(facts, IsSecret), "", Person::kIt);
  text.front() += 'A' - 'a';
  return text;
}

std::string AdviceOf(const Rules& rules, const Facts& facts) {
  // A jack that is wasted need not be called spent as well.
  const bool wastes = std::ranges::count(facts, FactKind::kWastesJack, &Fact::kind) > 0;
  const auto is_repeat = [&](FactKind kind) { return wastes && kind == FactKind::kSpendsJack; };
  std::string text = FirstSentence(rules, Without(facts, is_repeat), "You ", Person::kYou);
  if (AppendPart(rules, facts, Part::kVerdict, " That ", Person::kIt, text) ||
      AppendPart(rules, facts, Part::kBestDoes, " The best move ", Person::kIt, text)) {
    text += '.';
  }
  return text;
}

}  // namespace sequence
