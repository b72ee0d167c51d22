#include "engine/search/rollouts.h"

#include <algorithm>
#include <optional>

#include "engine/eval/learned_evaluator.h"
#include "engine/search/quick_move.h"
#include "engine/search/state.h"

namespace sequence {
namespace {

// The game that goes on from a sampled deal. Seat 0 is the player's own.
class SampledGame {
 public:
  SampledGame(const Rules& rules, const View& view, const Deal& deal)
      : rules_(rules), players_(view.players), position_(view.position), in_play_(view.unseen), deal_(deal) {
    for (const Card card : view.hand.distinct()) in_play_.Add(card, view.hand.Count(card));
  }

  // When the deck runs out nothing is drawn: a rollout is too short for that to matter.
  void Play(int seat, const Move& move) {
    MakeMove(rules_, position_, move);
    if (move.kind == MoveKind::kPass) return;
    deal_.hands[seat].Remove(move.card);
    in_play_.Remove(move.card);
    if (deal_.deck_size > 0) deal_.hands[seat].Add(deal_.deck[--deal_.deck_size]);
  }

  View ViewFrom(int seat) const {
    View view{position_, players_, deal_.hands[seat], in_play_};
    view.unseen.Remove(view.hand);
    return view;
  }

  const Position& position() const { return position_; }

 private:
  const Rules& rules_;
  int players_;
  Position position_;
  Cards in_play_;
  Deal deal_;
};

}  // namespace

Rollouts::Rollouts(const Rules& rules, const View& view, network::Parameters weights, int rounds,
                   uint64_t seed, int64_t nodes_before)
    : rules_(rules),
      view_(view),
      weights_(weights),
      plies_(rounds * PliesPerRound(view)),
      dealer_(rules, view, seed),
      nodes_(nodes_before) {}

Score Rollouts::Play(const Move& move, int deal) {
  SampledGame game(rules_, view_, dealer_.Sample(deal));
  game.Play(0, move);
  ++nodes_;
  for (int ply = 1;; ++ply) {
    if (const std::optional<Team> winner = Winner(rules_, game.position())) {
      return *winner == view_.position.to_move ? kAlmostWon : -kAlmostWon;
    }
    const int seat = SeatAfter(view_, ply);
    View view = game.ViewFrom(seat);
    while (const std::optional<Move> exchange = FreeExchange(rules_, view)) {
      game.Play(seat, *exchange);
      view = game.ViewFrom(seat);
    }
    SearchState<LearnedEvaluator> state(rules_, view, weights_);
    const ScoredMove best = QuickMove(state, kCandidateLimits, [] { return 0; });
    nodes_ += state.nodes();
    if (ply == plies_) return std::clamp(best.score, -kAlmostWon, kAlmostWon);
    game.Play(seat, best.move);
  }
}

}  // namespace sequence
