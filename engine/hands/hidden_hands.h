// What the table can tell of each hand, from the turns that its player has taken.
//
// A hand is no fair sample of the unseen cards. Each turn makes some cards less likely, as they would have
// been played instead, and a few more likely, as a player builds the four that it can finish. Then a card is
// drawn, about which nothing is known, so old evidence fades.
#pragma once

#include <array>
#include <cstdint>

#include "engine/hands/history.h"
#include "engine/hands/prospects.h"
#include "engine/rules/moves.h"
#include "engine/rules/view.h"

namespace sequence {

// What a sequence would be to a team, which decides how readily it spends a card on one.
enum Stake : uint8_t {
  kAnother,  // between two players
  kTheLast,
  kAnotherAmongThreeTeams,  // or four
  kTheLastAmongThreeTeams,
  kAnotherWithPartners,
  kTheLastWithPartners,
  kAnotherInALongGame,
};
inline constexpr int kStakes = 7;

// In thousandths, by how much a turn multiplies the odds that its player holds a card. `sequence-fit hands`
// fits them.
struct Tells {
  using ByStake = std::array<int, kStakes>;

  // A plain card whose best cell is r times as good as the one played falls to `oversight`, by 1 / (1 + haste
  // r^3).
  int haste;
  int oversight;
  // What stands for the cell played, where it is not known.
  int usual_prospect;
  // A dead card, in a turn with no exchange.
  int dead;
  // Jacks, when nothing below calls for them; and a wild one after another was spent.
  ByStake wild;
  ByStake remover;
  int second_wild;
  // The card of the cell on which a wild jack was spent.
  int plain_under_jack;

  // For the cards that would finish a four of the player's own: one that it left standing, one that it has
  // just made with a plain card or a jack, and one that was there before the history begins.
  ByStake plain_passed;
  ByStake wild_passed;
  ByStake plain_built;
  ByStake wild_built;
  ByStake plain_built_by_jack;
  ByStake wild_built_by_jack;
  ByStake plain_unknown;
  ByStake wild_unknown;
  // A wild jack, where a four was left standing to make another sequence.
  int wild_after_sequence;
  // A four that is built with one copy of its card left is likelier to be built on that copy.
  int last_copy;
  // And one that is built while the board is nearly empty was the more surely a choice.
  int early_four;
  // With no history, how much less likely a wild jack is for each ten chips on a board that has a four.
  int wild_per_ten_chips;

  // For the cards that would have stopped a four of the next team, by that team's stake.
  ByStake plain_unblocked;
  ByStake wild_unblocked;
  ByStake remover_unblocked;

  // Odds above 1 raise a chance in proportion if this is 0, and the higher it is, the sooner the chance
  // levels off.
  int saturation;
};

// Four teams, and lines of five on a small board, have tells of their own.
const Tells& FittedTells(const Board& board, int teams);

// The odds of one copy of each card, beside an average card's of 1.
using HandOdds = std::array<float, kCards + 2>;  // padded to whole vectors
inline constexpr HandOdds kEvenOdds = [] {
  HandOdds odds{};
  for (float& each : odds) each = 1;
  return odds;
}();

class HiddenHands {
 public:
  // It is the same whichever cards the view's hand holds, so every seat may share it. The rules and the tells
  // must outlive it.
  HiddenHands(const Rules& rules, const View& view, const Tells& tells);
  HiddenHands(const Rules& rules, const View& view)
      : HiddenHands(rules, view, FittedTells(rules.board(), view.position.teams)) {}
  // Knows nothing of the mover's own hand, which its own search has no need to guess.
  static HiddenHands OfOthers(const Rules& rules, const View& view);

  // Of the player of `team` who is next to play, or that many of the team's turns later.
  const HandOdds& OddsOf(Team team, int later = 0) const { return odds_[SeatOf(team, later)]; }
  // That the next player of `team` holds a given copy of a card, of `unseen`.
  float ChanceOfCopy(Team team, Card card, int unseen) const {
    const float odds = OddsOf(team)[card];
    const auto held = static_cast<float>(hand_size_);
    return std::min(1.0F,
                    odds * held / (static_cast<float>(unseen) + saturation_ * std::max(odds - 1, 0.0F)));
  }
  // That it holds any copy.
  float ChanceOf(Team team, Card card, const Cards& unseen) const;
  // That it can put a chip on any of `cells`.
  float ChanceToFill(Team team, const CellSet& cells, const Cards& unseen) const;

  // How much a player of `team` wants a chip on the cell, for building and for blocking.
  int AppealOf(Team team, Cell cell) const {
    const int own = prospects_.Of(team, cell);
    return own + (blocking_ * (prospects_.OfAll(cell) - own) >> 10);
  }
  const Prospects& prospects() const { return prospects_; }

  // Follows a move that ends a turn.
  void Observe(const Position& before, const Move& move, const Position& after);

  // The same for a search, during `visit()`. It reads only what the turn says about fours, which is quick and
  // is most of what a few plies can use. The prospects follow only if `goes_on`.
  template <typename Visit>
  auto Supposing(const Position& before, const Move& move, const Position& after, bool goes_on, Visit visit) {
    if (before.sequences != after.sequences) {
      const HiddenHands saved = *this;
      Follow(before, move, after, /*fours_only=*/true);
      const auto result = visit();
      *this = saved;
      return result;
    }
    const Team team = before.to_move;
    const HandOdds odds = OddsOf(team);
    const int seat = SeatOf(team);
    ReadTurn(before, move, after, /*exchanged=*/true, /*fours_only=*/true);
    if (goes_on) MoveChip(before, move, 1);
    const auto result = visit();
    if (goes_on) MoveChip(before, move, -1);
    next_[team] = seat;
    odds_[seat] = odds;
    return result;
  }

 private:
  HiddenHands(const Rules& rules, const View& view, const Tells& tells, const History& history,
              bool reads_mover);

  Stake StakeOf(const Position& position, Team team) const;
  int SeatOf(Team team, int later = 0) const;
  void ReadUnknownPast(const Position& start);
  void Follow(const Position& before, const Move& move, const Position& after, bool fours_only,
              bool exchanged = true);
  void MoveChip(const Position& before, const Move& move, int direction);
  void ReadTurn(const Position& before, const Move& move, const Position& after, bool exchanged,
                bool fours_only);
  HandOdds WhatWasKept(const Position& before, Team team, int appeal_played, bool exchanged) const;
  void ReadFours(const Position& before, const Move& move, const Position& after, HandOdds& kept) const;
  void KeepAndDraw(const HandOdds& kept, HandOdds& odds) const;

  const Rules* rules_;
  const Tells* tells_;
  Seating seating_;
  int hand_size_;
  float saturation_;
  int blocking_;                       // in 1024ths
  int unread_seat_ = -1;               // whose turns are passed over
  std::array<int, kMaxTeams> next_{};  // seats
  HandOdds copies_{};                  // that have not been discarded
  std::array<HandOdds, kMaxPlayers> odds_;
  Prospects prospects_;
};

}  // namespace sequence
