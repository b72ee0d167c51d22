#include "tools/trainer/self_play.h"

#include <algorithm>
#include <optional>

#include "engine/eval/learned_evaluator.h"
#include "engine/search/quick_move.h"
#include "tools/table/table.h"

namespace sequence::trainer {
namespace {

constexpr CandidateLimits kCandidateLimits = {.plain = 7, .wild = 4, .removals = 3, .total = kCells};
// Of the turns, in percent: how often an earlier mover's view of the position is a sample too.
constexpr int kOnlookerShare = 15;

// One player a team is the commonest game by far, and gets most of the practice.
Seating DrawSeating(int teams, Random& random) {
  if (random.Chance(teams == 2 ? 72 : 35)) return {teams, teams};
  if (random.Chance(50)) return {2 * teams, teams};
  while (true) {
    const Seating seating = kSeatings[random.Below(kSeatings.size())];
    if (seating.teams == teams && seating.players > 2 * teams) return seating;
  }
}

Rules DrawRules(int teams, Random& random) {
  Rules rules = PrintedRules(teams);
  if (random.Chance(30)) rules.layout = ShuffledLayout(random);
  if (random.Chance(12)) {
    if (random.Chance(50)) rules.sequences_to_win = 1 + random.Below(kMaxSequencesToWin);
    rules.dead_cards = static_cast<DeadCards>(random.Below(4));
    if (random.Chance(40)) rules.sharing = Sharing::kCornerOnly;
    rules.breakable_sequences = random.Chance(40);
  }
  return rules;
}

// The position as a search by `seat` would reach it: the card drawn since its own move is still unseen.
Sample OnlookerSample(const Table& table, int seat, const Cards& hand_before_draw,
                      network::Parameters weights) {
  View view = table.ViewFrom(seat);
  for (const Card card : view.hand.distinct())
    view.unseen.Add(card, view.hand.Count(card) - hand_before_draw.Count(card));
  view.hand = hand_before_draw;
  View as_mover = view;
  as_mover.position.to_move = seat % view.position.teams;
  return {LearnedEvaluator(table.rules(), as_mover, weights).InputFor(view), seat, false};
}

}  // namespace

void PlayGame(network::Parameters weights, int teams, LogOdds noise, uint64_t seed, Game& game) {
  Random random(seed);
  const Seating seating = DrawSeating(teams, random);
  const Rules rules = DrawRules(teams, random);
  Table table(rules, seating, random.Next());
  std::array<Cards, kMaxPlayers> hands_before_draw;
  game.samples.clear();

  while (!table.over()) {
    const View view = table.MoverView();
    if (const std::optional<Move> exchange = FreeExchange(rules, view)) {
      table.Play(*exchange);
      continue;
    }
    SearchState<LearnedEvaluator> state(rules, view, weights);
    const Move move = QuickMove(state, kCandidateLimits, [&] { return random.Below(noise + 1); }).move;
    const int seat = table.seat();
    table.Play(move);
    if (table.winner()) break;

    game.samples.push_back(state.After(move, Source::kHand, [&] {
      hands_before_draw[seat] = state.view().hand;
      return Sample{state.evaluator().InputFor(state.view()), seat, true};
    }));
    if (table.turns() > seating.players && random.Chance(kOnlookerShare)) {
      const int plies_ago = 1 + random.Below(std::min(seating.players - 1, 2));
      const int onlooker = (seat + seating.players - plies_ago) % seating.players;
      game.samples.push_back(OnlookerSample(table, onlooker, hands_before_draw[onlooker], weights));
    }
  }

  const std::optional<Team> winner = table.winner();
  game.results.resize(seating.players);
  for (int seat = 0; seat < seating.players; ++seat) {
    game.results[seat] =
        winner ? static_cast<float>(*winner == seat % teams) : 1.0F / static_cast<float>(teams);
  }
}

}  // namespace sequence::trainer
