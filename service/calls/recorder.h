#pragma once

#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "service/calls/request.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

// Counts and logs calls. It never reads a card or an error's text, which may quote a hand.
class Recorder {
 public:
  Recorder(Metrics& metrics, bool access_log);

  void Started(const Request& request) const;
  void Answered(const Request& request, const api::Request& message, const api::Response& response) const;
  void Failed(const Request& request, const api::Error& error) const;

 private:
  struct MethodSeries {
    prometheus::Counter& started;
    prometheus::Histogram& seconds;
    std::map<api::Code, prometheus::Counter*> handled;
  };
  struct SearchSeries {
    prometheus::Histogram& seconds;
    prometheus::Histogram& nodes;
    prometheus::Histogram& depth;
    prometheus::Counter& cut_short;
  };
  struct SearchReport {
    std::string_view level;
    const msg::SearchStats& stats;
  };

  const MethodSeries& SeriesOf(const Request& request) const;
  void Count(const std::vector<msg::Problem>& problems) const;
  void Count(const SearchReport& search) const;
  void Ended(const Request& request, api::Code code, const SearchReport* search) const;

  const bool access_log_;
  std::array<std::vector<MethodSeries>, 2> series_;  // by transport, then method
  std::map<std::string_view, SearchSeries> searches_;
  std::map<std::string_view, prometheus::Counter*> warnings_;
  std::map<std::string_view, prometheus::Counter*> errors_;
  std::map<std::string_view, prometheus::Counter*> shed_;
};

}  // namespace sequence::service
