#include <algorithm>
#include <cmath>
#include <fstream>
#include <initializer_list>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "tools/arena/match.h"
#include "tools/trainer/training.h"

namespace sequence::trainer {
namespace {

Floats TrainedAsFloats() {
  Floats weights(network::kWeights);
  for (int i = 0; i < network::kWeights; ++i) {
    weights[i] = static_cast<float>(network::Trained(2)[i]) / static_cast<float>(UnitOf(i));
  }
  return weights;
}

// The network's output in floating point.
double LogOddsOf(const Floats& weights, const network::Input& input) {
  using network::kPooled, network::kWidth;
  Eigen::ArrayXf context = Eigen::ArrayXf::Zero(network::kContextWidth);
  for (const int row : input.contexts)
    context += weights.segment(network::RowOfContext(row), network::kContextWidth);
  Eigen::ArrayXf pooled = Eigen::ArrayXf::Zero(kPooled);
  for (int group = 0; group < network::kGroups; ++group) {
    for (const Cell cell : input.groups[group]) {
      Eigen::ArrayXf sum = context.segment(group * kWidth, kWidth) +
                           weights.segment(network::RowOfState(input.states[cell]), kWidth);
      for (const Line line : input.board->LinesThrough(cell))
        sum += weights.segment(network::RowOfPattern(input.patterns[line]), kWidth);
      pooled.segment(group * kWidth, kWidth) += sum.max(0) / network::kPoolDivisor;
    }
  }
  pooled = pooled.min(32767.0F / network::kUnit / network::kPoolDivisor);
  const int head = network::StartOf(input.head);
  double output = weights[head + network::kOutputBias];
  for (int unit = 0; unit < network::kHidden; ++unit) {
    const float sum =
        context[kPooled + unit] + (pooled * weights.segment(head + unit * kPooled, kPooled)).sum();
    output += std::max(sum, 0.0F) * weights[head + network::kOutputStart + unit];
  }
  return output;
}

bool Always(double /*error*/) { return true; }

TEST(Trainer, ItsNetworkIsTheEngines) {
  const Floats weights = TrainedAsFloats();
  int samples = 0;
  for (int seed = 0; seed < 12; ++seed) {
    for (const Sample& sample :
         PlayGame(network::Trained(2), 2, 0, seed, /*other_boards=*/seed >= 4).main.samples) {
      EXPECT_NEAR(sample.chance, 1 / (1 + std::exp(-LogOddsOf(weights, sample.input))), 1e-3);
      ++samples;
    }
  }
  EXPECT_GT(samples, 50);
}

TEST(Trainer, ItsGradientIsTheSlopeOfTheOutput) {
  const Sample sample = PlayGame(network::Trained(2), 2, 0, 1).main.samples.at(10);
  const Floats weights = TrainedAsFloats();
  Floats gradient = Floats::Zero(network::kWeights);
  AddGradient(weights, {&sample, 1}, gradient);
  int from = 0;
  for (const int to : {network::kStateRows, network::kContextStart, network::kHeadStart,
                       network::kHeadStart + network::kOutputStart, network::kWeights}) {
    Floats step = Floats::Zero(network::kWeights);
    step.segment(from, to - from) = gradient.segment(from, to - from);
    step *= 1e-3F / step.square().sum();
    EXPECT_NEAR((LogOddsOf(weights + step, sample.input) - LogOddsOf(weights - step, sample.input)) / 2, 1e-3,
                1e-4)
        << "weights from " << from;
    from = to;
  }
}

// Two seats take turns from `first_turn` on.
Trace TraceOf(int first_turn, std::initializer_list<float> chances) {
  Trace trace;
  for (int turn = first_turn; const float chance : chances) {
    trace.samples.push_back({.chance = chance, .seat = turn % 2, .turn = turn});
    ++turn;
  }
  return trace;
}

std::vector<float> ErrorsOf(const Game& game, float lambda) {
  std::vector<float> errors;
  for (const Example& example : ExamplesOf(game, lambda)) errors.push_back(example.error);
  return errors;
}

TEST(Trainer, APositionLearnsFromItsSeatsNextOnesLessTheirLuck) {
  Game game{.main = TraceOf(0, {0.5, 0.4, 0.7, 0.2})};
  game.main.finished = true;
  game.main.winner = 0;
  const auto are = [](std::vector<float> errors) {
    return testing::Pointwise(testing::FloatNear(1e-6), errors);
  };
  EXPECT_THAT(ErrorsOf(game, 0), are({-0.2, 0.2, -0.3, 0.2}));
  EXPECT_THAT(ErrorsOf(game, 1), are({-0.5, 0.4, -0.3, 0.2}));
  game.main.samples[0].luck = 0.15;
  EXPECT_THAT(ErrorsOf(game, 0), are({-0.05, 0.2, -0.3, 0.2}));
}

TEST(Trainer, ABranchLearnsOnlyWhatItDoesNotShareWithTheMainLine) {
  Game game{.main = TraceOf(0, {0.5, 0.4, 0.7, 0.2})};
  const std::vector<float> alone = ErrorsOf(game, 0);
  game.branches = {TraceOf(0, {0.4, 0.5, 0.6})};
  game.branches[0].last_turn = 2;
  EXPECT_NEAR(ErrorsOf(game, 0).back(), 0, 1e-6);

  game.branches[0].samples[2].chance = 0.7;  // it was as good after all
  const std::vector<float> errors = ErrorsOf(game, 0);
  EXPECT_LT(errors.back(), -0.1);
  EXPECT_NEAR(errors.front() - alone.front(), -errors.back(), 1e-6);
}

TEST(Trainer, TheLuckOfTheDrawsAveragesNothing) {
  double sum = 0;
  double squares = 0;
  for (int seed = 0; seed < 300; ++seed) {
    for (const Sample& sample : PlayGame(network::Trained(2), 2, 0, seed).main.samples) {
      sum += sample.luck;
      squares += sample.luck * sample.luck;
    }
  }
  EXPECT_LT(std::abs(sum), 3 * std::sqrt(squares));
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

TEST(Trainer, FromATrainedNetworkItChangesOnlyTheContexts) {
  const network::Parameters trained = network::Trained(2);
  Model model(trained, Part::kContexts);
  Train({.games = 64, .threads = 2}, model, Always);
  const auto is_same = [&](int from, int to) {
    return std::ranges::equal(model.quantised().subspan(from, to - from), trained.subspan(from, to - from));
  };
  EXPECT_TRUE(is_same(0, network::kContextStart));
  EXPECT_FALSE(is_same(network::kContextStart, network::kHeadStart));
  EXPECT_TRUE(is_same(network::kHeadStart, network::kWeights));
}

TEST(Trainer, OtherBoardsLeaveThePrintedGameAsItIs) {
  Model model(network::Trained(2), Part::kOtherBoards);
  const auto chance = [](network::Parameters weights, bool other_boards) {
    return PlayGame(weights, 2, 0, 1, other_boards).main.samples.back().chance;
  };
  const float untrained = chance(model.quantised(), true);
  Train({.games = 64, .threads = 2, .other_boards = true}, model, Always);
  EXPECT_EQ(chance(model.quantised(), false), chance(network::Trained(2), false));
  EXPECT_NE(chance(model.quantised(), true), untrained);
}

arena::MatchResult AgainstEasy(const Model& model) {
  const std::string path = testing::TempDir() + "short.weights";
  EXPECT_TRUE(model.SaveWeights(path, 2).ok());
  return arena::PlayMatch(*arena::MakePlayer("hard:weights=" + path), *arena::MakePlayer("easy"),
                          {.games = 600, .threads = 2});
}

TEST(Trainer, FiveThousandGamesTakeItPastEasy) {
  Model model(1);
  const arena::MatchResult before = AgainstEasy(model);
  EXPECT_LT(before.score + before.margin, 0.5);
  Train({.games = 5'000, .threads = 2}, model, Always);
  const arena::MatchResult after = AgainstEasy(model);
  EXPECT_GT(after.score - after.margin, 0.5);
}

}  // namespace
}  // namespace sequence::trainer
