#include "service/runtime/scheduler.h"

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

enum class End : uint8_t {
  kQuickly,
  kSlowly,
  kCutShort,
  kQuickLaneFull,
  kSlowLaneFull,
  kLargeLaneFull,
  kOverdue,
  kStalled,
  kDraining
};

// Like a search: it goes on until it is released, cancelled or due.
class Search : public Job {
 public:
  struct Kind {
    bool costly = false;
    bool held = false;
    Clock::time_point due = kNever;
  };

  explicit Search(Kind kind) : kind_(kind), held_(kind.held) {}

  std::optional<Needs> Read(bool overloaded) override {
    read_in_overload = overloaded;
    reader = std::this_thread::get_id();
    return Needs{.slow = kind_.costly, .due = kind_.due};
  }
  void Run() override { Work(kind_.costly ? End::kSlowly : End::kQuickly); }
  void Refuse(Refusal refusal) override {
    end_.set_value(static_cast<End>(static_cast<int>(End::kQuickLaneFull) + static_cast<int>(refusal)));
  }

  void Release() { held_ = false; }
  void AwaitStart() const { started_.wait(false); }
  End AwaitEnd() const { return ended_.get(); }
  bool ended() const { return ended_.wait_for(Milliseconds(0)) == std::future_status::ready; }

  std::atomic<bool> read_in_overload = false;
  std::atomic<std::thread::id> reader;

 private:
  // A second end would throw.
  void Work(End end) {
    started_ = true;
    started_.notify_all();
    const auto stopped = [this] { return cancelled() || Clock::now() >= kind_.due; };
    while (held_ && !stopped()) std::this_thread::sleep_for(Milliseconds(1));
    end_.set_value(stopped() ? End::kCutShort : end);
  }

  const Kind kind_;
  std::atomic<bool> held_;
  std::atomic<bool> started_ = false;
  std::promise<End> end_;
  std::shared_future<End> ended_ = end_.get_future().share();
};

class SchedulerTest : public testing::Test {
 protected:
  std::shared_ptr<Search> Submit(Search::Kind kind = {}, Owner owner = {},
                                 Submitter submitter = Submitter::kHandsOver) {
    auto search = std::make_shared<Search>(kind);
    scheduler.Submit(search, owner, 0, submitter);
    return search;
  }

  std::shared_ptr<Search> OccupyWorker(bool costly) {
    auto search = Submit({.costly = costly, .held = true});
    search->AwaitStart();
    return search;
  }

  // There is one quick worker, so by then it has passed on every job that came before.
  void AwaitQuickLane() { ASSERT_EQ(Submit()->AwaitEnd(), End::kQuickly); }

  Metrics metrics{"test"};
  Scheduler scheduler{{.workers = 1, .queue = 4}, {.workers = 1, .queue = 2}, metrics};
};

TEST_F(SchedulerTest, ACheapJobDoesNotWaitBehindCostlyOnes) {
  const auto running = OccupyWorker(/*costly=*/true);
  const auto waiting = Submit({.costly = true});
  EXPECT_EQ(Submit()->AwaitEnd(), End::kQuickly);
  EXPECT_FALSE(waiting->ended());
  running->Release();
  EXPECT_EQ(waiting->AwaitEnd(), End::kSlowly);
}

TEST_F(SchedulerTest, AFullQuickLaneRefusesAtOnce) {
  const auto running = OccupyWorker(/*costly=*/false);
  const std::vector waiting = {Submit(), Submit(), Submit(), Submit()};
  const auto refused = Submit();
  ASSERT_TRUE(refused->ended());
  EXPECT_EQ(refused->AwaitEnd(), End::kQuickLaneFull);
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_queue_length{lane=\"quick\"} 4\n"));
  running->Release();
  for (const auto& search : waiting) EXPECT_EQ(search->AwaitEnd(), End::kQuickly);
}

TEST_F(SchedulerTest, ACancelledJobGivesUpItsPlaceInAFullSlowLane) {
  const auto running = OccupyWorker(/*costly=*/true);
  const std::vector waiting = {Submit({.costly = true}), Submit({.costly = true})};
  EXPECT_EQ(Submit({.costly = true})->AwaitEnd(), End::kSlowLaneFull);

  waiting[1]->Cancel();
  EXPECT_EQ(waiting[1]->AwaitEnd(), End::kCutShort);
  const auto next = Submit({.costly = true});
  AwaitQuickLane();
  running->Release();
  EXPECT_EQ(next->AwaitEnd(), End::kSlowly);
}

TEST_F(SchedulerTest, AJobThatFallsDueStopsWaiting) {
  const auto running = OccupyWorker(/*costly=*/true);
  const auto patient = Submit({.costly = true});
  const Clock::time_point due = Clock::now() + Milliseconds(30);
  EXPECT_EQ(Submit({.costly = true, .due = due})->AwaitEnd(), End::kCutShort);
  EXPECT_FALSE(patient->ended());
}

TEST_F(SchedulerTest, InAFullLaneAGreedyOwnersJobMakesWay) {
  const auto running = OccupyWorker(/*costly=*/true);
  const std::vector greedy = {Submit({.costly = true}), Submit({.costly = true})};
  const auto polite = Submit({.costly = true}, {.caller = 1, .connection = 1});
  EXPECT_EQ(greedy[1]->AwaitEnd(), End::kSlowLaneFull);
  running->Release();
  EXPECT_EQ(polite->AwaitEnd(), End::kSlowly);
}

TEST_F(SchedulerTest, AHelperDoesALoneJobItselfAndThatCountsAsNoWait) {
  const auto search = Submit({}, {}, Submitter::kHelps);
  EXPECT_TRUE(search->ended());
  EXPECT_EQ(search->reader.load(), std::this_thread::get_id());
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_queue_wait_seconds_count{lane=\"quick\"} 1\n"));
}

