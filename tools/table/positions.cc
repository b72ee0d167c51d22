#include "tools/table/positions.h"

namespace sequence {

std::vector<Table> PositionsFromPlay(const Rules& rules, Seating seating, int count, int first_turn,
                                     int stride, uint64_t seed,
                                     absl::FunctionRef<Move(const Table&, Random&)> choose) {
  std::vector<Table> positions;
  Random random(seed);
  for (int moves = 0; std::ssize(positions) < count;) {
    for (Table table(rules, seating, random.Next()); !table.over() && std::ssize(positions) < count;
         table.Play(choose(table, random))) {
      if (table.turns() >= first_turn && moves++ % stride == 0) positions.push_back(table);
    }
  }
  return positions;
}

}  // namespace sequence
