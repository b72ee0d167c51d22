#include "engine/api/reading/read_move.h"

#include <algorithm>
#include <optional>

#include "engine/api/reading/read_teams.h"
#include "engine/api/text.h"
#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

bool NamesCell(const msg::Move& sent) { return sent.cell || sent.row || sent.column; }

Cell ReadCell(const Board& board, const msg::Move& sent, const Field& field, Problems& problems) {
  const Cell cell = sent.cell ? problems.ReadCell({"cell", -1, &field}, *sent.cell) : kNoCell;
  bool in_range = !sent.cell || cell != kNoCell;
  if (sent.row) in_range &= problems.CheckRange({"row", -1, &field}, *sent.row, 0, board.rows() - 1);
  if (sent.column)
    in_range &= problems.CheckRange({"column", -1, &field}, *sent.column, 0, board.columns() - 1);
  if (!in_range) return kNoCell;
  if (sent.cell) {
    const Cell other = CellAt(sent.row.value_or(RowOf(cell)), sent.column.value_or(ColumnOf(cell)));
    if (other == cell) return other;
    problems.AddAt({cell, other}, ProblemKind::kContradiction, {"cell", -1, &field},
                   "is {}, but row {}, column {} is cell {}; send either cell or row and column, all from 0",
                   *sent.cell, RowOf(other), ColumnOf(other), board.NumberOf(other));
  } else if (sent.row && sent.column) {
    return CellAt(*sent.row, *sent.column);
  } else if (sent.row || sent.column) {
    problems.Add(ProblemKind::kMissingField, {sent.row ? "column" : "row", -1, &field},
                 "is missing; send both row and column, or send cell");
  }
  return kNoCell;
}

MoveKind ImpliedKind(const msg::Move& sent, Card card) {
  if (NamesCell(sent)) return card == kRemovingJack ? MoveKind::kRemove : MoveKind::kPlace;
  return sent.card.empty() ? MoveKind::kPass : MoveKind::kExchange;
}

// A move must have just the parts that its kind takes.
void CheckParts(const msg::Move& sent, MoveKind kind, const Field& field, Problems& problems) {
  if (kind == MoveKind::kPass && !sent.card.empty()) {
    problems.Add(ProblemKind::kContradiction, {"card", -1, &field},
                 "is {}, but a pass plays no card; leave it out, or send another kind", Quote(sent.card));
  } else if (kind != MoveKind::kPass && sent.card.empty()) {
    problems.Add(ProblemKind::kMissingField, {"card", -1, &field}, "is missing; send the card played");
  }
  const bool on_board = kind == MoveKind::kPlace || kind == MoveKind::kRemove;
  if (on_board && !NamesCell(sent)) {
    problems.Add(ProblemKind::kMissingField, {"cell", -1, &field},
                 "is missing; a placement or a removal needs cell, or row and column");
  } else if (!on_board && NamesCell(sent)) {
    problems.Add(ProblemKind::kContradiction, {"cell", -1, &field},
                 "an exchange or a pass has no cell; leave it out, or send another kind");
  }
}

int FindInHand(const Reading& reading, Face face) {
  const Faces& faces = reading.hand.faces;
  const auto* found = std::ranges::find(faces, face);
  if (found == faces.end()) {
    found = std::ranges::find_if(
        faces, [&](Face held) { return MayBeSameCard(held, face, reading.rules.removing_jacks); });
  }
  return found == faces.end() ? -1 : static_cast<int>(found - faces.begin());
}

}  // namespace

Attempt ReadMove(const std::optional<msg::Move>& given, const Field& field, Reading& reading) {
  if (!given) {
    reading.problems.Add(ProblemKind::kMissingField, field,
                         "is missing; send the move: its card and its cell");
    return {};
  }
  return ReadMove(*given, field, reading);
}

Attempt ReadMove(const msg::Move& sent, const Field& field, Reading& reading) {
  Problems& problems = reading.problems;
  Attempt attempt = {.spelling = sent.card};
  Move& move = attempt.move;
  if (!sent.card.empty()) attempt.face = reading.labels.Read(sent.card, {"card", -1, &field}, problems);
  if (attempt.face != kNoFace) {
    move.card = CardOf(attempt.face, reading.rules.removing_jacks);
    attempt.hand_index = FindInHand(reading, attempt.face);
  }
  move.cell = ReadCell(reading.board(), sent, field, problems);
  move.kind = sent.kind.value_or(ImpliedKind(sent, move.card));
  CheckParts(sent, move.kind, field, problems);

  for (int i = 0; const msg::Line& sent_line : sent.sequences) {
    const std::optional<CellSet> cells = ReadLineCells(sent_line.cells, {"sequences", i++, &field}, problems);
    const std::optional<Line> line = cells ? LineOf(reading.board(), *cells) : std::nullopt;
    if (line && !move.sequences.Has(*line)) {
      move.sequences.Add(*line);
    } else {
      attempt.bad_sequence = true;
    }
  }
  if (problems.ok() && move.kind == MoveKind::kPlace && sent.sequences.empty()) {
    move.sequences = SequencesMadeAt(reading.rules, reading.view.position, move.cell);
  }
  return attempt;
}

}  // namespace sequence::api
