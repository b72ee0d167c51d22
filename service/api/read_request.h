// The first step of every Sequence handler.
#pragma once

#include <optional>

#include "engine/reading/read_move.h"
#include "engine/reading/reader.h"
#include "engine/reading/violation.h"
#include "service/api/from_proto.h"

namespace sequence::api {

template <typename Request>
reading::Reading ReadPosition(const Request& request, reading::Purpose purpose) {
  return reading::Read(FromProto(request.rules()), FromProto(request.position()), purpose);
}

struct JudgedMove {
  reading::Reading reading;
  // These two hold only if `reading.problems.ok()`.
  reading::Attempt attempt;
  std::optional<reading::Violation> violation;
};

template <typename Request>
JudgedMove ReadPositionAndMove(const Request& request, reading::Purpose purpose) {
  const reading::SentPosition position = FromProto(request.position());
  const reading::SentMove move = FromProto(request.move());
  JudgedMove judged{reading::Read(FromProto(request.rules()), position, purpose)};
  if (!request.has_move()) {
    judged.reading.problems.Add(reading::ProblemKind::kMissingField, {"move"},
                                "is missing; send the move, such as {\"card\": \"5H\", \"cell\": 44}");
  }
  judged.attempt = reading::ReadMove(move, judged.reading);
  if (judged.reading.problems.ok()) {
    judged.violation = reading::FindViolation(judged.reading, judged.attempt, position, move);
  }
  return judged;
}

}  // namespace sequence::api
