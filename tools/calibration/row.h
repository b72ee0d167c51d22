// Claims set against what happened.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/rules/random.h"
#include "tools/support/mean.h"

namespace sequence::calibration {

// Cases of one sort, at most one from a game, so that they are independent. Its numbers are probabilities.
class Row {
 public:
  explicit Row(std::string name) : name_(std::move(name)) {}

  void Add(double claimed, double happened);

  const std::string& name() const { return name_; }
  int64_t cases() const { return claimed_.count(); }
  double Claimed() const { return claimed_.Value(); }
  double Happened() const { return claimed_.Value() + error_.Value(); }
  // Of the 95% interval of their difference.
  double Margin() const { return error_.Margin(); }
  // Whether they differ by at most `tolerance` beyond the margin. A row with too few cases to tell does not.
  bool Holds(double tolerance) const;

 private:
  std::string name_;
  Mean claimed_;
  Mean error_;
};

struct Case {
  std::string row;
  double claimed;
  double happened;
};

// The rows, by name, of that many games. Threads do not change them.
std::vector<Row> Tabulate(const std::function<std::vector<Case>(Random)>& cases_of_game, int64_t games,
                          uint64_t seed, int threads);

}  // namespace sequence::calibration
