#include "engine/api/handlers/replies.h"

#include <utility>

#include "engine/player/explain.h"
#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

std::vector<msg::Line> WriteLines(const LineSet& lines) {
  std::vector<msg::Line> written;
  for (const Line line : lines) written.push_back({ListCells(CellSetOf(line))});
  return written;
}

std::optional<msg::OpenLine> WriteOpenLine(const OpenLine& open) {
  if (open.chips == 0) return std::nullopt;
  return msg::OpenLine{open.team, ListCells(CellSetOf(open.line)), open.chips};
}

}  // namespace

msg::Move WriteMove(const Reading& reading, const Move& move, int hand_index) {
  msg::Move written = {.kind = move.kind};
  if (hand_index >= 0) {
    written.card = reading.hand.spellings[hand_index];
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

msg::RatedMove WriteRated(const Reading& reading, const RatedMove& rated, const Attempt& played) {
  const Card card = rated.move.card;
  const int hand_index = card == played.move.card ? played.hand_index : reading.HandIndexOf(card);
  auto [reason, lines, text] = Explain(reading.rules, reading.view, rated.move);
  return {WriteMove(reading, rated.move, hand_index), rated.score, rated.win_probability, reason,
          msg::Explanation{WriteOpenLine(lines.builds), WriteOpenLine(lines.blocks), std::move(text)}};
}

msg::SearchStats WriteStats(const SearchStats& stats) {
  return {.depth = stats.depth, .nodes = static_cast<int32_t>(stats.nodes), .cut_short = stats.cut_short};
}

msg::Outcome WriteOutcome(const Rules& rules, const Position& position) {
  return {.winner = Winner(rules, position), .board_full = position.Empty().empty()};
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
