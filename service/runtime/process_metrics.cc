#include "service/runtime/process_metrics.h"

#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace sequence::service {
namespace {

const std::time_t kStartTime = std::time(nullptr);

prometheus::MetricFamily Family(const char* name, const char* help, prometheus::MetricType type,
                                double value) {
  prometheus::ClientMetric metric;
  metric.counter.value = metric.gauge.value = value;
  return {.name = name, .help = help, .type = type, .metric = {metric}};
}

double CpuSeconds() {
  timespec time{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double OpenFiles() {
  double count = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc/self/fd", error), end; !error && entry != end;
       entry.increment(error)) {
    ++count;
  }
  return count;
}

}  // namespace

std::vector<prometheus::MetricFamily> ProcessMetrics() {
  using enum prometheus::MetricType;
  double virtual_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> virtual_pages >> resident_pages;
  const auto page = static_cast<double>(sysconf(_SC_PAGESIZE));
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  return {
      Family("process_cpu_seconds_total", "CPU time used, user and system.", Counter, CpuSeconds()),
      Family("process_resident_memory_bytes", "Resident memory.", Gauge, resident_pages * page),
      Family("process_virtual_memory_bytes", "Address space in use.", Gauge, virtual_pages * page),
      Family("process_open_fds", "Open file descriptors.", Gauge, OpenFiles()),
      Family("process_max_fds", "The limit on open file descriptors.", Gauge,
             static_cast<double>(files.rlim_cur)),
      Family("process_start_time_seconds", "When the process started.", Gauge,
             static_cast<double>(kStartTime)),
  };
}

}  // namespace sequence::service
