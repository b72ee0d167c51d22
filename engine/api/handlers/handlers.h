// One handler for each method of the protos. Call (engine/api/call.h) picks it by the type of the request.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>

#include "engine/api/error.h"
#include "engine/gen/methods.h"

namespace sequence::api {

struct Reading;

// What is left to do for a request that has been found sound. It may refer to the request and its reading.
struct Search {
  int64_t cost = 0;       // at most, in nodes of MEDIUM
  int time_limit_ms = 0;  // 0 for none
  // Called until it gives the response.
  std::function<std::optional<Response>(const std::function<bool()>& should_stop)> step;
  // Whether that takes so many calls that a host should do other work between them.
  bool in_steps = false;
};

using Plan = std::variant<Error, Response, Search>;

// A request with a position or a game comes with an empty reading to fill.
Plan Handle(const msg::ChooseMoveRequest& request, Reading& reading);
Plan Handle(const msg::ReviewMoveRequest& request, Reading& reading);
Plan Handle(const msg::ReviewGameRequest& request, Reading& reading);
Plan Handle(const msg::AssessPositionRequest& request, Reading& reading);
Plan Handle(const msg::GetInfoRequest& request);
Plan Handle(const msg::ValidatePositionRequest& request, Reading& reading);
Plan Handle(const msg::ListMovesRequest& request, Reading& reading);
Plan Handle(const msg::ApplyMoveRequest& request, Reading& reading);
Plan Handle(const msg::PlayRequest& request, Reading& reading);
Plan Handle(const msg::ViewRequest& request, Reading& reading);
Plan Handle(const msg::tictactoe::AnalyzeRequest& request);
Plan Handle(const msg::tictactoe::ChooseMoveRequest& request);

}  // namespace sequence::api
