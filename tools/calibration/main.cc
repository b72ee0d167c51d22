// sequence-calibrate: checks what the coaching calls tell a player, by playing games out.

#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "tools/calibration/assessment.h"
#include "tools/calibration/calibration.h"
#include "tools/calibration/games.h"
#include "tools/support/flags.h"
#include "tools/support/parallel.h"
#include "tools/table/table_flags.h"

namespace sequence::calibration {
namespace {

constexpr const char* kAbout =
    R"(Compares what the engine says with what happens, in points, and fails if it is off.

Checks:
  moves      ReviewMove's chances and losses, for people with bad habits at several tables
  positions  AssessPosition's win probabilities and threats, in HARD's own games at the table that the flags give
  games      ReviewGame's accuracy, strength and luck, for points of the dial against BEGINNER and HARD
)";

struct Flags {
  std::string check;
  int64_t games = 2000;
  uint64_t seed = 1;
  int threads = AllCores();
  double within = 2;
};

bool Report(const std::vector<Row>& rows, double within) {
  int missed = 0;
  absl::PrintF("| | claimed | happened | cases | |\n|---|--:|--:|--:|---|\n");
  for (const Row& row : rows) {
    const bool holds = row.Holds(within / 100);
    absl::PrintF("| %s | %.1f | %.1f ±%.1f | %d | %s |\n", row.name(), 100 * row.Claimed(),
                 100 * row.Happened(), 100 * row.Margin(), row.cases(), holds ? "" : "MISSED");
    missed += holds ? 0 : 1;
  }
  absl::PrintF("\n%d rows have too few cases, or are off by more than %g points.\n", missed, within);
  return missed == 0;
}

// Accuracy must rise down the table and be much the same against both rivals, and the strength must be found.
// Between equals, luck must average nothing and mostly name the winner.
bool CheckGames(const Flags& flags) {
  absl::PrintF(
      "| strength | accuracy against beginner | against hard | played like | one game's deviation "
      "| luck against hard | the luckier side won | ms a review | "
      "|\n|--:|--:|--:|--:|--:|--:|--:|--:|---|\n");
  bool all_hold = true;
  double below = 0;
  for (const int strength : {10, 30, 50, 70, 90, 100}) {
    const auto against = [&](const char* rival) {
      return ReviewGamesOf(*arena::MakePlayer(std::to_string(strength)), *arena::MakePlayer(rival),
                           flags.games, flags.seed, flags.threads);
    };
    const Mean weak = against("beginner").accuracy;
    const auto [accuracy, estimate, luck, luckier_won, seconds] = against("hard");
    const bool holds =
        std::exchange(below, accuracy.Value()) + 5 <= accuracy.Value() &&
        std::abs(weak.Value() - accuracy.Value()) <= 4 &&
        (strength < 20 || std::abs(estimate.Value() - strength) <= 3 + estimate.Margin()) &&
        (strength < 100 || (std::abs(luck.Value()) <= luck.Margin() && luckier_won.Value() >= 0.85));
    absl::PrintF("| %d | %.1f ±%.1f | %.1f ±%.1f | %.1f ±%.1f | %.0f | %+.1f ±%.1f | %.1f%% | %.0f | %s |\n",
                 strength, weak.Value(), weak.Margin(), accuracy.Value(), accuracy.Margin(), estimate.Value(),
                 estimate.Margin(), estimate.Deviation(), 100 * luck.Value(), 100 * luck.Margin(),
                 100 * luckier_won.Value(), 1000 * seconds.Value(), holds ? "" : "MISSED");
    all_hold &= holds;
  }
  return all_hold;
}

bool Check(const Flags& flags, const Rules& rules, Seating seating) {
  if (flags.check == "games") return CheckGames(flags);
  if (flags.check == "moves")
    return Report(Calibrate(ReviewAsHard, flags.games, flags.seed, flags.threads), flags.within);
  return Report(Tabulate([&](Random random) { return AssessedCases(rules, seating, random); }, flags.games,
                         flags.seed, flags.threads),
                flags.within);
}

}  // namespace
}  // namespace sequence::calibration

int main(int argc, char** argv) {
  sequence::calibration::Flags flags;
  CLI::App app(sequence::calibration::kAbout);
  app.option_defaults()->always_capture_default();
  app.add_option("CHECK", flags.check)->required()->check(CLI::IsMember({"moves", "positions", "games"}));
  app.add_option("--games", flags.games, "Games to play")->check(CLI::Range(2, 10'000'000));
  app.add_option("--seed", flags.seed, "Seeds the tables, the deals and the people");
  sequence::AddThreads(app, flags.threads);
  app.add_option("--within", flags.within, "The points by which a row may be off, beyond its 95% interval")
      ->check(CLI::Range(0.0, 100.0));
  sequence::TableFlags table(app);
  bool holds = false;
  app.callback([&] { holds = Check(flags, table.rules(), table.seating()); });
  CLI11_PARSE(app, argc, argv);
  return holds ? 0 : 1;
}
