#include "engine/api/handlers/replies.h"

#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

std::vector<msg::Line> WriteLines(const LineSet& lines) {
  std::vector<msg::Line> written;
  for (const Line line : lines) written.push_back({ListCells(CellSetOf(line))});
  return written;
}

}  // namespace

msg::Move WriteMove(const Reading& reading, const Move& move, int hand_index) {
  msg::Move written = {.kind = move.kind};
  if (hand_index >= 0) {
    written.card = reading.sent->hand[hand_index];
    written.hand_index = hand_index;
  }
  if (move.cell == kNoCell) return written;
  written.cell = move.cell;
  written.row = RowOf(move.cell);
  written.column = ColumnOf(move.cell);
  if (move.sequences.empty()) return written;
  written.sequences = WriteLines(move.sequences);
  if (const auto ways = WaysToLock(reading.rules, reading.view.position, move.cell); ways.size() > 1) {
    for (const LineSet& way : ways) written.sequence_choices.push_back({WriteLines(way)});
  }
  return written;
}

msg::Position WritePosition(const Reading& reading, const Position& position) {
  const msg::Position& sent = *reading.sent;
  msg::Position written = {
      .to_move = position.to_move,
      .players = reading.view.players,
      .discards = {sent.discards.begin() + reading.dropped_discards, sent.discards.end()},
      .reshuffled = sent.reshuffled,
      .exchanged = position.exchanged};
  for (Team team = 0; team < position.teams; ++team) {
    written.teams.push_back({.name = team < std::ssize(sent.teams) ? sent.teams[team].name : "",
                             .chips = ListCells(position.chips[team]),
                             .sequences = WriteLines(position.sequences[team]),
                             .locked = ListCells(position.locked & position.chips[team])});
  }
  return written;
}

}  // namespace sequence::api
