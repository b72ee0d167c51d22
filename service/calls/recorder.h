#pragma once

#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "service/calls/failure.h"
#include "service/calls/request.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

// Counts and logs calls. It never reads a request's body or an error's text, which may quote a hand.
class Recorder {
 public:
  Recorder(Metrics& metrics, bool access_log);

  void Started(const Request& request) const;
  void Ended(const Request& request, const absl::StatusOr<Answer>& answer) const;

  bool wants_peers() const;

 private:
  struct Series {
    MethodMetrics method;
    std::array<prometheus::Counter*, kCodes.size()> handled;
  };

  const Series& SeriesOf(const Request& request) const;
  void Count(const Answer& answer) const;
  void Log(const Request& request, const absl::StatusOr<Answer>& answer, double seconds) const;

  const bool access_log_;
  std::array<std::vector<Series>, 2> series_;  // by door, then method
  std::map<std::string_view, SearchMetrics> searches_;
  std::map<std::string_view, prometheus::Counter*> warnings_;
  std::map<std::string_view, prometheus::Counter*> errors_;
};

}  // namespace sequence::service