TEST_F(SchedulerTest, AHelperPassesACostlyJobToTheSlowLane) {
  const auto search = Submit({.costly = true, .held = true}, {}, Submitter::kHelps);
  search->Release();
  EXPECT_EQ(search->AwaitEnd(), End::kSlowly);
}

// The one quick worker never comes free.
class Backlog : public testing::Test {
 protected:
  Backlog() {
    running->AwaitStart();
    for (int i = 0; i < 70; ++i) Submit({});
  }

  std::shared_ptr<Search> Submit(Search::Kind kind, size_t bytes = 0) {
    auto search = std::make_shared<Search>(kind);
    scheduler.Submit(search, {}, bytes);
    return search;
  }

  Metrics metrics{"test"};
  Scheduler scheduler{{.workers = 1, .queue = 1000}, {}, metrics};
  const std::shared_ptr<Search> running = Submit({.held = true});
};

TEST_F(Backlog, HoldsUpNoCostlyJob) { EXPECT_EQ(Submit({.costly = true})->AwaitEnd(), End::kSlowly); }

TEST_F(Backlog, HoldsNoJobPastItsDueTime) {
  const Clock::time_point due = Clock::now() + Milliseconds(30);
  std::vector<std::shared_ptr<Search>> limited(100);
  for (auto& search : limited) search = Submit({.due = due});
  EXPECT_EQ(limited[0]->AwaitEnd(), End::kCutShort);
  for (const auto& search : limited)
    EXPECT_THAT(search->AwaitEnd(), testing::AnyOf(End::kCutShort, End::kOverdue));
}

TEST_F(Backlog, IsMadeKnownToTheJobsThatMeetIt) {
  EXPECT_FALSE(running->read_in_overload);
  EXPECT_TRUE(Submit({})->read_in_overload);
}

TEST_F(Backlog, IsNotPassedByAHelper) {
  for (int i = 0; i < 500; ++i) {
    const auto search = std::make_shared<Search>(Search::Kind{});
    scheduler.Submit(search, {}, 0, Submitter::kHelps);
    ASSERT_FALSE(search->ended());
  }
}

TEST_F(Backlog, IsBoundedInBytes) {
  for (int i = 0; i < 512; ++i) ASSERT_FALSE(Submit({}, 4096)->ended());
  EXPECT_EQ(Submit({}, 1)->AwaitEnd(), End::kQuickLaneFull);
}

TEST_F(Backlog, HasNoPartInReadingALargeRequest) {
  EXPECT_EQ(Submit({.costly = true}, 4097)->AwaitEnd(), End::kSlowly);
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_queue_wait_seconds_count{lane=\"large\"} 1\n"));
  EXPECT_EQ(Submit({}, 4 << 20)->AwaitEnd(), End::kLargeLaneFull);
}

TEST_F(SchedulerTest, ADrainFinishesWhatWasAcceptedAndRefusesTheRest) {
  const auto running = OccupyWorker(/*costly=*/true);
  const auto waiting = Submit({.costly = true});
  auto drain = std::async(std::launch::async, [&] { return scheduler.Drain(Clock::now() + kLong); });
  while (Submit()->AwaitEnd() != End::kDraining) std::this_thread::yield();
  running->Release();
  EXPECT_EQ(drain.get(), 0);
  ASSERT_TRUE(waiting->ended());
  EXPECT_EQ(waiting->AwaitEnd(), End::kSlowly);
}

TEST_F(SchedulerTest, ADrainCancelsWhatIsLeftAtItsDeadline) {
  const std::vector left = {OccupyWorker(/*costly=*/true), Submit({.costly = true, .held = true})};
  EXPECT_EQ(scheduler.Drain(Clock::now()), 2);
  for (const auto& search : left) EXPECT_EQ(search->AwaitEnd(), End::kCutShort);
}

TEST(Scheduler, EveryJobEndsExactlyOnceWhateverRaces) {
  constexpr int kCallers = 4;
  constexpr int kJobs = 1000;
  Metrics metrics("test");
  Scheduler scheduler({.workers = 2, .queue = 24}, {.workers = 2, .queue = 4}, metrics);
  std::vector<std::vector<std::shared_ptr<Search>>> submitted(kCallers);
  {
    std::vector<std::jthread> callers;
    for (int caller = 0; caller < kCallers; ++caller) {
      callers.emplace_back([&, caller] {
        for (int i = 0; i < kJobs; ++i) {
          const bool held = i % 50 == 0;
          const auto search = submitted[caller].emplace_back(std::make_shared<Search>(Search::Kind{
              .costly = i % 2 == 0, .held = held, .due = held ? Clock::now() + Milliseconds(2) : kNever}));
          scheduler.Submit(search, {.caller = static_cast<size_t>(caller)}, 0, static_cast<Submitter>(i % 3));
          if (i % 7 == 0) search->Cancel();
          if (i % 20 == 0) search->AwaitEnd();
          if (i % 250 == 0) metrics.Text();
          if (caller == 0 && i == kJobs * 9 / 10) scheduler.Drain(Clock::now());
        }
      });
    }
  }
  scheduler.Drain(Clock::now() + kLong);
  for (const auto& searches : submitted) {
    for (const auto& search : searches) ASSERT_TRUE(search->ended());
  }
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_queue_length{lane=\"quick\"} 0\n"));
  EXPECT_THAT(metrics.Text(), HasSubstr("sequence_queue_length{lane=\"slow\"} 0\n"));
}

}  // namespace
}  // namespace sequence::service
