#include "engine/search/rollouts.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "engine/eval/learned_evaluator.h"
#include "engine/rules/random.h"
#include "engine/search/lookahead.h"
#include "engine/search/quick_move.h"

namespace sequence {
namespace {

// One guess at the hidden cards, and the game that goes on from it. Seat 0 is the player's own.
class ImaginedGame {
 public:
  ImaginedGame(const Rules& rules, const View& view, uint64_t seed, int deal)
      : rules_(rules), players_(view.players), position_(view.position), in_play_(view.unseen) {
    for (const Card card : view.unseen.distinct()) {
      for (int copy = 0; copy < view.unseen.Count(card); ++copy) deck_[left_++] = card;
    }
    // A run of deals cuts one shuffle at successive hands, so that each card gets its fair share of them.
    const int hand_size = OtherHandSize(view);
    const int deals_per_shuffle = std::max(1, left_ / std::max(1, hand_size));
    const std::span deck(deck_.data(), left_);
    Random(Mix(seed, deal / deals_per_shuffle)).Shuffle(deck);
    std::ranges::rotate(deck, deck.begin() + deal % deals_per_shuffle * hand_size);

    hands_[0] = view.hand;
    for (const Card card : view.hand.distinct()) in_play_.Add(card, view.hand.Count(card));
    for (int seat = 1; seat < players_; ++seat) {
      for (int i = 0; i < hand_size; ++i) hands_[seat].Add(deck_[--left_]);
    }
  }

  // When the deck runs out nothing is drawn: a rollout is too short for that to matter.
  void Play(int seat, const Move& move) {
    MakeMove(rules_, position_, move);
    if (move.kind == MoveKind::kPass) return;
    hands_[seat].Remove(move.card);
    in_play_.Remove(move.card);
    if (left_ > 0) hands_[seat].Add(deck_[--left_]);
  }

  View ViewFrom(int seat) const {
    View view{position_, players_, hands_[seat], in_play_};
    view.unseen.Remove(view.hand);
    return view;
  }

  const Position& position() const { return position_; }

 private:
  const Rules& rules_;
  int players_;
  Position position_;
  Cards in_play_;
  std::array<Cards, kMaxPlayers> hands_;
  std::array<uint8_t, kDeckSize> deck_;
  int left_ = 0;
};

}  // namespace

Rollouts::Rollouts(const Rules& rules, const View& view, network::Parameters weights, int rounds,
                   uint64_t seed, int64_t nodes_before)
    : rules_(rules),
      view_(view),
      weights_(weights),
      plies_(rounds * view.players),
      seed_(seed),
      nodes_(nodes_before) {}

Value Rollouts::Play(const Move& move, int deal) {
  ImaginedGame game(rules_, view_, seed_, deal);
  game.Play(0, move);
  ++nodes_;
  for (int ply = 1;; ++ply) {
    if (const std::optional<Team> winner = Winner(rules_, game.position())) {
      return *winner == view_.position.to_move ? kAlmostWon : -kAlmostWon;
    }
    const int seat = ply % view_.players;
    View view = game.ViewFrom(seat);
    while (const std::optional<Move> exchange = FreeExchange(rules_, view)) {
      game.Play(seat, *exchange);
      view = game.ViewFrom(seat);
    }
    Lookahead<LearnedEvaluator> look(rules_, view, weights_);
    const ValuedMove best = QuickMove(look, kQuota, [] { return 0; });
    nodes_ += look.nodes();
    if (ply == plies_) return std::clamp(best.value, -kAlmostWon, kAlmostWon);
    game.Play(seat, best.move);
  }
}

}  // namespace sequence
