// sequence-fit: fits the tables in engine/fitted. scripts/refit runs it for all of them, in the right order.

#include <fstream>
#include <string>

#include "tools/fit/fits.h"
#include "tools/support/flags.h"

namespace sequence::fit {
namespace {

constexpr const char* kAbout = R"(Fits one of the engine's tables, and writes it as TABLE.inc.

Tables:
  hands              what a turn says of a hand
  hands_other_tables the same with four teams, or on a small board
  cells_two_teams    the cell-value evaluation's weights
  cells_three_teams
  dial               the error rate of each strength, in each style
  losses             how much of a gap between two moves a review counts
  skill              what a review makes of each strength
)";

std::string Fit(const std::string& table, const Plan& plan) {
  if (table.starts_with("hands")) return FitHands(plan, table != "hands");
  if (table == "dial") return FitDial(plan);
  if (table == "skill") return FitSkill(plan);
  if (table == "losses") return FitLosses(plan);
  return FitCells(plan, table == "cells_two_teams" ? 2 : 3);
}

}  // namespace
}  // namespace sequence::fit

int main(int argc, char** argv) {
  CLI::App app(sequence::fit::kAbout);
  app.option_defaults()->always_capture_default();
  sequence::fit::Plan plan = {.games = 10'000, .threads = sequence::AllCores()};
  std::string table;
  std::string folder = "engine/fitted";
  app.add_option("TABLE", table)
      ->required()
      ->check(CLI::IsMember({"hands", "hands_other_tables", "cells_two_teams", "cells_three_teams", "dial",
                             "losses", "skill"}));
  app.add_option("--games", plan.games, "Games to fit on; for the dial and the skill, at each point")
      ->check(CLI::Range(100, 10'000'000));
  app.add_option("--rounds", plan.rounds, "Steps of the fit")->check(CLI::Range(1, 100));
  app.add_option("--seed", plan.seed, "Seeds the games");
  sequence::AddThreads(app, plan.threads);
  app.add_option("--out", folder, "The folder to write in")->check(CLI::ExistingDirectory);
  app.callback([&] {
    const std::string fitted = sequence::fit::Fit(table, plan);
    std::ofstream file(folder + "/" + table + ".inc");
    file << "// Written by sequence-fit. Do not edit.\n" << fitted << std::flush;
    if (!file) throw CLI::FileError("cannot write in " + folder);
  });
  CLI11_PARSE(app, argc, argv);
}
