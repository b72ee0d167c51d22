// Games of the network against itself, as the positions that each seat saw.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/eval/network.h"
#include "engine/eval/score.h"

namespace sequence::trainer {

struct Sample {
  network::Input input;
  int seat = 0;
  // Right after the seat's own move. The others follow other seats' moves, for searches that end there.
  bool after_own_move = false;
};

struct Game {
  std::vector<Sample> samples;  // in the order of play
  std::vector<float> results;   // by seat: 1 for a win, 0 for a loss, an equal share for a draw
};

// The seed picks the seating, the layout, the house rules and the deal. Up to `noise` is added to the
// log-odds of each move, so that close calls go both ways.
void PlayGame(network::Parameters weights, int teams, LogOdds noise, uint64_t seed, Game& game);

}  // namespace sequence::trainer
