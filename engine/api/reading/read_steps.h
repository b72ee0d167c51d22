// Reads the steps of a game that the caller dealt, by replaying them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/api/reading/read_move.h"
#include "engine/api/reading/reader.h"
#include "engine/player/game_review.h"

namespace sequence::api {

inline constexpr int kMaxSteps = 600;

// The steps that have a hand.
struct Record {
  // As the caller sent one, for the reply.
  struct Sent {
    int index;
    int seat;
    Hand hand;
    Attempt played;
  };

  std::vector<GameStep> steps;
  std::vector<Sent> sent;
};

// Plays the steps on in `reading`, which must be free of errors, up to the first that is illegal or cannot be
// read. Each gets the view that a request for that one move would give. `record` then refers to `steps`.
std::optional<Error> ReadSteps(std::span<const msg::Step> steps, Reading& reading, Record& record);

}  // namespace sequence::api
