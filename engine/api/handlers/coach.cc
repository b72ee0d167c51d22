// The calls that tell players how they stand and how they have played.
#include <utility>

#include "engine/api/handlers/handlers.h"
#include "engine/api/handlers/replies.h"
#include "engine/api/reading/read_options.h"
#include "engine/api/reading/read_steps.h"
#include "engine/api/reading/violation.h"
#include "engine/player/assess.h"
#include "engine/player/game_review.h"

namespace sequence::api {
namespace {

msg::ReviewMoveResponse WriteReview(const Reading& reading, const Attempt& played, const Review& review) {
  return {.played = WriteRated(reading, review.played, played),
          .best = WriteRated(reading, review.best, played),
          .loss = review.loss,
          .grade = review.grade,
          .stats = WriteStats(review.stats),
          .then = review.then ? std::optional(WriteRated(reading, *review.then, played)) : std::nullopt};
}

// `end` is the reading after the last step.
msg::ReviewGameResponse WriteGameReview(const Reading& end, const std::vector<Record::Sent>& sent,
                                        GameReviewer& reviewer) {
  const GameReview game = reviewer.Finish();
  msg::ReviewGameResponse response = {.outcome = WriteOutcome(end.rules, end.view.position),
                                      .stats = WriteStats(game.stats),
                                      .warnings = end.problems.warnings()};
  Reading at_step = {.sent_rules = end.sent_rules, .sent = end.sent, .rules = end.rules};
  for (size_t i = 0; i < sent.size(); ++i) {
    at_step.view = reviewer.steps()[i].view;
    at_step.hand = sent[i].hand;
    response.moves.push_back({sent[i].index, at_step.view.position.to_move,
                              WriteReview(at_step, sent[i].played, game.steps[i].review),
                              game.steps[i].luck});
  }
  for (const TeamReview& team : std::span(game.teams).first(end.view.position.teams)) {
    response.teams.push_back(team.steps == 0 ? msg::TeamReview()
                                             : msg::TeamReview{team.Accuracy(), team.loss, team.luck});
  }
  return response;
}

msg::AssessPositionResponse Assess(const Reading& reading) {
  msg::AssessPositionResponse response = {
      .win_probabilities = PublicWinProbabilities(reading.rules, reading.view),
      .warnings = reading.problems.warnings()};
  for (const auto& [team, cell, line, wins, chance] : ThreatsIn(reading.rules, reading.view))
    response.threats.push_back({team, cell, ListCells(CellSetOf(line)), wins, chance});
  return response;
}

}  // namespace

Plan Handle(const msg::ReviewMoveRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kFindMove, reading);
  const Attempt played = ReadMove(request.move, {"move"}, reading);
  const Level level = ReadReviewLevel(request.level, reading.problems);
  CheckTimeLimit(request.time_limit_ms, reading.problems);
  if (!reading.problems.ok()) return reading.problems.ToError();
  if (std::optional<Error> error = RefuseIfIllegal(reading, played, {"move"})) return *std::move(error);

  return Search{
      ReviewBudget(level), request.time_limit_ms, [&reading, played, level](const ShouldStop& stop) {
        msg::ReviewMoveResponse response =
            WriteReview(reading, played, ReviewMove(reading.rules, reading.view, played.move, level, stop));
        response.warnings = reading.problems.warnings();
        return response;
      }};
}

Plan Handle(const msg::ReviewGameRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kReplay, reading);
  const Level level = ReadReviewLevel(request.level, reading.problems);
  CheckTimeLimit(request.time_limit_ms, reading.problems);
  if (!reading.problems.ok()) return reading.problems.ToError();
  Record record;
  if (std::optional<Error> error = ReadSteps(request.steps, reading, record)) return *std::move(error);

  GameReviewer reviewer(reading.rules, std::move(record.steps), level);
  return Search{.cost = reviewer.budget(),
                .time_limit_ms = request.time_limit_ms,
                .step = [&reading, sent = std::move(record.sent), reviewer = std::move(reviewer)](
                            const ShouldStop& stop) mutable -> std::optional<Response> {
                  if (reviewer.Advance(stop)) return std::nullopt;
                  return WriteGameReview(reading, sent, reviewer);
                },
                .in_steps = true};
}

Plan Handle(const msg::AssessPositionRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kAssess, reading);
  if (!reading.problems.ok()) return reading.problems.ToError();
  // It is over in a millisecond or so, and its reply could not say that it was cut short.
  return Search{AssessBudget(), 0, [&reading](const ShouldStop& /*stop*/) { return Assess(reading); }};
}

}  // namespace sequence::api
