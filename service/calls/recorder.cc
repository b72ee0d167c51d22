#include "service/calls/recorder.h"

#include <cmath>
#include <optional>
#include <string>

#include "engine/api/reading/read_options.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

// Labels of searches, beside those of the levels.
constexpr std::string_view kCustom = "custom";
constexpr std::string_view kStrength = "strength";
constexpr std::string_view kReview = "review";
constexpr std::string_view kGameReview = "game_review";
// The label of a kind of problem that has none of its own.
constexpr std::string_view kOther = "other";

const char* NameOf(Transport transport) { return transport == Transport::kGrpc ? "grpc" : "http"; }

template <typename Enum>
std::vector<std::string_view> LabelsOf(std::vector<std::string_view> labels) {
  for (const EnumValue<Enum>& value : EnumInfo<Enum>::kValues) labels.push_back(value.label);
  return labels;
}

std::string_view LevelLabel(const msg::Request& message) {
  if (std::holds_alternative<msg::ReviewMoveRequest>(message)) return kReview;
  if (std::holds_alternative<msg::ReviewGameRequest>(message)) return kGameReview;
  const auto* request = std::get_if<msg::ChooseMoveRequest>(&message);
  if (request == nullptr || (request->search && api::OverridesLevel(*request->search))) return kCustom;
  return request->strength ? kStrength : InfoOf(request->level.value_or(Options().level)).label;
}

void CountKind(const std::map<std::string_view, prometheus::Counter*>& counters, std::string_view kind) {
  counters.at(counters.contains(kind) ? kind : kOther)->Increment();
}

}  // namespace

Recorder::Recorder(Metrics& metrics, bool access_log) : metrics_(metrics), access_log_(access_log) {
  for (const Transport transport : {Transport::kGrpc, Transport::kHttp}) {
    for (const msg::Method& method : msg::kMethods) {
      const MethodLabels labels = {NameOf(transport), std::string(method.service), std::string(method.name)};
      Series series = {.method = metrics.ForMethod(labels)};
      for (size_t i = 0; i < kCodes.size(); ++i)
        series.handled[i] = &metrics.ForHandled(labels, kCodes[i].label);
      series_[static_cast<int>(transport)].push_back(series);
    }
  }
  for (const std::string_view level : LabelsOf<Level>({kCustom, kStrength, kReview, kGameReview}))
    searches_.emplace(level, metrics.ForSearch(std::string(level)));
  for (const std::string_view kind : LabelsOf<ProblemKind>({kOther}))
    warnings_[kind] = &metrics.ForWarning(std::string(kind));
  for (const std::string_view kind :
       LabelsOf<ProblemKind>({kOther, api::kMalformed, api::kIllegalMove, api::kImpossibleBoard}))
    errors_[kind] = &metrics.ForError(std::string(kind));
}

void Recorder::Started(const Request& request) const { SeriesOf(request).method.started.Increment(); }

void Recorder::Answered(const Request& request, const msg::Request& message,
                        const msg::Response& response) const {
  std::optional<SearchReport> search;
  std::visit(
      [&](const auto& reply) {
        if constexpr (requires { reply.warnings; }) Count(reply.warnings);
        if constexpr (requires { reply.problems; }) Count(reply.problems);
        if constexpr (requires { reply.stats; })
          Count(search.emplace(SearchReport{LevelLabel(message), *reply.stats}));
      },
      response);
  Ended(request, api::Code::kOk, search ? &*search : nullptr);
}

void Recorder::Failed(const Request& request, const api::Error& error) const {
  if (error.code == api::Code::kInvalidArgument) CountKind(errors_, error.kind);
  Ended(request, error.code, nullptr);
}

const Recorder::Series& Recorder::SeriesOf(const Request& request) const {
  return series_[static_cast<int>(request.transport)][request.method - msg::kMethods.data()];
}

void Recorder::Count(const std::vector<msg::Problem>& problems) const {
  for (const msg::Problem& problem : problems) {
    CountKind(problem.severity == sequence::Severity::kError ? errors_ : warnings_,
              InfoOf(*problem.kind).label);
  }
}

void Recorder::Count(const SearchReport& search) const {
  const SearchMetrics& metrics = searches_.at(search.level);
  metrics.seconds.Observe(search.stats.elapsed_micros / 1e6);
  metrics.nodes.Observe(search.stats.nodes);
  metrics.depth.Observe(search.stats.depth);
  if (search.stats.cut_short) metrics.cut_short.Increment();
}

void Recorder::Ended(const Request& request, api::Code code, const SearchReport* search) const {
  const double seconds = SecondsOf(Clock::now() - request.arrival);
  const Series& series = SeriesOf(request);
  series.handled[IndexOf(code)]->Increment();
  series.method.seconds.Observe(seconds);

  Severity severity = access_log_ ? Severity::kInfo : Severity::kDebug;
  if (code == api::Code::kInternal) severity = Severity::kError;
  if (!IsLogged(severity)) return;
  LogLine line(severity, "call");
  line.With("door", NameOf(request.transport))
      .With("method", request.method->path)
      .With("code", kCodes[IndexOf(code)].label)
      .With("micros", std::round(seconds * 1e6))
      .With("peer", request.caller.peer)
      .With("request_id", request.caller.request_id)
      .With("traceparent", request.caller.traceparent);
  if (search != nullptr) {
    line.With("search_level", search->level)
        .With("nodes", search->stats.nodes)
        .With("depth", search->stats.depth);
  }
}

}  // namespace sequence::service
