#include "engine/rules/sequences.h"

#include <array>

namespace sequence {
namespace {

using Ways = boost::container::static_vector<LineSet, kMaxWaysToLock>;

constexpr std::array<LineSet, kLines> ClashTable(Sharing sharing) {
  std::array<LineSet, kLines> table{};
  for (Line line = 0; line < kLines; ++line) {
    LineSet met;
    for (const Cell cell : CellsOf(line)) {
      const bool may_share = sharing == Sharing::kOneCell || kCorners.Has(cell);
      table[line] |= may_share ? LineSetThrough(cell) & met : LineSetThrough(cell);
      met |= LineSetThrough(cell);
    }
  }
  return table;
}

constexpr std::array<std::array<LineSet, kLines>, 2> kClashes = {ClashTable(Sharing::kOneCell),
                                                                 ClashTable(Sharing::kCornerOnly)};

// The lines that the mover's chip on `cell` completes, each of which alone could be a sequence.
LineSet LinesFinishedAt(const Rules& rules, const Position& position, Cell cell) {
  CellSet owned = position.chips[position.to_move] | kCorners;
  owned.Add(cell);
  LineSet finished;
  for (const Line line : LinesThrough(cell)) {
    if (owned.Contains(CellSetOf(line)) && Fits(rules.sharing, line, position.sequences[position.to_move])) {
      finished.Add(line);
    }
  }
  return finished;
}

// Takes each line that fits, lowest first. Of lines through one cell this takes as many as can be taken: only
// the two ends of nine in a row fit together in one direction, and the lower end is the lowest line.
LineSet TakeLowest(Sharing sharing, const LineSet& lines, LineSet taken) {
  for (const Line line : lines) {
    if (Fits(sharing, line, taken)) taken.Add(line);
  }
  return taken;
}

// Adds, in ascending order, every way to extend `taken` by `wanted` more of `lines`.
void CollectWays(Sharing sharing, LineSet lines, const LineSet& taken, int wanted, Ways& ways) {
  if (wanted == 0) {
    ways.push_back(taken);
    return;
  }
  while (ways.size() < kMaxWaysToLock && TakeLowest(sharing, lines, {}).size() >= wanted) {
    const Line line = lines.First();
    lines.Remove(line);
    CollectWays(sharing, lines - LinesClashingWith(sharing, line), taken | LineSet{line}, wanted - 1, ways);
  }
}

}  // namespace

const LineSet& LinesClashingWith(Sharing sharing, Line sequence) {
  return kClashes[static_cast<int>(sharing)][sequence];
}

LineSet CompleteLines(const CellSet& chips) {
  const CellSet owned = chips | kCorners;
  LineSet complete;
  for (Line line = 0; line < kLines; ++line) {
    if (owned.Contains(CellSetOf(line))) complete.Add(line);
  }
  return complete;
}

CellSet CellsThatCompleteLines(const Position& position) {
  const CellSet owned = position.chips[position.to_move] | kCorners;
  CellSet cells;
  for (Line line = 0; line < kLines; ++line) {
    const CellSet missing = CellSetOf(line) - owned;
    if (missing.HasOneMember()) cells |= missing;
  }
  return cells & position.Empty();
}

LineSet SequencesMadeAt(const Rules& rules, const Position& position, Cell cell) {
  const LineSet finished = LinesFinishedAt(rules, position, cell);
  return finished.empty() ? finished : TakeLowest(rules.sharing, finished, {});
}

Ways WaysToLock(const Rules& rules, const Position& position, Cell cell) {
  const LineSet finished = LinesFinishedAt(rules, position, cell);
  Ways ways;
  CollectWays(rules.sharing, finished, {}, TakeLowest(rules.sharing, finished, {}).size(), ways);
  return ways;
}

bool IsWayToLock(const Rules& rules, const Position& position, Cell cell, const LineSet& sequences) {
  const LineSet finished = LinesFinishedAt(rules, position, cell);
  return finished.Contains(sequences) && TakeLowest(rules.sharing, sequences, {}) == sequences &&
         sequences.size() == TakeLowest(rules.sharing, finished, {}).size();
}

void Lock(Position& position, Team team, const LineSet& sequences) {
  position.sequences[team] |= sequences;
  position.locked |= CellsCoveredBy(sequences) - kCorners;
}

void BreakSequencesAt(const Rules& rules, Position& position, Team team, Cell cell) {
  position.locked.Remove(cell);
  const LineSet broken = position.sequences[team] & LineSetThrough(cell);
  if (broken.empty()) return;
  position.sequences[team] -= broken;
  position.locked -= CellsCoveredBy(broken);
  Lock(position, team,
       TakeLowest(rules.sharing, CompleteLines(position.chips[team]), position.sequences[team]));
}

}  // namespace sequence
