// Open lines, found the slow and obvious way.
#pragma once

#include <vector>

#include "tests/engine/model/model_rules.h"

namespace sequence::model {

// The team's chips on a line, with a free corner; -1 if the line is not open to it.
int ChipsIfOpen(const Rules& rules, const Position& position, Team team, const Five& line);
// With `placed` chips more. A lone chip beside a corner is not yet a line of two.
int Fullest(const Rules& rules, const Position& position, Team team, Cell cell, int placed = 0);
// Every cell on which a chip of the team would make a sequence.
std::vector<Cell> Finishers(const Rules& rules, const Position& position, Team team);

}  // namespace sequence::model
