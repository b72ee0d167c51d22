#include "tools/arena/match.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "tools/arena/luck.h"
#include "tools/support/cpu_time.h"
#include "tools/support/mean.h"
#include "tools/support/parallel.h"
#include "tools/support/progress.h"

namespace sequence::arena {
namespace {

struct GameRecord {
  double points = 0;
  double luck = 0;  // the first player's
  bool drawn = false;
  std::array<double, 2> seconds{};
  std::array<int64_t, 2> moves{};
  std::vector<double> forecasts;
  DefenceCounter defence;
  MannerCounter manner;
};

GameRecord PlayGame(const Player& first, const Player& second, Team firsts_team, Table table, Random random,
                    bool measures_luck) {
  GameRecord record;
  while (!table.over()) {
    const int side = table.position().to_move == firsts_team ? 0 : 1;
    const double start = ThreadSeconds();
    const RatedMove rated = (side == 0 ? first : second)(table.rules(), table.MoverView(), random);
    record.seconds[side] += ThreadSeconds() - start;
    ++record.moves[side];
    if (side == 0) {
      record.forecasts.push_back(rated.win_probability);
      record.defence.Watch(table, rated.move);
      record.manner.Watch(table, rated.move);
    }
    // The first hands are left out: each is played from every side, so their luck cancels.
    if (measures_luck)
      record.luck += LuckOfDraw(table, rated.move) * (side == 0 ? 1 : -1.0 / (table.position().teams - 1));
    table.Play(rated.move);
  }
  record.drawn = !table.winner();
  record.points = table.ShareOf(firsts_team);
  return record;
}

}  // namespace

MatchResult PlayMatch(const Player& first, const Player& second, const Conditions& conditions) {
  const int teams = conditions.seating.teams;
  const int64_t deals = conditions.games / teams;
  MatchResult result{.games = deals * teams};
  std::vector<double> deal_scores(deals);
  GameRecord total;
  std::mutex mutex;
  Progress progress(result.games);

  InParallel(deals, conditions.threads, [&](int64_t deal) {
    Random random(Mix(conditions.seed, deal));
    Rules rules = conditions.rules;
    if (conditions.shuffled_layouts) rules.layout = ShuffledLayout(random, rules.board());
    const Table dealt(rules, conditions.seating, random.Next());
    for (Team team = 0; team < teams; ++team) {
      const GameRecord game =
          PlayGame(first, second, team, dealt, Random(random.Next()), conditions.adjusts_for_luck);
      deal_scores[deal] += (game.points - game.luck) / teams;
      const std::lock_guard lock(mutex);
      result.draws += game.drawn ? 1 : 0;
      for (int side = 0; side < 2; ++side) {
        total.seconds[side] += game.seconds[side];
        total.moves[side] += game.moves[side];
      }
      result.defences += game.defence.defences();
      result.manner += game.manner.manner();
      for (const double forecast : game.forecasts) {
        Forecasts& tenth = result.calibration[std::min(static_cast<int>(forecast * 10), 9)];
        tenth = {tenth.moves + 1, tenth.expected_wins + forecast, tenth.wins + game.points};
      }
    }
    progress.Add(teams);
  });

  Mean score;
  for (const double each : deal_scores) score.Add(each);
  result.score = score.Value();
  result.margin = score.Margin();
  for (int side = 0; side < 2; ++side)
    result.seconds_per_move[side] = total.seconds[side] / static_cast<double>(total.moves[side]);
  return result;
}

}  // namespace sequence::arena
