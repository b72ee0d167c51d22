#include "engine/player/open_lines.h"

#include <utility>

#include "engine/rules/sequences.h"

namespace sequence {

OpenLines::OpenLines(const Rules& rules, const View& view) : rules_(rules), view_(view) {
  for (Team team = 0; team < view.position.teams; ++team)
    barred_[team] = LinesBarredTo(rules, view.position, team);
}

MoveLines OpenLines::Of(const Move& move) const {
  const Position& position = view_.position;
  const Team mover = position.to_move;
  MoveLines lines;
  if (move.kind == MoveKind::kRemove) {
    const Team owner = position.OwnerOf(move.cell);
    const LineSet broken = position.sequences[owner] & rules_.board().LineSetThrough(move.cell);
    lines.blocks = broken.empty() ? Fullest(owner, move.cell)
                                  : OpenLine{owner, broken.First(), rules_.board().line_length()};
  } else if (move.kind == MoveKind::kPlace) {
    lines.builds = Fullest(mover, move.cell, /*placed=*/1);
    if (!move.sequences.empty()) lines.builds.line = move.sequences.First();
    const auto urgency = [&](const OpenLine& open) {
      return std::pair(open.chips, open.chips == 0 ? 0 : -SequencesNeeded(rules_, position, open.team));
    };
    for (Team rival = position.After(mover); rival != mover; rival = position.After(rival)) {
      const OpenLine open = Fullest(rival, move.cell);
      if (urgency(open) > urgency(lines.blocks)) lines.blocks = open;
    }
  }
  if (lines.builds.chips < 2) lines.builds = {};
  if (lines.blocks.chips < 2) lines.blocks = {};
  return lines;
}

int OpenLines::CountThrough(Cell cell) const {
  int count = 0;
  for (const Line line : rules_.board().LinesThrough(cell)) {
    bool open = false;
    for (Team team = 0; team < view_.position.teams; ++team) open |= IsOpenTo(team, line, cell);
    count += open ? 1 : 0;
  }
  return count;
}

// Another team's chip on `cell` itself is not in the way.
inline bool OpenLines::IsOpenTo(Team team, Line line, Cell cell) const {
  const CellSet in_the_way = view_.position.Taken() - view_.position.chips[team] - CellSet{cell};
  return !rules_.board().CellSetOf(line).Intersects(in_the_way) && !barred_[team].Has(line);
}

OpenLine OpenLines::Fullest(Team team, Cell cell, int placed) const {
  const CellSet own = view_.position.chips[team];
  OpenLine best;
  for (const Line line : rules_.board().LinesThrough(cell)) {
    if (!IsOpenTo(team, line, cell)) continue;
    int chips = (rules_.board().CellSetOf(line) & own).size() + placed;
    if (chips >= 2) chips += (rules_.board().CellSetOf(line) & FreeCells(rules_)).size();
    if (best.team == kNoTeam || chips > best.chips ||
        (chips >= 2 && chips == best.chips && GoneCells(line) < GoneCells(best.line))) {
      best = {team, line, chips};
    }
  }
  return best;
}

int OpenLines::GoneCells(Line line) const {
  int gone = 0;
  for (const Cell cell : rules_.board().CellSetOf(line) & EmptyCells(rules_, view_.position)) {
    const Card card = rules_.layout.CardAt(cell);
    gone += view_.unseen.Has(card) || view_.hand.Has(card) ? 0 : 1;
  }
  return gone;
}

}  // namespace sequence
