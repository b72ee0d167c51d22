#include "tools/calibration/games.h"

#include <array>
#include <vector>

#include "engine/player/game_review.h"
#include "engine/rules/table.h"
#include "tools/support/cpu_time.h"
#include "tools/support/parallel.h"
#include "tools/support/progress.h"

namespace sequence::calibration {
namespace {

struct ReviewedGame {
  double accuracy = 0;
  int strength = 0;
  double luck = 0;
  bool luckier_won = false;
  double seconds = 0;
};

ReviewedGame ReviewOneGame(const arena::Player& player, const arena::Player& rival, Team team,
                           Random random) {
  Table table({}, {}, random.Next());
  std::vector<GameStep> steps;
  std::array<Cards, 2> kept;
  while (!table.over()) {
    const View view = table.MoverView();
    const Move move = (view.position.to_move == team ? player : rival)({}, view, random).move;
    Cards& held = kept[view.position.to_move];
    steps.push_back({view, move, view.hand});
    steps.back().drawn.Remove(held);
    held = view.hand;
    if (move.card != kNoCard) held.Remove(move.card);
    table.Play(move);
  }
  const double start = ThreadSeconds();
  const Rules rules;
  GameReviewer reviewer(rules, steps, Level::kHard);
  while (reviewer.Advance()) continue;
  const GameReview review = reviewer.Finish();
  const Team luckier = review.teams[0].luck > review.teams[1].luck ? 0 : 1;
  return {.accuracy = AccuracyOf(review.teams[team].skill),
          .strength = StrengthOf(review.teams[team].skill),
          .luck = review.teams[team].luck.value_or(0),
          .luckier_won = table.winner() == luckier,
          .seconds = ThreadSeconds() - start};
}

}  // namespace

ReviewedGames ReviewGamesOf(const arena::Player& player, const arena::Player& rival, int64_t games,
                            uint64_t seed, int threads) {
  std::vector<ReviewedGame> each(games);
  Progress progress(games);
  InParallel(games, threads, [&](int64_t game) {
    each[game] = ReviewOneGame(player, rival, static_cast<Team>(game % 2), Random(Mix(seed, game)));
    progress.Add(1);
  });
  ReviewedGames all;
  for (const ReviewedGame& game : each) {
    all.accuracy.Add(game.accuracy);
    all.strength.Add(game.strength);
    all.luck.Add(game.luck);
    all.luckier_won.Add(game.luckier_won ? 1 : 0);
    all.seconds.Add(game.seconds);
  }
  return all;
}

}  // namespace sequence::calibration
