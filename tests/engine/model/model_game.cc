#include "tests/engine/model/model_game.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sequence::model {
namespace {

uint64_t Scramble(uint64_t state, uint64_t value) {
  uint64_t x = (state ^ (value * 0xD6E8FEB86659FD93)) + 0x9E3779B97F4A7C15;
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

size_t PrintedHandSize(int players) {
  return players <= 2 ? 7 : players <= 4 ? 6 : players <= 6 ? 5 : players <= 9 ? 4 : 3;
}

}  // namespace

Game::Game(const Rules& rules, int players, int teams, int first, uint64_t seed,
           std::vector<std::string> listed)
    : position{.teams = teams, .to_move = first % teams},
      hands(players),
      rules_(rules),
      first_(first),
      seed_(seed),
      listed_(std::move(listed)) {
  if (rules.layout.has_custom_cards()) {
    StackCustomCards();
  } else {
    for (const char rank : std::string("A23456789TQK")) {
      for (const char suit : std::string("SHDC")) pile.insert(pile.end(), 2, {rank, suit});
    }
    pile.insert(pile.end(), {"JD", "JD", "JC", "JC", "JS", "JS", "JH", "JH"});
  }
  Shuffle();
  const size_t size = rules.hand_size > 0 ? rules.hand_size : PrintedHandSize(players);
  for (std::vector<std::string>& hand : hands) {
    while (hand.size() < size) hand.push_back(Draw());
  }
}

// The tests call a custom card as the ordinary one of its number, and the special ones "JD" and "JS".
void Game::StackCustomCards() {
  std::vector<std::string> shown;
  for (const Cell cell : AllCells(rules_)) {
    if (!IsCorner(rules_, cell)) shown.push_back(NameOf(rules_.layout.CardAt(cell)));
  }
  for (const std::string& card : shown) {
    if (std::ranges::count(pile, card) == 0) pile.insert(pile.end(), std::ranges::count(shown, card), card);
  }
  pile.insert(pile.end(), rules_.layout.deck().Count(kWildJack), "JD");
  pile.insert(pile.end(), rules_.layout.deck().Count(kRemovingJack), "JS");
}

void Game::Play(MoveKind kind, const std::string& card, Cell cell) {
  std::vector<std::string>& hand = hands[SeatToMove()];
  position = After(rules_, position, {kind, card.empty() ? kNoCard : JobOf(card), cell});
  if (!card.empty()) {
    discards.push_back(card);
    if (pile.empty()) {
      pile = std::exchange(discards, {});
      Shuffle();
      reshuffled = true;
    }
    hand.at(std::ranges::find(hand, card) - hand.begin()) = Draw();
  }
  ++moves_;
  if (kind != MoveKind::kExchange || rules_.dead_cards == DeadCards::kEndsTurn) ++turns;
}

Card Game::JobOf(const std::string& card) const {
  if (card[0] != 'J') return BoardCard(card[0], card[1]);
  if (rules_.layout.has_custom_cards()) return card == "JD" ? kWildJack : kRemovingJack;
  const std::map<RemovingJacks, std::string> suits = {
      {RemovingJacks::kOneEyed, "SH"}, {RemovingJacks::kRed, "HD"}, {RemovingJacks::kBlack, "SC"}};
  return suits.at(rules_.removing_jacks).find(card[1]) == std::string::npos ? kWildJack : kRemovingJack;
}

std::set<Play> Game::LegalPlaysOf(int seat) const {
  Cards hand;
  for (const std::string& card : hands[seat]) hand.Add(JobOf(card));
  Position own_turn = position;
  if (seat != SeatToMove()) own_turn.exchanged = false;
  own_turn.to_move = seat % position.teams;
  return LegalPlays(rules_, own_turn, hand);
}

int Game::SeatToMove() const {
  const int count = first_ + turns;
  std::vector<int> team;
  for (int seat = count % position.teams; seat < std::ssize(hands); seat += position.teams)
    team.push_back(seat);
  return team[count / position.teams % team.size()];
}

std::optional<Team> Game::Winner() const {
  for (Team team = 0; team < position.teams; ++team) {
    if (std::ssize(WayOf(rules_, position.sequences[team])) >= rules_.sequences_to_win) return team;
  }
  return std::nullopt;
}

bool Game::IsDrawn() const {
  if (Winner()) return false;
  if (turns >= 300 || moves_ >= 2000) return true;
  bool anyone_can_act = false;
  for (int seat = 0; seat < std::ssize(hands) && !anyone_can_act; ++seat) {
    const bool may_exchange_in_time =
        rules_.dead_cards != DeadCards::kKept &&
        std::ranges::any_of(hands[seat], [](const std::string& card) { return card[0] != 'J'; });
    anyone_can_act = may_exchange_in_time || std::get<0>(*LegalPlaysOf(seat).begin()) != MoveKind::kPass;
  }
  bool anyone_has_room = rules_.breakable_sequences;
  for (Team team = 0; team < position.teams && !anyone_has_room; ++team) {
    const Way made = WayOf(rules_, position.sequences[team]);
    anyone_has_room = HasRoom(team, {made.begin(), made.end()}, 0);
  }
  return !anyone_can_act || !anyone_has_room;
}

void Game::Shuffle() {
  for (size_t left = pile.size(); left > 1; --left) {
    const uint64_t number = Scramble(Scramble(seed_, 0), ++numbers_used_);
    std::swap(pile[left - 1], pile[(number >> 32) * left >> 32]);
  }
}

std::string Game::Draw() {
  size_t place = pile.size() - 1;
  if (!listed_.empty()) {
    while (pile.at(place) != listed_.front()) --place;
    listed_.erase(listed_.begin());
  }
  std::string card = pile[place];
  pile.erase(pile.begin() + static_cast<ptrdiff_t>(place));
  return card;
}

bool Game::HasRoom(Team team, std::vector<Five> sequences, size_t from) const {
  if (std::ssize(sequences) >= rules_.sequences_to_win) return true;
  const auto is_closed = [&](Cell cell) {
    return IsCorner(rules_, cell) ? rules_.corners == Corners::kBlocked
                                  : position.locked.Has(cell) && !position.chips[team].Has(cell);
  };
  for (size_t index = from; index < AllLines(rules_).size(); ++index) {
    const Five& line = AllLines(rules_)[index];
    const auto clashes = [&](const Five& other) { return other == line || !MayCoexist(rules_, line, other); };
    if (std::ranges::any_of(line, is_closed) || std::ranges::any_of(sequences, clashes)) continue;
    sequences.push_back(line);
    if (HasRoom(team, sequences, index + 1)) return true;
    sequences.pop_back();
  }
  return false;
}

}  // namespace sequence::model
