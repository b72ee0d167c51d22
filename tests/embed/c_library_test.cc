// The C library, through its header alone. scripts/sanitize runs this under both sanitizers.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "sequence/sequence.h"

namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kChooseMove = "sequence.v1.OpponentService/ChooseMove";

// The status, a space and the reply, without the time that it took.
std::string Ask(const char* method, const char* request) {
  char* reply = nullptr;
  const int status = sequence_call(method, request, &reply);
  std::string text = std::to_string(status) + " " + reply;
  sequence_free(reply);
  for (size_t at = 0; (at = text.find("elapsedMicros", at)) != std::string::npos;)
    text.erase(at, text.find_first_of(",}", at) - at);
  return text;
}

std::string ChooseWith(const std::string& options, int players = 2) {
  const std::string request = R"({"position": {"teams": [{"chips": [41, 42, 43]}, {"chips": [27, 71, 88]}],
      "toMove": 0, "hand": ["JD", "JS", "4H", "card 10 of spades", "2C"], "players": )" +
                              std::to_string(players) + R"(}, "alternatives": 2, )" + options + "}";
  return Ask(kChooseMove, request.c_str());
}

// Every level, every call that searches, the deepest searches, and the most deeply nested request.
std::vector<std::string> AskEverything() {
  std::vector<std::string> replies;
  for (int level = 1; level <= 5; ++level)
    replies.push_back(ChooseWith(R"("level": )" + std::to_string(level)));
  for (const char* evaluation : {"cell_values", "learned"}) {
    replies.push_back(
        ChooseWith(R"("search": {"depth": 8, "evaluation": ")" + std::string(evaluation) + "\"}", 12));
  }
  std::string two_cards = R"("6S")";
  for (int cell = 1; cell < 96; ++cell) two_cards += cell % 3 == 0 ? R"(, "6S")" : R"(, "6H")";
  replies.push_back(
      ChooseWith(R"("search": {"depth": 8, "evaluation": "learned"}, "rules": {"sequencesToWin": 4,
      "deadCards": "ends_turn", "sharing": "crossing", "layout": [)" +
                     two_cards + "]}",
                 12));
  replies.push_back(ChooseWith(R"("strength": 40)"));
  const char* three_teams = R"({"position": {"teams": [{}, {}, {}], "toMove": 0}})";
  replies.push_back(Ask("sequence.v1.OpponentService/AssessPosition", three_teams));
  const char* game = R"({"position": {"toMove": 0}, "level": "expert",
      "steps": [{"move": {"card": "5H", "cell": 44}, "hand": ["2S", "5H", "JD"]}]})";
  replies.push_back(Ask("sequence.v1.OpponentService/ReviewGame", game));
  const char* review = R"({"position": {"teams": [{"chips": [1]}, {"chips": [86]}], "toMove": 0,
      "hand": ["2S", "5H", "JD"]}, "move": {"card": "5H", "cell": 44}, "level": "expert"})";
  replies.push_back(Ask("sequence.v1.OpponentService/ReviewMove", review));
  replies.push_back(Ask("sequence.v1.OpponentService/GetInfo", "{}"));
  replies.push_back(Ask("sequence.v1.RulesService/ListMoves", R"({"position": {"hand": ["JD"]}})"));
  replies.push_back(Ask("tictactoe.v1.TicTacToeService/ChooseMove",
                        R"({"board": ["", "", "", "", "", "", "", "", ""], "symbol": "X"})"));
  for (const std::string& reply : replies) EXPECT_THAT(reply, StartsWith("0 {"));
  replies.push_back(Ask(kChooseMove, std::string(60'000, '[').c_str()));
  return replies;
}

// The wait status of a child that runs `work`, for a minute at most, and exits with its result.
int InChild(const auto& work) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(work());
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

// In a child, where no call has been made yet.
TEST(CLibrary, AForkDuringAnotherThreadsFirstCallLeavesAChildThatCanCall) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer's own locks do not survive such a fork";
#endif
  const auto answers = [] { return ChooseWith(R"("level": "medium")").starts_with("0 {") ? 0 : 1; };
  for (int micros = 0; micros < 8000; micros += 500) {
    const auto forks_meanwhile = [&] {
      const std::jthread first(answers);
      usleep(micros);
      return InChild(answers) == 0 ? 0 : 1;
    };
    ASSERT_EQ(InChild(forks_meanwhile), 0) << micros;
  }
}

// Before any thread is made, as the allocator would draw on that thread's spare memory.
TEST(CLibrary, ShortOfMemoryItFailsWithItsStatus) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer has an allocator of its own";
#endif
  std::string request = R"({"position": {"toMove": 0}, "timeLimitMs": 1, "steps": [)";
  for (int step = 0; step < 600; step += 2) {
    request += R"({"move": {"card": "JD", "cell": 44}, "hand": ["JD"]},)";
    request += R"({"move": {"card": "JS", "cell": 44}, "hand": ["JS"]},)";
  }
  request.back() = ']';
  request += '}';
  int failures = 0;
  for (rlim_t spare = 0; spare < 4 << 20; spare += 128 << 10) {
    const int status = InChild([&] {
      ChooseWith(R"("level": "hard")");
      // It first uses up what earlier calls have freed.
      rlim_t pages = 0;
      std::ifstream("/proc/self/statm") >> pages;
      rlimit limit = {pages * getpagesize(), RLIM_INFINITY};
      setrlimit(RLIMIT_AS, &limit);
      for (void* volatile block = &limit; block != nullptr;) block = std::malloc(4096);
      limit.rlim_cur += spare + (1 << 20);
      setrlimit(RLIMIT_AS, &limit);
      char* reply = nullptr;
      return sequence_call("sequence.v1.OpponentService/ReviewGame", request.c_str(), &reply);
    });
    ASSERT_TRUE(WIFEXITED(status)) << spare;
    EXPECT_THAT(WEXITSTATUS(status), testing::AnyOf(0, 13));
    failures += WEXITSTATUS(status) == 13 ? 1 : 0;
  }
  EXPECT_THAT(failures, testing::AllOf(testing::Gt(0), testing::Lt(32)));
}

// The first calls of this process, so that the engine's tables are also made on eight threads at once.
TEST(CLibrary, EightThreadsGetTheRepliesOfOne) {
  std::vector<std::vector<std::string>> replies(8);
  std::vector<std::thread> threads;
  for (auto& own : replies) threads.emplace_back([&own] { own = AskEverything(); });
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(replies, testing::Each(AskEverything()));
}

TEST(CLibrary, WhatIsMissingOrWrongGetsAnError) {
  EXPECT_THAT(Ask(nullptr, "{}"), StartsWith(R"(12 {"code":"unimplemented")"));
  EXPECT_THAT(Ask("ListMoves", "{}"), HasSubstr("its path is /sequence.v1.RulesService/ListMoves"));
  EXPECT_THAT(Ask(kChooseMove, nullptr),
              StartsWith(R"(3 {"code":"invalid_argument","message":"the request is empty)"));
  EXPECT_THAT(Ask(kChooseMove, "{\"position\": \xFF"), HasSubstr("broken JSON"));
  EXPECT_EQ(sequence_call(kChooseMove, "{}", nullptr), 3);
  sequence_free(nullptr);
}

TEST(CLibrary, ARequestMayHave64KiB) {
  std::string request = "{}";
  request.resize(64 * 1024, ' ');
  EXPECT_THAT(Ask("/sequence.v1.OpponentService/GetInfo", request.c_str()), StartsWith("0 {"));
  request += ' ';
  EXPECT_THAT(Ask("/sequence.v1.OpponentService/GetInfo", request.c_str()),
              StartsWith(R"(8 {"code":"resource_exhausted")"));
}

TEST(CLibrary, NeedsNoMoreStackThanItsHeaderSays) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
  GTEST_SKIP() << "the figure is for an optimised build";
#endif
  constexpr char kUntouched = 0x5A;
  std::vector<char> stack(1 << 20, kUntouched);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstack(&attributes, stack.data(), stack.size()), 0);
  const auto work = [](void* /*nothing*/) -> void* {
    AskEverything();
    return nullptr;
  };
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &attributes, work, nullptr), 0);
  pthread_join(thread, nullptr);
  const auto used = stack.end() - std::ranges::find_if(stack, [](char byte) { return byte != kUntouched; });
  std::cout << "stack used: " << used / 1024 << " KiB\n";
  // The rest is for other compilers, whose frames may be larger.
  EXPECT_LT(used, 256 * 1024 * 3 / 4);
}

}  // namespace
