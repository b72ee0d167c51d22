// sequence-bench: what a move costs at each level, on one core.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_format.h"
#include "engine/player/choice.h"
#include "tests/engine/model/model_search.h"
#include "tools/bench/workload.h"
#include "tools/support/cpu_time.h"
#include "tools/support/flags.h"

namespace sequence::bench {
namespace {

// In milliseconds, by position.
std::vector<double> Times(int positions, int repeats, absl::FunctionRef<void(const View&)> search) {
  std::vector<double> times(positions, 1e9);
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (int i = 0; i < positions; ++i) {
      const double start = ThreadSeconds();
      search(Positions()[i]);
      times[i] = std::min(times[i], 1000 * (ThreadSeconds() - start));
    }
  }
  return times;
}

double Sum(const std::vector<double>& times) { return std::accumulate(times.begin(), times.end(), 0.0); }

void Report(const std::string& name, const Options& options, int positions, int repeats) {
  const Rules rules;
  std::vector<double> times =
      Times(positions, repeats, [&](const View& view) { ChooseMove(rules, view, options); });
  std::ranges::sort(times);
  const int64_t nodes = SignatureOf(options, positions).nodes;
  absl::PrintF("| %s | %d | %d | %.1f | %.3f | %.3f | %.3f | %.3f |\n", name, positions, nodes,
               static_cast<double>(nodes) / Sum(times) / 1000, Sum(times) / positions, times[positions / 2],
               times[positions * 9 / 10], times[positions * 99 / 100]);
}

void Run(int repeats) {
  absl::PrintF(
      "| search | positions | nodes | million nodes/s | mean ms | p50 | p90 | p99 "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const EnumValue<Level>& level : EnumInfo<Level>::kValues) {
    Report(std::string(level.label), {.level = level.value},
           level.value == Level::kExpert ? kCostlyPositions : kPositions, repeats);
  }
  for (const int strength : {1, 99})
    Report("strength " + std::to_string(strength), {.strength = strength}, kPositions, repeats);
  Report("medium, depth 1", {.depth = 1}, kPositions, repeats);
  Report("medium, depth 8", {.depth = kMaxDepth}, kCostlyPositions, repeats);

  const Rules rules;
  const double tuned =
      Sum(Times(kCostlyPositions, repeats, [&](const View& view) { ChooseMove(rules, view, {}); }));
  const double plain = Sum(Times(kCostlyPositions, repeats,
                                 [&](const View& view) { model::BestScore(rules, view, SettingsFor({})); }));
  absl::PrintF("\nThe model engine takes %.0f times as long for medium's search.\n", plain / tuned);
}

}  // namespace
}  // namespace sequence::bench

int main(int argc, char** argv) {
  CLI::App app("Prints what a move costs at each level, on one core.");
  int repeats = 5;
  app.add_option("--repeats", repeats, "Times over the positions; each counts with its quickest time")
      ->check(CLI::Range(1, 1000))
      ->capture_default_str();
  CLI11_PARSE(app, argc, argv);
  sequence::bench::Run(repeats);
}
