// The moves that end the turn in the position that was asked about, each scored at one ply.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>

#include "engine/rules/sequences.h"
#include "engine/rules/sort.h"
#include "engine/rules/static_vector.h"
#include "engine/search/budget.h"
#include "engine/search/candidates.h"
#include "engine/search/exchange.h"
#include "engine/search/settings.h"
#include "engine/search/state.h"

namespace sequence {

// There is a move for each cell, an idle one and a caller's, so this never leaves the stack.
inline constexpr int kMaxRootMoves = kCells + 2;
using RootMoves = StaticVector<ScoredMove, kMaxRootMoves>;

// Other ways to lock than the lowest are tried until they have taken this many nodes.
inline constexpr int kLockingNodes = 75;
inline constexpr int kFirstPlyNodes = kMaxRootMoves + kLockingNodes;

// Of equal moves, two wins for one, the plain card comes before the jack.
inline void SortBestFirst(std::span<ScoredMove> moves) {
  SortBy(moves, [](const ScoredMove& m) { return std::tuple(-m.score, m.move.card, m.move.cell); });
}

// No budget or stop cuts it short, and in all it takes kFirstPlyNodes at most.
template <typename Evaluator>
class FirstPly {
 public:
  FirstPly(SearchState<Evaluator>& state, Budget& budget) : state_(state), budget_(budget) {}

  // Best first, and never empty.
  RootMoves Shortlisted(const CandidateLimits& limits) {
    RootMoves moves = MovesThatMakeSequences();
    Add(limits, kCells, moves);
    const Move idle = IdleMove(state_.rules(), state_.view());
    if (moves.empty() || idle.kind == MoveKind::kExchange) moves.push_back(Scored(idle));

    // Breaking a sequence can free two others and lose at once, which the estimates do not see.
    if (std::ranges::all_of(moves, [](const ScoredMove& m) { return m.score == -kWon; }))
      Add(kEveryMove, kCells, moves);
    SortBestFirst(moves);
    return moves;
  }

  // Adds moves that are not yet listed, likeliest first, until there are `wanted` or no more.
  void Add(const CandidateLimits& limits, size_t wanted, RootMoves& moves) {
    if (moves.size() >= wanted) return;
    CellSet listed;
    for (const ScoredMove& each : moves) {
      if (each.move.cell != kNoCell) listed.Add(each.move.cell);
    }
    const Shortlist candidates = HandCandidates(state_, limits);
    for (const Candidate candidate : candidates.best()) {
      if (moves.size() < wanted && !listed.Has(candidate.cell()))
        moves.push_back(ScoredAt(candidate.card(), candidate.cell()));
    }
  }

  ScoredMove Scored(const Move& move) {
    budget_.Spend(1);
    return {move, state_.StaticScore(move)};
  }

 private:
  // They are rated whatever the estimates say.
  RootMoves MovesThatMakeSequences() {
    const View& view = state_.view();
    RootMoves moves;
    for (const Cell cell : CellsThatMakeSequences(state_.rules(), view.position, state_.team())) {
      const Card plain = state_.rules().layout.CardAt(cell);
      const Card card = view.hand.Has(plain) ? plain : kWildJack;
      if (view.hand.Has(card)) moves.push_back(ScoredAt(card, cell));
    }
    return moves;
  }

  // Playing `card` on `cell`, locking the lines that look best where there is a choice.
  ScoredMove ScoredAt(Card card, Cell cell) {
    Move move = PlayAt(state_.rules(), state_.position(), card, cell);
    ScoredMove best = Scored(move);
    if (move.sequences.empty() || best.score == kWon) return best;
    const auto ways = WaysToLock(state_.rules(), state_.position(), cell);
    for (size_t way = 1; way < ways.size() && locking_nodes_++ < kLockingNodes; ++way) {
      move.sequences = ways[way];
      best = std::ranges::max(best, Scored(move), {}, &ScoredMove::score);
    }
    return best;
  }

  SearchState<Evaluator>& state_;
  Budget& budget_;
  int locking_nodes_ = 0;
};

}  // namespace sequence
