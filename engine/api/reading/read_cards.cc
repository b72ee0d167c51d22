#include "engine/api/reading/read_cards.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "engine/api/reading/mismatch.h"
#include "engine/api/text.h"
#include "engine/rules/last_turn.h"

namespace sequence::api {
namespace {

// Some of the cards of the two decks. A jack counts against the two of its suit and the four of its job.
class Tally {
 public:
  explicit Tally(RemovingJacks removing) : removing_(removing) {}

  void Add(Face face) {
    ++faces_[face];
    ++cards_[CardOf(face, removing_)];
  }
  // How many more of `face` the decks hold: negative if there are too many here.
  int Spare(Face face) const {
    const Card card = CardOf(face, removing_);
    const int spare = CopiesOf(card) - cards_[card];
    return face >= kSuitlessWild ? spare : std::min(spare, 2 - faces_[face]);
  }
  int Count(Card card) const { return cards_[card]; }

 private:
  RemovingJacks removing_;
  std::array<int, kFaces> faces_{};
  std::array<int, kCards> cards_{};
};

// Reads as many cards as `faces` has room for. Whether all of them could be read.
bool ReadList(std::span<const std::string> texts, std::string_view field, std::span<int8_t> faces,
              Problems& problems) {
  if (texts.size() > faces.size()) {
    problems.Add(ProblemKind::kOverLimit, {field}, "has {} cards; send {} at most", texts.size(),
                 faces.size());
    return false;
  }
  bool readable = true;
  for (size_t i = 0; i < texts.size(); ++i) {
    const Face face = ReadCard(texts[i], {field, static_cast<int>(i)}, problems);
    faces[i] = static_cast<int8_t>(face);
    readable &= face != kNoFace;
  }
  return readable;
}

// Counts `faces` on top of `tally`, last first, and quotes the first few that the decks cannot hold.
std::string QuoteSurplus(Tally tally, std::span<const int8_t> faces, std::span<const std::string> texts) {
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

// Counts the discards into `seen`, newest first, for as long as they add up. A history that is too long has
// usually run on past a shuffle, so it is the oldest that go. Returns how many those are.
int CountDiscards(const msg::Position& sent, std::span<const int8_t> discards, int players, Tally& seen,
                  Problems& problems) {
  const int hand_size = static_cast<int>(sent.hand.size());
  const int total = static_cast<int>(discards.size());
  const int room = kDeckSize - players * hand_size;
  int left = total;
  while (left > 0 && total - left < room && seen.Spare(discards[left - 1]) > 0) seen.Add(discards[--left]);

  if (left > 0 && seen.Spare(discards[left - 1]) <= 0) {
    problems.Add(ProblemKind::kTooManyCopies, {"position.discards"},
                 "with the hand, there are more copies of {} than two decks hold, so the oldest {} of {} are "
                 "ignored; after a shuffle, empty the list and set position.reshuffled",
                 QuoteSurplus(seen, discards.first(left), sent.discards), left, total);
  } else if (left > 0) {
    problems.Add(ProblemKind::kTooFewCards, {"position.discards"},
                 "too few cards are left for {} hands of {}, so the oldest {} of {} are ignored; after a "
                 "shuffle, empty the list and set position.reshuffled",
                 players, hand_size, left, total);
  } else if (room < 0) {
    problems.Add(
        ProblemKind::kTooFewCards, {"position.hand"},
        "two decks cannot deal {} hands of {}, so the other players are taken to hold fewer; send only "
        "the cards of the player to move",
        players, hand_size);
  }
  return left;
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

}  // namespace

void ReadCards(Reading& reading) {
  const msg::Position& sent = *reading.sent;
  Problems& problems = reading.problems;
  std::array<int8_t, kMaxHandSize> hand_faces{};
  std::array<int8_t, kMaxDiscards> discard_faces{};
  const bool hand_read = ReadList(sent.hand, "position.hand", hand_faces, problems);
  if (!ReadList(sent.discards, "position.discards", discard_faces, problems) || !hand_read) return;

  const std::span<const int8_t> hand(hand_faces.data(), sent.hand.size());
  Tally seen(reading.rules.removing_jacks);
  bool surplus = false;
  for (const int8_t face : hand) {
    reading.hand.push_back(face);
    reading.view.hand.Add(CardOf(face, reading.rules.removing_jacks));
    seen.Add(face);
    surplus |= seen.Spare(face) < 0;
  }
  if (surplus) {
    problems.Add(ProblemKind::kTooManyCopies, {"position.hand"},
                 "has more copies of {} than two decks hold; it is played as it stands, but check the deal",
                 QuoteSurplus(Tally(reading.rules.removing_jacks), hand, sent.hand));
  }
  reading.dropped_discards =
      CountDiscards(sent, {discard_faces.data(), sent.discards.size()}, reading.view.players, seen, problems);
  const int last_face =
      LastCardPlayed(reading.view.position, std::span(discard_faces).first(sent.discards.size()));
  if (last_face != kNoCard) reading.view.last_card = CardOf(last_face, reading.rules.removing_jacks);

  std::array<int, kCards> unseen{};
  std::array<int, kCards> discarded{};
  for (Card card = 0; card < kCards; ++card) {
    unseen[card] = std::max(CopiesOf(card) - seen.Count(card), 0);
    discarded[card] = seen.Count(card) - reading.view.hand.Count(card);
  }
  if (!sent.reshuffled) {
    CountChips(reading, discarded, unseen);
    // Discards that do not add up have run on past a shuffle.
    if (problems.ok() && reading.dropped_discards == 0) CheckChipsAgainstDiscards(discarded, reading);
  }
  for (Card card = 0; card < kCards; ++card) reading.view.unseen.Add(card, unseen[card]);
}

}  // namespace sequence::api
