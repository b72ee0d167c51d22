// Each of these fits one of the tables in engine/fitted, starting from the one that is compiled in, and
// returns the new file. All but the dial's and the skill's take HARD's play as the truth.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/player/choice.h"
#include "tools/support/parallel.h"
#include "tools/table/random_rules.h"

namespace sequence::fit {

struct Plan {
  int64_t games = 0;
  int rounds = 5;
  uint64_t seed = 1;
  int threads = 1;
};

// The Tells, to the cards that were really held.
std::string FitHands(const Plan& plan, bool other_tables = false);
// The cell-value evaluation's Weights, to the network's chances and above all to the gaps between them.
std::string FitCells(const Plan& plan, int teams);
// The dial's error rates, to the scale's scores against `greedy`.
std::string FitDial(const Plan& plan);
// The shares of a gap that a review counts, to what the moves lose when they are played out.
std::string FitLosses(const Plan& plan);
// The alertness of each strength, from its games.
std::string FitSkill(const Plan& plan);

inline Move HardMove(const Table& table) {
  return ChooseMove(table.rules(), table.MoverView(), {.level = Level::kHard}).best.move;
}

// All that `each(job, found)` adds to `found`, in the order of the jobs whatever the threads.
template <typename Found>
std::vector<Found> Gather(int64_t jobs, int threads,
                          absl::FunctionRef<void(int64_t, std::vector<Found>&)> each) {
  constexpr int kParts = 64;
  std::vector<std::vector<Found>> parts(kParts);
  InParallel(kParts, threads, [&](int64_t part) {
    for (int64_t job = jobs * part / kParts; job < jobs * (part + 1) / kParts; ++job) each(job, parts[part]);
  });
  std::vector<Found> all;
  for (std::vector<Found>& part : parts) {
    all.insert(all.end(), part.begin(), part.end());
    part = {};
  }
  return all;
}

}  // namespace sequence::fit
