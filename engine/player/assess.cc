#include "engine/player/assess.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "engine/hands/dealer.h"
#include "engine/player/levels.h"
#include "engine/rules/sequences.h"
#include "engine/search/search.h"

namespace sequence {
namespace {

int HandSizeIn(const Rules& rules, const View& view) {
  return std::min(HandSizeFor(rules, view.players), view.unseen.size() / view.players);
}

// Makes the best move of the mover's sampled hand, and returns the chance that it gave its team.
double PlayTurn(const Rules& rules, const Cards& hand, View& view, HiddenHands& hands) {
  View holder = view;
  holder.hand = hand;
  holder.unseen.Remove(hand);
  const Ratings ratings = RateMoves(rules, holder, hands, QuickSettings());
  const Move& move = ratings.moves[KeepsTurn(rules, ratings.moves.front().move) ? 1 : 0].move;
  MakeMove(rules, view.position, move);
  hands.Observe(holder.position, move, view.position);
  if (move.card != kNoCard) {
    view.unseen.Remove(move.card);
    Discard(move.card, view);
  }
  return ratings.moves.front().win_probability;
}

}  // namespace

std::vector<Threat> ThreatsIn(const Rules& rules, const View& view) {
  std::vector<Threat> threats;
  if (Winner(rules, view.position)) return threats;
  const HiddenHands hands(rules, view);
  for (Team team = 0; team < view.position.teams; ++team) {
    Position position = view.position;
    position.to_move = team;
    for (const Cell cell : CellsThatMakeSequences(rules, position, team)) {
      const LineSet made = SequencesMadeAt(rules, position, cell);
      threats.push_back({team, cell, made.First(), made.size() >= SequencesNeeded(rules, position, team),
                         hands.ChanceToFill(team, {cell}, view.unseen)});
    }
  }
  return threats;
}

std::vector<double> PublicWinProbabilities(const Rules& rules, const View& view) {
  const int teams = view.position.teams;
  const Team mover = view.position.to_move;
  std::vector<double> chances(teams);
  if (const std::optional<Team> winner = Winner(rules, view.position)) {
    chances[*winner] = 1;
    return chances;
  }

  // The mover's chance settles that of one rival. More rivals each take a turn too, to see how they share it.
  const int turns = teams == 2 ? 1 : teams;
  const int deals = kSampledHands / turns;
  const HiddenHands hands(rules, view);
  Dealer dealer(view.unseen, HandSizeIn(rules, view), 0);
  for (int turn = 0; turn < turns; ++turn) dealer.AddHand(hands.OddsOf((mover + turn) % teams));
  for (int deal = 0; deal < deals; ++deal) {
    const Deal dealt = dealer.Sample(deal);
    View played = view;
    HiddenHands read = hands;
    for (int turn = 0; turn < turns; ++turn) {
      const Team team = (mover + turn) % teams;
      const std::optional<Team> winner = Winner(rules, played.position);
      chances[team] +=
          winner ? static_cast<double>(winner == team) : PlayTurn(rules, dealt.hands[turn], played, read);
    }
  }

  const double movers = std::exchange(chances[mover], 0) / deals;
  const double rivals = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance = (1 - movers) * (rivals > 0 ? chance / rivals : 1.0 / (teams - 1));
  chances[mover] = movers;
  return chances;
}

int64_t AssessBudget() { return kSampledHands * NodeBudget(QuickSettings(), 0); }

}  // namespace sequence
