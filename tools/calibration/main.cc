// sequence-calibrate: checks the chances and losses that a review reports, by playing the games out.

#include <cstdint>

#include "absl/strings/str_format.h"
#include "tools/calibration/calibration.h"
#include "tools/support/flags.h"
#include "tools/support/parallel.h"

int main(int argc, char** argv) {
  namespace calibration = sequence::calibration;
  CLI::App app("Compares HARD's chances and losses with what happens, in points. Fails if a row is off.");
  app.option_defaults()->always_capture_default();
  int64_t games = 30'000;
  uint64_t seed = 1;
  int threads = sequence::AllCores();
  double within = 2;
  app.add_option("--games", games, "Games that people play against HARD")->check(CLI::Range(1, 10'000'000));
  app.add_option("--seed", seed, "Seeds the tables, the deals and the people");
  sequence::AddThreads(app, threads);
  app.add_option("--within", within, "The points by which a row may be off, beyond its 95% interval")
      ->check(CLI::Range(0.0, 100.0));
  CLI11_PARSE(app, argc, argv);

  int missed = 0;
  absl::PrintF("| | claimed | happened | cases | |\n|---|--:|--:|--:|---|\n");
  for (const calibration::Row& row :
       calibration::Calibrate(calibration::ReviewAsHard, games, seed, threads)) {
    const bool holds = row.Holds(within / 100);
    absl::PrintF("| %s | %.1f | %.1f ±%.1f | %d | %s |\n", row.name(), 100 * row.Claimed(),
                 100 * row.Happened(), 100 * row.Margin(), row.cases(), holds ? "" : "MISSED");
    missed += holds ? 0 : 1;
  }
  absl::PrintF("\n%d rows have too few cases, or are off by more than %g points.\n", missed, within);
  return missed == 0 ? 0 : 1;
}
