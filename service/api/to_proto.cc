#include "service/api/to_proto.h"

#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "engine/rules/sequences.h"
#include "service/api/errors.h"

namespace sequence::api {
namespace {

using google::protobuf::RepeatedField;
using google::protobuf::RepeatedPtrField;

constexpr v1::ProblemKind KindOf(reading::ProblemKind kind) { return static_cast<v1::ProblemKind>(kind); }
static_assert(KindOf(reading::ProblemKind::kOverLimit) == v1::PROBLEM_KIND_OVER_LIMIT);
static_assert(KindOf(reading::ProblemKind::kTooFewCards) == v1::PROBLEM_KIND_TOO_FEW_CARDS);

void WriteCells(const CellSet& cells, RepeatedField<int32_t>& out) {
  out.Reserve(cells.size());
  for (const Cell cell : cells) out.Add(cell);
}

void WriteLines(const LineSet& lines, RepeatedPtrField<v1::Line>& out) {
  for (const Line line : lines) WriteCells(CellSetOf(line), *out.Add()->mutable_cells());
}

}  // namespace

absl::Status ToStatus(const reading::Problems& problems) {
  std::vector<FieldViolation> violations;
  for (const reading::Problem& error : problems.errors()) violations.push_back({error.field, error.message});
  const std::string kind(v1::ProblemKind_Name(KindOf(problems.errors().front().kind)));
  return BadRequest(absl::AsciiStrToLower(absl::StripPrefix(kind, "PROBLEM_KIND_")), violations);
}

void WriteProblems(const reading::Problems& problems, RepeatedPtrField<v1::Problem>& out) {
  for (const std::vector<reading::Problem>* list : {&problems.errors(), &problems.warnings()}) {
    for (const reading::Problem& problem : *list) {
      if (out.size() == reading::kMaxProblems) return;
      v1::Problem& entry = *out.Add();
      entry.set_severity(reading::IsError(problem.kind) ? v1::SEVERITY_ERROR : v1::SEVERITY_WARNING);
      entry.set_kind(KindOf(problem.kind));
      entry.set_field(problem.field);
      entry.set_message(problem.message);
      WriteCells(problem.cells, *entry.mutable_cells());
    }
  }
}

void WriteMove(const reading::Reading& reading, const v1::Position& sent, const Move& move, int hand_index,
               v1::Move& out) {
  out.set_kind(ProtoValue<v1::MoveKind>(move.kind));
  if (hand_index >= 0) {
    out.set_card(sent.hand(hand_index));
    out.set_hand_index(hand_index);
  }
  if (move.cell == kNoCell) return;
  out.set_cell(move.cell);
  out.set_row(RowOf(move.cell));
  out.set_column(ColumnOf(move.cell));
  if (move.sequences.empty()) return;
  WriteLines(move.sequences, *out.mutable_sequences());
  const auto ways = WaysToLock(reading.rules, reading.view.position, move.cell);
  if (ways.size() == 1) return;
  for (const LineSet& way : ways) WriteLines(way, *out.add_sequence_choices()->mutable_sequences());
}

void WritePosition(const reading::Reading& reading, const v1::Position& sent, const Position& position,
                   v1::Position& out) {
  for (Team team = 0; team < position.teams; ++team) {
    v1::Team& entry = *out.add_teams();
    if (team < sent.teams_size()) entry.set_name(sent.teams(team).name());
    WriteCells(position.chips[team], *entry.mutable_chips());
    WriteLines(position.sequences[team], *entry.mutable_sequences());
    WriteCells(position.locked & position.chips[team], *entry.mutable_locked());
  }
  out.set_to_move(position.to_move);
  out.set_players(reading.view.players);
  out.mutable_discards()->Add(sent.discards().begin() + reading.dropped_discards, sent.discards().end());
  out.set_reshuffled(sent.reshuffled());
  out.set_exchanged(position.exchanged);
}

}  // namespace sequence::api
