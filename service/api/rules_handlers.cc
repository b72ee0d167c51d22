#include "service/api/handlers.h"
#include "service/api/read_request.h"
#include "service/api/to_proto.h"

namespace sequence::api {
namespace {

using reading::Purpose;
using reading::Reading;

constexpr v1::ViolationKind KindOf(reading::ViolationKind kind) {
  return static_cast<v1::ViolationKind>(kind);
}
static_assert(KindOf(reading::ViolationKind::kWrongSequence) == v1::VIOLATION_KIND_WRONG_SEQUENCE);

void WriteOutcome(const Rules& rules, const Position& position, v1::Outcome& out) {
  if (const std::optional<Team> winner = Winner(rules, position)) out.set_winner(*winner);
  out.set_board_full(position.Empty().empty());
}

}  // namespace

absl::StatusOr<v1::ValidatePositionResponse> ValidatePosition(const v1::ValidatePositionRequest& request,
                                                              const Stop& /*stop*/) {
  const Reading reading = ReadPosition(request, Purpose::kValidate);
  v1::ValidatePositionResponse response;
  response.set_valid(reading.problems.ok());
  WriteProblems(reading.problems, *response.mutable_problems());
  if (!response.valid()) return response;
  WritePosition(reading, request.position(), reading.view.position, *response.mutable_position());
  *response.mutable_position()->mutable_hand() = request.position().hand();
  WriteOutcome(reading.rules, reading.view.position, *response.mutable_outcome());
  return response;
}

absl::StatusOr<v1::ListMovesResponse> ListMoves(const v1::ListMovesRequest& request, const Stop& /*stop*/) {
  const Reading reading = ReadPosition(request, Purpose::kFindMove);
  if (!reading.problems.ok()) return ToStatus(reading.problems);
  const Rules& rules = reading.rules;
  const Position& position = reading.view.position;

  v1::ListMovesResponse response;
  const auto list = [&](const Move& move, int hand_index) {
    WriteMove(reading, request.position(), move, hand_index, *response.add_moves());
  };
  // By the caller's cards and not the engine's, for which two jacks with one job are the same card.
  BitSet<reading::kFaces> listed;
  for (int index = 0; index < request.position().hand_size(); ++index) {
    if (listed.Has(reading.hand[index])) continue;
    listed.Add(reading.hand[index]);
    const Card card = reading.CardAt(index);
    for (const Cell cell : TargetsOf(rules, position, card)) list(PlayAt(rules, position, card, cell), index);
    if (!IsDead(rules, position, card)) continue;
    response.add_dead_cards(request.position().hand(index));
    if (MayExchange(rules, position)) list({MoveKind::kExchange, card}, index);
  }
  if (MayPass(rules, position, reading.view.hand)) list({MoveKind::kPass}, -1);
  WriteProblems(reading.problems, *response.mutable_warnings());
  return response;
}

absl::StatusOr<v1::ApplyMoveResponse> ApplyMove(const v1::ApplyMoveRequest& request, const Stop& /*stop*/) {
  auto [reading, attempt, violation] = ReadPositionAndMove(request, Purpose::kApplyMove);
  if (!reading.problems.ok()) return ToStatus(reading.problems);

  v1::ApplyMoveResponse response;
  Position position = reading.view.position;
  response.set_legal(!violation);
  if (violation) {
    response.mutable_violation()->set_kind(KindOf(violation->kind));
    response.mutable_violation()->set_message(violation->message);
    response.mutable_move()->set_card(request.move().card());
    attempt.move.sequences = {};
  } else {
    MakeMove(reading.rules, position, attempt.move);
  }
  WriteMove(reading, request.position(), attempt.move, attempt.hand_index, *response.mutable_move());
  WritePosition(reading, request.position(), position, *response.mutable_position());
  for (int index = 0; const std::string& card : request.position().hand()) {
    if (index++ == attempt.hand_index && !violation) {
      response.mutable_position()->add_discards(card);
    } else {
      response.add_hand(card);
    }
  }
  WriteOutcome(reading.rules, position, *response.mutable_outcome());
  WriteProblems(reading.problems, *response.mutable_warnings());
  return response;
}

}  // namespace sequence::api
