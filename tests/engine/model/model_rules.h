// The rules, written the slow and obvious way. The engine is tested against it, and shares only its types.
#pragma once

#include <set>
#include <tuple>
#include <vector>

#include "engine/rules/moves.h"

namespace sequence::model {

using Five = std::vector<Cell>;  // the cells of a line, ascending; on some boards just four
using Way = std::set<Five>;

const std::vector<Five>& AllLines(const Rules& rules);
std::vector<Cell> AllCells(const Rules& rules);
// One that takes no chip.
bool IsCorner(const Rules& rules, Cell cell);
int CornersOn(const Rules& rules, const Five& line);
bool Has(const Five& line, Cell cell);
Way WayOf(const Rules& rules, const LineSet& lines);

bool MayCoexist(const Rules& rules, const Five& a, const Five& b);

// Every largest set of sequences that the mover's chip on `cell` makes.
std::set<Way> WaysToLock(const Rules& rules, const Position& position, Cell cell);

using Play = std::tuple<MoveKind, Card, Cell>;
std::set<Play> LegalPlays(const Rules& rules, const Position& position, const Cards& hand);

// A placement locks the lowest way.
Position After(const Rules& rules, Position position, const Play& play);

}  // namespace sequence::model
