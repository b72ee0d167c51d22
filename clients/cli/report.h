// A reply for people: the board with the move or the problems marked, and a few lines under it.
#pragma once

#include <string>

#include "sequence/v1/opponent.pb.h"
#include "sequence/v1/rules.pb.h"

namespace sequence::cli {

std::string Report(const v1::ChooseMoveRequest& request, const v1::ChooseMoveResponse& reply, bool colour);
std::string Report(const v1::ListMovesRequest& request, const v1::ListMovesResponse& reply, bool colour);
std::string Report(const v1::ValidatePositionRequest& request, const v1::ValidatePositionResponse& reply,
                   bool colour);

// Just the board, with the cells of the problems marked.
std::string DrawProblems(const v1::ValidatePositionRequest& request,
                         const v1::ValidatePositionResponse& reply, bool colour);

}  // namespace sequence::cli
