#include "engine/search/rollouts.h"

#include <algorithm>
#include <optional>

#include "engine/rules/static_vector.h"
#include "engine/search/candidates.h"
#include "engine/search/exchange.h"

namespace sequence {
namespace {

using State = SearchState<LearnedEvaluator>;

// The jacks have places of their own: the estimates price them too roughly to rank them among plain cards.
constexpr CandidateLimits kOtherSeats = {.plain = 3, .wild = 1, .removals = 1, .total = 5};
constexpr CandidateLimits kOwnSeat = {.plain = 4, .wild = 1, .removals = 1, .total = 6};

// A round has a turn for each seat, or up to two more where the teams are unequal.
constexpr int kMostTurns = 1 + kMaxPlayers + 2;
// As many moves as EXPERT chooses among. Each takes 6 KB of the stack.
constexpr size_t kSideBySide = 7;

ScoredMove BestMove(State& state, const CandidateLimits& limits, Budget& budget) {
  ScoredMove best = {.score = -kWon - 1};
  const auto weigh = [&](const Move& move) {
    budget.Spend(1);
    best = std::ranges::max(best, ScoredMove{move, state.StaticScore(move)}, {}, &ScoredMove::score);
  };
  const Shortlist candidates = HandCandidates(state, limits);
  for (const Candidate candidate : candidates.best()) {
    if (best.score != kWon)
      weigh(PlayAt(state.rules(), state.position(), candidate.card(), candidate.cell()));
  }
  const Move idle = IdleMove(state.rules(), state.view());
  if (candidates.best().empty() || idle.kind == MoveKind::kExchange) weigh(idle);
  return best;
}

// The moves of one rollout so far, from which any seat's view can be brought up to date. A seat exchanges one
// card at most in a turn, and when the deck runs out nothing is drawn: a rollout is too short for either to
// matter.
class Playout {
 public:
  Playout(const Deal& deal, const State& root)
      : rules_(root.rules()),
        deal_(deal),
        deck_size_(deal.deck_size),
        position_(root.position()),
        hands_(root.hands()) {}

  void Add(int seat, const Move& move) {
    const Position before = position_;
    MakeMove(rules_, position_, move);
    if (!position_.exchanged) hands_.Observe(before, move, position_);
    const bool draws = move.kind != MoveKind::kPass && deck_size_ > 0;
    steps_.push_back({move, seat, draws ? deal_.deck[--deck_size_] : kNoCard});
  }

  // Makes the moves from number `first` on, in the state of `seat`.
  void Replay(size_t first, int seat, State& state) const {
    for (const Step& step : std::span(steps_).subspan(first)) {
      state.Play(step.move, step.seat == seat ? Source::kHand : Source::kUnseen);
      if (step.seat == seat && step.drawn != kNoCard) state.Draw(step.drawn);
    }
  }

  const HiddenHands& hands() const { return hands_; }
  size_t size() const { return steps_.size(); }

 private:
  struct Step {
    Move move;
    int seat;
    Card drawn;
  };

  const Rules& rules_;
  const Deal& deal_;
  int deck_size_;
  Position position_;
  HiddenHands hands_;
  StaticVector<Step, 2 * kMostTurns> steps_;
};

}  // namespace

Rollouts::Rollouts(const Rules& rules, const View& view, const HiddenHands& hands,
                   network::Parameters weights, uint64_t seed)
    : root_(rules, view, hands, weights),
      weights_(weights),
      plies_(PliesPerRound(view)),
      dealer_(view.unseen, OtherHandSize(view), seed) {
  const int teams = view.position.teams;
  for (int seat = 1; seat < view.players; ++seat) {
    const int at_table = (view.position.to_move + seat) % view.players;
    dealer_.AddHand(hands.OddsOf(at_table % teams, at_table / teams));
  }
}

int Rollouts::most_nodes() const {
  const int idle = root_.rules().dead_cards == DeadCards::kEndsTurn ? 1 : 0;
  return 1 + (plies_ - 1) * (kOtherSeats.total + idle) + kOwnSeat.total + idle;
}

State Rollouts::StateOf(int seat, Team team, const Deal& deal) const {
  if (seat == 0) return root_;
  View view = WithoutHand(root_.view());
  view.hand = deal.hands[seat - 1];
  view.unseen.Remove(view.hand);
  return State::ForTeam(team, root_.rules(), view, root_.hands(), weights_);
}

void Rollouts::Play(int deal, std::span<ScoredMove> moves, Budget& budget) const {
  const Deal dealt = dealer_.Sample(deal);
  for (size_t first = 0; first < moves.size(); first += kSideBySide)
    PlaySideBySide(dealt, moves.subspan(first, std::min(kSideBySide, moves.size() - first)), budget);
}

// Setting up a seat's state costs more than copying it and catching up.
void Rollouts::PlaySideBySide(const Deal& dealt, std::span<ScoredMove> moves, Budget& budget) const {
  StaticVector<Playout, kSideBySide> playouts;
  for (const ScoredMove& each : moves) playouts.emplace_back(dealt, root_).Add(0, each.move);
  budget.Spend(std::ssize(moves));

  BitSet<kSideBySide> ended;
  Team team = root_.team();
  for (int ply = 1; ply <= plies_; ++ply) {
    team = root_.position().After(team);
    const int seat = SeatAfter(root_.view(), ply);
    const State at_root = StateOf(seat, team, dealt);
    for (int i = 0; i < std::ssize(moves); ++i) {
      if (ended.Has(i)) continue;
      Playout& playout = playouts[i];
      State state = at_root;
      playout.Replay(0, seat, state);
      if (const std::optional<Team> winner = Winner(state.rules(), state.position())) {
        moves[i].score = *winner == root_.team() ? kAlmostWon : -kAlmostWon;
        ended.Add(i);
        continue;
      }
      state.BeginTurn(playout.hands());
      if (const std::optional<Move> exchange = FreeExchange(state.rules(), state.view())) {
        playout.Add(seat, *exchange);
        playout.Replay(playout.size() - 1, seat, state);
      }
      const ScoredMove best = BestMove(state, seat == 0 ? kOwnSeat : kOtherSeats, budget);
      if (ply == plies_) {
        moves[i].score = std::clamp(best.score, -kAlmostWon, kAlmostWon);
      } else {
        playout.Add(seat, best.move);
      }
    }
  }
}

}  // namespace sequence
