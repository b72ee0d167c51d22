// sequence-train: learns the network's weights by self-play.

#include <cstdint>
#include <filesystem>
#include <string>

#include "absl/strings/str_format.h"
#include "tools/support/flags.h"
#include "tools/support/parallel.h"
#include "tools/support/progress.h"
#include "tools/trainer/training.h"

namespace sequence::trainer {
namespace {

void Run(const Plan& plan, bool only_contexts, const std::string& out, const std::string& checkpoint) {
  Model model = plan.other_boards ? Model(network::Trained(plan.teams), Part::kOtherBoards)
                : only_contexts   ? Model(network::Trained(plan.teams), Part::kContexts)
                                  : Model(plan.seed);
  if (std::filesystem::exists(checkpoint)) Require(model.LoadCheckpoint(checkpoint));
  const auto save = [&] {
    if (!checkpoint.empty()) Require(model.SaveCheckpoint(checkpoint));
    Require(model.SaveWeights(out, plan.teams));
  };

  constexpr int kStepsPerSave = 2000;
  Progress progress(plan.games, model.steps() * kGamesPerStep);
  double error = 0;
  Train(plan, model, [&](double step_error) {
    error = error == 0 ? step_error : 0.999 * error + 0.001 * step_error;
    progress.Add(kGamesPerStep, absl::StrFormat("squared error %.5f", error));
    if (model.steps() % kStepsPerSave == 1) save();
    return true;
  });
  save();
}

}  // namespace
}  // namespace sequence::trainer

int main(int argc, char** argv) {
  CLI::App app("Learns the network's weights by self-play.");
  app.option_defaults()->always_capture_default();
  sequence::trainer::Plan plan = {.games = 1'000'000, .threads = sequence::AllCores()};
  bool only_contexts = false;
  std::string out;
  std::string checkpoint;
  app.add_option("--teams", plan.teams, "Which network to train; that for 3 also plays with 4")
      ->check(CLI::Range(2, 3));
  app.add_option("--games", plan.games, "Games of self-play")->check(CLI::Range(1, 1'000'000'000));
  app.add_option("--seed", plan.seed, "Seeds the first weights and every game");
  sequence::AddThreads(app, plan.threads);
  app.add_option("--learning_rate", plan.learning_rate, "Adam's rate at the start")
      ->check(CLI::Range(1e-9, 1.0));
  app.add_option("--lambda", plan.lambda, "TD's lambda")->check(CLI::Range(0.0, 1.0));
  app.add_flag("--only_contexts", only_contexts,
               "Start from the network that is compiled in, and learn only its context rows");
  app.add_flag(
         "--other_boards", plan.other_boards,
         "Start from that network, and learn other boards and four teams. The printed game stays as it is")
      ->excludes("--only_contexts");
  app.add_option("--out", out, "The weights file to write")->required();
  app.add_option("--checkpoint", checkpoint, "Saved as the run goes, and resumed from if it exists");
  app.callback([&] { sequence::trainer::Run(plan, only_contexts, out, checkpoint); });
  CLI11_PARSE(app, argc, argv);
}
