// Counts the nodes of one search, and says when it must end: they are spent, or the caller says so.
#pragma once

#include <cstdint>

#include "engine/search/rating.h"

namespace sequence {

class Budget {
 public:
  Budget(int64_t limit, const ShouldStop& stop) : limit_(limit), stop_(stop) {}
  Budget(int64_t limit, ShouldStop&& stop) = delete;

  // Whether the search may go on, for up to that many nodes.
  bool Allows(int64_t nodes) {
    if (spent_ >= next_poll_ && !cut_short_) {
      next_poll_ = spent_ + kNodesPerPoll;
      cut_short_ = stop_();
    }
    return !cut_short_ && spent_ + nodes <= limit_;
  }
  void Spend(int64_t nodes) { spent_ += nodes; }
  void Grant(int64_t nodes) { limit_ += nodes; }

  int64_t spent() const { return spent_; }
  bool cut_short() const { return cut_short_; }

 private:
  static constexpr int kNodesPerPoll = 128;

  int64_t limit_;
  const ShouldStop& stop_;
  int64_t spent_ = 0;
  int64_t next_poll_ = 0;
  bool cut_short_ = false;
};

}  // namespace sequence
