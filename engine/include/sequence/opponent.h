// Every call of the service inside your program, with typed requests and replies: no server, no gRPC, no
// JSON. Link sequence::opponent. This header needs C++17.
//
//   sequence::opponent::Request request;
//   request.position.hand = {"7H", "QS", "jack of clubs"};
//   const sequence::opponent::Reply reply = sequence::opponent::ChooseMove(request);
//   if (reply.ok()) std::cout << reply.move.card << " on " << reply.move.cell;
//
// gen/calls.h lists the calls, and gen/messages.h their structs. A call keeps no state, so any number of
// threads may make one at once.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gen/messages.h"

namespace sequence::opponent {

struct Error {
  // Such as "position.teams[1].chips[3]".
  std::string field;
  std::string message;
};

// A call's response, or why there is none.
template <typename Response>
struct Answer : Response {
  bool ok() const { return errors.empty(); }

  // If there are any, the other fields mean nothing.
  std::vector<Error> errors;
};

// Polled on the calling thread: true ends a search with the best answer so far, marked `stats.cut_short`.
using ShouldStop = std::function<bool()>;

// Short names for the call that most games make.
using Request = msg::ChooseMoveRequest;
using Reply = Answer<msg::ChooseMoveResponse>;

}  // namespace sequence::opponent

#include "gen/calls.h"
