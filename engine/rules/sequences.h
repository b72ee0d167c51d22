// When a complete line becomes a sequence.
#pragma once

#include "engine/rules/board.h"
#include "engine/rules/cell.h"
#include "engine/rules/position.h"
#include "engine/rules/rules.h"
#include "engine/rules/static_vector.h"

namespace sequence {

inline constexpr int kMaxWaysToLock = 16;

// Whether `line` may be a sequence beside all of `sequences`.
inline bool Fits(const Rules& rules, Line line, const LineSet& sequences) {
  return !rules.board().LinesClashingWith(rules.sharing, line).Intersects(sequences);
}

// The lines that would be no new sequence of `team` even if it filled them: those through a blocked corner,
// and those that clash with a sequence of its own.
LineSet LinesBarredTo(const Rules& rules, const Position& position, Team team);

// The lines that are of no use to anybody while the sequences stand: barred to every team, or to a team that
// has a chip of a sequence on them.
LineSet DeadLines(const Rules& rules, const Position& position);

// The lines whose every cell is one of `chips` or free.
LineSet CompleteLines(const Rules& rules, const CellSet& chips);

// The empty cells where one more of the mover's chips would complete a line.
CellSet CellsThatCompleteLines(const Rules& rules, const Position& position);

// The empty cells where a chip of `team` would make a sequence, whoever is to move.
CellSet CellsThatMakeSequences(const Rules& rules, const Position& position, Team team);

// The sequences that the mover's chip on `cell` would make: as many as it can, on the lowest cells.
LineSet SequencesMadeAt(const Rules& rules, const Position& position, Cell cell);

// The largest sets of sequences that the mover's chip on `cell` could make, SequencesMadeAt first, up to
// kMaxWaysToLock of them. Just the empty set if it makes none.
StaticVector<LineSet, kMaxWaysToLock> WaysToLock(const Rules& rules, const Position& position, Cell cell);

// Whether `sequences` is such a set, be it past the last that WaysToLock lists.
bool IsWayToLock(const Rules& rules, const Position& position, Cell cell, const LineSet& sequences);

// Whether the empty board has room for the sequences that win.
bool HasRoomToWin(const Rules& rules);

// Whether the locked chips leave some team room for the sequences that it needs.
bool AnyTeamCanWin(const Rules& rules, const Position& position);

// Records sequences of `team` and locks their chips.
void Lock(const Rules& rules, Position& position, Team team, const LineSet& sequences);

// Ends the sequences of `team` through `cell`, whose chip has just been removed. Complete lines that then fit
// become sequences, lowest first.
void BreakSequencesAt(const Rules& rules, Position& position, Team team, Cell cell);

}  // namespace sequence
