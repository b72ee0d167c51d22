// The mean of independent measurements, with its interval.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace sequence {

class Mean {
 public:
  void Add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }

  int64_t count() const { return count_; }
  double Value() const { return sum_ / static_cast<double>(count_); }
  // Of one measurement.
  double Deviation() const {
    return std::sqrt(std::max(squares_ / static_cast<double>(count_) - Value() * Value(), 0.0));
  }
  // Half the width of the 95% interval.
  double Margin() const {
    return 1.96 * Deviation() / std::sqrt(std::max(static_cast<double>(count_) - 1, 1.0));
  }

 private:
  int64_t count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace sequence
