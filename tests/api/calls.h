// Calls through the engine's entry, for tests.
#pragma once

#include <stdexcept>
#include <utility>

#include "engine/api/call.h"

namespace sequence::api {

inline Host StoppedClock() {
  return {.now = [] { return Time(); }};
}

// Throws if the request is refused.
template <typename Reply>
Reply Ask(Request request) {
  Result result = Call(std::move(request), StoppedClock()).Answer();
  if (const auto* error = std::get_if<Error>(&result)) throw std::runtime_error(error->message);
  return std::get<Reply>(std::get<Response>(std::move(result)));
}

inline msg::ApplyMoveResponse Apply(const msg::Rules& rules, const msg::Position& position,
                                    const msg::Move& move) {
  return Ask<msg::ApplyMoveResponse>(msg::ApplyMoveRequest{rules, position, move});
}

inline msg::ValidatePositionResponse Validate(const msg::Rules& rules, const msg::Position& position) {
  return Ask<msg::ValidatePositionResponse>(msg::ValidatePositionRequest{rules, position});
}

}  // namespace sequence::api
