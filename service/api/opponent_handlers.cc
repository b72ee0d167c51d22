#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <thread>

#include "engine/player/opponent.h"
#include "engine/reading/text.h"
#include "engine/rules/sequences.h"
#include "service/api/errors.h"
#include "service/api/handlers.h"
#include "service/api/read_request.h"
#include "service/api/to_proto.h"

namespace sequence::api {
namespace {

using reading::ProblemKind;
using reading::Problems;
using reading::Purpose;
using reading::Reading;
using Clock = Stop::Clock;

static_assert(ProtoValue<v1::Level>(Level::kExpert) == v1::LEVEL_EXPERT);
static_assert(ProtoValue<v1::Evaluation>(Evaluation::kLearned) == v1::EVALUATION_LEARNED);
static_assert(ProtoValue<v1::Reason>(Reason::kBuilds) == v1::REASON_BUILDS);
static_assert(ProtoValue<v1::Grade>(Grade::kBlunder) == v1::GRADE_BLUNDER);

constexpr double kMaxSentCellValue = 100;

// A search's clock. It is polled to learn whether to stop, and afterwards writes the stats.
class Timer {
 public:
  Timer(const Stop& stop, int time_limit_ms)
      : gives_way_(stop.gives_way),
        cancelled_(stop.cancelled),
        deadline_(stop.deadline.value_or(Clock::time_point::max())) {
    if (time_limit_ms == 0) return;
    // Some of the time is kept back, for the reply to arrive within the limit.
    const std::chrono::microseconds limit = std::chrono::milliseconds(time_limit_ms);
    const auto reserve = std::min<std::chrono::microseconds>(limit / 10, std::chrono::milliseconds(5));
    deadline_ = std::min(deadline_, stop.arrival + limit - reserve);
  }

  bool operator()() const {
    const bool stop = (cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed)) ||
                      (deadline_ != Clock::time_point::max() && Clock::now() >= deadline_);
    if (!stop && gives_way_) std::this_thread::yield();
    return stop;
  }

  void WriteStats(const SearchStats& stats, v1::SearchStats& out) const {
    const auto elapsed = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start_);
    out.set_depth(stats.depth);
    out.set_nodes(Saturated(stats.nodes));
    out.set_elapsed_micros(Saturated(elapsed.count()));
    out.set_cut_short(stats.cut_short);
  }

 private:
  static int32_t Saturated(int64_t count) {
    return static_cast<int32_t>(std::min<int64_t>(count, std::numeric_limits<int32_t>::max()));
  }

  const Clock::time_point start_ = Clock::now();
  const bool gives_way_;
  const std::atomic<bool>* cancelled_;
  Clock::time_point deadline_;
};

void CheckTimeLimit(int time_limit_ms, Problems& problems) {
  if (time_limit_ms >= 0) return;
  problems.Add(ProblemKind::kOutOfRange, {"timeLimitMs"},
               "%d is negative; send a number of milliseconds, or 0 for no limit", time_limit_ms);
}

std::optional<CellValues> ReadCellValues(const v1::SearchOptions& search, Problems& problems) {
  if (search.cell_values().empty()) return std::nullopt;
  if (search.cell_values_size() != kCells) {
    problems.Add(ProblemKind::kOutOfRange, {"search.cellValues"},
                 "has %d numbers; send one for each of the 100 cells, corners included",
                 search.cell_values_size());
    return std::nullopt;
  }
  CellValues values{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const double value = search.cell_values(cell);
    if (value >= 0 && value <= kMaxSentCellValue) {
      values[cell] = static_cast<int>(std::lround(value * (kMaxCellValue / kMaxSentCellValue)));
    } else {
      problems.AddAt({cell}, ProblemKind::kOutOfRange, {"search.cellValues", cell},
                     "%.15g is out of range; send a number from 0 to 100", value);
    }
  }
  return values;
}

Options ReadOptions(const v1::ChooseMoveRequest& request, Problems& problems) {
  const v1::SearchOptions& search = request.search();
  CheckTimeLimit(request.time_limit_ms(), problems);
  problems.CheckRange({"alternatives"}, request.alternatives(), 0, kMaxAlternatives);
  if (search.depth() != 0) problems.CheckRange({"search.depth"}, search.depth(), 1, kMaxDepth);
  Options options{.level = EngineValue(request.level(), Level::kMedium),
                  .seed = request.seed(),
                  .alternatives = request.alternatives(),
                  .depth = search.depth(),
                  .cell_values = ReadCellValues(search, problems)};
  if (search.evaluation() != v1::EVALUATION_UNSPECIFIED) {
    options.evaluation = EngineValue(search.evaluation(), Evaluation::kCellValues);
  }
  if (options.cell_values && options.evaluation == Evaluation::kLearned) {
    problems.Add(ProblemKind::kContradiction, {"search.cellValues"},
                 "the learned evaluation uses no cell values; leave out these or search.evaluation");
  }
  return options;
}

