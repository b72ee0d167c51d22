// A reply for people: the board with the move or the problems marked, and a few lines under it.
#pragma once

#include <string>

#include "engine/api/call.h"
#include "engine/rules/cell.h"

namespace sequence::cli {

// "7H places on cell 53 (row 5, column 3)"
std::string Describe(const msg::Move& move);

// The board, the teams and the hand.
std::string DrawTable(const api::Reading& reading, const CellSet& marked, bool colour);

// `call` is that of one of the tool's commands. If it was refused, this is just the board.
std::string Report(const api::Call& call, const api::Result& result, bool colour);

}  // namespace sequence::cli
