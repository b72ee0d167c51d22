// The server's metrics. Asking for a series creates it, at zero, and takes a lock: ask at the start and keep
// the result. Label values must come from the program, never from a caller.
#pragma once

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <map>
#include <string>
#include <vector>

namespace sequence::service {

class Metrics {
 public:
  using Labels = std::map<std::string, std::string>;

  prometheus::Counter& Counter(const char* name, const char* help, const Labels& labels = {});
  prometheus::Gauge& Gauge(const char* name, const char* help, const Labels& labels = {});
  // Without `buckets`, it is of seconds.
  prometheus::Histogram& Histogram(const char* name, const char* help, const Labels& labels,
                                   std::vector<double> buckets = {});

  // Those that several parts of the server share.
  prometheus::Gauge& OpenConnections(const std::string& port) {
    return Gauge("sequence_open_connections", "Connections open now.", {{"door", port}});
  }
  prometheus::Counter& DroppedConnections(const std::string& port, const std::string& reason) {
    return Counter("sequence_dropped_connections_total", "Connections that the server broke off.",
                   {{"door", port}, {"reason", reason}});
  }
  prometheus::Counter& RefusedHttp(const std::string& reason) {
    return Counter("sequence_http_refused_total", "HTTP requests turned away before they became calls.",
                   {{"reason", reason}});
  }

  // In Prometheus's text format, with the process's own metrics.
  std::string Text() const;

 private:
  // Asking for a family again gives the same one.
  prometheus::Registry registry_{prometheus::Registry::InsertBehavior::Merge};
};

}  // namespace sequence::service
