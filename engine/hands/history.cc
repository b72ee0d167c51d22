#include "engine/hands/history.h"

#include <algorithm>
#include <span>

#include "engine/hands/prospects.h"
#include "engine/rules/sequences.h"

namespace sequence {
namespace {

// Takes the chips off the board again, one discard at a time.
class Rewinder {
 public:
  Rewinder(const Rules& rules, const View& view) : rules_(rules), cards_(view.discards) {
    history_.start = view.position;
    position().exchanged = false;
    for (const Card card : cards_) ++older_[card];
    if (view.position.exchanged) TakeExchanges(/*known=*/true);
  }

  const History& Rewind() {
    while (!cards_.empty() && TakeTurn()) {
    }
    // These removed chips from before the first discard.
    for (const Removal& removal : removals_) {
      const CellSet opened = OpenedBy(removal);
      if (opened.empty()) continue;
      history_.turns[removal.turn].cell = opened.First();
      position().chips[position().After(removal.team)].Add(opened.First());
    }
    return history_;
  }

 private:
  struct Removal {
    size_t turn;
    Team team;
    Position board;  // after it
  };

  Position& position() { return history_.start; }
  const Position& position() const { return history_.start; }
  Team Previous() const { return position().Before(position().to_move); }

  CellSet ChipsOn(Card card, Team team) const { return rules_.layout.CellsOf(card) & position().chips[team]; }

  Card Take() {
    const Card card = cards_.back();
    cards_ = cards_.first(cards_.size() - 1);
    --older_[card];
    return card;
  }

  // How many of the three discards under the top one have a chip of their team, if the first is `team`'s.
  int FitsUnderTop(Team team) const {
    int fits = 0;
    for (size_t depth = 2; depth <= std::min<size_t>(4, cards_.size()); ++depth) {
      fits += ChipsOn(cards_[cards_.size() - depth], team).empty() ? 0 : 1;
      team = position().Before(team);
    }
    return fits;
  }

  // Whether the top discard was exchanged by the team to move, and not played by the one before.
  bool TopWasExchanged() const {
    if (cards_.empty() || !IsDead(rules_, position(), cards_.back())) return false;
    return ChipsOn(cards_.back(), Previous()).empty() ||
           FitsUnderTop(Previous()) > FitsUnderTop(position().Before(Previous()));
  }

  // Those that began the turn of the team to move. Returns whether there were any.
  bool TakeExchanges(bool known) {
    if (rules_.dead_cards == DeadCards::kKept || rules_.dead_cards == DeadCards::kEndsTurn) return false;
    if (known ? cards_.empty() : !TopWasExchanged()) return false;
    Take();
    while (rules_.dead_cards == DeadCards::kUnlimited && TopWasExchanged()) Take();
    return true;
  }

  // The chips of `team` for which no earlier discard accounts, so that a wild jack must.
  CellSet UnexplainedChips(Team team) const {
    const CellSet taken = position().Taken();
    CellSet chips;
    for (const Cell cell : position().chips[team]) {
      const Card card = rules_.layout.CardAt(cell);
      if ((rules_.layout.CellsOf(card) & taken).size() > older_[card]) chips.Add(cell);
    }
    return chips;
  }

  // Of several chips that the card could have placed, the one that does most.
  Cell Likeliest(const CellSet& chips, const Position& board) const {
    if (chips.size() == 1) return chips.First();
    return *std::ranges::max_element(chips, {}, [&](Cell cell) { return WorthOfChip(rules_, board, cell); });
  }

  // Where a jack removed a chip that no plain card explains, it most likely opened a four for its own team.
  CellSet OpenedBy(const Removal& removal) const {
    return CellsThatMakeSequences(rules_, removal.board, removal.team) & EmptyCells(rules_, position());
  }

  // Takes a card that has no chip for one whose chip a later jack removed. False if no jack can have.
  bool FindRemoval(Team team, PastTurn& turn) {
    for (size_t at = removals_.size(); at-- > 0;) {
      const Removal& removal = removals_[at];
      const CellSet cells = turn.card == kWildJack
                                ? OpenedBy(removal)
                                : rules_.layout.CellsOf(turn.card) & EmptyCells(rules_, removal.board) &
                                      EmptyCells(rules_, position());
      if (removal.team == team || cells.empty()) continue;
      history_.turns[removal.turn].cell = turn.cell = Likeliest(cells, removal.board);
      std::rotate(removals_.begin() + at, removals_.begin() + at + 1, removals_.end());
      removals_.pop_back();
      return true;
    }
    return false;
  }

  // False if the discard fits no turn, as when the discards are not in order.
  bool TakeTurn() {
    const Team team = Previous();
    PastTurn turn = {Take()};
    const CellSet chips = turn.card == kWildJack ? UnexplainedChips(team) : ChipsOn(turn.card, team);
    if (turn.card == kRemovingJack) {
      if (std::ssize(removals_) == kMaxJacks) return false;
      removals_.push_back({history_.turns.size(), team, position()});
    } else if (!chips.empty()) {
      turn.cell = Likeliest(chips, position());
      Lift(team, turn.cell);
    } else if (rules_.dead_cards == DeadCards::kEndsTurn && IsDead(rules_, position(), turn.card)) {
      turn.exchanged = true;
    } else if (!FindRemoval(team, turn) && turn.card != kWildJack) {
      return false;
    }
    position().to_move = team;
    turn.exchanged |= TakeExchanges(/*known=*/false);
    history_.turns.push_back(turn);
    return true;
  }

  void Lift(Team team, Cell cell) {
    position().chips[team].Remove(cell);
    position().sequences[team] -= rules_.board().LineSetThrough(cell);
  }

  const Rules& rules_;
  std::span<const int8_t> cards_;
  std::array<int8_t, kCards> older_{};         // copies among `cards_`
  StaticVector<Removal, kMaxJacks> removals_;  // whose chips have not yet been met
  History history_;
};

}  // namespace

History HistoryOf(const Rules& rules, const View& view) { return Rewinder(rules, view).Rewind(); }

}  // namespace sequence
