// The parameters that rows of weights share, so that a row which is seldom seen learns from its common
// relatives.
#pragma once

#include <vector>

namespace sequence::trainer {

// The kWidth weights from `row` on have `factor` times the parameters from `shared` on added to their own.
struct Tie {
  int row;
  int shared;
  float factor;
};

// Each weight has a parameter of its own, at its own index. The shared ones follow.
struct Ties {
  std::vector<Tie> all;
  // The first shared ones are a row for each family of patterns with the same chips.
  int end_of_families = 0;
  int parameters = 0;
};

const Ties& AllTies();

}  // namespace sequence::trainer
