#include "engine/api/reading/inference.h"

#include <algorithm>

#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

LineSet LinesClashingWithAny(const Rules& rules, const LineSet& sequences) {
  LineSet clashing;
  for (const Line sequence : sequences) clashing |= rules.board().LinesClashingWith(rules.sharing, sequence);
  return clashing;
}

// The lowest of `lines` that fit beside each other, as far as there is room. `lines` keeps those that still
// fit.
LineSet TakeThoseThatFit(const Rules& rules, LineSet& lines, int room = kMaxLines) {
  LineSet taken;
  for (; !lines.empty() && room > 0; --room) {
    const Line line = lines.First();
    taken.Add(line);
    lines -= rules.board().LinesClashingWith(rules.sharing, line);
  }
  return taken;
}

LineSet Take(const Rules& rules, LineSet lines, int room, Inference& inference) {
  const LineSet taken = TakeThoseThatFit(rules, lines, room);
  inference.stopped_short |= !lines.empty();
  inference.sequences |= taken;
  return taken;
}

// Whether the flagged lines that were not taken only lengthen runs that were, and none of them, if it had
// been locked first, would have left another number of sequences. So six in a row are one, whichever five it
// was.
bool OnlyLengthenRuns(const Rules& rules, const LineSet& flagged, const LineSet& taken) {
  return std::ranges::all_of(flagged - taken, [&](Line line) {
    const LineSet& clashing = rules.board().LinesClashingWith(rules.sharing, line);
    LineSet others = flagged - clashing;
    return std::ranges::any_of(
               taken & clashing,
               [&](Line run) { return rules.board().DirectionOf(run) == rules.board().DirectionOf(line); }) &&
           1 + TakeThoseThatFit(rules, others).size() == taken.size();
  });
}

}  // namespace

Inference InferSequences(const Rules& rules, const CellSet& chips, const CellSet& flags,
                         const LineSet& declared, int most) {
  Inference inference;
  if (chips.size() < rules.board().line_length() - 2) return inference;
  inference.candidates = CompleteLines(rules, chips) - LinesClashingWithAny(rules, declared);
  if (inference.candidates.empty()) return inference;

  const CellSet settled = rules.board().CellsCoveredBy(declared) | rules.board().corners();
  LineSet flagged;
  for (const Line line : inference.candidates) {
    if ((flags | settled).Contains(rules.board().CellSetOf(line))) flagged.Add(line);
  }
  const int room = most - declared.size();
  const LineSet first = Take(rules, flagged, room, inference);
  const LineSet rest = inference.candidates - flagged - LinesClashingWithAny(rules, first);
  const LineSet second = Take(rules, rest, room - first.size(), inference);

  // Flags settle the matter when the lines taken account for all of them; bare chips settle nothing.
  const bool accounted_for =
      (rules.board().CellsCoveredBy(first) | settled).Contains(rules.board().CellsCoveredBy(flagged));
  inference.ambiguous = second != rest || !(accounted_for || OnlyLengthenRuns(rules, flagged, first));
  return inference;
}

}  // namespace sequence::api
