#include "service/runtime/lane.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <memory>
#include <thread>
#include <vector>

namespace sequence::service {
namespace {

using ::testing::HasSubstr;

constexpr Clock::time_point kNever = Clock::time_point::max();
constexpr std::chrono::hours kLong{1};

enum class End : uint8_t { kLaneFull, kOverdue, kDraining, kAnswered, kCutShort };

// Like a search: it goes on until it is released, abandoned or due. A long one gives way as it goes.
class Search : public Job {
 public:
  struct Kind {
    bool held = false;
    bool is_long = false;
    Clock::time_point due = kNever;
    Milliseconds last_turn{0};
  };

  explicit Search(Kind kind) : kind_(kind), held_(kind.held) {}

  // A second end would throw.
  bool TakeTurn(const std::function<bool()>& poll) override {
    started_ = true;
    started_.notify_all();
    const auto stopped = [this] { return abandoned || Clock::now() >= kind_.due; };
    while (held_ && !stopped()) {
      std::this_thread::sleep_for(Milliseconds(1));
      if (kind_.is_long || poll()) return false;
    }
    std::this_thread::sleep_for(kind_.last_turn);
    end_.set_value(stopped() ? End::kCutShort : End::kAnswered);
    return true;
  }
  void Refuse(Refusal refusal) override { end_.set_value(static_cast<End>(refusal)); }

  void Release() { held_ = false; }
  void AwaitStart() const { started_.wait(false); }
  End AwaitEnd() const { return ended_.get(); }
  bool ended() const { return ended_.wait_for(Milliseconds(0)) == std::future_status::ready; }

 private:
  const Kind kind_;
  std::atomic<bool> held_;
  std::atomic<bool> started_ = false;
  std::promise<End> end_;
  std::shared_future<End> ended_ = end_.get_future().share();
};

std::shared_ptr<Search> PushTo(Lane& lane, Search::Kind kind, Owner owner) {
  auto search = std::make_shared<Search>(kind);
  lane.Push({.job = search, .owner = owner, .is_long = kind.is_long, .due = kind.due});
  return search;
}

class LaneTest : public testing::Test {
 protected:
  std::shared_ptr<Search> Push(Search::Kind kind = {}, Owner owner = {}) { return PushTo(lane, kind, owner); }

  std::shared_ptr<Search> OccupyWorker() {
    auto search = Push({.held = true});
    search->AwaitStart();
    return search;
  }

