#include "tests/engine/support.h"

#include <string>

#include "absl/strings/str_split.h"
#include "engine/rules/sequences.h"
#include "gtest/gtest.h"
#include "tools/arena/baselines.h"

namespace sequence {

Position FromDiagram(std::string_view diagram, int teams) {
  Position position{.teams = teams};
  int row = 0;
  for (const auto text : absl::StrSplit(std::string(diagram), '\n', absl::SkipWhitespace())) {
    int column = 0;
    for (const char mark : text) {
      const size_t team = std::string_view("XOZ").find(mark);
      if (team != std::string_view::npos) position.chips[team].Add(CellAt(row, column));
      if (mark != ' ') ++column;
    }
    ++row;
  }
  for (Team team = 0; team < teams; ++team) {
    for (const Line line : CompleteLines({}, position.chips[team])) {
      if (Fits({}, line, position.sequences[team])) Lock({}, position, team, {line});
    }
  }
  return position;
}

namespace {

std::vector<Card> CardsNamed(std::string_view names) {
  std::vector<Card> cards;
  for (const auto name : absl::StrSplit(std::string(names), ' ', absl::SkipEmpty()))
    cards.push_back(name == "wild"     ? kWildJack
                    : name == "remove" ? kRemovingJack
                                       : BoardCard(name[0], name[1]));
  return cards;
}

}  // namespace

View Holding(const Position& position, std::string_view hand) {
  View view{position, position.teams, {}, Cards::BothDecks()};
  for (const Card card : CardsNamed(hand)) view.hand.Add(card);
  view.unseen.Remove(view.hand);
  return view;
}

View Discarded(View view, std::string_view cards) {
  for (const Card card : CardsNamed(cards)) {
    view.unseen.Remove(card);
    view.discards.push_back(static_cast<int8_t>(card));
  }
  return view;
}

bool IsLegal(const Table& table, Move move) {
  if (move.kind == MoveKind::kPlace) {
    if (!IsWayToLock(table.rules(), table.position(), move.cell, move.sequences)) return false;
    move.sequences = SequencesMadeAt(table.rules(), table.position(), move.cell);
  }
  return std::ranges::count(LegalMoves(table.rules(), table.position(), table.hand()), move) == 1;
}

bool CanWin(const Table& table) {
  return std::ranges::any_of(LegalMoves(table.rules(), table.position(), table.hand()),
                             [&](const Move& move) { return Wins(table.rules(), table.position(), move); });
}

Line LineFrom(Cell first, Cell last) {
  for (const Line line : Board::Printed().LinesThrough(first)) {
    if (Board::Printed().CellsOf(line).front() == first && Board::Printed().CellsOf(line).back() == last)
      return line;
  }
  ADD_FAILURE() << "no line runs from " << first << " to " << last;
  return 0;
}

void ForRandomPositions(int games, uint64_t seed, absl::FunctionRef<void(const Table&)> visit) {
  for (int game = 0; game < games && !testing::Test::HasFailure(); ++game) {
    SCOPED_TRACE("game " + std::to_string(game));
    Random random(Mix(seed, game));
    Seating seating;
    if (random.Chance(60)) {
      seating.teams = 2 + random.Below(kMaxTeams - 1);
      seating.players = seating.teams + random.Below(kMaxPlayers + 1 - seating.teams);
    }
    Rules rules = random.Chance(70) ? RandomHouseRules(random) : PrintedRules(seating.teams);
    if (random.Chance(40)) rules.layout = ShuffledLayout(random);
    if (random.Chance(40)) rules = OnRandomBoard(rules, seating.players, random);
    for (Table table(rules, seating, random.Next()); !table.over() && !testing::Test::HasFailure();) {
      visit(table);
      table.Play(
          (random.Chance(50) ? arena::GreedyMove : arena::RandomMove)(rules, table.MoverView(), random));
    }
  }
}

}  // namespace sequence
