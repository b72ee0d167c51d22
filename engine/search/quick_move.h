// A whole turn at one ply: how every seat plays in a rollout, and in training.
#pragma once

#include <optional>

#include "engine/eval/score.h"
#include "engine/rules/moves.h"
#include "engine/search/candidates.h"
#include "engine/search/state.h"

namespace sequence {

struct ScoredMove {
  Move move;
  Score score = 0;
};

// The dead card to exchange before playing, if the rules let that keep the turn and it is worth doing.
std::optional<Move> FreeExchange(const Rules& rules, const View& view);

// The move of a hand that can neither place nor remove: an exchange where that is the turn, or else a pass.
Move IdleMove(const Rules& rules, const View& view);

// The best of the candidates, when `bias()` is added to the evaluation of each.
template <typename Evaluator, typename Bias>
ScoredMove QuickMove(SearchState<Evaluator>& state, const CandidateLimits& limits, Bias bias) {
  const Shortlist candidates = HandCandidates(state, limits);
  if (candidates.best().empty()) {
    const Move idle = IdleMove(state.rules(), state.view());
    return {idle, state.StaticScore(idle)};
  }
  ScoredMove best{.score = -kWon - 1};
  for (const Candidate candidate : candidates.best()) {
    const Move move = PlayAt(state.rules(), state.position(), candidate.card(), candidate.cell());
    const Score score = state.StaticScore(move, bias());
    if (score > best.score) best = {move, score};
    if (score == kWon) break;
  }
  return best;
}

}  // namespace sequence
