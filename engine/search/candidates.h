// The moves worth searching, ordered by a quick estimate of their gain.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <span>

#include "engine/eval/score.h"
#include "engine/rules/moves.h"
#include "engine/rules/sequences.h"
#include "engine/search/settings.h"
#include "engine/search/state.h"

namespace sequence {

// A card on a cell, packed so that one comparison orders by gain, and then by the lower card and cell.
class Candidate {
 public:
  Candidate() = default;
  Candidate(LogOdds gain, Card card, Cell cell)
      : key_(int64_t{gain} * 0x10000 + (0xFFFF - (card << 8 | cell))) {}

  // For the mover.
  LogOdds gain() const { return static_cast<LogOdds>(key_ >> 16); }
  Card card() const { return static_cast<Card>(~key_ >> 8 & 0xFF); }
  Cell cell() const { return static_cast<Cell>(~key_ & 0xFF); }

  friend auto operator<=>(Candidate, Candidate) = default;

 private:
  int64_t key_;
};

// Keeps the best `limit` of the candidates that it is offered, best first.
class Shortlist {
 public:
  explicit Shortlist(int limit) : limit_(std::min(limit, kCells)) {}

  void Offer(Candidate candidate) {
    if (size_ == limit_ && (limit_ == 0 || candidate < best_[size_ - 1])) return;
    int slot = size_ < limit_ ? size_++ : size_ - 1;
    for (; slot > 0 && best_[slot - 1] < candidate; --slot) best_[slot] = best_[slot - 1];
    best_[slot] = candidate;
  }

  std::span<const Candidate> best() const { return {best_.data(), static_cast<size_t>(size_)}; }

 private:
  int limit_;
  int size_ = 0;
  std::array<Candidate, kCells> best_;
};

// The best moves of the hand. A cell that a plain card reaches is never offered to a wild jack, so no cell
// comes twice.
template <typename Evaluator>
Shortlist HandCandidates(const SearchState<Evaluator>& state, const CandidateLimits& limits) {
  const Evaluator& evaluator = state.evaluator();
  const View& view = state.view();
  Shortlist all(limits.total);
  const auto offer_best = [&](const CellSet& cells, int limit, auto candidate_at) {
    Shortlist sort(limit);
    for (const Cell cell : cells) sort.Offer(candidate_at(cell));
    for (const Candidate candidate : sort.best()) all.Offer(candidate);
  };

  CellSet reached;
  for (const Card card : view.hand.distinct()) reached |= state.rules().layout.CellsOf(card);
  offer_best(EmptyCells(state.rules(), view.position) & reached, limits.plain, [&](Cell cell) {
    return Candidate(evaluator.GainOfPlacing(state.team(), cell), state.rules().layout.CardAt(cell), cell);
  });
  if (view.hand.Has(kWildJack)) {
    const CellSet cells = limits.wild_must_complete ? CellsThatCompleteLines(state.rules(), view.position)
                                                    : EmptyCells(state.rules(), view.position);
    offer_best(cells - reached, limits.wild, [&](Cell cell) {
      return Candidate(evaluator.GainOfPlacing(state.team(), cell) - evaluator.JackWorth(kWildJack),
                       kWildJack, cell);
    });
  }
  if (view.hand.Has(kRemovingJack)) {
    offer_best(TargetsOf(state.rules(), view.position, kRemovingJack), limits.removals, [&](Cell cell) {
      return Candidate(evaluator.GainOfRemoving(view, cell) - evaluator.JackWorth(kRemovingJack),
                       kRemovingJack, cell);
    });
  }
  return all;
}

// How a player whose hand is hidden ranks its moves. Others rank by their cell's appeal, which is lower.
enum Urgency : uint16_t {
  kHinders = 100,  // a removal from a four that does not win, or from a sequence: about as good as a block
  kMakesSequence = 1 << 12,
  kStopsWin = 2 << 12,  // the next team's
  kWinsGame = 3 << 12,
};

// For that player: each unseen card on its best cell, and the best `limit` of those, as it would rank them
// for its own team without seeing our hand. It spends a wild jack only on a sequence or to stop a win.
template <typename Evaluator>
Shortlist LikelyReplies(const SearchState<Evaluator>& state, int limit) {
  const Rules& rules = state.rules();
  const Position& position = state.position();
  const Team mover = position.to_move;
  const Team next = position.After(mover);
  std::array<Candidate, kCards> best;
  best.fill({-1, 0, 0});
  const auto offer = [&](int rank, Card card, Cell cell) {
    best[card] = std::max(best[card], Candidate(rank, card, cell));
  };
  // A plain card comes before a removing jack, and that before a wild one.
  const auto offer_cells = [&](int urgency, const CellSet& cells) {
    for (const Cell cell : cells) {
      offer(urgency + 2, rules.layout.CardAt(cell), cell);
      offer(urgency, kWildJack, cell);
    }
  };

  for (const Cell cell : EmptyCells(rules, position))
    offer(state.hands().AppealOf(mover, cell), rules.layout.CardAt(cell), cell);
  offer_cells(SequencesNeeded(rules, position, mover) == 1 ? kWinsGame : kMakesSequence,
              CellsThatMakeSequences(rules, position, mover));
  const CellSet gaps = CellsThatMakeSequences(rules, position, next);
  const bool threatens_win = SequencesNeeded(rules, position, next) == 1;
  if (threatens_win) offer_cells(kStopsWin, gaps);

  const CellSet removable = TargetsOf(rules, position, kRemovingJack) & position.chips[next];
  for (const Cell cell : removable& position.locked) offer(kHinders, kRemovingJack, cell);
  for (const Line line : rules.board().LinesTouching(gaps)) {
    if ((rules.board().CellSetOf(line) - position.chips[next] - rules.board().corners()).size() > 1) continue;
    for (const Cell cell : rules.board().CellSetOf(line) & removable)
      offer(threatens_win ? kStopsWin + 1 : kHinders, kRemovingJack, cell);
  }

  Shortlist replies(limit);
  for (const Card card : state.view().unseen.distinct()) {
    if (best[card].gain() >= 0) replies.Offer(best[card]);
  }
  return replies;
}

// The best cell of each unseen card if the player were to draw it, and the best `limit` of those cards.
template <typename Evaluator>
Shortlist DrawCandidates(const SearchState<Evaluator>& state, int limit) {
  const Evaluator& evaluator = state.evaluator();
  const View& view = state.view();
  Shortlist draws(limit);
  for (const Card card : view.unseen.distinct()) {
    Shortlist cells(1);
    for (const Cell cell : TargetsOf(state.rules(), view.position, card)) {
      const LogOdds gain = card == kRemovingJack ? evaluator.GainOfRemoving(view, cell)
                                                 : evaluator.GainOfPlacing(state.team(), cell);
      cells.Offer({gain - evaluator.JackWorth(card), card, cell});
    }
    for (const Candidate best : cells.best()) draws.Offer(best);
  }
  return draws;
}

}  // namespace sequence
