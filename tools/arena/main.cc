// sequence-arena: plays two players against each other.

#include <array>
#include <cstdint>
#include <string>

#include "absl/strings/str_format.h"
#include "tools/arena/match.h"
#include "tools/support/flags.h"
#include "tools/support/parallel.h"
#include "tools/table/table_flags.h"

namespace sequence::arena {
namespace {

struct Flags {
  std::array<std::string, 2> names;
  Conditions conditions = {.games = 10'000, .threads = AllCores()};
  bool calibration = false;
  bool defence = false;
  bool manner = false;
};

void AddFlags(CLI::App& app, Flags& flags) {
  Conditions& conditions = flags.conditions;
  app.add_option("first", flags.names[0], "The player of one team")->required();
  app.add_option("second", flags.names[1], "The player of all others")->required();
  app.add_option("--games", conditions.games, "Games to play")
      ->check(CLI::Range(2 * kMaxTeams, 1'000'000'000));
  app.add_option("--seed", conditions.seed, "Seeds the deals and the players");
  AddThreads(app, conditions.threads);
  app.add_flag("--shuffled", conditions.shuffled_layouts, "A new random layout for each deal");
  app.add_flag("--luck", conditions.adjusts_for_luck, "Take the luck of the draws out of the score");
  app.add_flag("--calibration", flags.calibration,
               "Also compare the first player's win probabilities with what happened");
  app.add_flag("--defence", flags.defence, "Also count how often the first player stops a threat to win");
  app.add_flag("--manner", flags.manner,
               "Also say how often the first player blocks, and how long it keeps a jack");
}

void PrintCalibration(const MatchResult& result) {
  absl::PrintF("%10s %10s %10s\n", "positions", "forecast", "happened");
  for (const Forecasts& tenth : result.calibration) {
    if (tenth.moves == 0) continue;
    const auto moves = static_cast<double>(tenth.moves);
    absl::PrintF("%10d %9.1f%% %9.1f%%\n", tenth.moves, 100 * tenth.expected_wins / moves,
                 100 * tenth.wins / moves);
  }
}

void Run(const Flags& flags) {
  const auto& names = flags.names;
  const absl::StatusOr<Player> first = MakePlayer(names[0]);
  const absl::StatusOr<Player> second = MakePlayer(names[1]);
  Require(first.status());
  Require(second.status());
  const MatchResult result = PlayMatch(*first, *second, flags.conditions);
  absl::PrintF("%s against %s: %.2f%% ±%.2f in %d games, %.3f and %.3f ms a move, %d drawn\n", names[0],
               names[1], 100 * result.score, 100 * result.margin, result.games,
               1000 * result.seconds_per_move[0], 1000 * result.seconds_per_move[1], result.draws);
  if (flags.calibration) PrintCalibration(result);
  if (flags.manner) {
    absl::PrintF("blocks with %.1f%% of its moves, and keeps a jack for %.2f turns\n",
                 100 * result.manner.BlockShare(), result.manner.TurnsPerJack());
  }
  if (flags.defence) {
    const auto [plain, jack] = result.defences;
    absl::PrintF("stopped %d of %d threats to win with a plain card in hand, and %d of %d with only a jack\n",
                 plain.stopped, plain.turns, jack.stopped, jack.turns);
  }
}

}  // namespace
}  // namespace sequence::arena

int main(int argc, char** argv) {
  CLI::App app("Plays two players against each other.");
  app.option_defaults()->always_capture_default();
  app.footer(sequence::arena::kPlayerHelp);
  sequence::arena::Flags flags;
  AddFlags(app, flags);
  sequence::TableFlags table(app);
  app.callback([&] {
    flags.conditions.rules = table.rules();
    flags.conditions.seating = table.seating();
    Run(flags);
  });
  CLI11_PARSE(app, argc, argv);
}
