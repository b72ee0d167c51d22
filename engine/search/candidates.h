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
  offer_best(view.position.Empty() & reached, limits.plain, [&](Cell cell) {
    return Candidate(evaluator.GainOfPlacing(state.team(), cell), state.rules().layout.CardAt(cell), cell);
  });
  if (view.hand.Has(kWildJack)) {
    const CellSet cells = limits.wild_must_complete ? CellsThatCompleteLines(state.rules(), view.position)
                                                    : view.position.Empty();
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

// For a player whose hand is hidden: the best cell of each unseen card, and the best `limit` of those cards.
template <typename Evaluator>
Shortlist UnseenCandidates(const SearchState<Evaluator>& state, int limit) {
  const Evaluator& evaluator = state.evaluator();
  const View& view = state.view();
  const Team mover = view.position.to_move;
  const int sign = mover == state.team() ? 1 : -1;

  std::array<LogOdds, kCells> gains;
  for (const Cell cell : view.position.Empty()) gains[cell] = sign * evaluator.GainOfPlacing(mover, cell);
  if (view.unseen.Has(kRemovingJack)) {
    for (const Cell cell : TargetsOf(state.rules(), view.position, kRemovingJack)) {
      gains[cell] = sign * evaluator.GainOfRemoving(view, cell);
    }
  }

  Shortlist replies(limit);
  for (const Card card : view.unseen.distinct()) {
    const CellSet targets = TargetsOf(state.rules(), view.position, card);
    if (targets.empty()) continue;
    const LogOdds price = evaluator.JackWorth(card);
    Candidate best(gains[targets.First()] - price, card, targets.First());
    for (const Cell cell : targets) best = std::max(best, Candidate(gains[cell] - price, card, cell));
    replies.Offer(best);
  }
  return replies;
}

}  // namespace sequence
