#include "engine/rules/table.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/rules/sequences.h"

namespace sequence {

int HandIndexOf(const Rules& rules, const Faces& hand, Card card) {
  int found = -1;
  for (int index = 0; index < std::ssize(hand); ++index) {
    if (CardOf(hand[index], rules.removing_jacks) == card && (found < 0 || hand[index] < hand[found]))
      found = index;
  }
  return found;
}

Table::Table(const Rules& rules, Seating seating, uint64_t seed, int first_seat, std::vector<Face> stacked)
    : rules_(rules),
      seating_(seating),
      random_(seed),
      first_seat_(first_seat),
      stacked_(std::move(stacked)),
      position_{.teams = seating.teams, .to_move = first_seat % seating.teams} {
  const int hand_size = HandSizeFor(rules, players());
  assert(players() * hand_size <= rules.layout.deck().size() && first_seat < players());
  StackPack();
  Shuffle();
  for (int seat = 0; seat < players(); ++seat) {
    while (hands_[seat].size() < hand_size) faces_[seat].push_back(Draw(seat));
  }
}

void Table::Play(const Move& move, int hand_index) {
  assert(!winner() && !at_limit());
  MakeMove(rules_, position_, move);
  if (move.kind != MoveKind::kPass) {
    Face& face = faces_[seat()][hand_index];
    assert(CardOf(face, rules_.removing_jacks) == move.card);
    hands_[seat()].Remove(move.card);
    in_play_.Remove(move.card);
    discards_.push_back(static_cast<int8_t>(face));
    if (pile_.empty()) {
      std::swap(pile_, discards_);
      Shuffle();
      reshuffled_ = true;
    }
    face = Draw(seat());
  }
  if (!move.sequences.empty()) hopeless_ = !AnyTeamCanWin(rules_, position_);
  ++moves_;
  if (!position_.exchanged) ++turns_;
  assert(seat() % seating_.teams == position_.to_move);
}

View Table::ViewFrom(int seat) const {
  View view{position_, players(), hands_[seat], in_play_};
  for (const Face face : discards_)
    view.discards.push_back(static_cast<int8_t>(CardOf(face, rules_.removing_jacks)));
  view.unseen.Remove(view.hand);
  return view;
}

void Table::StackPack() {
  const Cards& deck = rules_.layout.deck();
  const auto add = [&](Face face, int copies) {
    for (; copies > 0; --copies) pile_.push_back(static_cast<int8_t>(face));
  };
  for (Face face = 0; face < kBoardCards; ++face) add(face, deck.Count(face));
  if (rules_.layout.has_custom_cards()) {
    add(kSuitlessWild, deck.Count(kWildJack));
    add(kSuitlessRemover, deck.Count(kRemovingJack));
  } else {
    for (const char suit : {'D', 'C', 'S', 'H'}) add(kJackOfSpades + static_cast<int>(kSuits.find(suit)), 2);
  }
}

void Table::Shuffle() {
  random_.Shuffle<int8_t>(pile_);
  for (const Face face : pile_) deck_.Add(CardOf(face, rules_.removing_jacks));
  in_play_.Add(deck_);
}

void Table::PutStackedCardOnTop() {
  for (int8_t* place = pile_.end(); place-- != pile_.begin();) {
    if (!MayBeSameCard(*place, stacked_[drawn_], rules_.removing_jacks)) continue;
    std::rotate(place, place + 1, pile_.end());
    return;
  }
  missing_ = drawn_;
}

Face Table::Draw(int seat) {
  if (drawn_ < std::ssize(stacked_) && !missing_) PutStackedCardOnTop();
  ++drawn_;
  hands_[seat].Add(top());
  deck_.Remove(top());
  const Face face = pile_.back();
  pile_.pop_back();
  return face;
}

bool Table::IsFrozen() const {
  for (int seat = 0; seat < players(); ++seat) {
    const Cards& hand = hands_[seat];
    const bool has_plain_card = hand.size() > hand.Count(kWildJack) + hand.Count(kRemovingJack);
    // It can be played, or else exchanged.
    if (has_plain_card && rules_.dead_cards != DeadCards::kKept) return false;
    Position position = position_;
    position.to_move = seat % seating_.teams;
    if (!MayPass(rules_, position, hand)) return false;
  }
  return true;
}

}  // namespace sequence
