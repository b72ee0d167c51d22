// What everybody at the table can see: the chips, the sequences and whose turn it is.
#pragma once

#include <array>
#include <optional>

#include "engine/rules/board.h"
#include "engine/rules/cell.h"
#include "engine/rules/rules.h"

namespace sequence {

// An index into the turn order.
using Team = int;

inline constexpr int kMaxTeams = 4;
inline constexpr int kMaxPlayers = 12;
inline constexpr Team kNoTeam = -1;

struct Position {
  int teams = 2;
  Team to_move = 0;
  // The mover has exchanged a dead card in this turn.
  bool exchanged = false;
  // Never a corner.
  std::array<CellSet, kMaxTeams> chips{};
  // The chips of any team that a removing jack may not take: those of the sequences, and any that a caller
  // flagged.
  CellSet locked;
  std::array<LineSet, kMaxTeams> sequences{};

  constexpr CellSet Taken() const { return chips[0] | chips[1] | chips[2] | chips[3]; }
  constexpr Team After(Team team) const { return team + 1 == teams ? 0 : team + 1; }
  constexpr Team Before(Team team) const { return (team == 0 ? teams : team) - 1; }
  constexpr Team OwnerOf(Cell cell) const {
    for (Team team = 0; team < teams; ++team) {
      if (chips[team].Has(cell)) return team;
    }
    return kNoTeam;
  }

  friend constexpr bool operator==(const Position&, const Position&) = default;
};

inline CellSet EmptyCells(const Rules& rules, const Position& position) {
  return rules.board().card_cells() - position.Taken();
}

inline int SequencesNeeded(const Rules& rules, const Position& position, Team team) {
  return rules.sequences_to_win - position.sequences[team].size();
}

// The first team that has enough sequences.
inline std::optional<Team> Winner(const Rules& rules, const Position& position) {
  for (Team team = 0; team < position.teams; ++team) {
    if (SequencesNeeded(rules, position, team) <= 0) return team;
  }
  return std::nullopt;
}

}  // namespace sequence
