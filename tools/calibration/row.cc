#include "tools/calibration/row.h"

#include <cmath>
#include <map>

#include "tools/support/parallel.h"
#include "tools/support/progress.h"

namespace sequence::calibration {

constexpr int kFewestCases = 30;

void Row::Add(double claimed, double happened) {
  claimed_.Add(claimed);
  error_.Add(happened - claimed);
}

bool Row::Holds(double tolerance) const {
  return cases() >= kFewestCases && std::abs(error_.Value()) <= tolerance + Margin();
}

std::vector<Row> Tabulate(const std::function<std::vector<Case>(Random)>& cases_of_game, int64_t games,
                          uint64_t seed, int threads) {
  std::vector<std::vector<Case>> cases(games);
  Progress progress(games);
  InParallel(games, threads, [&](int64_t game) {
    cases[game] = cases_of_game(Random(Mix(seed, game)));
    progress.Add(1);
  });
  std::map<std::string, Row> by_name;
  for (const std::vector<Case>& of_game : cases) {
    for (const Case& each : of_game)
      by_name.try_emplace(each.row, each.row).first->second.Add(each.claimed, each.happened);
  }
  std::vector<Row> rows;
  for (const auto& [name, row] : by_name) rows.push_back(row);
  return rows;
}

}  // namespace sequence::calibration
