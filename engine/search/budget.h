// When a search must end: its nodes are spent, or the caller says so.
#pragma once

#include <cstdint>

#include "engine/search/rating.h"

namespace sequence {

class Budget {
 public:
  Budget(int64_t limit, const ShouldStop& stop) : limit_(limit), stop_(stop) {}
  Budget(int64_t limit, ShouldStop&& stop) = delete;

  // Whether to give up, `nodes` into the search.
  bool Spent(int64_t nodes) {
    if (nodes >= next_poll_ && !cut_short_) {
      next_poll_ = nodes + kNodesPerPoll;
      cut_short_ = stop_();
    }
    return cut_short_ || nodes >= limit_;
  }

  void set_limit(int64_t limit) { limit_ = limit; }
  bool cut_short() const { return cut_short_; }

 private:
  static constexpr int kNodesPerPoll = 128;

  int64_t limit_;
  const ShouldStop& stop_;
  int64_t next_poll_ = 0;
  bool cut_short_ = false;
};

}  // namespace sequence
