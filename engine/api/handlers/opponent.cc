// The call that plays.
#include <utility>

#include "engine/api/handlers/handlers.h"
#include "engine/api/handlers/replies.h"
#include "engine/api/reading/read_options.h"
#include "engine/player/choice.h"

namespace sequence::api {
namespace {

msg::ChooseMoveResponse WriteChoice(const Reading& reading, const Choice& choice) {
  const auto write = [&](const RatedMove& rated, bool is_best) {
    return WriteRated(reading, rated, Explain(reading.rules, reading.view, rated.move, is_best));
  };
  msg::RatedMove best = write(choice.best, choice.is_best);
  msg::ChooseMoveResponse response = {.move = std::move(best.move),
                                      .score = best.score,
                                      .win_probability = best.win_probability,
                                      .reason = best.reason,
                                      .stats = WriteStats(choice.stats),
                                      .warnings = reading.problems.warnings(),
                                      .explanation = std::move(best.explanation)};
  for (const RatedMove& other : choice.alternatives)
    response.alternatives.push_back(write(other, /*is_best=*/false));
  return response;
}

}  // namespace

Plan Handle(const msg::ChooseMoveRequest& request, Reading& reading) {
  Read(request.rules, request.position, Purpose::kFindMove, reading);
  CheckTimeLimit(request.time_limit_ms, reading.problems);
  const Options options = ReadOptions(request, reading.board(), reading.problems);
  if (!reading.problems.ok()) return reading.problems.ToError();

  return Search{NodeBudget(options) * NodeCost(options), request.time_limit_ms,
                [&reading, options](const ShouldStop& stop) {
                  return WriteChoice(reading, ChooseMove(reading.rules, reading.view, options, stop));
                }};
}

}  // namespace sequence::api
