// Reads `position.teams`: chips, declared sequences and flags, and the sequences that follow from them.
#pragma once

#include <optional>

#include "engine/api/reading/reader.h"
#include "engine/rules/board.h"

namespace sequence::api {

// Fills in the chips, sequences and locks of `reading.view.position`. The rules must have been read.
void ReadTeams(Purpose purpose, Reading& reading);

// The line with these cells, whose corner may be left out.
std::optional<Line> LineOf(const Board& board, const CellSet& cells);

// Reads the `cells` of the Line at `field`. Nothing comes back if one is off the board.
std::optional<CellSet> ReadLineCells(std::span<const int> cells, const Field& field, Problems& problems);

}  // namespace sequence::api
