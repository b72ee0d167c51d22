// What requests cost to read and answer, as ratios within one run. Takes Google Benchmark's flags.
#include <benchmark/benchmark.h>
#include <google/protobuf/util/json_util.h>

#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "service/api/codec.h"
#include "service/api/handlers.h"
#include "service/api/read_request.h"
#include "tools/load/positions.h"

namespace sequence::api {
namespace {

using Requests = std::vector<v1::ChooseMoveRequest>;

Requests UsualRequests() {
  Requests requests;
  for (const v1::Position& position : load::MidGamePositions(31))
    *requests.emplace_back().mutable_position() = position;
  return requests;
}

// Every line complete and none declared, and all the discards that a request may have.
Requests WorstRequests() {
  Requests requests(1);
  v1::Position& position = *requests[0].mutable_position();
  position.add_teams();
  v1::Team& team = *position.add_teams();
  for (const Cell cell : kCardCells) team.add_chips(cell);
  position.set_to_move(0);
  for (Card card = 0; card < 7; ++card) position.add_hand(NameOf(card));
  for (int i = 0; i < reading::kMaxDiscards; ++i) position.add_discards(NameOf(i % kBoardCards));
  return requests;
}

// Times `work` on each of `inputs` in turn.
template <typename Input, typename Work>
void Register(const std::string& name, std::vector<Input> inputs, Work work) {
  benchmark::RegisterBenchmark(name.c_str(),
                               [inputs = std::move(inputs), work](benchmark::State& state) {
                                 for (size_t next = 0; state.KeepRunning();
                                      next = next + 1 == inputs.size() ? 0 : next + 1) {
                                   auto result = work(inputs[next]);
                                   benchmark::DoNotOptimize(result);
                                 }
                               })
      ->Repetitions(21)
      ->MinTime(0.02)
      ->ReportAggregatesOnly();
}

std::vector<std::string> PositionsAsJson(const Requests& requests) {
  std::vector<std::string> texts;
  for (const auto& request : requests)
    texts.push_back("{\"position\":" + WriteJson(request.position()) + "}");
  return texts;
}

void RegisterAll() {
  const Requests usual = UsualRequests();
  for (const auto& [name, requests] : {std::pair{std::string("usual"), usual}, {"worst", WorstRequests()}}) {
    Register("read/" + name, requests,
             [](const auto& request) { return ReadPosition(request, reading::Purpose::kValidate); });
    Register("validate_json/" + name, PositionsAsJson(requests), [](const std::string& json) {
      v1::ValidatePositionRequest request;
      if (!ReadJson(json, request).ok()) std::abort();
      return WriteJson(ValidatePosition(request, {}).value());
    });
  }

  const v1::ChooseMoveResponse reply = ChooseMove(usual[0], {}).value();
  Register("json/ours", PositionsAsJson(usual), [reply](const std::string& json) {
    v1::ChooseMoveRequest request;
    return ReadJson(json, request).ok() ? WriteJson(reply) : "";
  });
  Register("json/protobuf", PositionsAsJson(usual), [reply](const std::string& json) {
    v1::ChooseMoveRequest request;
    std::string out;
    if (!google::protobuf::util::JsonStringToMessage(json, &request).ok() ||
        !google::protobuf::util::MessageToJsonString(reply, &out).ok()) {
      std::abort();
    }
    return out;
  });

  std::vector<::tictactoe::v1::ChooseMoveRequest> empty_board(1);
  for (int cell = 0; cell < 9; ++cell) empty_board[0].add_board("");
  empty_board[0].set_symbol("X");
  Register("move/tictactoe", empty_board,
           [](const auto& request) { return ChooseTicTacToeMove(request, {}).value(); });
  Register("move/medium", usual, [](const auto& request) { return ChooseMove(request, {}).value(); });
}

// Prints only the medians, and keeps them for the ratios.
class Medians : public benchmark::ConsoleReporter {
 public:
  Medians() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.aggregate_name != "median") continue;
      ConsoleReporter::ReportRuns({run});
      cpu_time_[run.run_name.function_name] = run.GetAdjustedCPUTime();
    }
  }

  // Whether the ratio is under its bound, if it has one. One that was filtered out is skipped.
  bool PrintRatio(const std::string& over, const std::string& under, std::optional<double> bound = {}) const {
    if (!cpu_time_.contains(over) || !cpu_time_.contains(under)) return true;
    const double ratio = cpu_time_.at(over) / cpu_time_.at(under);
    const bool within = !bound || ratio < *bound;
    std::cout << absl::StrFormat("%-42s %7.3f", over + " : " + under, ratio);
    if (bound) std::cout << (within ? "  under " : "  NOT UNDER ") << *bound;
    std::cout << '\n';
    return within;
  }

 private:
  std::map<std::string, double> cpu_time_;
};

}  // namespace
}  // namespace sequence::api

int main(int argc, char** argv) {
  // Interleaved, the two sides of a ratio meet the same noise.
  std::string interleave = "--benchmark_enable_random_interleaving";
  std::vector<char*> flags = {argv[0], interleave.data()};
  flags.insert(flags.end(), argv + 1, argv + argc);
  int count = static_cast<int>(flags.size());
  benchmark::Initialize(&count, flags.data());
  if (benchmark::ReportUnrecognizedArguments(count, flags.data())) return 2;
  sequence::api::RegisterAll();
  sequence::api::Medians medians;
  benchmark::RunSpecifiedBenchmarks(&medians);
  std::cout << '\n';
  bool within = medians.PrintRatio("read/worst", "read/usual", 10);
  medians.PrintRatio("validate_json/worst", "validate_json/usual");
  within &= medians.PrintRatio("json/ours", "json/protobuf", 1);
  within &= medians.PrintRatio("move/tictactoe", "move/medium", 1);
  return within ? 0 : 1;
}
