// The calls that tell players how they stand and how they have played.
#include <utility>

#include "engine/api/handlers/handlers.h"
#include "engine/api/handlers/replies.h"
#include "engine/api/json/writer.h"
#include "engine/api/reading/read_game.h"
#include "engine/api/reading/read_options.h"
#include "engine/api/reading/read_steps.h"
#include "engine/api/reading/violation.h"
#include "engine/player/assess.h"
#include "engine/player/game_review.h"

namespace sequence::api {
namespace {

msg::ReviewMoveResponse WriteReview(const Reading& reading, const Attempt& played, const Review& review) {
  const auto write_best = [&](const RatedMove& rated) {
    return WriteRated(reading, rated, Explain(reading.rules, reading.view, rated.move, /*is_best=*/true),
                      played);
  };
  return {.played =
              WriteRated(reading, review.played, ExplainPlayed(reading.rules, reading.view, review), played),
          .best = write_best(review.best),
          .loss = review.loss,
          .grade = review.grade,
          .stats = WriteStats(review.stats),
          .then = review.then ? std::optional(write_best(*review.then)) : std::nullopt};
}

// `end` is the reading after the last step.
msg::ReviewGameResponse WriteGameReview(const Reading& end, const std::vector<Record::Sent>& sent,
                                        const msg::Outcome& outcome, GameReviewer& reviewer) {
  const GameReview game = reviewer.Finish();
  msg::ReviewGameResponse response = {
      .outcome = outcome, .stats = WriteStats(game.stats), .warnings = end.problems.warnings()};
  if (outcome.winner) response.decided_by = WhatDecided(game, *outcome.winner);
  Reading at_step = {.rules = end.rules, .labels = end.labels};
  for (size_t i = 0; i < sent.size(); ++i) {
    at_step.view = reviewer.steps()[i].view;
    at_step.hand = sent[i].hand;
    response.moves.push_back({sent[i].index, at_step.view.position.to_move,
                              WriteReview(at_step, sent[i].played, game.steps[i].review), game.steps[i].luck,
                              sent[i].seat});
  }
  for (const TeamReview& team : std::span(game.teams).first(end.view.position.teams)) {
    response.teams.push_back(team.steps == 0 ? msg::TeamReview()
                                             : msg::TeamReview{AccuracyOf(team.skill), team.loss, team.luck,
                                                               StrengthOf(team.skill)});
  }
  return response;
}

std::optional<Error> ReplaySteps(const msg::ReviewGameRequest& request, Reading& reading, Record& record,
                                 msg::Outcome& outcome) {
  Read(request.rules, request.position, Purpose::kReplay, reading);
  if (!reading.problems.ok()) return reading.problems.ToError();
  if (std::optional<Error> error = ReadSteps(request.steps, reading, record)) return error;
  outcome = WriteOutcome(reading.rules, reading.view.position);
  return std::nullopt;
}

std::optional<Error> ReplayRecord(const msg::ReviewGameRequest& request, Reading& reading, Record& record,
                                  msg::Outcome& outcome) {
  for (const auto& [other, given] :
       {std::pair("rules", ToJson(request.rules) != ToJson(msg::Rules())),
        std::pair("position", ToJson(request.position) != ToJson(msg::Position())),
        std::pair("steps", !request.steps.empty())}) {
    if (given) {
      reading.problems.Add(ProblemKind::kContradiction, {"game"},
                           "stands in place of {}; send one of the two", other);
    }
  }
  std::optional<GameReplay> game = GameReplay::Start(request.game, reading);
  if (!game) return reading.problems.ToError();
  std::array<Cards, kMaxPlayers> kept;
  while (!game->at_end()) {
    Attempt played;
    if (std::optional<Error> error = game->ReadNext(played)) return error;
    const int seat = game->table().seat();
    Cards drawn = reading.view.hand;
    drawn.Remove(std::exchange(kept[seat], reading.view.hand));
    if (played.move.card != kNoCard) kept[seat].Remove(played.move.card);
    record.steps.push_back({game->table().MoverView(), played.move, drawn});
    record.sent.push_back({game->played(), seat, reading.hand, played});
    if (std::optional<Error> error = game->PlayNext(played)) return error;
  }
  reading.hand = {};
  outcome = WriteOutcome(game->table());
  return std::nullopt;
}

msg::AssessPositionResponse Assess(const Reading& reading) {
  msg::AssessPositionResponse response = {
      .win_probabilities = PublicWinProbabilities(reading.rules, reading.view),
      .warnings = reading.problems.warnings()};
  const Board& board = reading.board();
  for (const auto& [team, cell, line, wins, chance] : ThreatsIn(reading.rules, reading.view))
    response.threats.push_back(
        {team, board.NumberOf(cell), ListCells(board, board.CellSetOf(line)), wins, chance});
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
  const Level level = ReadReviewLevel(request.level, reading.problems);
  CheckTimeLimit(request.time_limit_ms, reading.problems);
  Record record;
  msg::Outcome outcome;
  const auto replay = request.game ? ReplayRecord : ReplaySteps;
  if (std::optional<Error> error = replay(request, reading, record, outcome)) return *std::move(error);

  GameReviewer reviewer(reading.rules, std::move(record.steps), level);
  return Search{.cost = reviewer.budget(),
                .time_limit_ms = request.time_limit_ms,
                .step = [&reading, outcome, sent = std::move(record.sent), reviewer = std::move(reviewer)](
                            const ShouldStop& stop) mutable -> std::optional<Response> {
                  if (reviewer.Advance(stop)) return std::nullopt;
                  return WriteGameReview(reading, sent, outcome, reviewer);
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
