// The moves of the position that was asked about, each scored at one ply.
#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>

#include "engine/rules/random.h"
#include "engine/rules/sequences.h"
#include "engine/search/candidates.h"
#include "engine/search/quick_move.h"
#include "engine/search/settings.h"
#include "engine/search/state.h"

namespace sequence {

// There is at most one move for each cell, so this never leaves the stack.
using RootMoves = boost::container::static_vector<ScoredMove, kCells>;

// Of equal moves, two wins for one, the plain card comes before the jack.
inline void SortBestFirst(std::span<ScoredMove> moves) {
  std::ranges::sort(moves, {},
                    [](const ScoredMove& m) { return std::tuple(-m.score, m.move.card, m.move.cell); });
}

// A level's misjudgement of each move. A trace of it at every level lets the seed break ties.
class Noise {
 public:
  Noise(const Handicap& handicap, uint64_t seed) : handicap_(handicap), seed_(seed) {}

  LogOdds Of(const Move& move) const {
    constexpr LogOdds kTrace = 3;
    // A jack is not spent on a whim.
    if (IsJack(move.card)) return 0;
    Random random(Mix(seed_, move.cell));
    const LogOdds error = random.Below(handicap_.noise + kTrace) - handicap_.noise / 2;
    const bool overlooked = move.sequences.empty() && random.Chance(handicap_.overlooks_cell);
    return overlooked ? error - kLogOddsUnit * 3 / 4 : error;
  }

 private:
  Handicap handicap_;
  uint64_t seed_;
};

// Playing `card` on `cell`, locking the five that look best where there is a choice.
template <typename Evaluator>
ScoredMove ScoreAt(SearchState<Evaluator>& state, Card card, Cell cell, const Noise& noise) {
  Move move = PlayAt(state.rules(), state.position(), card, cell);
  ScoredMove best = {move, state.StaticScore(move, noise.Of(move))};
  if (move.sequences.empty() || best.score == kWon) return best;
  const auto ways = WaysToLock(state.rules(), state.position(), cell);
  for (const LineSet& way : std::span(ways).subspan(1)) {
    move.sequences = way;
    const Score score = state.StaticScore(move, noise.Of(move));
    if (score > best.score) best = {move, score};
  }
  return best;
}

// Drops each wild jack that makes no more sequences than a plain card of `moves`, and gains not a third more.
template <typename Evaluator>
void DropNeedlessJacks(const SearchState<Evaluator>& state, RootMoves& moves) {
  const auto worth = [&](const Move& move, int thirds) {
    const int made = move.sequences.size();
    return std::pair(made, made > 0 ? 0 : thirds * state.evaluator().GainOfPlacing(state.team(), move.cell));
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

// Best first, and never empty. A move that makes a sequence is among them whatever the estimates say.
template <typename Evaluator>
RootMoves ShortlistedMoves(SearchState<Evaluator>& state, const SearchSettings& settings,
                           const Noise& noise) {
  const View& view = state.view();
  RootMoves moves;
  CellSet listed;
  for (const Cell cell : CellsThatCompleteLines(state.rules(), view.position)) {
    const Card plain = state.rules().layout.CardAt(cell);
    const Card card = view.hand.Has(plain) ? plain : kWildJack;
    if (!view.hand.Has(card) || SequencesMadeAt(state.rules(), view.position, cell).empty()) continue;
    moves.push_back(ScoreAt(state, card, cell, noise));
    listed.Add(cell);
  }
  const bool handicapped = settings.handicap != Handicap();
  if (moves.empty() || !handicapped) {
    const Shortlist candidates = HandCandidates(state, settings.limits);
    for (const Candidate candidate : candidates.best()) {
      if (!listed.Has(candidate.cell()))
        moves.push_back(ScoreAt(state, candidate.card(), candidate.cell(), noise));
    }
  }
  if (handicapped) DropNeedlessJacks(state, moves);
  if (moves.empty()) {
    const Move idle = IdleMove(state.rules(), view);
    moves.push_back({idle, state.StaticScore(idle)});
  }
  SortBestFirst(moves);
  return moves;
}

// Adds moves that missed the shortlist, likeliest first, until there are `wanted` or no more.
template <typename Evaluator>
void AddMoreMoves(SearchState<Evaluator>& state, const Noise& noise, size_t wanted, RootMoves& moves) {
  if (moves.size() >= wanted) return;
  const Shortlist candidates = HandCandidates(state, kEveryMove);
  for (const Candidate candidate : candidates.best()) {
    if (std::ranges::any_of(moves, [&](const ScoredMove& m) { return m.move.cell == candidate.cell(); }))
      continue;
    moves.push_back(ScoreAt(state, candidate.card(), candidate.cell(), noise));
    if (moves.size() == wanted) return;
  }
}

}  // namespace sequence
