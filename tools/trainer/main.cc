// sequence-train: learns the network's weights by self-play.

#include <cstdint>
#include <filesystem>
#include <string>

#include "absl/flags/flag.h"
#include "absl/strings/str_format.h"
#include "tools/support/command_line.h"
#include "tools/support/parallel.h"
#include "tools/support/progress.h"
#include "tools/trainer/training.h"

ABSL_FLAG(int, teams, 2, "Which network to train: 2 or 3");
ABSL_FLAG(int64_t, games, 1'000'000, "Games of self-play");
ABSL_FLAG(uint64_t, seed, 1, "Seeds the first weights and every game");
ABSL_FLAG(int, threads, sequence::AllCores(), "Threads to play and learn on");
ABSL_FLAG(float, learning_rate, sequence::trainer::Plan().learning_rate, "Adam's rate at the start");
ABSL_FLAG(float, lambda, sequence::trainer::Plan().lambda, "TD's lambda, from 0 to 1");
ABSL_FLAG(std::string, out, "", "The weights file to write");
ABSL_FLAG(std::string, checkpoint, "", "Saved as the run goes, and resumed from if it exists");

int main(int argc, char** argv) {
  using sequence::Require, sequence::trainer::kGamesPerStep;
  Require(
      sequence::ParseCommandLine(argc, argv, "--teams 2 --games N --out FILE [--checkpoint FILE]").empty(),
      "only flags are expected; see --help");
  const sequence::trainer::Plan plan = {absl::GetFlag(FLAGS_teams),         absl::GetFlag(FLAGS_games),
                                        absl::GetFlag(FLAGS_seed),          absl::GetFlag(FLAGS_threads),
                                        absl::GetFlag(FLAGS_learning_rate), absl::GetFlag(FLAGS_lambda)};
  const std::string out = absl::GetFlag(FLAGS_out);
  const std::string checkpoint = absl::GetFlag(FLAGS_checkpoint);
  Require(plan.teams == 2 || plan.teams == 3, "--teams must be 2 or 3");
  Require(plan.games > 0 && plan.threads > 0 && plan.learning_rate > 0,
          "--games, --threads and --learning_rate must be positive");
  Require(plan.lambda >= 0 && plan.lambda <= 1, "--lambda must be from 0 to 1");
  Require(!out.empty(), "--out is required");

  sequence::trainer::Model model(plan.seed);
  if (std::filesystem::exists(checkpoint)) Require(model.LoadCheckpoint(checkpoint));
  const auto save = [&] {
    if (!checkpoint.empty()) Require(model.SaveCheckpoint(checkpoint));
    Require(model.SaveWeights(out));
  };

  constexpr int kStepsPerSave = 1000;
  sequence::Progress progress(plan.games, model.steps() * kGamesPerStep);
  double error = 0;
  Train(plan, model, [&](double step_error) {
    error = error == 0 ? step_error : 0.999 * error + 0.001 * step_error;
    progress.Add(kGamesPerStep, absl::StrFormat("squared error %.5f", error));
    if (model.steps() % kStepsPerSave == 1) save();
    return true;
  });
  save();
}
