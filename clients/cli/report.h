// A reply for people: the board with the move or the problems marked, and a few lines under it.
#pragma once

#include <string>

#include "engine/api/call.h"

namespace sequence::cli {

// `call` is that of one of the tool's commands. If it was refused, this is just the board.
std::string Report(const api::Call& call, const api::Result& result, bool colour);

}  // namespace sequence::cli
