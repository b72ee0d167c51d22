#include "engine/api/handlers/replies.h"

#include <algorithm>
#include <utility>

#include "engine/player/sentences.h"
#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

std::optional<msg::OpenLine> WriteOpenLine(const Board& board, const OpenLine& open) {
  if (open.chips == 0) return std::nullopt;
  return msg::OpenLine{open.team, ListCells(board, board.CellSetOf(open.line)), open.chips};
}

// By the caller's cards and not the engine's, for which two jacks with one job are the same card.
StaticVector<int, kMaxHandSize> FirstCopiesIn(const Faces& hand) {
  StaticVector<int, kMaxHandSize> indices;
  for (int index = 0; index < std::ssize(hand); ++index) {
    if (std::ranges::find(hand, hand[index]) == &hand[index]) indices.push_back(index);
  }
  return indices;
}

}  // namespace

msg::Move WriteMove(const Reading& reading, const Move& move, int hand_index) {
  msg::Move written = {.kind = move.kind};
  if (hand_index >= 0) {
    written.card = reading.SpellingAt(hand_index);
    written.hand_index = hand_index;
  }
  if (move.cell == kNoCell) return written;
  written.cell = reading.board().NumberOf(move.cell);
  written.row = RowOf(move.cell);
  written.column = ColumnOf(move.cell);
  if (move.sequences.empty()) return written;
  written.sequences = ListLines(reading.board(), move.sequences);
  if (const auto ways = WaysToLock(reading.rules, reading.view.position, move.cell); ways.size() > 1) {
    for (const LineSet& way : ways) written.sequence_choices.push_back({ListLines(reading.board(), way)});
  }
  return written;
}

msg::RatedMove WriteRated(const Reading& reading, const RatedMove& rated, const Explanation& explanation,
                          const Attempt& played) {
  const Card card = rated.move.card;
  const int hand_index = card == played.move.card ? played.hand_index : reading.HandIndexOf(card);
  msg::RatedMove written = {WriteMove(reading, rated.move, hand_index), rated.score, rated.win_probability,
                            explanation.reason, WriteExplanation(reading.rules, explanation)};
  written.explanation.advice = AdviceOf(reading.rules, explanation.facts);
  return written;
}

msg::Explanation WriteExplanation(const Rules& rules, const Explanation& explanation) {
  msg::Explanation written = {WriteOpenLine(rules.board(), explanation.lines.builds),
                              WriteOpenLine(rules.board(), explanation.lines.blocks),
                              TextOf(rules, explanation.facts)};
  written.facts.reserve(explanation.facts.size());
  for (const auto& [kind, line] : explanation.facts)
    written.facts.push_back({kind, WriteOpenLine(rules.board(), line), IsSecret(kind)});
  return written;
}

std::vector<msg::Move> WriteLegalMoves(const Reading& reading) {
  const std::vector<Move> moves = LegalMoves(reading.rules, reading.view.position, reading.view.hand);
  std::vector<msg::Move> written;
  written.reserve(moves.size());
  const auto list = [&](Card card, int hand_index) {
    for (const Move& move : moves) {
      if (move.card == card) written.push_back(WriteMove(reading, move, hand_index));
    }
  };
  for (const int index : FirstCopiesIn(reading.hand.faces)) list(reading.CardAt(index), index);
  list(kNoCard, -1);
  return written;
}

std::vector<std::string> WriteDeadCards(const Reading& reading) {
  std::vector<std::string> dead;
  for (const int index : FirstCopiesIn(reading.hand.faces)) {
    if (IsDead(reading.rules, reading.view.position, reading.CardAt(index)))
      dead.push_back(reading.SpellingAt(index));
  }
  return dead;
}

std::vector<std::string> ListLayout(const Layout& layout, const CardLabels& labels) {
  std::vector<std::string> cards;
  for (const Cell cell : layout.board().cells())
    cards.push_back(layout.CardAt(cell) == kNoCard ? "**" : labels.NameOf(layout.CardAt(cell)));
  return cards;
}

msg::SearchStats WriteStats(const SearchStats& stats) {
  return {.depth = stats.depth, .nodes = static_cast<int32_t>(stats.nodes), .cut_short = stats.cut_short};
}

msg::Outcome WriteOutcome(const Rules& rules, const Position& position) {
  return {.winner = Winner(rules, position), .board_full = EmptyCells(rules, position).empty()};
}

msg::Outcome WriteOutcome(const Table& table) {
  msg::Outcome outcome = WriteOutcome(table.rules(), table.position());
  outcome.drawn = table.over() && !outcome.winner;
  return outcome;
}

msg::Position WriteBoard(const Reading& reading, const Position& position) {
  msg::Position written = {
      .to_move = position.to_move, .players = reading.view.players, .exchanged = position.exchanged};
  for (Team team = 0; team < position.teams; ++team) {
    written.teams.push_back({.name = std::string(reading.team_names[team]),
                             .chips = ListCells(reading.board(), position.chips[team]),
                             .sequences = ListLines(reading.board(), position.sequences[team]),
                             .locked = ListCells(reading.board(), position.locked & position.chips[team])});
  }
  return written;
}

msg::Position WritePosition(const Reading& reading, const Position& position) {
  msg::Position written = WriteBoard(reading, position);
  written.discards = {reading.sent->discards.begin() + reading.dropped_discards,
                      reading.sent->discards.end()};
  written.reshuffled = reading.sent->reshuffled;
  return written;
}

}  // namespace sequence::api
