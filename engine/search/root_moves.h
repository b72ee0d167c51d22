// The moves of the position that was asked about, each valued at one ply.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "engine/rules/random.h"
#include "engine/rules/sequences.h"
#include "engine/search/candidates.h"
#include "engine/search/lookahead.h"
#include "engine/search/quick_move.h"
#include "engine/search/style.h"

namespace sequence {

// There is at most one move for each cell, so this never leaves the stack.
using RootMoves = absl::InlinedVector<ValuedMove, kCells>;

// Of equal moves, two wins for one, the plain card comes before the jack.
inline void SortBestFirst(std::span<ValuedMove> moves) {
  std::ranges::sort(moves, {},
                    [](const ValuedMove& m) { return std::tuple(-m.value, m.move.card, m.move.cell); });
}

// A level's misjudgement of each move. A trace of it at every level lets the seed break ties.
class Noise {
 public:
  Noise(const Flaws& flaws, uint64_t seed) : flaws_(flaws), seed_(seed) {}

  Score Of(const Move& move) const {
    constexpr Score kTrace = 3;
    // A jack is not spent on a whim.
    if (IsJack(move.card)) return 0;
    Random random(Mix(seed_, move.cell));
    const Score error = random.Below(flaws_.noise + kTrace) - flaws_.noise / 2;
    const bool overlooked = move.sequences.empty() && random.Chance(flaws_.overlooks_cell);
    return overlooked ? error - kScoreUnit * 3 / 4 : error;
  }

 private:
  Flaws flaws_;
  uint64_t seed_;
};

// Playing `card` on `cell`, locking the five that look best where there is a choice.
template <typename Evaluator>
ValuedMove GlanceAt(Lookahead<Evaluator>& look, Card card, Cell cell, const Noise& noise) {
  Move move = PlayAt(look.rules(), look.position(), card, cell);
  ValuedMove best = {move, look.Glance(move, noise.Of(move))};
  if (move.sequences.empty() || best.value == kWon) return best;
  const auto ways = WaysToLock(look.rules(), look.position(), cell);
  for (const LineSet& way : std::span(ways).subspan(1)) {
    move.sequences = way;
    const Value value = look.Glance(move, noise.Of(move));
    if (value > best.value) best = {move, value};
  }
  return best;
}

// Drops each wild jack that makes no more sequences than a plain card of `moves`, and gains not a third more.
template <typename Evaluator>
void DropNeedlessJacks(const Lookahead<Evaluator>& look, RootMoves& moves) {
  const auto worth = [&](const Move& move, int thirds) {
    const int made = move.sequences.size();
    return std::pair(made, made > 0 ? 0 : thirds * look.evaluator().GainOfPlacing(look.team(), move.cell));
  };
  std::pair<int, Score> best_plain = {-1, 0};
  for (const ValuedMove& each : moves) {
    if (!IsJack(each.move.card)) best_plain = std::max(best_plain, worth(each.move, 4));
  }
  const auto needless = std::ranges::remove_if(moves, [&](const ValuedMove& each) {
    return each.move.card == kWildJack && worth(each.move, 3) <= best_plain;
  });
  moves.erase(needless.begin(), needless.end());
}

// Best first, and never empty. A move that makes a sequence is among them whatever the estimates say.
template <typename Evaluator>
RootMoves ShortlistedMoves(Lookahead<Evaluator>& look, const Style& style, const Noise& noise) {
  const View& view = look.view();
  RootMoves moves;
  CellSet listed;
  for (const Cell cell : CellsThatCompleteLines(view.position)) {
    const Card plain = look.rules().layout.CardAt(cell);
    const Card card = view.hand.Has(plain) ? plain : kWildJack;
    if (!view.hand.Has(card) || SequencesMadeAt(look.rules(), view.position, cell).empty()) continue;
    moves.push_back(GlanceAt(look, card, cell, noise));
    listed.Add(cell);
  }
  if (moves.empty() || !style.rules_of_thumb) {
    const Shortlist candidates = HandCandidates(look, style.quota);
    for (const Candidate candidate : candidates.best()) {
      if (!listed.Has(candidate.cell()))
        moves.push_back(GlanceAt(look, candidate.card(), candidate.cell(), noise));
    }
  }
  if (style.rules_of_thumb) DropNeedlessJacks(look, moves);
  if (moves.empty()) {
    const Move idle = IdleMove(look.rules(), view);
    moves.push_back({idle, look.Glance(idle)});
  }
  SortBestFirst(moves);
  return moves;
}

// Adds moves that missed the shortlist, likeliest first, until there are `wanted` or no more.
template <typename Evaluator>
void AddMoreMoves(Lookahead<Evaluator>& look, const Noise& noise, size_t wanted, RootMoves& moves) {
  if (moves.size() >= wanted) return;
  const Shortlist candidates = HandCandidates(look, kEveryMove);
  for (const Candidate candidate : candidates.best()) {
    if (std::ranges::any_of(moves, [&](const ValuedMove& m) { return m.move.cell == candidate.cell(); }))
      continue;
    moves.push_back(GlanceAt(look, candidate.card(), candidate.cell(), noise));
    if (moves.size() == wanted) return;
  }
}

}  // namespace sequence
