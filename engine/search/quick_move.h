// A whole turn at one ply: how every seat plays in a rollout, and in training.
#pragma once

#include <optional>

#include "engine/eval/score.h"
#include "engine/rules/moves.h"
#include "engine/search/candidates.h"
#include "engine/search/lookahead.h"

namespace sequence {

struct ValuedMove {
  Move move;
  Value value = 0;
};

// The dead card to exchange before playing, if the rules let that keep the turn and it is worth doing.
std::optional<Move> FreeExchange(const Rules& rules, const View& view);

// The move of a hand that can neither place nor remove: an exchange where that is the turn, or else a pass.
Move IdleMove(const Rules& rules, const View& view);

// The best of the candidates, when `bias()` is added to the evaluation of each.
template <typename Evaluator, typename Bias>
ValuedMove QuickMove(Lookahead<Evaluator>& look, const Quota& quota, Bias bias) {
  const Shortlist candidates = HandCandidates(look, quota);
  if (candidates.best().empty()) {
    const Move idle = IdleMove(look.rules(), look.view());
    return {idle, look.Glance(idle)};
  }
  ValuedMove best{.value = -kWon - 1};
  for (const Candidate candidate : candidates.best()) {
    const Move move = PlayAt(look.rules(), look.position(), candidate.card(), candidate.cell());
    const Value value = look.Glance(move, bias());
    if (value > best.value) best = {move, value};
    if (value == kWon) break;
  }
  return best;
}

}  // namespace sequence
