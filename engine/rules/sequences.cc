#include "engine/rules/sequences.h"

#include <cassert>

namespace sequence {
namespace {

using Ways = StaticVector<LineSet, kMaxWaysToLock>;

// The lines that a chip of `team` on `cell` completes, each of which alone could be a sequence.
LineSet LinesFinishedAt(const Rules& rules, const Position& position, Team team, Cell cell) {
  CellSet owned = position.chips[team] | FreeCells(rules);
  owned.Add(cell);
  LineSet finished;
  for (const Line line : rules.board().LinesThrough(cell)) {
    if (owned.Contains(rules.board().CellSetOf(line)) && Fits(rules, line, position.sequences[team]))
      finished.Add(line);
  }
  return finished;
}

// Takes each line that fits, lowest first. Of lines through one chip this takes as many as can be taken. Each
// sharing lets one of them fit, or one in each direction, or all; or, as printed, also the two ends of the
// longest run, and the lower end is the lowest line.
LineSet TakeLowest(const Rules& rules, const LineSet& lines, LineSet taken) {
  for (const Line line : lines) {
    if (Fits(rules, line, taken)) taken.Add(line);
  }
  return taken;
}

// Adds, in ascending order, every way to extend `taken` by `wanted` more of `lines`.
void CollectWays(const Rules& rules, LineSet lines, const LineSet& taken, int wanted, Ways& ways) {
  if (wanted == 0) {
    ways.push_back(taken);
    return;
  }
  while (ways.size() < kMaxWaysToLock && TakeLowest(rules, lines, {}).size() >= wanted) {
    const Line line = lines.First();
    lines.Remove(line);
    CollectWays(rules, lines - rules.board().LinesClashingWith(rules.sharing, line), taken | LineSet{line},
                wanted - 1, ways);
  }
}

// Whether `wanted` of the lines can be sequences together.
bool HasRoomFor(const Rules& rules, LineSet lines, int wanted) {
  if (wanted <= 0) return true;
  while (!lines.empty()) {
    const Line line = lines.First();
    lines.Remove(line);
    if (HasRoomFor(rules, lines - rules.board().LinesClashingWith(rules.sharing, line), wanted - 1))
      return true;
  }
  return false;
}

}  // namespace

LineSet LinesBarredTo(const Rules& rules, const Position& position, Team team) {
  LineSet barred = rules.board().LinesTouching(rules.board().corners() - FreeCells(rules));
  for (const Line sequence : position.sequences[team])
    barred |= rules.board().LinesClashingWith(rules.sharing, sequence);
  return barred;
}

LineSet DeadLines(const Rules& rules, const Position& position) {
  LineSet barred_to_all = LinesBarredTo(rules, position, 0);
  LineSet barred_to_owner;
  for (Team team = 0; team < position.teams; ++team) {
    const LineSet barred = LinesBarredTo(rules, position, team);
    barred_to_all &= barred;
    barred_to_owner |=
        barred & rules.board().LinesTouching(rules.board().CellsCoveredBy(position.sequences[team]) -
                                             rules.board().corners());
  }
  return barred_to_all | barred_to_owner;
}

LineSet CompleteLines(const Rules& rules, const CellSet& chips) {
  const CellSet owned = chips | FreeCells(rules);
  LineSet complete;
  for (const Line line : rules.board().LinesTouching(rules.board().Completions(owned) & owned)) {
    if (owned.Contains(rules.board().CellSetOf(line))) complete.Add(line);
  }
  return complete;
}

CellSet CellsThatCompleteLines(const Rules& rules, const Position& position) {
  return rules.board().Completions(position.chips[position.to_move] | FreeCells(rules)) &
         EmptyCells(rules, position);
}

CellSet CellsThatMakeSequences(const Rules& rules, const Position& position, Team team) {
  CellSet cells =
      rules.board().Completions(position.chips[team] | FreeCells(rules)) & EmptyCells(rules, position);
  if (position.sequences[team].empty()) return cells;
  for (const Cell cell : CellSet(cells)) {
    if (LinesFinishedAt(rules, position, team, cell).empty()) cells.Remove(cell);
  }
  return cells;
}

LineSet SequencesMadeAt(const Rules& rules, const Position& position, Cell cell) {
  const LineSet finished = LinesFinishedAt(rules, position, position.to_move, cell);
  return finished.empty() ? finished : TakeLowest(rules, finished, {});
}

Ways WaysToLock(const Rules& rules, const Position& position, Cell cell) {
  const LineSet finished = LinesFinishedAt(rules, position, position.to_move, cell);
  Ways ways;
  CollectWays(rules, finished, {}, TakeLowest(rules, finished, {}).size(), ways);
  return ways;
}

bool IsWayToLock(const Rules& rules, const Position& position, Cell cell, const LineSet& sequences) {
  const LineSet finished = LinesFinishedAt(rules, position, position.to_move, cell);
  return finished.Contains(sequences) && TakeLowest(rules, sequences, {}) == sequences &&
         sequences.size() == TakeLowest(rules, finished, {}).size();
}

bool HasRoomToWin(const Rules& rules) {
  const LineSet lines = rules.board().LinesTouching(rules.board().cells()) - LinesBarredTo(rules, {}, 0);
  return HasRoomFor(rules, lines, rules.sequences_to_win);
}

bool AnyTeamCanWin(const Rules& rules, const Position& position) {
  if (rules.breakable_sequences) return true;
  for (Team team = 0; team < position.teams; ++team) {
    const LineSet open = rules.board().LinesTouching(rules.board().card_cells()) -
                         LinesBarredTo(rules, position, team) -
                         rules.board().LinesTouching(position.locked - position.chips[team]);
    if (HasRoomFor(rules, open, SequencesNeeded(rules, position, team))) return true;
  }
  return false;
}

void Lock(const Rules& rules, Position& position, Team team, const LineSet& sequences) {
  assert((position.chips[team] | rules.board().corners()).Contains(rules.board().CellsCoveredBy(sequences)));
  position.sequences[team] |= sequences;
  position.locked |= rules.board().CellsCoveredBy(sequences) - rules.board().corners();
}

void BreakSequencesAt(const Rules& rules, Position& position, Team team, Cell cell) {
  position.locked.Remove(cell);
  const LineSet broken = position.sequences[team] & rules.board().LineSetThrough(cell);
  if (broken.empty()) return;
  position.sequences[team] -= broken;
  position.locked -= rules.board().CellsCoveredBy(broken);
  Lock(rules, position, team,
       TakeLowest(rules, CompleteLines(rules, position.chips[team]), position.sequences[team]));
}

}  // namespace sequence
