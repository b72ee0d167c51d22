// Every metric of the server. A For...() function creates its series, at zero, and takes a lock: call it at
// start and keep the result. Label values must come from the program, never from a caller.
#pragma once

#include <prometheus/counter.h>
#include <prometheus/family.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <string>
#include <vector>

#include "service/runtime/job.h"

namespace sequence::service {

struct MethodLabels {
  std::string port;
  std::string service;
  std::string method;
};

struct MethodMetrics {
  prometheus::Counter& started;
  prometheus::Histogram& seconds;
};

struct LaneMetrics {
  prometheus::Gauge& workers;
  prometheus::Gauge& busy_workers;
  prometheus::Gauge& queue_capacity;
  prometheus::Gauge& queue_length;
  prometheus::Histogram& queue_wait;
};

struct SearchMetrics {
  prometheus::Histogram& seconds;
  prometheus::Histogram& nodes;
  prometheus::Histogram& depth;
  prometheus::Counter& cut_short;
};

class Metrics {
 public:
  explicit Metrics(const std::string& version);

  MethodMetrics ForMethod(const MethodLabels& labels);
  prometheus::Counter& ForHandled(const MethodLabels& labels, const std::string& code);
  LaneMetrics ForLane(const std::string& lane);
  SearchMetrics ForSearch(const std::string& level);
  prometheus::Counter& ForWarning(const std::string& kind);
  prometheus::Counter& ForError(const std::string& kind);
  prometheus::Gauge& ForOpenConnections(const std::string& port);
  prometheus::Counter& ForDroppedConnections(const std::string& port, const std::string& reason);
  prometheus::Counter& ForRefusedHttp(const std::string& reason);
  prometheus::Counter& ForReloads(const std::string& what, const std::string& result);
  prometheus::Gauge& ForCertificateExpiry();
  prometheus::Gauge& ForReady();

  prometheus::Counter& Shed(Refusal refusal) { return *shed_[static_cast<int>(refusal)]; }

  // In Prometheus's text format, with the process's own metrics.
  std::string Text() const;

 private:
  prometheus::Family<prometheus::Counter>& Counters(const char* name, const char* help);
  prometheus::Family<prometheus::Gauge>& Gauges(const char* name, const char* help);
  prometheus::Family<prometheus::Histogram>& Histograms(const char* name, const char* help);

  // Asking for a family again gives the same one.
  prometheus::Registry registry_{prometheus::Registry::InsertBehavior::Merge};
  std::vector<prometheus::Counter*> shed_;
};

}  // namespace sequence::service
