// Draws a board as text.
#pragma once

#include <array>
#include <string>

#include "engine/rules/position.h"

namespace sequence::cli {

struct Picture {
  const Board& board;
  // Such as "5H". A long name is cut short.
  std::array<std::string, kCells> cards;
  Position position;
  // Drawn in brackets.
  CellSet marked;
};

// The rows under a line of column numbers. Colour only adds to what the letters and brackets already say.
std::string DrawBoard(const Picture& picture, bool colour);

// The letter of a team's chips. A locked chip has it as a capital.
std::string DrawChip(Team team, bool locked, bool colour);

}  // namespace sequence::cli
