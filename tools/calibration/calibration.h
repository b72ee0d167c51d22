// Holds the chances and losses of HARD's reviews against what then happens.
//
// A person plays one team and HARD the others. From some of the person's moves HARD plays every seat to the
// end, with the cards that were really dealt: after the move that was played, and for a loss after the best
// one too.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/player/opponent.h"

namespace sequence::calibration {

// Cases of one sort, at most one from a game. Its numbers are probabilities.
class Row {
 public:
  explicit Row(std::string name) : name_(std::move(name)) {}

  void Add(double claimed, double happened);

  const std::string& name() const { return name_; }
  int64_t cases() const { return cases_; }
  double Claimed() const { return claimed_ / static_cast<double>(cases_); }
  double Happened() const { return happened_ / static_cast<double>(cases_); }
  // Of the 95% interval of their difference.
  double Margin() const;
  // Whether they differ by at most `tolerance` beyond the margin. A row with too few cases to tell does not.
  bool Holds(double tolerance) const;

 private:
  std::string name_;
  int64_t cases_ = 0;
  double claimed_ = 0;
  double happened_ = 0;
  double squared_differences_ = 0;
};

using Reviewer = std::function<Review(const Rules&, const View&, const Move&)>;

Review ReviewAsHard(const Rules& rules, const View& view, const Move& move);

// Half of the games are of two players. The rest have partners, three teams or house rules.
std::vector<Row> Calibrate(const Reviewer& reviewer, int64_t games, uint64_t seed, int threads);

}  // namespace sequence::calibration
