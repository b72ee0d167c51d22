// Games of the network against itself, as the positions that each seat saw.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "engine/eval/network.h"
#include "engine/eval/score.h"
#include "engine/rules/seating.h"

namespace sequence::trainer {

// A position as one seat sees it, before the draw that follows its last move.
struct Sample {
  network::CellSums sums;
  network::Input input;
  float chance = 0;  // the network's
  int seat = 0;
  int turn = 0;  // the one just played, be it another seat's
  // Of the card drawn after that turn: what it added to its player's chance, less the mean over the deck.
  float luck = 0;
};

// Turns in a row. All but the first are the network's choice.
struct Trace {
  std::vector<Sample> samples;                      // the mover's, one a turn, but none after a winning move
  int last_turn = std::numeric_limits<int>::max();  // where it stops, if the game lasts
  bool finished = false;                            // the game ended here
  std::optional<Team> winner;
};

struct Game {
  Seating seating;
  Trace main;
  // Each leaves the main line by one other move, and meets the same cards for a round.
  std::vector<Trace> branches;
  // The main line as seen by seats that are waiting, for searches that end there.
  std::vector<Sample> onlookers;
};

// The seed picks the seating, the layout, the house rules, the deal and any habits. Up to `noise` is added to
// the log-odds of each move, so that close calls go both ways.
Game PlayGame(network::Parameters weights, int teams, LogOdds noise, uint64_t seed,
              bool other_boards = false);

}  // namespace sequence::trainer
