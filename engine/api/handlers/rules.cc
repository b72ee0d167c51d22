// The calls that referee.
#include "engine/api/handlers/handlers.h"
#include "engine/api/handlers/replies.h"
#include "engine/api/reading/read_move.h"
#include "engine/api/reading/violation.h"

namespace sequence::api {

Plan Handle(const msg::ValidatePositionRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kValidate, reading);
  msg::ValidatePositionResponse response = {.valid = reading.problems.ok(),
                                            .problems = reading.problems.List()};
  if (!response.valid) return response;
  response.position = WritePosition(reading, reading.view.position);
  response.position->hand = reading.sent->hand;
  response.outcome = WriteOutcome(reading.rules, reading.view.position);
  return response;
}

Plan Handle(const msg::ListMovesRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kFindMove, reading);
  if (!reading.problems.ok()) return reading.problems.ToError();
  return msg::ListMovesResponse{.moves = WriteLegalMoves(reading),
                                .dead_cards = WriteDeadCards(reading),
                                .warnings = reading.problems.warnings()};
}

Plan Handle(const msg::ApplyMoveRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kApplyMove, reading);
  Attempt attempt = ReadMove(request.move, {"move"}, reading);
  if (!reading.problems.ok()) return reading.problems.ToError();

  msg::ApplyMoveResponse response = {.violation = FindViolation(reading, attempt),
                                     .hand = reading.sent->hand,
                                     .warnings = reading.problems.warnings()};
  response.legal = !response.violation;
  Position position = reading.view.position;
  if (response.legal) {
    MakeMove(reading.rules, position, attempt.move);
  } else {
    attempt.move.sequences = {};
  }
  response.move = WriteMove(reading, attempt.move, attempt.hand_index);
  response.position = WritePosition(reading, position);
  response.outcome = WriteOutcome(reading.rules, position);
  if (attempt.hand_index < 0) {
    response.move.card = attempt.spelling;
  } else if (response.legal) {
    response.position.discards.push_back(response.move.card);
    response.hand.erase(response.hand.begin() + attempt.hand_index);
  }
  return response;
}

}  // namespace sequence::api
