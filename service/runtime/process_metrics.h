#pragma once

#include <prometheus/metric_family.h>

#include <vector>

namespace sequence::service {

// The conventional process_* metrics, which prometheus-cpp does not supply.
std::vector<prometheus::MetricFamily> ProcessMetrics();

}  // namespace sequence::service
