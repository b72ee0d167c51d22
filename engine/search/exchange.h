// When to exchange a dead card, and what that is worth.
#pragma once

#include <optional>

#include "engine/eval/learned_evaluator.h"
#include "engine/eval/score.h"
#include "engine/rules/moves.h"
#include "engine/search/budget.h"
#include "engine/search/state.h"

namespace sequence {

// The dead card to exchange before playing, if the rules let that keep the turn and it is worth doing.
std::optional<Move> FreeExchange(const Rules& rules, const View& view);

// The turn that moves no chip: an exchange where that is a turn, or else a pass.
Move IdleMove(const Rules& rules, const View& view);

inline constexpr int kExchangeNodes = 22;

// What an exchange that keeps the turn adds on average to `then`, the best move without it. Only the most
// promising draws are tried, in kExchangeNodes at most.
Score GainOfExchange(const SearchState<LearnedEvaluator>& state, const Move& exchange, const Move& then,
                     Budget& budget);

}  // namespace sequence
