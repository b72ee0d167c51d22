#include "tools/load/report.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace sequence::load {
namespace {

struct Row {
  std::string code;
  size_t calls;
  double rate, p50, p90, p99, max;
};

std::vector<Row> RowsOf(Report& report) {
  std::vector<Row> rows;
  for (auto& [code, latencies] : report.latencies) {
    std::vector<float>& sorted = latencies;
    std::ranges::sort(sorted);
    const auto calls = static_cast<double>(sorted.size());
    const auto at = [&](double share) { return sorted[static_cast<size_t>(std::ceil(share * calls)) - 1]; };
    rows.push_back({absl::StatusCodeToString(code), sorted.size(), calls / report.seconds, at(0.5), at(0.9),
                    at(0.99), at(1)});
  }
  return rows;
}

}  // namespace

std::string AsTable(Report report) {
  std::string text = absl::StrFormat("%-20s %10s %10s %9s %9s %9s %9s\n", "status", "calls", "a second",
                                     "p50 ms", "p90 ms", "p99 ms", "max ms");
  for (const Row& row : RowsOf(report)) {
    absl::StrAppendFormat(&text, "%-20s %10d %10.1f %9.3f %9.3f %9.3f %9.3f\n", row.code, row.calls, row.rate,
                          row.p50, row.p90, row.p99, row.max);
  }
  absl::StrAppendFormat(&text, "%.1f s; %d moves were cut short\n", report.seconds, report.cut_short);
  for (const auto& [code, message] : report.first_messages) {
    absl::StrAppendFormat(&text, "first %s: %s\n", absl::StatusCodeToString(code), message);
  }
  return text;
}

std::string AsJson(Report report) {
  const auto write = [](std::string* out, const Row& row) {
    absl::StrAppendFormat(out,
                          R"("%s": {"calls": %d, "rate": %g, "p50": %g, "p90": %g, "p99": %g, "max": %g})",
                          row.code, row.calls, row.rate, row.p50, row.p90, row.p99, row.max);
  };
  return absl::StrFormat("{\"seconds\": %g, \"cut_short\": %d, \"codes\": {%s}}\n", report.seconds,
                         report.cut_short, absl::StrJoin(RowsOf(report), ", ", write));
}

}  // namespace sequence::load
