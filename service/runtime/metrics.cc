#include "service/runtime/metrics.h"

#include <prometheus/text_serializer.h>

#include <array>
#include <map>
#include <utility>
#include <vector>

#include "service/runtime/process_metrics.h"

namespace sequence::service {
namespace {

using Buckets = prometheus::Histogram::BucketBoundaries;
using Labels = std::map<std::string, std::string>;

// A quick move takes tens of microseconds, so the usual buckets, from 5 ms up, would show nothing.
Buckets SecondsBuckets() {
  return {0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01,
          0.025,   0.05,   0.1,     0.25,   0.5,   1,      2.5,   10};
}

Labels LabelsOf(const MethodLabels& labels) {
  return {{"door", labels.port},
          {"grpc_type", "unary"},
          {"grpc_service", labels.service},
          {"grpc_method", labels.method}};
}

}  // namespace

Metrics::Metrics(const std::string& version) {
  Gauges("sequence_build_info", "Always 1; the label gives the version.").Add({{"version", version}}).Set(1);
  auto& shed = Counters("sequence_shed_total", "Calls refused with UNAVAILABLE.");
  // In the order of Refusal.
  const std::array reasons = {"quick_lane_full", "slow_lane_full", "large_lane_full",
                              "overdue",         "stalled",        "draining"};
  for (const char* reason : reasons) shed_.push_back(&shed.Add({{"reason", reason}}));
}

MethodMetrics Metrics::ForMethod(const MethodLabels& labels) {
  return {.started = Counters("grpc_server_started_total", "Calls received.").Add(LabelsOf(labels)),
          .seconds = Histograms("grpc_server_handling_seconds", "Time from a call's arrival to its reply.")
                         .Add(LabelsOf(labels), SecondsBuckets())};
}

prometheus::Counter& Metrics::ForHandled(const MethodLabels& labels, const std::string& code) {
  Labels all = LabelsOf(labels);
  all["grpc_code"] = code;
  return Counters("grpc_server_handled_total", "Calls ended, by status code.").Add(all);
}

LaneMetrics Metrics::ForLane(const std::string& lane) {
  const Labels labels = {{"lane", lane}};
  return {
      .workers = Gauges("sequence_workers", "Worker threads.").Add(labels),
      .busy_workers = Gauges("sequence_busy_workers", "Workers that have a call now.").Add(labels),
      .queue_capacity = Gauges("sequence_queue_capacity", "Calls that may wait for a worker.").Add(labels),
      .queue_length = Gauges("sequence_queue_length", "Calls waiting for a worker.").Add(labels),
      .queue_wait = Histograms("sequence_queue_wait_seconds", "Time that a call waited for a worker.")
                        .Add(labels, SecondsBuckets())};
}

SearchMetrics Metrics::ForSearch(const std::string& level) {
  const Labels labels = {{"level", level}};
  return {
      .seconds = Histograms("sequence_search_seconds", "Time that a worker spent on a search.")
                     .Add(labels, SecondsBuckets()),
      .nodes = Histograms("sequence_search_nodes", "Nodes that a search visited.")
                   .Add(labels, Buckets{30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6}),
      .depth = Histograms("sequence_search_depth", "The last depth that a search finished, in plies.")
                   .Add(labels, Buckets{1, 2, 3, 4, 5, 6, 7, 8}),
      .cut_short =
          Counters("sequence_cut_short_total", "Moves from a search that the clock stopped.").Add(labels)};
}

prometheus::Counter& Metrics::ForWarning(const std::string& kind) {
  return Counters("sequence_warnings_total", "Warnings about callers' positions.").Add({{"kind", kind}});
}

prometheus::Counter& Metrics::ForError(const std::string& kind) {
  return Counters("sequence_errors_total", "Errors found in callers' requests.").Add({{"kind", kind}});
}

prometheus::Gauge& Metrics::ForOpenConnections(const std::string& port) {
  return Gauges("sequence_open_connections", "Connections open now.").Add({{"door", port}});
}

prometheus::Counter& Metrics::ForDroppedConnections(const std::string& port, const std::string& reason) {
  return Counters("sequence_dropped_connections_total", "Connections that the server broke off.")
      .Add({{"door", port}, {"reason", reason}});
}

prometheus::Counter& Metrics::ForRefusedHttp(const std::string& reason) {
  return Counters("sequence_http_refused_total", "HTTP requests turned away before they became calls.")
      .Add({{"reason", reason}});
}

prometheus::Counter& Metrics::ForReloads(const std::string& what, const std::string& result) {
  return Counters("sequence_reloads_total", "Changes seen in the key and certificate files.")
      .Add({{"what", what}, {"result", result}});
}

prometheus::Gauge& Metrics::ForCertificateExpiry() {
  return Gauges("sequence_tls_certificate_expiry_timestamp_seconds", "When the certificate in use expires.")
      .Add({});
}

prometheus::Gauge& Metrics::ForReady() {
  return Gauges("sequence_ready", "1 while the server wants traffic, 0 in a drain.").Add({});
}

std::string Metrics::Text() const {
  std::vector<prometheus::MetricFamily> families = registry_.Collect();
  for (prometheus::MetricFamily& family : ProcessMetrics()) families.push_back(std::move(family));
  return prometheus::TextSerializer().Serialize(families);
}

prometheus::Family<prometheus::Counter>& Metrics::Counters(const char* name, const char* help) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(registry_);
}

prometheus::Family<prometheus::Gauge>& Metrics::Gauges(const char* name, const char* help) {
  return prometheus::BuildGauge().Name(name).Help(help).Register(registry_);
}

prometheus::Family<prometheus::Histogram>& Metrics::Histograms(const char* name, const char* help) {
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry_);
}

}  // namespace sequence::service
