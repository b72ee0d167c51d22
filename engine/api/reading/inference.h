// Finds the sequences that a front end has on its board but did not declare.
#pragma once

#include "engine/rules/board.h"
#include "engine/rules/rules.h"

namespace sequence::api {

struct Inference {
  // In one pass: the complete lines that fit, first those within the flags, then the rest, lowest first.
  LineSet sequences;
  // The complete lines that fit beside the declared sequences: any of them could have been taken.
  LineSet candidates;
  // A line that fits was left, as the team would have had more than `most` sequences.
  bool stopped_short = false;
  // The chips and flags also allow another reading.
  bool ambiguous = false;
};

Inference InferSequences(const Rules& rules, const CellSet& chips, const CellSet& flags,
                         const LineSet& declared, int most);

}  // namespace sequence::api
