// The calls that search.
#include "engine/player/opponent.h"

#include "engine/api/handlers/handlers.h"
#include "engine/api/handlers/replies.h"
#include "engine/api/reading/read_move.h"
#include "engine/api/reading/read_options.h"
#include "engine/api/reading/violation.h"

namespace sequence::api {
namespace {

// With the card that the caller played, where the hand has two that would do.
msg::RatedMove WriteRated(const Reading& reading, const RatedMove& rated, const Attempt& played = {}) {
  const Card card = rated.move.card;
  const int hand_index = card == played.move.card ? played.hand_index : reading.HandIndexOf(card);
  return {WriteMove(reading, rated.move, hand_index), rated.score, rated.win_probability};
}

msg::SearchStats WriteStats(const SearchStats& stats) {
  return {.depth = stats.depth, .nodes = static_cast<int32_t>(stats.nodes), .cut_short = stats.cut_short};
}

msg::ChooseMoveResponse WriteChoice(const Reading& reading, const Choice& choice) {
  msg::ChooseMoveResponse response = {.move = WriteRated(reading, choice.best).move,
                                      .score = choice.best.score,
                                      .win_probability = choice.best.win_probability,
                                      .reason = choice.reason,
                                      .stats = WriteStats(choice.stats),
                                      .warnings = reading.problems.warnings()};
  for (const RatedMove& other : choice.alternatives)
    response.alternatives.push_back(WriteRated(reading, other));
  return response;
}

msg::ReviewMoveResponse WriteReview(const Reading& reading, const Attempt& played, const Review& review) {
  return {.played = WriteRated(reading, review.played, played),
          .best = WriteRated(reading, review.best, played),
          .loss = review.loss,
          .grade = review.grade,
          .stats = WriteStats(review.stats),
          .warnings = reading.problems.warnings(),
          .then = review.then ? std::optional(WriteRated(reading, *review.then, played)) : std::nullopt};
}

}  // namespace

Plan Handle(const msg::ChooseMoveRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kFindMove, reading);
  CheckTimeLimit(request.time_limit_ms, reading.problems);
  const Options options = ReadOptions(request, reading.problems);
  if (!reading.problems.ok()) return reading.problems.ToError();

  return Search{NodeBudget(options), request.time_limit_ms, [&reading, options](const ShouldStop& stop) {
                  return WriteChoice(reading, ChooseMove(reading.rules, reading.view, options, stop));
                }};
}

Plan Handle(const msg::ReviewMoveRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kFindMove, reading);
  const Attempt played = ReadMove(request.move, reading);
  const Level level = ReadReviewLevel(request.level, reading.problems);
  CheckTimeLimit(request.time_limit_ms, reading.problems);
  if (!reading.problems.ok()) return reading.problems.ToError();
  if (const std::optional<msg::Violation> violation = FindViolation(reading, played)) {
    return BadRequest(kIllegalMove, "move", "illegal, as " + violation->message);
  }

  return Search{ReviewBudget(level), request.time_limit_ms,
                [&reading, played, level](const ShouldStop& stop) {
                  return WriteReview(reading, played,
                                     ReviewMove(reading.rules, reading.view, played.move, level, stop));
                }};
}

}  // namespace sequence::api
