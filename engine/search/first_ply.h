// The moves that end the turn in the position that was asked about, each scored at one ply.
#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>

#include "engine/rules/random.h"
#include "engine/rules/sequences.h"
#include "engine/search/budget.h"
#include "engine/search/candidates.h"
#include "engine/search/exchange.h"
#include "engine/search/settings.h"
#include "engine/search/state.h"

namespace sequence {

// There is a move for each cell but the corners, an idle one and a caller's, so this never leaves the stack.
using RootMoves = boost::container::static_vector<ScoredMove, kCells>;

// Other ways to lock than the lowest are tried until they have taken this many nodes.
inline constexpr int kLockingNodes = 77;
inline constexpr int kFirstPlyNodes = kCells + kLockingNodes;

// Of equal moves, two wins for one, the plain card comes before the jack.
inline void SortBestFirst(std::span<ScoredMove> moves) {
  std::ranges::sort(moves, {},
                    [](const ScoredMove& m) { return std::tuple(-m.score, m.move.card, m.move.cell); });
}

// No budget or stop cuts it short, and in all it takes kFirstPlyNodes at most.
template <typename Evaluator>
class FirstPly {
 public:
  FirstPly(SearchState<Evaluator>& state, const SearchSettings& settings, uint64_t seed, Budget& budget)
      : state_(state), settings_(settings), seed_(seed), budget_(budget) {}

  // Best first, and never empty.
  RootMoves Shortlisted() {
    const bool handicapped = settings_.handicap != Handicap();
    RootMoves moves = MovesThatMakeSequences();
    if (moves.empty() || !handicapped) Add(HandCandidates(state_, settings_.limits), kCells, moves);
    if (handicapped) DropNeedlessJacks(moves);

    const Move idle = IdleMove(state_.rules(), state_.view());
    const auto plays_a_jack = [](const ScoredMove& m) {
      return IsJack(m.move.card) && m.move.sequences.empty();
    };
    const bool weighs_exchange = !handicapped || std::ranges::all_of(moves, plays_a_jack);
    if (moves.empty() || (idle.kind == MoveKind::kExchange && weighs_exchange)) moves.push_back(Scored(idle));

    // Breaking a sequence can free two others and lose at once, which the estimates do not see.
    if (std::ranges::all_of(moves, [](const ScoredMove& m) { return m.score == -kWon; }))
      AddMore(kCells, moves);
    SortBestFirst(moves);
    return moves;
  }

  // Adds moves that missed the shortlist, likeliest first, until there are `wanted` or no more.
  void AddMore(size_t wanted, RootMoves& moves) {
    if (moves.size() < wanted) Add(HandCandidates(state_, kEveryMove), wanted, moves);
  }

  ScoredMove Scored(const Move& move) {
    budget_.Spend(1);
    return {move, state_.StaticScore(move, NoiseOf(move))};
  }

  // The handicap's misjudgement of a move. A trace of it at every level lets the seed break ties.
  LogOdds NoiseOf(const Move& move) const {
    constexpr LogOdds kTrace = 3;
    // A jack is not spent on a whim.
    if (move.kind != MoveKind::kPlace || IsJack(move.card)) return 0;
    const Handicap& handicap = settings_.handicap;
    Random random(Mix(seed_, move.cell));
    const LogOdds error = random.Below(handicap.noise + kTrace) - handicap.noise / 2;
    const bool overlooked = move.sequences.empty() && random.Chance(handicap.overlooks_cell);
    return overlooked ? error - kLogOddsUnit * 3 / 4 : error;
  }

 private:
  // They are rated whatever the estimates say.
  RootMoves MovesThatMakeSequences() {
    const View& view = state_.view();
    RootMoves moves;
    for (const Cell cell : CellsThatCompleteLines(state_.rules(), view.position)) {
      const Card plain = state_.rules().layout.CardAt(cell);
      const Card card = view.hand.Has(plain) ? plain : kWildJack;
      if (view.hand.Has(card) && !SequencesMadeAt(state_.rules(), view.position, cell).empty())
        moves.push_back(ScoredAt(card, cell));
    }
    return moves;
  }

  void Add(const Shortlist& candidates, size_t wanted, RootMoves& moves) {
    CellSet listed;
    for (const ScoredMove& each : moves) {
      if (each.move.cell != kNoCell) listed.Add(each.move.cell);
    }
    for (const Candidate candidate : candidates.best()) {
      if (moves.size() < wanted && !listed.Has(candidate.cell()))
        moves.push_back(ScoredAt(candidate.card(), candidate.cell()));
    }
  }

  // Playing `card` on `cell`, locking the five that look best where there is a choice.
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

  // Drops each wild jack that makes no more sequences than a plain card of `moves`, and gains not a third
  // more.
  void DropNeedlessJacks(RootMoves& moves) const {
    const auto worth = [&](const Move& move, int thirds) {
      const int made = move.sequences.size();
      return std::pair(made,
                       made > 0 ? 0 : thirds * state_.evaluator().GainOfPlacing(state_.team(), move.cell));
    };
    std::pair<int, LogOdds> best_plain = {-1, 0};
    for (const ScoredMove& each : moves) {
      if (!IsJack(each.move.card)) best_plain = std::max(best_plain, worth(each.move, 4));
    }
    const auto needless = std::ranges::remove_if(moves, [&](const ScoredMove& each) {
      return each.move.card == kWildJack && worth(each.move, 3) <= best_plain;
    });
    moves.erase(needless.begin(), needless.end());
  }

  SearchState<Evaluator>& state_;
  const SearchSettings& settings_;
  const uint64_t seed_;
  Budget& budget_;
  int locking_nodes_ = 0;
};

}  // namespace sequence
