#include "service/runtime/help_rule.h"

#include <gtest/gtest.h>

namespace sequence::service {
namespace {

constexpr int kEnoughForTwoWorkers = 8;

class HelpRuleTest : public testing::Test {
 protected:
  // Submits jobs with no pause, and returns how many of them the port is to do.
  int CountHelped(int jobs, int waiting, size_t connection = 1) {
    int helped = 0;
    for (int i = 0; i < jobs; ++i) {
      helped += rule.ShouldHelp(waiting, now) ? 1 : 0;
      rule.Submitted(connection, now);
    }
    return helped;
  }

  HelpRule rule{/*workers=*/2};
  Clock::time_point now = Clock::now();
};

TEST_F(HelpRuleTest, TakesTheFirstJobAfterALull) {
  EXPECT_EQ(CountHelped(10, /*waiting=*/0), 1);
  now += Milliseconds(1);
  EXPECT_EQ(CountHelped(10, /*waiting=*/0), 1);
  now += Milliseconds(1);
  EXPECT_EQ(CountHelped(10, /*waiting=*/1), 0);
}

TEST_F(HelpRuleTest, HelpsOneBusyConnectionOnceTheWorkersHaveEnoughToDo) {
  EXPECT_EQ(CountHelped(1000, kEnoughForTwoWorkers - 1), 0);
  EXPECT_EQ(CountHelped(10, kEnoughForTwoWorkers), 10);
}

TEST_F(HelpRuleTest, StopsInALongBurstUntilTheQueueHasEmptied) {
  EXPECT_EQ(CountHelped(1000, kEnoughForTwoWorkers), 64);
  CountHelped(1, /*waiting=*/0);
  EXPECT_EQ(CountHelped(1000, kEnoughForTwoWorkers), 64);
}

TEST_F(HelpRuleTest, LeavesTheBurstsOfSeveralConnectionsToTheQueue) {
  for (size_t turn = 0; turn < 20; ++turn) EXPECT_EQ(CountHelped(80, kEnoughForTwoWorkers, turn % 2), 0);
}

}  // namespace
}  // namespace sequence::service
