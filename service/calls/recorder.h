#pragma once

#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "service/calls/failure.h"
#include "service/calls/request.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

// Counts and logs calls. It never reads a card or an error's text, which may quote a hand.
class Recorder {
 public:
  Recorder(Metrics& metrics, bool access_log);

  void Started(const Request& request) const;
  void Answered(const Request& request, const msg::Request& message, const msg::Response& response) const;
  void Refused(Refusal refusal) const { metrics_.Shed(refusal).Increment(); }
  void Failed(const Request& request, const api::Error& error) const;

 private:
  struct Series {
    MethodMetrics method;
    std::array<prometheus::Counter*, kCodes.size()> handled;
  };
  struct SearchReport {
    std::string_view level;
    const msg::SearchStats& stats;
  };

  const Series& SeriesOf(const Request& request) const;
  void Count(const std::vector<msg::Problem>& problems) const;
  void Count(const SearchReport& search) const;
  void Ended(const Request& request, api::Code code, const SearchReport* search) const;

  Metrics& metrics_;
  const bool access_log_;
  std::array<std::vector<Series>, 2> series_;  // by transport, then method
  std::map<std::string_view, SearchMetrics> searches_;
  std::map<std::string_view, prometheus::Counter*> warnings_;
  std::map<std::string_view, prometheus::Counter*> errors_;
};

}  // namespace sequence::service
