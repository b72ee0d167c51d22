#include "tools/table/table.h"

#include <span>
#include <utility>

namespace sequence {

int HandSizeFor(int players) {
  constexpr std::array<int, kMaxPlayers + 1> kHandSizes = {0, 0, 7, 6, 6, 0, 5, 0, 4, 4, 3, 0, 3};
  return kHandSizes[players];
}

Rules PrintedRules(int teams) { return Rules({}, teams); }

Layout ShuffledLayout(Random& random) {
  std::array<Card, 2 * kBoardCards> shuffled{};
  for (int i = 0; i < 2 * kBoardCards; ++i) shuffled[i] = i / 2;
  random.Shuffle<Card>(shuffled);
  std::array<Card, kCells> cards{};
  int dealt = 0;
  for (const Cell cell : kCardCells) cards[cell] = shuffled[dealt++];
  return Layout(cards);
}

Table::Table(const Rules& rules, Seating seating, uint64_t seed)
    : rules_(rules), players_(seating.players), random_(seed), position_{.teams = seating.teams} {
  deck_.reserve(kDeckSize);
  discards_.reserve(kDeckSize);
  for (Card card = 0; card < kCards; ++card) deck_.insert(deck_.end(), CopiesOf(card), card);
  random_.Shuffle<Card>(deck_);
  for (int seat = 0; seat < players_; ++seat) {
    while (hands_[seat].size() < HandSizeFor(players_)) hands_[seat].Add(Draw());
  }
}

void Table::Play(const Move& move) {
  MakeMove(rules_, position_, move);
  if (move.kind != MoveKind::kPass) {
    hands_[seat()].Remove(move.card);
    in_play_.Remove(move.card);
    discards_.push_back(move.card);
    hands_[seat()].Add(Draw());
  }
  if (!position_.exchanged) ++turns_;
}

View Table::ViewFrom(int seat) const {
  View view{position_, players_, hands_[seat], in_play_};
  view.unseen.Remove(view.hand);
  return view;
}

Card Table::Draw() {
  if (deck_.empty()) {
    std::swap(deck_, discards_);
    random_.Shuffle<Card>(deck_);
    in_play_ = Cards::BothDecks();
    reshuffled_ = true;
  }
  const Card card = deck_.back();
  deck_.pop_back();
  return card;
}

}  // namespace sequence
