#include "service/calls/recorder.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "engine/api/reading/read_options.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

// Labels of searches, beside those of the levels.
constexpr std::string_view kCustom = "custom";
constexpr std::string_view kStrength = "strength";
constexpr std::string_view kReview = "review";
constexpr std::string_view kGameReview = "game_review";
constexpr std::string_view kPlay = "play";
// The label of a kind of problem that has none of its own.
constexpr std::string_view kOther = "other";

const char* NameOf(Transport transport) { return transport == Transport::kGrpc ? "grpc" : "http"; }

template <typename Enum>
std::vector<std::string_view> LabelsOf(std::vector<std::string_view> labels) {
  for (const EnumValue<Enum>& value : EnumInfo<Enum>::kValues) labels.push_back(value.label);
  return labels;
}

std::string_view LevelLabel(const api::Request& message) {
  if (std::holds_alternative<msg::ReviewMoveRequest>(message)) return kReview;
  if (std::holds_alternative<msg::ReviewGameRequest>(message)) return kGameReview;
  if (std::holds_alternative<msg::PlayRequest>(message)) return kPlay;
  const auto* request = std::get_if<msg::ChooseMoveRequest>(&message);
  if (request == nullptr || api::OverridesLevel(request->search)) return kCustom;
  return request->strength ? kStrength : InfoOf(request->level.value_or(Options().level)).label;
}

bool IsTraceparent(std::string_view header) {
  constexpr std::string_view kShape = "xx-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx-xx";
  const auto fits = [](char c, char shape) { return shape == 'x' ? absl::ascii_isxdigit(c) : c == shape; };
  return std::ranges::equal(header, kShape, fits);
}

void CountKind(const std::map<std::string_view, prometheus::Counter*>& counters, std::string_view kind) {
  counters.at(counters.contains(kind) ? kind : kOther)->Increment();
}

}  // namespace

Recorder::Recorder(Metrics& metrics, bool access_log) : access_log_(access_log) {
  for (const Transport transport : {Transport::kGrpc, Transport::kHttp}) {
    for (const api::Method& method : api::kMethods) {
      Metrics::Labels labels = {{"door", NameOf(transport)},
                                {"grpc_type", "unary"},
                                {"grpc_service", std::string(method.service)},
                                {"grpc_method", std::string(method.name)}};
      MethodSeries series = {metrics.Counter("grpc_server_started_total", "Calls received.", labels),
                             metrics.Histogram("grpc_server_handling_seconds",
                                               "Time from a call's arrival to its reply.", labels)};
      for (const api::CodeNames& names : api::kCodes) {
        // Those two are for requests that never become calls.
        if (names.code == api::Code::kNotFound || names.code == api::Code::kPermissionDenied) continue;
        labels["grpc_code"] = names.label;
        series.handled[names.code] =
            &metrics.Counter("grpc_server_handled_total", "Calls ended, by status code.", labels);
      }
      series_[static_cast<int>(transport)].push_back(series);
    }
  }
  for (const std::string_view level : LabelsOf<Level>({kCustom, kStrength, kReview, kGameReview, kPlay})) {
    const Metrics::Labels labels = {{"level", std::string(level)}};
    searches_.emplace(
        level,
        SearchSeries{
            metrics.Histogram("sequence_search_seconds", "Time that a worker spent on a search.", labels),
            metrics.Histogram("sequence_search_nodes", "Nodes that a search visited.", labels,
                              {30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6}),
            metrics.Histogram("sequence_search_depth", "The last depth that a search finished, in plies.",
                              labels, {1, 2, 3, 4, 5, 6, 7, 8}),
            metrics.Counter("sequence_cut_short_total", "Moves from a search that the clock stopped.",
                            labels)});
  }
  const auto counters = [&](const char* name, const char* help, const char* label,
                            const std::vector<std::string_view>& values) {
    std::map<std::string_view, prometheus::Counter*> by_value;
    for (const std::string_view value : values)
      by_value[value] = &metrics.Counter(name, help, {{label, std::string(value)}});
    return by_value;
  };
  warnings_ = counters("sequence_warnings_total", "Warnings about callers' positions.", "kind",
                       LabelsOf<ProblemKind>({kOther}));
  errors_ =
      counters("sequence_errors_total", "Errors found in callers' requests.", "kind",
               LabelsOf<ProblemKind>({kOther, api::kMalformed, api::kIllegalMove, api::kImpossibleBoard}));
  shed_ = counters("sequence_shed_total", "Calls refused with UNAVAILABLE.", "reason",
                   {"quick_lane_full", "slow_lane_full", "overdue", "stalled", "draining"});
}

void Recorder::Started(const Request& request) const { SeriesOf(request).started.Increment(); }

void Recorder::Answered(const Request& request, const api::Request& message,
                        const api::Response& response) const {
  std::optional<SearchReport> search;
  std::visit(
      [&](const auto& reply) {
        if constexpr (requires { reply.warnings; }) Count(reply.warnings);
        if constexpr (requires { reply.problems; }) Count(reply.problems);
        if constexpr (requires { reply.stats; })
          Count(search.emplace(SearchReport{LevelLabel(message), reply.stats}));
      },
      response);
  Ended(request, api::Code::kOk, search ? &*search : nullptr);
}

void Recorder::Failed(const Request& request, const api::Error& error) const {
  if (error.code == api::Code::kInvalidArgument) CountKind(errors_, error.kind);
  if (error.code == api::Code::kUnavailable) shed_.at(error.kind)->Increment();
  Ended(request, error.code, nullptr);
}

const Recorder::MethodSeries& Recorder::SeriesOf(const Request& request) const {
  return series_[static_cast<int>(request.transport)][request.method - api::kMethods.data()];
}

void Recorder::Count(const std::vector<msg::Problem>& problems) const {
  for (const msg::Problem& problem : problems) {
    CountKind(problem.severity == sequence::Severity::kError ? errors_ : warnings_,
              InfoOf(*problem.kind).label);
  }
}

void Recorder::Count(const SearchReport& search) const {
  const SearchSeries& metrics = searches_.at(search.level);
  metrics.seconds.Observe(search.stats.elapsed_micros / 1e6);
  metrics.nodes.Observe(search.stats.nodes);
  metrics.depth.Observe(search.stats.depth);
  if (search.stats.cut_short) metrics.cut_short.Increment();
}

void Recorder::Ended(const Request& request, api::Code code, const SearchReport* search) const {
  const double seconds = SecondsOf(Clock::now() - request.arrival);
  const MethodSeries& series = SeriesOf(request);
  series.handled.at(code)->Increment();
  series.seconds.Observe(seconds);

  Severity severity = access_log_ ? Severity::kInfo : Severity::kDebug;
  if (code == api::Code::kInternal) severity = Severity::kError;
  if (!IsLogged(severity)) return;
  LogLine line(severity, "call");
  line.With("door", NameOf(request.transport))
      .With("method", request.method->path)
      .With("code", api::NamesOf(code).label)
      .With("micros", std::round(seconds * 1e6))
      .With("peer", request.peer)
      .With("request_id", request.request_id)
      .With("traceparent", IsTraceparent(request.traceparent) ? request.traceparent : "");
  if (search != nullptr) {
    line.With("search_level", search->level)
        .With("nodes", search->stats.nodes)
        .With("depth", search->stats.depth);
  }
}

}  // namespace sequence::service
