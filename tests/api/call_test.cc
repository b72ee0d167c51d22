#include "engine/api/call.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>

#include "engine/api/json/json.h"
#include "tests/api/calls.h"

namespace sequence::api {
namespace {

using std::chrono::milliseconds;

msg::ChooseMoveRequest Opening(Level level, int time_limit_ms = 0) {
  return {
      .position = msg::Position{.hand = {"7H", "QS", "2D"}}, .level = level, .time_limit_ms = time_limit_ms};
}

TEST(Call, AnExceptionInASearchIsInternal) {
  const auto throws = []() -> bool { throw std::runtime_error("out of\nluck"); };
  const Error error = std::get<Error>(Call(Opening(Level::kExpert), StoppedClock()).Answer(throws));
  EXPECT_EQ(ErrorJson(error),
            R"({"code":"internal","message":"the call failed: out of\\x0Aluck","details":[]})");
}

TEST(Call, AnExceptionWhileReadingIsInternal) {
  const Decoder throws = [](std::string_view, Request&) -> std::optional<Error> { throw std::bad_alloc(); };
  Call call(kMethods.front(), "{}", throws, StoppedClock());
  EXPECT_EQ(call.cost(), 0);
  EXPECT_EQ(std::get<Error>(call.Answer()).code, Code::kInternal);
}

TEST(Call, OnlyASoundRequestHasABudget) {
  msg::ChooseMoveRequest request = Opening(Level::kExpert);
  EXPECT_GT(Call(request, StoppedClock()).cost(), Call(Opening(Level::kHard), StoppedClock()).cost());
  request.position.hand.emplace_back("no card");
  EXPECT_EQ(Call(request, StoppedClock()).cost(), 0);
}

TEST(Call, StopsAheadOfTheTimeLimitOrTheDeadline) {
  Host host = StoppedClock();
  const auto stop_after = [&](int time_limit_ms) {
    return Call(Opening(Level::kExpert, time_limit_ms), host).StopTime() - host.arrival;
  };
  EXPECT_EQ(stop_after(0), Time::max() - host.arrival);
  EXPECT_EQ(stop_after(20), milliseconds(15));
  EXPECT_EQ(stop_after(1000), milliseconds(950));
  host.deadline = host.arrival + milliseconds(100);
  EXPECT_EQ(stop_after(20), milliseconds(15));
  EXPECT_EQ(stop_after(1000), milliseconds(75));
}

TEST(Call, TimeSpentWaitingCountsAgainstTheLimit) {
  const auto cut_short = [](milliseconds waited) {
    Host host = StoppedClock();
    host.arrival -= waited;
    const Result result = Call(Opening(Level::kExpert, 100), host).Answer();
    return std::get<msg::ChooseMoveResponse>(std::get<Response>(result)).stats.cut_short;
  };
  EXPECT_FALSE(cut_short(milliseconds(50)));
  EXPECT_TRUE(cut_short(milliseconds(99)));
}

TEST(Call, AReviewThatIsStoppedHasOnlyItsReplyLeftToWrite) {
  msg::ReviewGameRequest request = {.position = {.to_move = 0}, .level = Level::kExpert};
  for (int step = 0; step < 40; ++step) {
    const std::string jack = step % 2 == 0 ? "JD" : "JS";
    request.steps.push_back({.move = msg::Move{.card = jack, .cell = 44}, .hand = {jack, "7H"}});
  }
  Call call(request, StoppedClock());
  ASSERT_TRUE(call.in_steps());
  for (size_t step = 0; step < request.steps.size(); ++step) ASSERT_FALSE(call.Step().has_value());
  const std::optional<Result> result = call.Step([] { return true; });
  const auto& reply = std::get<msg::ReviewGameResponse>(std::get<Response>(result.value()));
  EXPECT_TRUE(reply.stats.cut_short);
  EXPECT_THAT(reply.moves, testing::SizeIs(40));
  for (const msg::StepReview& step : reply.moves) EXPECT_TRUE(step.review.grade.has_value());
}

TEST(Call, AMethodIsFoundByItsPath) {
  for (const Method& method : kMethods) EXPECT_EQ(FindMethod(method.path), &method);
  EXPECT_EQ(FindMethod("/sequence.v1.RulesService/ChooseMove"), nullptr);
  Call call(*FindMethod("/sequence.v1.RulesService/ListMoves"), R"({"position": {"hand": ["5H"]}})", ReadJson,
            StoppedClock());
  EXPECT_THAT(std::get<msg::ListMovesResponse>(std::get<Response>(call.Answer())).moves, testing::SizeIs(2));
}

}  // namespace
}  // namespace sequence::api
