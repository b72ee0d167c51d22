// Players with the habits of people, who reach positions that good play never does.
#pragma once

#include "engine/rules/moves.h"
#include "engine/rules/random.h"
#include "engine/rules/view.h"

namespace sequence {

// Such a player counts the chips on the lines through each cell, and looks no further. Worths are in points:
// a second chip on a line is 2, a third 6, a fourth 20 and a fifth 100. The defaults are a sensible player.
struct Habits {
  static constexpr int kNever = 1'000'000;

  // In percent: how much it cares to lengthen its own lines, and to cut a rival's.
  int building = 100;
  int blocking = 100;
  // What a jack must gain over a plain card: from -kNever, to be rid of it, to kNever, to hoard it.
  int wild_price = 70;
  int remover_price = 25;
  // For a cell on the edge of the board.
  int edge_bonus = 0;
  // Up to this much is added to each move.
  int noise = 1;
  // In percent of its turns: it plays any card anywhere.
  int careless = 0;
  bool completes_sequences = true;
  bool exchanges = true;
};

// One habit or a few, each of some strength.
Habits RandomHabits(Random& random);

Move MoveByHabit(const Habits& habits, const Rules& rules, const View& view, Random& random);

}  // namespace sequence
