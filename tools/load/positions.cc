#include "tools/load/positions.h"

#include <string>

#include "engine/player/choice.h"

namespace sequence::load {
namespace {

constexpr int kFirstTurn = 10;
constexpr int kLastTurn = 40;

// Jacks get suits as a real deck has them, two of each.
std::string Spell(Card card, Cards& spelt) {
  spelt.Add(card);
  if (!IsJack(card)) return NameOf(card);
  const bool first = spelt.Count(card) % 2 == 0;
  if (card == kWildJack) return first ? "JD" : "JC";
  return first ? "JS" : "JH";
}

v1::Move MessageOf(const Move& move) {
  v1::Move message;
  Cards spelt;
  if (move.card != kNoCard) message.set_card(Spell(move.card, spelt));
  if (move.cell != kNoCell) message.set_cell(move.cell);
  return message;
}

}  // namespace

v1::Position PositionOf(const Table& table) {
  const Position& board = table.position();
  v1::Position position;
  for (Team team = 0; team < board.teams; ++team) {
    v1::Team& entry = *position.add_teams();
    for (const Cell cell : board.chips[team]) entry.add_chips(cell);
    for (const Line line : board.sequences[team]) {
      const auto cells = Board::Printed().CellsOf(line);
      entry.add_sequences()->mutable_cells()->Add(cells.begin(), cells.end());
    }
  }
  position.set_to_move(board.to_move);
  position.set_players(table.players());
  position.set_exchanged(board.exchanged);
  position.set_reshuffled(table.reshuffled());
  Cards spelt;
  for (const Card card : table.hand().distinct()) {
    for (int copy = 0; copy < table.hand().Count(card); ++copy) position.add_hand(Spell(card, spelt));
  }
  for (const Card card : table.MoverView().discards) position.add_discards(Spell(card, spelt));
  return position;
}

std::vector<Turn> MidGameTurns(int count) {
  std::vector<Turn> turns;
  for (int seed = 0; std::ssize(turns) < count; ++seed) {
    Table table(PrintedRules(2), {}, seed);
    const int turn = kFirstTurn + seed % (kLastTurn - kFirstTurn + 1);
    const auto best_move = [&] { return ChooseMove(table.rules(), table.MoverView(), {}).best.move; };
    while (!table.over() && table.turns() < turn) table.Play(best_move());
    if (!table.over()) turns.push_back({PositionOf(table), MessageOf(best_move())});
  }
  return turns;
}

}  // namespace sequence::load
