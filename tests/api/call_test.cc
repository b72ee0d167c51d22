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
  Host host = StoppedClock();
  host.should_stop = []() -> bool { throw std::runtime_error("out of\nluck"); };
  const Error error = std::get<Error>(Call(Opening(Level::kExpert), host).Answer());
  EXPECT_EQ(ErrorJson(error),
            R"({"code":"internal","message":"the call failed: out of\\x0Aluck","details":[]})");
}

TEST(Call, AnExceptionWhileReadingIsInternal) {
  const Decoder throws = [](std::string_view, msg::Request&) -> std::optional<Error> {
    throw std::bad_alloc();
  };
  Call call(msg::kMethods.front(), "{}", throws, StoppedClock());
  EXPECT_EQ(call.cost(), 0);
  EXPECT_EQ(std::get<Error>(call.Answer()).code, Code::kInternal);
}

TEST(Call, OnlyASoundRequestHasABudget) {
  msg::ChooseMoveRequest request = Opening(Level::kExpert);
  EXPECT_GT(Call(request, StoppedClock()).cost(), Call(Opening(Level::kHard), StoppedClock()).cost());
  request.position->hand.emplace_back("no card");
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
    return std::get<msg::ChooseMoveResponse>(std::get<msg::Response>(result)).stats->cut_short;
  };
  EXPECT_FALSE(cut_short(milliseconds(50)));
  EXPECT_TRUE(cut_short(milliseconds(99)));
}

TEST(Call, AMethodIsFoundByItsPath) {
  for (const msg::Method& method : msg::kMethods) EXPECT_EQ(FindMethod(method.path), &method);
  EXPECT_EQ(FindMethod("/sequence.v1.RulesService/ChooseMove"), nullptr);
  Call call(*FindMethod("/sequence.v1.RulesService/ListMoves"), R"({"position": {"hand": ["5H"]}})", ReadJson,
            StoppedClock());
  EXPECT_THAT(std::get<msg::ListMovesResponse>(std::get<msg::Response>(call.Answer())).moves,
              testing::SizeIs(2));
}

}  // namespace
}  // namespace sequence::api
