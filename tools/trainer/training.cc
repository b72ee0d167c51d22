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
  int lessons = 0;
};

}  // namespace

void Train(const Plan& plan, Model& model, absl::FunctionRef<bool(double)> after_step) {
  // Each share of a batch has its own sum, and they are added in order, so timing cannot change the result.
  const int shares = std::min(plan.threads, kGamesPerStep);
  std::vector<Gradient> gradients(shares);

  while (model.steps() * kGamesPerStep < plan.games) {
    const int64_t first_game = model.steps() * kGamesPerStep;
    const float left = 1 - static_cast<float>(first_game) / static_cast<float>(plan.games);
    InParallel(shares, shares, [&](int64_t share) {
      gradients[share] = {};
      for (int64_t game = share; game < kGamesPerStep; game += shares) {
        const Game played = PlayGame(model.quantised(), plan.teams, static_cast<LogOdds>(kNoise * left),
                                     Mix(plan.seed, first_game + game));
        for (const Lesson& lesson : LessonsOf(played, plan.lambda)) {
          AddGradient(model.weights(), lesson, gradients[share].sum);
          gradients[share].squared_error += lesson.error * lesson.error;
          ++gradients[share].lessons;
        }
      }
    });
    Gradient& total = gradients[0];
    for (int share = 1; share < shares; ++share) {
      total.sum += gradients[share].sum;
      total.squared_error += gradients[share].squared_error;
      total.lessons += gradients[share].lessons;
    }
    total.sum /= static_cast<float>(total.lessons);
    model.Step(total.sum, plan.learning_rate * left);
    if (!after_step(total.squared_error / total.lessons)) return;
  }
}

}  // namespace sequence::trainer
