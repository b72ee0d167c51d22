#include "service/runtime/fair_queue.h"

#include <gtest/gtest.h>

#include <map>
#include <vector>

namespace sequence::service {
namespace {

// The turns that each connection gets out of 3,000, if it always has that many tickets waiting.
std::map<size_t, int> Turns(const std::vector<std::pair<Owner, int>>& waiting) {
  FairQueue queue;
  for (const auto& [owner, tickets] : waiting) {
    for (int i = 0; i < tickets; ++i) queue.Push({.owner = owner});
  }
  std::map<size_t, int> turns;
  for (int i = 0; i < 3000; ++i) {
    const Ticket ticket = queue.PopFront();
    ++turns[ticket.owner.connection];
    queue.Push(ticket);
  }
  return turns;
}

TEST(FairQueue, KeepsOneOwnersOrder) {
  FairQueue queue;
  size_t next = 0;
  for (size_t i = 0; i < 300; ++i) {
    queue.Push({.due = Clock::time_point(Milliseconds(i))});
    if (i % 3 == 0) {
      EXPECT_EQ(queue.PopFront().due, Clock::time_point(Milliseconds(next++)));
    }
  }
  EXPECT_EQ(queue.PopBack().due, Clock::time_point(Milliseconds(299)));
}

TEST(FairQueue, ACallerGainsLittleByQueueingMore) {
  const auto turns = Turns({{{1, 1}, 100}, {{2, 2}, 10}, {{3, 3}, 2}});
  EXPECT_GT(turns.at(2), turns.at(1) / 2);
  EXPECT_GT(turns.at(3), turns.at(1) / 2);
  EXPECT_GT(turns.at(1), turns.at(3) / 2);
}

TEST(FairQueue, ACallerGainsLittleByOpeningConnections) {
  std::vector<std::pair<Owner, int>> waiting = {{{1, 0}, 2}};
  for (size_t connection = 1; connection <= 64; ++connection) waiting.push_back({{2, connection}, 1});
  EXPECT_GT(Turns(waiting).at(0), 3000 / 4);
}

TEST(FairQueue, AnOwnersShortJobDoesNotQueueBehindItsLongOnes) {
  FairQueue queue;
  for (int i = 0; i < 16; ++i) queue.Push({.is_long = true});
  queue.Push({});
  EXPECT_TRUE(queue.PopFront().is_long);
  EXPECT_FALSE(queue.PopFront().is_long);
}

TEST(FairQueue, TheBackIsTheGreediestConnectionsEvenOfOneCaller) {
  FairQueue queue;
  for (int i = 0; i < 16; ++i) queue.Push({.owner = {1, 1}});
  queue.Push({.owner = {1, 2}});
  EXPECT_EQ(queue.PopBack().owner.connection, 1);
}

}  // namespace
}  // namespace sequence::service
