#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>

#include "gmock/gmock.h"
#include "tools/arena/match.h"
#include "tools/trainer/training.h"

namespace sequence::trainer {
namespace {

Floats TrainedAsFloats() {
  Floats weights(network::kWeights);
  for (int i = 0; i < network::kWeights; ++i) {
    weights[i] = static_cast<float>(network::Trained(2)[i]) /
                 static_cast<float>(i < network::kOutputStart ? network::kUnit : network::kOutputUnit);
  }
  return weights;
}

Game SomeGame() {
  Game game;
  PlayGame(network::Trained(2), 2, 0, 1, game);
  return game;
}

bool Always(double /*error*/) { return true; }

TEST(Trainer, ItsNetworkIsTheEngines) {
  const Floats weights = TrainedAsFloats();
  const Game game = SomeGame();
  ASSERT_GT(game.samples.size(), 10);
  for (const Sample& sample : game.samples) {
    network::CellSums sums;
    network::FastestKernels().accumulate(network::Trained(2), sample.input, sums);
    EXPECT_NEAR(
        Predict(weights, sample.input),
        1.0 * network::FastestKernels().output(network::Trained(2), sample.input, sums) / kLogOddsUnit, 1e-3);
  }
}

TEST(Trainer, ItsGradientIsTheSlopeOfTheLoss) {
  Game game = SomeGame();
  game.samples = {game.samples[10]};
  std::ranges::fill(game.results, 1.0F);
  // Off the integer grid, where sums would sit exactly on the rectifier's kink.
  const Floats weights = TrainedAsFloats() + Floats::LinSpaced(network::kWeights, 1, 1e4F).sin() * 1e-3F;
  Gradient gradient;
  AddGradient(weights, game, 0, gradient);
  const auto loss = [&](const Floats& at) {
    return std::log1p(std::exp(-Predict(at, game.samples[0].input)));
  };
  int from = 0;
  for (const int to : {network::kStateRows, network::kContextStart, network::kHiddenStart,
                       network::kOutputStart, network::kWeights}) {
    Floats step = Floats::Zero(network::kWeights);
    step.segment(from, to - from) = gradient.sum.segment(from, to - from);
    step *= 1e-3F / step.square().sum();
    EXPECT_NEAR((loss(weights + step) - loss(weights - step)) / 2, 1e-3, 1e-4) << "weights from " << from;
    from = to;
  }
}

TEST(Trainer, AResumedRunEndsAsAnUnbrokenOne) {
  const Plan plan = {.games = int64_t{6} * kGamesPerStep, .threads = 2};
  Model unbroken(1);
  Train(plan, unbroken, Always);

  const std::string path = testing::TempDir() + "resumed.checkpoint";
  Model interrupted(1);
  Train(plan, interrupted, [&](double) { return interrupted.steps() < 3; });
  ASSERT_TRUE(interrupted.SaveCheckpoint(path).ok());
  Model resumed(2);
  ASSERT_TRUE(resumed.LoadCheckpoint(path).ok());
  EXPECT_EQ(resumed.steps(), 3);
  Train(plan, resumed, Always);
  EXPECT_TRUE((resumed.weights() == unbroken.weights()).all());

  std::ofstream(path) << "something else";
  EXPECT_FALSE(resumed.LoadCheckpoint(path).ok());
}

arena::MatchResult AgainstEasy(const Model& model) {
  const std::string path = testing::TempDir() + "short.weights";
  EXPECT_TRUE(model.SaveWeights(path).ok());
  return arena::PlayMatch(*arena::MakePlayer("hard:weights=" + path), *arena::MakePlayer("easy"),
                          {.games = 600, .threads = 2});
}

TEST(Trainer, TenThousandGamesTakeItPastEasy) {
  Model model(1);
  const arena::MatchResult before = AgainstEasy(model);
  EXPECT_LT(before.score + before.margin, 0.5);
  Train({.games = 10'000, .threads = 2}, model, Always);
  const arena::MatchResult after = AgainstEasy(model);
  EXPECT_GT(after.score - after.margin, 0.5);
}

}  // namespace
}  // namespace sequence::trainer
