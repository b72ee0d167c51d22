// The engine's values as a reply's messages, with cards and teams spelt as the caller spelt them.
#pragma once

#include "absl/status/status.h"
#include "engine/reading/reader.h"
#include "engine/rules/moves.h"
#include "sequence/v1/game.pb.h"

namespace sequence::api {

// The inverse of EngineValue.
template <typename ProtoEnum, typename EngineEnum>
constexpr ProtoEnum ProtoValue(EngineEnum value) {
  return static_cast<ProtoEnum>(static_cast<int>(value) + 1);
}

// INVALID_ARGUMENT for the errors, of which there must be at least one.
absl::Status ToStatus(const reading::Problems& problems);

// The errors and then the warnings, up to kMaxProblems in all.
void WriteProblems(const reading::Problems& problems, google::protobuf::RepeatedPtrField<v1::Problem>& out);

// A move in the position that was read, with the card at `hand_index`, which is -1 for none.
void WriteMove(const reading::Reading& reading, const v1::Position& sent, const Move& move, int hand_index,
               v1::Move& out);

// `position`, which is the one that was read or follows from it, without a hand.
void WritePosition(const reading::Reading& reading, const v1::Position& sent, const Position& position,
                   v1::Position& out);

}  // namespace sequence::api
