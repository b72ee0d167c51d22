#include "engine/player/choice.h"

#include <algorithm>
#include <cassert>
#include <functional>
#include <span>

#include "engine/player/dial.h"
#include "engine/search/search.h"
#include "engine/search/variety.h"

namespace sequence {
namespace {

// A player who errs needs moves to err with.
int AlternativesToRate(const Options& options) {
  return EffectiveStrength(options) < kMaxStrength ? kMaxAlternatives : options.alternatives;
}

}  // namespace

Choice ChooseMove(const Rules& rules, const View& view, const Options& options,
                  const SearchSettings& settings, const ShouldStop& stop) {
  auto [moves, stats] =
      RateMoves(rules, view, settings, options.seed, {.alternatives = AlternativesToRate(options)}, stop);
  const size_t picked =
      PickAtStrength(rules, view, moves, EffectiveStrength(options), options.style, options.seed);
  const auto picked_move = moves.begin() + static_cast<ptrdiff_t>(picked);
  // A score is what the player makes of a move, so none that it has passed over shows above its choice.
  for (RatedMove& missed : std::span(moves).first(picked)) missed.score = picked_move->score;
  std::rotate(moves.begin(), picked_move, picked_move + 1);
  const size_t listed = std::min<size_t>(1 + options.alternatives, moves.size());
  PutRepeatsLast<RatedMove>(moves, listed);
  Choice choice = {moves.front(), {}, stats, picked == 0};
  [[maybe_unused]] const Move& move = choice.best.move;
  assert(move.kind == MoveKind::kPass ? MayPass(rules, view.position, view.hand) : view.hand.Has(move.card));
  assert(move.cell == kNoCell || TargetsOf(rules, view.position, move.card).Has(move.cell));
  for (const RatedMove& other : std::span(moves).subspan(1, listed - 1)) {
    choice.alternatives.insert(
        std::ranges::upper_bound(choice.alternatives, other.score, std::greater(), &RatedMove::score), other);
  }
  return choice;
}

Choice ChooseMove(const Rules& rules, const View& view, const Options& options, const ShouldStop& stop) {
  return ChooseMove(rules, view, options, SettingsFor(options), stop);
}

int64_t NodeBudget(const Options& options) {
  return NodeBudget(SettingsFor(options), AlternativesToRate(options));
}

// Minimax updates the network at every node, and again on the way back.
int NodeCost(const Options& options) {
  const SearchSettings settings = SettingsFor(options);
  return settings.evaluation == Evaluation::kLearned && settings.depth > 1 ? 4 : 1;
}

}  // namespace sequence
