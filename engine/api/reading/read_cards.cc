#include "engine/api/reading/read_cards.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "engine/api/reading/mismatch.h"
#include "engine/api/text.h"

namespace sequence::api {
namespace {

// Some of the deck's cards. A jack with a suit counts against the two of its suit and the four of its job.
class Tally {
 public:
  explicit Tally(const Rules& rules) : deck_(&rules.layout.deck()), removing_(rules.removing_jacks) {}

  void Add(Face face) {
    ++faces_[face];
    ++cards_[CardOf(face, removing_)];
  }
  // How many more of `face` the deck holds: negative if there are too many here.
  int Spare(Face face) const {
    const Card card = CardOf(face, removing_);
    const int spare = deck_->Count(card) - cards_[card];
    return face < kJackOfSpades || face >= kSuitlessWild ? spare : std::min(spare, 2 - faces_[face]);
  }
  int Count(Card card) const { return cards_[card]; }

 private:
  const Cards* deck_;
  RemovingJacks removing_;
  std::array<int, kFaces> faces_{};
  std::array<int, kCards> cards_{};
};

// Whether all of them could be read.
bool ReadList(std::span<const std::string> texts, const Field& field, size_t most, auto& faces,
              Reading& reading) {
  Problems& problems = reading.problems;
  faces.clear();
  if (!problems.CheckLength(field, texts.size(), most, "cards")) return false;
  for (int i = 0; const std::string& text : texts)
    faces.push_back(reading.labels.Read(text, {field.name, i++, field.parent}, problems));
  return std::ranges::count(faces, kNoFace) == 0;
}

// Counts `faces` on top of `tally`, last first, and quotes the first few that the deck cannot hold.
std::string QuoteSurplus(Tally tally, const auto& faces, std::span<const std::string> texts) {
  constexpr int kMostQuoted = 6;
  std::string quoted;
  BitSet<kFaces> named;
  for (size_t i = faces.size(); i-- > 0;) {
    tally.Add(faces[i]);
    if (tally.Spare(faces[i]) >= 0 || named.Has(faces[i])) continue;
    if (named.size() == kMostQuoted) return quoted + " and others";
    named.Add(faces[i]);
    quoted += (quoted.empty() ? "" : ", ") + Quote(texts[i]);
  }
  return quoted;
}

// The hand, and the discards from the newest back for as long as they add up. A history that is too long has
// usually run on past a shuffle, so it is the oldest that go.
Tally CountSeenCards(int hand_size, Reading& reading) {
  Tally seen(reading.rules);
  for (const Face face : reading.hand.faces) seen.Add(face);
  const int room = reading.rules.layout.deck().size() - reading.view.players * hand_size;
  const int total = static_cast<int>(reading.discards.size());
  int left = total;
  while (left > 0 && total - left < room && seen.Spare(reading.discards[left - 1]) > 0)
    seen.Add(reading.discards[--left]);
  reading.dropped_discards = left;
  return seen;
}

void WarnOfTooManyCards(const Tally& seen, int hand_size, Reading& reading) {
  const int left = reading.dropped_discards;
  const int players = reading.view.players;
  const std::span<const int8_t> dropped(reading.discards.data(), left);
  if (left > 0 && seen.Spare(dropped.back()) <= 0) {
    reading.problems.Add(
        ProblemKind::kTooManyCopies, {"position.discards"},
        "with the hand, there are more copies of {} than the game has, so the oldest {} of {} are "
        "ignored; after a shuffle, empty the list and set position.reshuffled",
        QuoteSurplus(seen, dropped, reading.sent->discards), left, reading.discards.size());
  } else if (left > 0) {
    reading.problems.Add(
        ProblemKind::kTooFewCards, {"position.discards"},
        "too few cards are left for {} hands of {}, so the oldest {} of {} are ignored; after a "
        "shuffle, empty the list and set position.reshuffled",
        players, hand_size, left, reading.discards.size());
  } else if (players * hand_size > reading.rules.layout.deck().size()) {
    reading.problems.Add(
        ProblemKind::kTooFewCards, {"position.hand"},
        "the deck cannot deal {} hands of {}, so the other players are taken to hold fewer; send only "
        "the cards of the player to move",
        players, hand_size);
  }
}

// A chip that neither a discard of its cell's card nor a discarded wild jack explains is taken to have used
// up a copy of that card.
void CountChips(const Reading& reading, const std::array<int, kCards>& discarded,
                std::array<int, kCards>& unseen) {
  std::array<int, kBoardCards> unexplained{};
  for (const Cell cell : reading.view.position.Taken()) ++unexplained[reading.rules.layout.CardAt(cell)];
  int wilds = discarded[kWildJack];
  for (Card card = 0; card < kBoardCards; ++card) {
    const int chips = std::max(unexplained[card] - discarded[card], 0);
    unexplained[card] = std::min(chips, unseen[card]);
    wilds -= chips - unexplained[card];  // With no copy left, only a jack can have placed those.
  }
  for (Card card = 0; card < kBoardCards; ++card) {
    const int by_wilds = std::clamp(wilds, 0, unexplained[card]);
    wilds -= by_wilds;
    unseen[card] -= unexplained[card] - by_wilds;
  }
}

// Returns how many of each card the discards hold.
std::array<int, kCards> SetUnseenCards(const Tally& seen, bool reshuffled, Reading& reading) {
  View& view = reading.view;
  view.discards.clear();
  for (const Face face : std::span(reading.discards).subspan(reading.dropped_discards))
    view.discards.push_back(static_cast<int8_t>(CardOf(face, reading.rules.removing_jacks)));

  std::array<int, kCards> unseen{};
  std::array<int, kCards> discarded{};
  for (Card card = 0; card < kCards; ++card) {
    unseen[card] = std::max(reading.rules.layout.deck().Count(card) - seen.Count(card), 0);
    discarded[card] = seen.Count(card) - view.hand.Count(card);
  }
  if (!reshuffled) CountChips(reading, discarded, unseen);
  view.unseen = {};
  for (Card card = 0; card < kCards; ++card) view.unseen.Add(card, unseen[card]);
  return discarded;
}

}  // namespace

bool ReadHand(std::span<const std::string> spellings, const Field& field, Reading& reading) {
  Hand& hand = reading.hand;
  hand.spellings = spellings;
  reading.view.hand = {};
  if (!ReadList(spellings, field, kMaxHandSize, hand.faces, reading)) {
    hand.faces.clear();
    return false;
  }
  Tally held(reading.rules);
  bool surplus = false;
  for (const Face face : hand.faces) {
    reading.view.hand.Add(CardOf(face, reading.rules.removing_jacks));
    held.Add(face);
    surplus |= held.Spare(face) < 0;
  }
  if (surplus) {
    reading.problems.Add(
        ProblemKind::kTooManyCopies, field,
        "has more copies of {} than the game has; it is played as it stands, but check the deal",
        QuoteSurplus(Tally(reading.rules), hand.faces, spellings));
  }
  return true;
}

bool CountUnseenCards(bool reshuffled, Reading& reading) {
  const Tally seen = CountSeenCards(reading.view.hand.size(), reading);
  SetUnseenCards(seen, reshuffled, reading);
  return reading.dropped_discards == 0 || seen.Spare(reading.discards[reading.dropped_discards - 1]) > 0;
}

void ReadCards(Purpose purpose, Reading& reading) {
  const msg::Position& sent = *reading.sent;
  const bool ignores_hand = purpose == Purpose::kAssess || purpose == Purpose::kReplay;
  const bool hand_read = ignores_hand || ReadHand(sent.hand, {"position.hand"}, reading);
  reading.discards.reserve(kMaxDeckSize);
  if (!ReadList(sent.discards, {"position.discards"}, kMaxDiscards, reading.discards, reading) ||
      !hand_read) {
    return;
  }
  const int hand_size = purpose == Purpose::kAssess ? HandSizeFor(reading.rules, reading.view.players)
                                                    : reading.view.hand.size();
  const Tally seen = CountSeenCards(hand_size, reading);
  WarnOfTooManyCards(seen, hand_size, reading);
  const std::array<int, kCards> discarded = SetUnseenCards(seen, sent.reshuffled, reading);
  // Discards that do not add up have run on past a shuffle.
  if (!sent.reshuffled && reading.problems.ok() && reading.dropped_discards == 0)
    CheckChipsAgainstDiscards(discarded, reading);
}

}  // namespace sequence::api
