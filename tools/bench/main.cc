// sequence-bench: what a move costs at each level, on one core.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_format.h"
#include "tests/engine/model/model_search.h"
#include "tools/bench/workload.h"
#include "tools/support/command_line.h"
#include "tools/support/cpu_time.h"

ABSL_FLAG(int, repeats, 5, "Times over the positions; each counts with its quickest time");

namespace sequence::bench {
namespace {

// In milliseconds, by position.
std::vector<double> Times(int positions, absl::FunctionRef<void(const View&)> search) {
  std::vector<double> times(positions, 1e9);
  for (int repeat = 0; repeat < absl::GetFlag(FLAGS_repeats); ++repeat) {
    for (int i = 0; i < positions; ++i) {
      const double start = ThreadSeconds();
      search(Positions()[i]);
      times[i] = std::min(times[i], 1000 * (ThreadSeconds() - start));
    }
  }
  return times;
}

double Sum(const std::vector<double>& times) { return std::accumulate(times.begin(), times.end(), 0.0); }

void Report(const std::string& name, const Options& options, int positions) {
  const Rules rules;
  std::vector<double> times = Times(positions, [&](const View& view) { ChooseMove(rules, view, options); });
  std::ranges::sort(times);
  const int64_t nodes = SignatureOf(options, positions).nodes;
  absl::PrintF("| %s | %d | %d | %.1f | %.3f | %.3f | %.3f | %.3f |\n", name, positions, nodes,
               static_cast<double>(nodes) / Sum(times) / 1000, Sum(times) / positions, times[positions / 2],
               times[positions * 9 / 10], times[positions * 99 / 100]);
}

void Run() {
  absl::PrintF(
      "| search | positions | nodes | million nodes/s | mean ms | p50 | p90 | p99 "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const Level level : kLevels) {
    Report(std::string(NameOf(level)), {.level = level},
           level == Level::kExpert ? kCostlyPositions : kPositions);
  }
  Report("medium, depth 1", {.depth = 1}, kPositions);
  Report("medium, depth 8", {.depth = kMaxDepth}, kCostlyPositions);

  const Rules rules;
  const double tuned = Sum(Times(kCostlyPositions, [&](const View& view) { ChooseMove(rules, view, {}); }));
  const double plain =
      Sum(Times(kCostlyPositions, [&](const View& view) { model::BestValue(rules, view, StyleFor({})); }));
  absl::PrintF("\nThe model engine takes %.0f times as long for medium's search.\n", plain / tuned);
}

}  // namespace
}  // namespace sequence::bench

int main(int argc, char** argv) {
  sequence::Require(sequence::ParseCommandLine(argc, argv, "[--repeats N]").empty(),
                    "only flags are expected; see --help");
  sequence::Require(absl::GetFlag(FLAGS_repeats) > 0, "--repeats must be positive");
  sequence::bench::Run();
}