  Metrics metrics;
  Lane lane{"test", 1, 4, metrics};
};

TEST_F(LaneTest, AFullQueueRefusesAtOnce) {
  const auto running = OccupyWorker();
  const std::vector waiting = {Push(), Push(), Push(), Push()};
  const auto refused = Push();
  ASSERT_TRUE(refused->ended());
  EXPECT_EQ(refused->AwaitEnd(), End::kLaneFull);
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_queue_length{lane=\"test\"} 4\n"));
  running->Release();
  for (const auto& search : waiting) EXPECT_EQ(search->AwaitEnd(), End::kAnswered);
}

TEST_F(LaneTest, InAFullQueueAGreedyOwnersJobMakesWay) {
  const auto running = OccupyWorker();
  const std::vector greedy = {Push(), Push(), Push(), Push()};
  const auto polite = Push({}, {.caller = 1, .connection = 1});
  EXPECT_EQ(greedy.back()->AwaitEnd(), End::kLaneFull);
  running->Release();
  EXPECT_EQ(polite->AwaitEnd(), End::kAnswered);
}

TEST_F(LaneTest, AnAbandonedJobGivesUpItsPlace) {
  const auto running = OccupyWorker();
  const std::vector waiting = {Push(), Push(), Push(), Push()};
  lane.Abandon(*waiting[2]);
  EXPECT_EQ(waiting[2]->AwaitEnd(), End::kCutShort);
  const auto next = Push();
  running->Release();
  EXPECT_EQ(next->AwaitEnd(), End::kAnswered);
}

TEST_F(LaneTest, AJobStopsWaitingWhenItFallsDueAndNoSooner) {
  const auto running = OccupyWorker();
  const auto patient = Push();
  const Clock::time_point due = Clock::now() + Milliseconds(30);
  const auto limited = Push({.due = due});
  // Given its turn early, it would be answered in full.
  EXPECT_EQ(limited->AwaitEnd(), End::kCutShort);
  EXPECT_FALSE(patient->ended());
  EXPECT_FALSE(running->ended());
}

TEST_F(LaneTest, OfJobsThatFallDueTogetherThoseThatWouldBeLateAreRefused) {
  const auto blocking = Push({.last_turn = Milliseconds(200)});
  blocking->AwaitStart();
  const Search::Kind kind = {.due = Clock::now(), .last_turn = Milliseconds(20)};
  const std::vector limited = {Push(kind), Push(kind), Push(kind)};
  // A stalled machine may split them into several batches.
  if (blocking->ended()) GTEST_SKIP();
  EXPECT_EQ(limited[0]->AwaitEnd(), End::kCutShort);
  EXPECT_EQ(limited[1]->AwaitEnd(), End::kOverdue);
  EXPECT_EQ(limited[2]->AwaitEnd(), End::kOverdue);
}

TEST_F(LaneTest, LongJobsGiveWayAndLeaveRoomEvenForTheirOwnersOthers) {
  const auto running = OccupyWorker();
  const Search::Kind review = {.held = true, .is_long = true};
  const std::vector reviews = {Push(review), Push(review)};
  EXPECT_EQ(Push(review)->AwaitEnd(), End::kLaneFull);
  running->Release();
  for (int i = 0; i < 20; ++i) ASSERT_EQ(Push()->AwaitEnd(), End::kAnswered);
  // The later of the two need not wait for the earlier.
  reviews[1]->Release();
  EXPECT_EQ(reviews[1]->AwaitEnd(), End::kAnswered);
  EXPECT_FALSE(reviews[0]->ended());
}

TEST_F(LaneTest, ADrainFinishesWhatWasAcceptedAndRefusesTheRest) {
  const auto running = OccupyWorker();
  const auto waiting = Push({.held = true, .is_long = true});
  lane.Close();
  auto drain = std::async(std::launch::async, [&] { return lane.Drain(Clock::now() + kLong); });
  EXPECT_EQ(Push()->AwaitEnd(), End::kDraining);
  running->Release();
  waiting->AwaitStart();
  waiting->Release();
  EXPECT_EQ(drain.get(), 0);
  ASSERT_TRUE(waiting->ended());
  EXPECT_EQ(waiting->AwaitEnd(), End::kAnswered);
}

TEST_F(LaneTest, ADrainRefusesWhatIsLeftAtItsDeadline) {
  const std::vector left = {OccupyWorker(), Push({.held = true})};
  EXPECT_EQ(lane.Drain(Clock::now()), 2);
  for (const auto& search : left) EXPECT_EQ(search->AwaitEnd(), End::kDraining);
}

TEST(Lane, EveryJobEndsExactlyOnceWhateverRaces) {
  constexpr size_t kCallers = 4;
  constexpr int kJobs = 1000;
  Metrics metrics;
  Lane lane("test", 3, 24, metrics);
  std::vector<std::vector<std::shared_ptr<Search>>> pushed(kCallers);
  {
    std::vector<std::jthread> callers;
    for (size_t caller = 0; caller < kCallers; ++caller) {
      callers.emplace_back([&, caller] {
        for (int i = 0; i < kJobs; ++i) {
          const bool held = i % 25 == 0;
          const Search::Kind kind = {held, i % 2 == 0, held ? Clock::now() + Milliseconds(2) : kNever};
          const auto search = pushed[caller].emplace_back(PushTo(lane, kind, {.caller = caller}));
          if (i % 7 == 0) lane.Abandon(*search);
          if (i % 20 == 0) search->AwaitEnd();
          if (i % 250 == 0) metrics.Text();
          if (caller == 0 && i == kJobs * 9 / 10) lane.Drain(Clock::now());
        }
      });
    }
  }
  lane.Drain(Clock::now() + kLong);
  for (const auto& searches : pushed) {
    for (const auto& search : searches) ASSERT_TRUE(search->ended());
  }
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_queue_length{lane=\"test\"} 0\n"));
}

}  // namespace
}  // namespace sequence::service
