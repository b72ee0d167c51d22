#include "tools/bench/workload.h"

#include "tools/arena/baselines.h"
#include "tools/table/positions.h"

namespace sequence::bench {

const std::vector<View>& Positions() {
  static const auto* const kViews = [] {
    const auto greedy = [](const Table& table, Random& random) {
      return arena::GreedyMove(table.rules(), table.MoverView(), random);
    };
    auto* views = new std::vector<View>;
    for (const Table& table : PositionsFromPlay({}, {}, kPositions, 12, 7, 1, greedy))
      views->push_back(table.MoverView());
    return views;
  }();
  return *kViews;
}

Signature SignatureOf(const Options& options, int positions) {
  const Rules rules;
  Signature signature;
  for (int i = 0; i < positions; ++i) {
    const Choice choice = ChooseMove(rules, Positions()[i], options);
    signature.nodes += choice.stats.nodes;
    signature.cells += choice.best.move.cell;
  }
  return signature;
}

}  // namespace sequence::bench
