// sequence-tune: fits the weights of the cell-value evaluation, and prints them for line_worth.cc.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/search/rating.h"
#include "tools/support/flags.h"
#include "tools/support/parallel.h"
#include "tools/tuner/regret.h"

namespace sequence::tuner {
namespace {

struct Plan {
  int positions = 40'000;
  int depth = 3;
  int sweeps = 4;
  uint64_t seed = 1;
  int threads = AllCores();
};

struct Parameter {
  int* weight;
  int step;
};

// The share of the cell values is not a parameter: left free it falls to nothing, and the method is built on
// them. Nor is a distant rival's, which the printed games never have.
std::vector<Parameter> ParametersOf(Weights& w) {
  std::vector<int*> weights = {&w.sequence, &w.wild_jack, &w.removing_jack, &w.chip, &w.third_team};
  for (SideWeights* side : {&w.ours, &w.rivals}) {
    weights.insert(weights.end(),
                   {&side->held, &side->one_unseen, &side->gone, &side->last_sequence, &side->blocked});
    for (int chips = 1; chips <= kLineLength; ++chips) weights.push_back(&side->curve[chips]);
  }
  std::vector<Parameter> parameters;
  parameters.reserve(weights.size());
  for (int* weight : weights) parameters.push_back({weight, std::max(40, std::abs(*weight) / 6)});
  return parameters;
}

std::string Spell(const SideWeights& side) {
  return absl::StrFormat("{{%s}, %d, %d, %d, %d, %d}", absl::StrJoin(side.curve, ", "), side.held,
                         side.one_unseen, side.gone, side.last_sequence, side.blocked);
}

void Print(const Weights& w, double regret) {
  absl::PrintF(
      "// gives away %.4f points a move\n.ours = %s,\n.rivals = %s,\n.sequence = %d,\n.wild_jack = %d,\n"
      ".removing_jack = %d,\n.chip = %d,\n.cell_value_share = %d,\n.third_team = %d,\n.distant_rival = %d,\n",
      100 * regret, Spell(w.ours), Spell(w.rivals), w.sequence, w.wild_jack, w.removing_jack, w.chip,
      w.cell_value_share, w.third_team, w.distant_rival);
  std::fflush(stdout);
}

// Coordinate descent: a step that helps is lengthened, and a parameter that helps neither way gets a shorter
// one.
void Tune(const Plan& plan) {
  const RegretMeter meter(plan.positions, plan.seed);
  Weights weights = TunedWeights();
  std::vector<Parameter> parameters = ParametersOf(weights);
  double best = meter.Measure(weights, plan.depth, plan.threads);
  const auto helps = [&](Parameter& parameter) {
    *parameter.weight += parameter.step;
    const double regret = meter.Measure(weights, plan.depth, plan.threads);
    if (regret < best) {
      best = regret;
      return true;
    }
    *parameter.weight -= parameter.step;
    parameter.step = -parameter.step;
    return false;
  };
  Print(weights, best);
  for (int sweep = 0; sweep < plan.sweeps; ++sweep) {
    for (Parameter& parameter : parameters) {
      bool helped = false;
      for (int direction = 0; direction < 2 && !helped; ++direction) helped = helps(parameter);
      parameter.step = helped ? parameter.step * 5 / 4 : parameter.step * 2 / 3;
    }
    Print(weights, best);
  }
}

}  // namespace
}  // namespace sequence::tuner

int main(int argc, char** argv) {
  CLI::App app("Fits the weights of the cell-value evaluation, and prints them for line_worth.cc.");
  app.option_defaults()->always_capture_default();
  sequence::tuner::Plan plan;
  app.add_option("--positions", plan.positions, "Positions to fit on")->check(CLI::Range(100, 10'000'000));
  app.add_option("--depth", plan.depth, "Plies of the search that the weights are for")
      ->check(CLI::Range(1, sequence::kMaxDepth));
  app.add_option("--sweeps", plan.sweeps, "Passes over the weights; 0 only measures")
      ->check(CLI::Range(0, 1000));
  app.add_option("--seed", plan.seed, "Seeds the positions");
  sequence::AddThreads(app, plan.threads);
  CLI11_PARSE(app, argc, argv);
  Tune(plan);
}
