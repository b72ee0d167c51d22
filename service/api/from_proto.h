// A request's messages as the engine's reader takes them. The results point into the messages.
#pragma once

#include "engine/reading/sent.h"
#include "sequence/v1/game.pb.h"

namespace sequence::api {

reading::SentRules FromProto(const v1::Rules& rules);
reading::SentPosition FromProto(const v1::Position& position);
reading::SentMove FromProto(const v1::Move& move);

// Each enum of the contract lists the values of its twin in the engine in the same order, after an
// _UNSPECIFIED of 0.
template <typename EngineEnum>
constexpr EngineEnum EngineValue(int number, EngineEnum if_unspecified) {
  return number == 0 ? if_unspecified : static_cast<EngineEnum>(number - 1);
}

}  // namespace sequence::api
