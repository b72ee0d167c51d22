#include "engine/rules/sequences.h"

#include <array>
#include <cassert>

namespace sequence {
namespace {

using Ways = StaticVector<LineSet, kMaxWaysToLock>;

// Whether two different sequences may both have `cell`, if they have no other cell in common.
constexpr bool MayMeetAt(Sharing sharing, Line a, Line b, Cell cell) {
  if (sharing == Sharing::kCornerOnly) return kCorners.Has(cell);
  if (sharing == Sharing::kCrossing) return DirectionOf(a) != DirectionOf(b);
  return sharing != Sharing::kNone;
}

constexpr std::array<LineSet, kLines> ClashesUnder(Sharing sharing) {
  std::array<LineSet, kLines> table{};
  for (Line line = 0; line < kLines; ++line) {
    table[line].Add(line);
    if (sharing == Sharing::kAny) continue;
    LineSet met;
    for (const Cell cell : CellsOf(line)) {
      for (const Line other : LinesThrough(cell)) {
        if (met.Has(other) || !MayMeetAt(sharing, line, other, cell)) table[line].Add(other);
        met.Add(other);
      }
    }
  }
  return table;
}

template <Sharing kSharing>
// NOLINTNEXTLINE(google-readability-casting): it takes the template's argument for a cast
constexpr std::array<LineSet, kLines> kClashes = ClashesUnder(kSharing);

// The lines that a chip of `team` on `cell` completes, each of which alone could be a sequence.
LineSet LinesFinishedAt(const Rules& rules, const Position& position, Team team, Cell cell) {
  CellSet owned = position.chips[team] | FreeCells(rules);
  owned.Add(cell);
  LineSet finished;
  for (const Line line : LinesThrough(cell)) {
    if (owned.Contains(CellSetOf(line)) && Fits(rules.sharing, line, position.sequences[team]))
      finished.Add(line);
  }
  return finished;
}

// Takes each line that fits, lowest first. Of lines through one chip this takes as many as can be taken. Each
// sharing lets one of them fit, or one in each direction, or all; or, as printed, also the two ends of nine
// in a row, and the lower end is the lowest line.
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

// Whether `wanted` of the lines can be sequences together.
bool HasRoomFor(Sharing sharing, LineSet lines, int wanted) {
  if (wanted <= 0) return true;
  while (!lines.empty()) {
    const Line line = lines.First();
    lines.Remove(line);
    if (HasRoomFor(sharing, lines - LinesClashingWith(sharing, line), wanted - 1)) return true;
  }
  return false;
}

// The cells whose line has its four other cells in `owned`, for all lines at once whose cells are kStep
// apart.
template <int kStep>
CellSet CompletionsAlong(const CellSet& owned) {
  static constexpr CellSet kFirstCells = [] {
    CellSet cells;
    for (Line line = 0; line < kLines; ++line) {
      if (CellsOf(line)[1] - CellsOf(line)[0] == kStep) cells.Add(CellsOf(line)[0]);
    }
    return cells;
  }();
  const auto has = [&](int place) { return kFirstCells & (owned >> (place * kStep)); };
  const CellSet first_two = has(0) & has(1);
  const CellSet last_two = has(3) & has(4);
  return (has(1) & has(2) & last_two) | (has(0) & has(2) & last_two) << kStep |
         (first_two & last_two) << 2 * kStep | (first_two & has(2) & has(4)) << 3 * kStep |
         (first_two & has(2) & has(3)) << 4 * kStep;
}

CellSet Completions(const CellSet& owned) {
  return CompletionsAlong<1>(owned) | CompletionsAlong<kSide - 1>(owned) | CompletionsAlong<kSide>(owned) |
         CompletionsAlong<kSide + 1>(owned);
}

}  // namespace

const LineSet& LinesClashingWith(Sharing sharing, Line sequence) {
  switch (sharing) {
    case Sharing::kOneCell:
      break;
    case Sharing::kCornerOnly:
      return kClashes<Sharing::kCornerOnly>[sequence];
    case Sharing::kCrossing:
      return kClashes<Sharing::kCrossing>[sequence];
    case Sharing::kNone:
      return kClashes<Sharing::kNone>[sequence];
    case Sharing::kAny:
      return kClashes<Sharing::kAny>[sequence];
  }
  return kClashes<Sharing::kOneCell>[sequence];
}

LineSet LinesBarredTo(const Rules& rules, const Position& position, Team team) {
  LineSet barred = LinesTouching(kCorners - FreeCells(rules));
  for (const Line sequence : position.sequences[team]) barred |= LinesClashingWith(rules.sharing, sequence);
  return barred;
}

LineSet DeadLines(const Rules& rules, const Position& position) {
  LineSet barred_to_all = LinesBarredTo(rules, position, 0);
  LineSet barred_to_owner;
  for (Team team = 0; team < position.teams; ++team) {
    const LineSet barred = LinesBarredTo(rules, position, team);
    barred_to_all &= barred;
    barred_to_owner |= barred & LinesTouching(CellsCoveredBy(position.sequences[team]) - kCorners);
  }
  return barred_to_all | barred_to_owner;
}

LineSet CompleteLines(const Rules& rules, const CellSet& chips) {
  const CellSet owned = chips | FreeCells(rules);
  LineSet complete;
  for (const Line line : LinesTouching(Completions(owned) & owned)) {
    if (owned.Contains(CellSetOf(line))) complete.Add(line);
  }
  return complete;
}

CellSet CellsThatCompleteLines(const Rules& rules, const Position& position) {
  return Completions(position.chips[position.to_move] | FreeCells(rules)) & position.Empty();
}

CellSet CellsThatMakeSequences(const Rules& rules, const Position& position, Team team) {
  CellSet cells = Completions(position.chips[team] | FreeCells(rules)) & position.Empty();
  if (position.sequences[team].empty()) return cells;
  for (const Cell cell : CellSet(cells)) {
    if (LinesFinishedAt(rules, position, team, cell).empty()) cells.Remove(cell);
  }
  return cells;
}

LineSet SequencesMadeAt(const Rules& rules, const Position& position, Cell cell) {
  const LineSet finished = LinesFinishedAt(rules, position, position.to_move, cell);
  return finished.empty() ? finished : TakeLowest(rules.sharing, finished, {});
}

Ways WaysToLock(const Rules& rules, const Position& position, Cell cell) {
  const LineSet finished = LinesFinishedAt(rules, position, position.to_move, cell);
  Ways ways;
  CollectWays(rules.sharing, finished, {}, TakeLowest(rules.sharing, finished, {}).size(), ways);
  return ways;
}

bool IsWayToLock(const Rules& rules, const Position& position, Cell cell, const LineSet& sequences) {
  const LineSet finished = LinesFinishedAt(rules, position, position.to_move, cell);
  return finished.Contains(sequences) && TakeLowest(rules.sharing, sequences, {}) == sequences &&
         sequences.size() == TakeLowest(rules.sharing, finished, {}).size();
}

bool AnyTeamCanWin(const Rules& rules, const Position& position) {
  if (rules.breakable_sequences) return true;
  for (Team team = 0; team < position.teams; ++team) {
    const LineSet open = LinesTouching(kCardCells) - LinesBarredTo(rules, position, team) -
                         LinesTouching(position.locked - position.chips[team]);
    if (HasRoomFor(rules.sharing, open, SequencesNeeded(rules, position, team))) return true;
  }
  return false;
}

void Lock(Position& position, Team team, const LineSet& sequences) {
  assert((position.chips[team] | kCorners).Contains(CellsCoveredBy(sequences)));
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
       TakeLowest(rules.sharing, CompleteLines(rules, position.chips[team]), position.sequences[team]));
}

}  // namespace sequence
