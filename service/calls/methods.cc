#include "service/calls/methods.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "google/protobuf/descriptor.h"
#include "service/api/codec.h"
#include "service/api/handlers.h"

namespace sequence::service {
namespace {

using google::protobuf::Message;

// By number, without the prefix and in lower case. `first` stands for number 0.
std::vector<std::string> LabelsOf(const google::protobuf::EnumDescriptor& values, const char* prefix,
                                  const char* first) {
  std::vector<std::string> labels = {first};
  while (const auto* value = values.FindValueByNumber(static_cast<int>(labels.size()))) {
    labels.push_back(absl::AsciiStrToLower(absl::StripPrefix(value->name(), prefix)));
  }
  return labels;
}

std::string_view LevelLabel(const v1::ChooseMoveRequest& request) {
  if (request.search().ByteSizeLong() > 0) return "custom";
  return LevelLabels()[request.level() == v1::LEVEL_UNSPECIFIED ? v1::LEVEL_MEDIUM : request.level()];
}

std::string_view LevelLabel(const v1::ReviewMoveRequest& /*request*/) { return "review"; }

void Note(const google::protobuf::RepeatedPtrField<v1::Problem>& problems, Answer& answer) {
  for (const v1::Problem& problem : problems) {
    auto& kinds = problem.severity() == v1::SEVERITY_ERROR ? answer.error_kinds : answer.warning_kinds;
    kinds.emplace_back(WarningKinds()[problem.kind()]);
  }
}

template <class Request>
Estimate EstimateOf(const Message& message) {
  const auto& request = static_cast<const Request&>(message);
  Estimate estimate = {.node_budget = api::NodeBudget(request)};
  if constexpr (requires { request.time_limit_ms(); }) {
    if (request.time_limit_ms() > 0) estimate.time_limit = Milliseconds(request.time_limit_ms());
  }
  return estimate;
}

template <class Request, auto kHandler>
absl::StatusOr<Answer> AnswerOf(const Message& message, const api::Stop& stop, Codec codec) {
  const auto& request = static_cast<const Request&>(message);
  const Clock::time_point start = Clock::now();
  const auto response = kHandler(request, stop);
  if (!response.ok()) return response.status();

  Answer answer;
  if constexpr (requires { response->stats(); }) {
    answer.search = {.level = LevelLabel(request),
                     .seconds = SecondsOf(Clock::now() - start),
                     .nodes = response->stats().nodes(),
                     .depth = response->stats().depth(),
                     .cut_short = response->stats().cut_short()};
  }
  if constexpr (requires { response->warnings(); }) Note(response->warnings(), answer);
  if constexpr (requires { response->problems(); }) Note(response->problems(), answer);
  answer.body = codec == Codec::kJson ? api::WriteJson(*response) : response->SerializeAsString();
  return answer;
}

template <class Request, class Response>
Request RequestOf(absl::StatusOr<Response> (*handler)(const Request&, const api::Stop&));

template <auto kHandler>
Method Bind(const std::string& service, const std::string& name) {
  using Request = decltype(RequestOf(kHandler));
  return {.service = service,
          .name = name,
          .path = "/" + service + "/" + name,
          .request_prototype = &Request::default_instance(),
          .estimate = EstimateOf<Request>,
          .answer = AnswerOf<Request, kHandler>};
}

}  // namespace

std::span<const Method> Methods() {
  // One line here gives a call both doors, the lanes, the limits, the metrics and the log.
  static const Method kMethods[] = {
      Bind<api::ChooseMove>("sequence.v1.OpponentService", "ChooseMove"),
      Bind<api::ReviewMove>("sequence.v1.OpponentService", "ReviewMove"),
      Bind<api::GetInfo>("sequence.v1.OpponentService", "GetInfo"),
      Bind<api::ValidatePosition>("sequence.v1.RulesService", "ValidatePosition"),
      Bind<api::ListMoves>("sequence.v1.RulesService", "ListMoves"),
      Bind<api::ApplyMove>("sequence.v1.RulesService", "ApplyMove"),
      Bind<api::AnalyzeTicTacToe>("tictactoe.v1.TicTacToeService", "Analyze"),
      Bind<api::ChooseTicTacToeMove>("tictactoe.v1.TicTacToeService", "ChooseMove"),
  };
  return kMethods;
}

const Method* FindMethod(std::string_view path) {
  const std::span<const Method> methods = Methods();
  const auto found = std::ranges::find(methods, path, &Method::path);
  return found == methods.end() ? nullptr : &*found;
}

std::span<const std::string> LevelLabels() {
  static const std::vector<std::string> kLabels = [] {
    std::vector<std::string> labels = LabelsOf(*v1::Level_descriptor(), "LEVEL_", "custom");
    labels.emplace_back("review");
    return labels;
  }();
  return kLabels;
}

std::span<const std::string> WarningKinds() {
  static const std::vector<std::string> kLabels =
      LabelsOf(*v1::ProblemKind_descriptor(), "PROBLEM_KIND_", "other");
  return kLabels;
}

std::span<const std::string> ErrorKinds() {
  static const std::vector<std::string> kLabels = [] {
    std::vector<std::string> labels(WarningKinds().begin(), WarningKinds().end());
    labels.insert(labels.end(), {"malformed", "illegal_move", "impossible_board"});
    return labels;
  }();
  return kLabels;
}

}  // namespace sequence::service
