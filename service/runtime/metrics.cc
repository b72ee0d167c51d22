#include "service/runtime/metrics.h"

#include <prometheus/text_serializer.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>

namespace sequence::service {
namespace {

const std::time_t kStartTime = std::time(nullptr);

// The conventional process_* metrics, which prometheus-cpp does not supply.
void AddProcessMetrics(std::vector<prometheus::MetricFamily>& families) {
  using enum prometheus::MetricType;
  const auto add = [&](const char* name, const char* help, prometheus::MetricType type, auto value) {
    prometheus::ClientMetric metric;
    metric.counter.value = metric.gauge.value = static_cast<double>(value);
    families.push_back({.name = name, .help = help, .type = type, .metric = {metric}});
  };
  int64_t virtual_pages = 0;
  int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> virtual_pages >> resident_pages;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  std::error_code none_to_spare;
  const auto open_files =
      std::distance(std::filesystem::directory_iterator("/proc/self/fd", none_to_spare), {});

  add("process_cpu_seconds_total", "CPU time used, user and system.", Counter,
      static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  add("process_resident_memory_bytes", "Resident memory.", Gauge, resident_pages * getpagesize());
  add("process_virtual_memory_bytes", "Address space in use.", Gauge, virtual_pages * getpagesize());
  add("process_open_fds", "Open file descriptors.", Gauge, open_files);
  add("process_max_fds", "The limit on open file descriptors.", Gauge, files.rlim_cur);
  add("process_start_time_seconds", "When the process started.", Gauge, kStartTime);
}

}  // namespace

prometheus::Counter& Metrics::Counter(const char* name, const char* help, const Labels& labels) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(registry_).Add(labels);
}

prometheus::Gauge& Metrics::Gauge(const char* name, const char* help, const Labels& labels) {
  return prometheus::BuildGauge().Name(name).Help(help).Register(registry_).Add(labels);
}

prometheus::Histogram& Metrics::Histogram(const char* name, const char* help, const Labels& labels,
                                          std::vector<double> buckets) {
  // A quick move takes tens of microseconds, so the usual buckets, from 5 ms up, would show nothing.
  if (buckets.empty())
    buckets = {5e-5, 1e-4, 2.5e-4, 5e-4, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10};
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry_).Add(labels, buckets);
}

std::string Metrics::Text() const {
  std::vector<prometheus::MetricFamily> families = registry_.Collect();
  AddProcessMetrics(families);
  return prometheus::TextSerializer().Serialize(families);
}

}  // namespace sequence::service
