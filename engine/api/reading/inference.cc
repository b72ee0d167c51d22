#include "engine/api/reading/inference.h"

#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

LineSet LinesClashingWithAny(Sharing sharing, const LineSet& sequences) {
  LineSet clashing;
  for (const Line sequence : sequences) clashing |= LinesClashingWith(sharing, sequence);
  return clashing;
}

// Takes the lowest of `lines` that fit beside each other, while there is room.
LineSet Take(Sharing sharing, LineSet lines, int room, Inference& inference) {
  LineSet taken;
  for (; !lines.empty() && room > 0; --room) {
    const Line line = lines.First();
    taken.Add(line);
    lines -= LinesClashingWith(sharing, line);
  }
  inference.stopped_short |= !lines.empty();
  inference.sequences |= taken;
  return taken;
}

}  // namespace

Inference InferSequences(const Rules& rules, const CellSet& chips, const CellSet& flags,
                         const LineSet& declared, int most) {
  const Sharing sharing = rules.sharing;
  Inference inference;
  if (chips.size() < kLineLength - 1) return inference;
  inference.candidates = CompleteLines(rules, chips) - LinesClashingWithAny(sharing, declared);
  if (inference.candidates.empty()) return inference;

  const CellSet settled = CellsCoveredBy(declared) | kCorners;
  LineSet flagged;
  for (const Line line : inference.candidates) {
    if ((flags | settled).Contains(CellSetOf(line))) flagged.Add(line);
  }
  const int room = most - declared.size();
  const LineSet first = Take(sharing, flagged, room, inference);
  const LineSet rest = inference.candidates - flagged - LinesClashingWithAny(sharing, first);
  const LineSet second = Take(sharing, rest, room - first.size(), inference);

  // Flags settle the matter when the lines taken account for all of them; bare chips settle nothing.
  inference.ambiguous =
      second != rest || !(CellsCoveredBy(first) | settled).Contains(CellsCoveredBy(flagged));
  return inference;
}

}  // namespace sequence::api
