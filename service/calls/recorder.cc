#include "service/calls/recorder.h"

#include <cmath>

#include "service/api/errors.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

const char* NameOf(Door door) { return door == Door::kGrpc ? "grpc" : "http"; }

void CountKind(const std::map<std::string_view, prometheus::Counter*>& counters, std::string_view kind) {
  counters.at(counters.contains(kind) ? kind : "other")->Increment();
}

}  // namespace

Recorder::Recorder(Metrics& metrics, bool access_log) : access_log_(access_log) {
  for (const Door door : {Door::kGrpc, Door::kHttp}) {
    for (const Method& method : Methods()) {
      const MethodLabels labels = {.door = NameOf(door), .service = method.service, .method = method.name};
      Series series = {.method = metrics.ForMethod(labels)};
      for (size_t i = 0; i < kCodes.size(); ++i)
        series.handled[i] = &metrics.ForHandled(labels, kCodes[i].label);
      series_[static_cast<int>(door)].push_back(series);
    }
  }
  for (const std::string& level : LevelLabels()) searches_.emplace(level, metrics.ForSearch(level));
  for (const std::string& kind : WarningKinds()) warnings_[kind] = &metrics.ForWarning(kind);
  for (const std::string& kind : ErrorKinds()) errors_[kind] = &metrics.ForError(kind);
}

void Recorder::Started(const Request& request) const { SeriesOf(request).method.started.Increment(); }

void Recorder::Ended(const Request& request, const absl::StatusOr<Answer>& answer) const {
  const double seconds = SecondsOf(Clock::now() - request.arrival);
  const Series& series = SeriesOf(request);
  series.handled[IndexOf(answer.status().code())]->Increment();
  series.method.seconds.Observe(seconds);
  if (answer.ok()) {
    Count(*answer);
  } else if (absl::IsInvalidArgument(answer.status())) {
    CountKind(errors_, api::ErrorKind(answer.status()));
  }
  Log(request, answer, seconds);
}

bool Recorder::wants_peers() const { return access_log_ || IsLogged(Severity::kDebug); }

const Recorder::Series& Recorder::SeriesOf(const Request& request) const {
  return series_[static_cast<int>(request.door)][request.method - Methods().data()];
}

void Recorder::Count(const Answer& answer) const {
  for (const std::string_view kind : answer.warning_kinds) CountKind(warnings_, kind);
  for (const std::string_view kind : answer.error_kinds) CountKind(errors_, kind);
  if (!answer.search) return;
  const SearchMetrics& search = searches_.at(answer.search->level);
  search.seconds.Observe(answer.search->seconds);
  search.nodes.Observe(answer.search->nodes);
  search.depth.Observe(answer.search->depth);
  if (answer.search->cut_short) search.cut_short.Increment();
}

void Recorder::Log(const Request& request, const absl::StatusOr<Answer>& answer, double seconds) const {
  const CodeNames& code = kCodes[IndexOf(answer.status().code())];
  Severity severity = access_log_ ? Severity::kInfo : Severity::kDebug;
  if (code.code == absl::StatusCode::kInternal) severity = Severity::kError;
  if (!IsLogged(severity)) return;

  LogLine line(severity, "call");
  line.With("door", NameOf(request.door))
      .With("method", request.method->path)
      .With("code", code.label)
      .With("micros", std::round(seconds * 1e6))
      .With("peer", request.caller.peer)
      .With("request_id", request.caller.request_id)
      .With("traceparent", request.caller.traceparent);
  if (answer.ok() && answer->search) {
    line.With("search_level", answer->search->level)
        .With("nodes", answer->search->nodes)
        .With("depth", answer->search->depth);
  }
}

}  // namespace sequence::service