Level ReadReviewLevel(const v1::ReviewMoveRequest& request, Problems& problems) {
  const Level level = EngineValue(request.level(), Level::kHard);
  if (level == Level::kHard || level == Level::kExpert) return level;
  problems.Add(ProblemKind::kOutOfRange, {"level"},
               "%s is too weak to review a move; send LEVEL_HARD or LEVEL_EXPERT",
               v1::Level_Name(request.level()));
  return Level::kHard;
}

// `out` is a RatedMove or a ChooseMoveResponse.
template <typename Rated>
void WriteRated(const Reading& reading, const v1::Position& sent, const RatedMove& rated, int hand_index,
                Rated& out) {
  WriteMove(reading, sent, rated.move, hand_index, *out.mutable_move());
  out.set_score(rated.score);
  out.set_win_probability(rated.win_probability);
}

}  // namespace

absl::StatusOr<v1::ChooseMoveResponse> ChooseMove(const v1::ChooseMoveRequest& request, const Stop& stop) {
  const Timer timer(stop, request.time_limit_ms());
  Reading reading = ReadPosition(request, Purpose::kFindMove);
  const Options options = ReadOptions(request, reading.problems);
  if (!reading.problems.ok()) return ToStatus(reading.problems);

  const Choice choice = sequence::ChooseMove(reading.rules, reading.view, options, timer);
  v1::ChooseMoveResponse response;
  WriteRated(reading, request.position(), choice.best, reading.HandIndexOf(choice.best.move.card), response);
  response.set_reason(ProtoValue<v1::Reason>(choice.reason));
  for (const RatedMove& other : choice.alternatives) {
    WriteRated(reading, request.position(), other, reading.HandIndexOf(other.move.card),
               *response.add_alternatives());
  }
  WriteProblems(reading.problems, *response.mutable_warnings());
  timer.WriteStats(choice.stats, *response.mutable_stats());
  return response;
}

absl::StatusOr<v1::ReviewMoveResponse> ReviewMove(const v1::ReviewMoveRequest& request, const Stop& stop) {
  const Timer timer(stop, request.time_limit_ms());
  auto [reading, attempt, violation] = ReadPositionAndMove(request, Purpose::kFindMove);
  const Level level = ReadReviewLevel(request, reading.problems);
  CheckTimeLimit(request.time_limit_ms(), reading.problems);
  if (!reading.problems.ok()) return ToStatus(reading.problems);
  if (violation) return BadRequest("illegal_move", "move", "illegal, as " + violation->message);

  const Review review = sequence::ReviewMove(reading.rules, reading.view, attempt.move, level, timer);
  const Card best_card = review.best.move.card;
  v1::ReviewMoveResponse response;
  WriteRated(reading, request.position(), review.played, attempt.hand_index, *response.mutable_played());
  WriteRated(reading, request.position(), review.best,
             best_card == attempt.move.card ? attempt.hand_index : reading.HandIndexOf(best_card),
             *response.mutable_best());
  response.set_loss(review.loss);
  response.set_grade(ProtoValue<v1::Grade>(review.grade));
  WriteProblems(reading.problems, *response.mutable_warnings());
  timer.WriteStats(review.stats, *response.mutable_stats());
  return response;
}

absl::StatusOr<v1::GetInfoResponse> GetInfo(const v1::GetInfoRequest& /*request*/, const Stop& /*stop*/) {
  v1::GetInfoResponse response;
  response.set_version(SEQUENCE_VERSION);
  for (const EnumValue<Level>& each : EnumInfo<Level>::kValues) {
    const Level level = each.value;
    v1::LevelInfo& info = *response.add_levels();
    info.set_level(ProtoValue<v1::Level>(level));
    info.set_description(std::string(DescriptionOf(level)));
  }
  v1::Limits& limits = *response.mutable_limits();
  limits.set_max_request_bytes(kMaxRequestBytes);
  limits.set_max_hand_cards(kMaxHandSize);
  limits.set_max_discards(reading::kMaxDiscards);
  limits.set_max_string_bytes(reading::kMaxStringBytes);
  limits.set_max_alternatives(kMaxAlternatives);
  limits.set_max_depth(kMaxDepth);
  limits.set_max_players(kMaxPlayers);
  limits.set_max_sequences_to_win(kMaxSequencesToWin);
  limits.set_max_problems(reading::kMaxProblems);
  limits.set_max_sequence_choices(kMaxWaysToLock);
  for (Cell cell = 0; cell < kCells; ++cell) {
    response.add_layout(kCorners.Has(cell) ? "**" : NameOf(Layout::Classic().CardAt(cell)));
    response.add_cell_values(DefaultCellValues()[cell]);
  }
  return response;
}

// A request that will be refused costs no search.
int64_t NodeBudget(const v1::ChooseMoveRequest& request) {
  if (!v1::Level_IsValid(request.level()) || !v1::Evaluation_IsValid(request.search().evaluation())) return 0;
  Problems problems;
  const Options options = ReadOptions(request, problems);
  return problems.ok() ? sequence::NodeBudget(options) : 0;
}

int64_t NodeBudget(const v1::ReviewMoveRequest& request) {
  Problems problems;
  const Level level = ReadReviewLevel(request, problems);
  return problems.ok() ? sequence::NodeBudget({.level = level}) : 0;
}

}  // namespace sequence::api
