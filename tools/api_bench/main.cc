// What requests cost to read and answer, as ratios within one run. Takes Google Benchmark's flags.
#include <benchmark/benchmark.h>
#include <google/protobuf/util/json_util.h>

#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/api/call.h"
#include "engine/api/json/json.h"
#include "engine/api/json/writer.h"
#include "engine/api/reading/reader.h"
#include "service/gen/converters.h"
#include "tools/load/positions.h"

namespace sequence::api {
namespace {

using Requests = std::vector<msg::ValidatePositionRequest>;

Requests UsualRequests() {
  Requests requests;
  for (const load::Turn& turn : load::MidGameTurns(31))
    service::FromProto(turn.position, requests.emplace_back().position);
  return requests;
}

// Every line complete and none declared, and all the discards that a request may have.
Requests WorstRequests() {
  msg::Position position = {
      .teams = {{}, {.chips = ListCells(Board::Printed(), Board::Printed().card_cells())}}, .to_move = 0};
  for (Card card = 0; card < 7; ++card) position.hand.push_back(NameOf(card));
  for (int i = 0; i < kMaxDiscards; ++i) position.discards.push_back(NameOf(i % kBoardCards));
  return {{.position = position}};
}

Response Answer(std::string_view path, const std::string& json) {
  return std::get<Response>(Call(*FindMethod(path), json, ReadJson, {.now = [] { return Time(); }}).Answer());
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

std::vector<std::string> AsJson(const Requests& requests) {
  std::vector<std::string> texts;
  for (const auto& request : requests) texts.push_back(ToJson(request));
  return texts;
}

void RegisterAll() {
  constexpr std::string_view kChooseMove = "/sequence.v1.OpponentService/ChooseMove";
  const Requests usual = UsualRequests();
  for (const auto& [name, requests] : {std::pair{std::string("usual"), usual}, {"worst", WorstRequests()}}) {
    Register("read/" + name, requests, [](const auto& request) {
      Reading reading;
      Read(request.rules, request.position, Purpose::kValidate, reading);
      return reading;
    });
    Register("validate_json/" + name, AsJson(requests), [](const std::string& json) {
      return WriteJson(Answer("/sequence.v1.RulesService/ValidatePosition", json));
    });
  }

  const Response reply = Answer(kChooseMove, ToJson(usual[0]));
  Register("json/ours", AsJson(usual), [reply](const std::string& json) {
    Request request = msg::ChooseMoveRequest();
    if (ReadJson(json, request)) std::abort();
    return WriteJson(reply);
  });
  v1::ChooseMoveResponse proto_reply;
  service::ToProto(std::get<msg::ChooseMoveResponse>(reply), proto_reply);
  Register("json/protobuf", AsJson(usual), [proto_reply](const std::string& json) {
    v1::ChooseMoveRequest request;
    std::string out;
    if (!google::protobuf::util::JsonStringToMessage(json, &request).ok() ||
        !google::protobuf::util::MessageToJsonString(proto_reply, &out).ok()) {
      std::abort();
    }
    return out;
  });

  const std::string empty_board = R"({"board": ["", "", "", "", "", "", "", "", ""], "symbol": "X"})";
  Register("move/tictactoe", std::vector{empty_board},
           [](const std::string& json) { return Answer("/tictactoe.v1.TicTacToeService/ChooseMove", json); });
  Register("move/medium", AsJson(usual), [=](const std::string& json) { return Answer(kChooseMove, json); });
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
    std::cout << fmt::format("{:<42} {:7.3f}", over + " : " + under, ratio);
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
