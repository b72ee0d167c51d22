#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/eval/learned_evaluator.h"
#include "engine/search/candidates.h"
#include "tools/arena/baselines.h"
#include "tools/fit/fits.h"
#include "tools/fit/least_squares.h"

namespace sequence::fit {
namespace {

constexpr CandidateLimits kOwnMoves = {.plain = 6, .wild = 3, .removals = 3, .total = kCells};
constexpr int kReplies = 4;
// Beside the gaps between moves, which decide the choice: how much the level of their chances counts, and how
// much the gaps between another seat's replies do.
constexpr float kWeightOfLevel = 0.25F;
constexpr float kWeightOfReplies = 0.5F;
// A move that is this far behind the best counts half.
constexpr float kFarBehind = 0.06F;

// Moves that a search from `view` would compare after `path`, and the network's chance after each.
struct Example {
  const Rules* rules;
  View view;
  HiddenHands hands;
  std::vector<Move> path;
  std::vector<Move> moves;
  std::vector<float> chances;
};

template <typename State, typename Visit>
bool Along(State& state, std::span<const Move> path, Source source, Visit visit) {
  if (path.empty()) return visit();
  return state.AfterObserved(path.front(), source, /*goes_on=*/true,
                             [&] { return Along(state, path.subspan(1), Source::kUnseen, visit); });
}

template <typename State>
std::vector<float> ChancesOf(State& state, const Example& example) {
  std::vector<float> chances;
  Along(state, example.path, Source::kHand, [&] {
    for (const Move& move : example.moves) {
      const auto score = [&] { return state.Result(0).value_or(ScoreOf(state.Evaluate())); };
      chances.push_back(static_cast<float>(WinProbabilityOf(
          example.path.empty() ? state.StaticScore(move)
                               : state.AfterObserved(move, Source::kUnseen, /*goes_on=*/false, score))));
    }
    return true;
  });
  return chances;
}

// The mover's own moves, and then at times each other team's replies.
void AddExamplesAt(const Rules& rules, const View& view, Random& random, std::vector<Example>& examples) {
  Example example = {&rules, view, HiddenHands::OfOthers(rules, view)};
  SearchState<LearnedEvaluator> state(rules, view, example.hands);
  const auto list_moves = [&] {
    example.moves.clear();
    if (state.Result(0)) return false;
    const Shortlist best =
        example.path.empty() ? HandCandidates(state, kOwnMoves) : LikelyReplies(state, kReplies);
    for (const Candidate each : best.best())
      example.moves.push_back(PlayAt(rules, state.position(), each.card(), each.cell()));
    return !example.moves.empty();
  };
  while (std::ssize(example.path) < view.position.teams &&
         Along(state, example.path, Source::kHand, list_moves)) {
    example.chances = ChancesOf(state, example);
    examples.push_back(example);
    if (example.path.empty() && random.Chance(65)) return;
    const auto best = std::ranges::max_element(example.chances) - example.chances.begin();
    example.path.push_back(
        example.moves[example.path.empty() ? best : random.Below(std::ssize(example.moves))]);
  }
}

void AddErrors(const Example& example, const LineWorth& worth, std::vector<float>& errors) {
  SearchState<CellValueEvaluator> state(*example.rules, example.view, example.hands, worth,
                                        LineWeights::Default(example.rules->board()));
  const std::vector<float> chances = ChancesOf(state, example);
  const float best = std::ranges::max(example.chances);
  const auto weight_of = [&](size_t i) {
    return example.path.empty() ? kFarBehind / (kFarBehind + best - example.chances[i]) : kWeightOfReplies;
  };
  float weights = 0;
  float level = 0;
  for (size_t i = 0; i < chances.size(); ++i) {
    weights += weight_of(i) * weight_of(i);
    level += weight_of(i) * weight_of(i) * (chances[i] - example.chances[i]);
  }
  level /= weights;
  errors.push_back(kWeightOfLevel * level);
  for (size_t i = 0; i < chances.size(); ++i)
    errors.push_back(weight_of(i) * (chances[i] - example.chances[i] - level));
}

}  // namespace

std::string FitCells(const Plan& plan, int teams) {
  const std::array<Rules, 3> rules = {PrintedRules(teams), Rules({.sequences_to_win = teams == 2 ? 1 : 2}),
                                      Rules({.sequences_to_win = teams == 2 ? 3 : 1})};
  const std::vector<Example> examples =
      Gather<Example>(plan.games, plan.threads, [&](int64_t game, std::vector<Example>& found) {
        Random random(Mix(plan.seed, game));
        const Rules& its_rules = rules[random.Chance(84) ? 0 : 1 + random.Below(2)];
        Table table(its_rules, {random.Chance(88) ? teams : 2 * teams, teams}, random.Next());
        while (!table.over()) {
          const Move best = HardMove(table);
          if (!KeepsTurn(its_rules, best) && random.Chance(12))
            AddExamplesAt(its_rules, table.MoverView(), random, found);
          table.Play(random.Chance(10) ? arena::GreedyMove(its_rules, table.MoverView(), random) : best);
        }
      });

  Weights w = FittedWeights(teams);
  const auto line = [](std::string_view name, auto& values) { return Field(name, values, 40); };
  const auto factor = [](std::string_view name, auto& values) { return Field(name, values, 20, 0); };
  const auto amount = [](std::string_view name, auto& values) { return Field(name, values, 1000); };
  const std::vector<Field> fields = {
      line("our_lines", w.our_lines),
      line("our_last_lines", w.our_last_lines),
      line("rival_lines", w.rival_lines),
      line("rival_last_lines", w.rival_last_lines),
      factor("one_unseen", w.one_unseen),
      factor("gone", w.gone),
      factor("blockable", w.blockable),
      factor("blocked", w.blocked),
      factor("anchored", w.anchored),
      factor("third_team", w.third_team),
      // Left free it could fall to nothing, and a caller's cell values with it.
      {"chip", w.chip, 40, 100},
      amount("sequence", w.sequence),
      amount("one_short", w.one_short),
      amount("turn", w.turn),
      amount("wild_jack", w.wild_jack),
      amount("removing_jack", w.removing_jack),
      factor("spare_jack", w.spare_jack),
      amount("hidden_wild_jack", w.hidden_wild_jack),
      amount("four", w.four),
      factor("our_win", w.our_win),
      factor("rival_win", w.rival_win),
      factor("two_ways_to_win", w.two_ways_to_win),
      factor("can_stop_win", w.can_stop_win)};
  const auto errors = [&] {
    const LineWorth worth(w, teams);
    return Gather<float>(std::ssize(examples), plan.threads, [&](int64_t at, std::vector<float>& found) {
      AddErrors(examples[at], worth, found);
    });
  };
  Minimise(fields, errors, plan.rounds);
  return Spell(fields);
}

}  // namespace sequence::fit
