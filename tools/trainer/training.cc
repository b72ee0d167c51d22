#include "tools/trainer/training.h"

#include <algorithm>
#include <vector>

#include "engine/rules/random.h"
#include "tools/support/parallel.h"

namespace sequence::trainer {
namespace {

constexpr float kNoise = 0.04F * kLogOddsUnit;

struct Gradient {
  Floats sum = Floats::Zero(network::kWeights);
  double squared_error = 0;
  int examples = 0;
};

}  // namespace

void Train(const Plan& plan, Model& model, absl::FunctionRef<bool(double)> after_step) {
  // Each shard of a batch has its own sum, and they are added in order, so timing cannot change the result.
  const int shards = std::min(plan.threads, kGamesPerStep);
  std::vector<Gradient> gradients(shards);

  while (model.steps() * kGamesPerStep < plan.games) {
    const int64_t first_game = model.steps() * kGamesPerStep;
    const float left = 1 - static_cast<float>(first_game) / static_cast<float>(plan.games);
    InParallel(shards, shards, [&](int64_t shard) {
      gradients[shard] = {};
      for (int64_t game = shard; game < kGamesPerStep; game += shards) {
        const Game played = PlayGame(model.quantised(), plan.teams, static_cast<LogOdds>(kNoise * left),
                                     Mix(plan.seed, first_game + game), plan.other_boards);
        for (const Example& example : ExamplesOf(played, plan.lambda)) {
          AddGradient(model.weights(), example, gradients[shard].sum);
          gradients[shard].squared_error += example.error * example.error;
          ++gradients[shard].examples;
        }
      }
    });
    Gradient& total = gradients[0];
    for (int shard = 1; shard < shards; ++shard) {
      total.sum += gradients[shard].sum;
      total.squared_error += gradients[shard].squared_error;
      total.examples += gradients[shard].examples;
    }
    total.sum /= static_cast<float>(total.examples);
    model.Step(total.sum, plan.learning_rate * left);
    if (!after_step(total.squared_error / total.examples)) return;
  }
}

}  // namespace sequence::trainer
