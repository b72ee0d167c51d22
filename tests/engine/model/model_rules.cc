#include "tests/engine/model/model_rules.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace sequence::model {
namespace {

bool IsComplete(const Rules& rules, const Position& position, Team team, const Five& line) {
  return std::ranges::all_of(line, [&](Cell cell) {
    return IsCorner(rules, cell) ? rules.corners == Corners::kFree : position.OwnerOf(cell) == team;
  });
}

bool FitsBeside(const Rules& rules, const Five& line, const Way& others) {
  return std::ranges::all_of(others, [&](const Five& other) { return MayCoexist(rules, line, other); });
}

void SetSequences(const Rules& rules, Position& position, Team team, const Way& sequences) {
  position.sequences[team] = {};
  position.locked -= position.chips[team];
  for (const Five& line : sequences) {
    position.sequences[team].Add(
        static_cast<Line>(std::ranges::find(AllLines(rules), line) - AllLines(rules).begin()));
    for (const Cell cell : line) {
      if (!IsCorner(rules, cell)) position.locked.Add(cell);
    }
  }
}

void TakeChip(const Rules& rules, Position& position, Cell cell) {
  const Team owner = position.OwnerOf(cell);
  position.chips[owner].Remove(cell);
  position.locked.Remove(cell);
  Way sequences = WayOf(rules, position.sequences[owner]);
  if (std::erase_if(sequences, [&](const Five& line) { return Has(line, cell); }) == 0) return;
  for (const Five& line : AllLines(rules)) {
    if (IsComplete(rules, position, owner, line) && FitsBeside(rules, line, sequences))
      sequences.insert(line);
  }
  SetSequences(rules, position, owner, sequences);
}

}  // namespace

const std::vector<Five>& AllLines(const Rules& rules) {
  const auto [rows, columns, length, has_corners] = rules.board().shape();
  static auto* const kByShape = new std::map<std::tuple<int, int, int>, std::vector<Five>>();
  std::vector<Five>& all = (*kByShape)[{rows, columns, length}];
  if (!all.empty()) return all;
  for (const Cell start : AllCells(rules)) {
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      Five line;
      for (int row = start / 10, column = start % 10;
           std::ssize(line) < length && row < rows && column >= 0 && column < columns;
           row += down, column += right) {
        line.push_back(10 * row + column);
      }
      if (std::ssize(line) == length) all.push_back(line);
    }
  }
  std::ranges::sort(all);
  return all;
}

std::vector<Cell> AllCells(const Rules& rules) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < 10 * rules.board().rows(); ++cell) {
    if (cell % 10 < rules.board().columns()) cells.push_back(cell);
  }
  return cells;
}

bool IsCorner(const Rules& rules, Cell cell) {
  return rules.corners != Corners::kOrdinary && (cell / 10 == 0 || cell / 10 == rules.board().rows() - 1) &&
         (cell % 10 == 0 || cell % 10 == rules.board().columns() - 1);
}

int CornersOn(const Rules& rules, const Five& line) {
  return static_cast<int>(std::ranges::count_if(line, [&](Cell cell) { return IsCorner(rules, cell); }));
}

bool Has(const Five& line, Cell cell) { return std::ranges::find(line, cell) != line.end(); }

Way WayOf(const Rules& rules, const LineSet& lines) {
  Way way;
  for (const Line line : lines) way.insert(AllLines(rules)[line]);
  return way;
}

bool MayCoexist(const Rules& rules, const Five& a, const Five& b) {
  Five shared;
  std::ranges::set_intersection(a, b, std::back_inserter(shared));
  if (shared.empty()) return true;
  switch (rules.sharing) {
    case Sharing::kOneCell:
      return shared.size() == 1;
    case Sharing::kCornerOnly:
      return shared.size() == 1 && IsCorner(rules, shared[0]);
    case Sharing::kCrossing:
      return a[1] - a[0] != b[1] - b[0];
    case Sharing::kNone:
      return false;
    case Sharing::kAny:
      return a != b;
  }
  return false;
}

std::set<Way> WaysToLock(const Rules& rules, const Position& position, Cell cell) {
  Position placed = position;
  placed.chips[position.to_move].Add(cell);
  std::set<Way> ways = {{}};
  size_t most = 0;
  for (const Five& line : AllLines(rules)) {
    if (!Has(line, cell) || !IsComplete(rules, placed, position.to_move, line)) continue;
    if (!FitsBeside(rules, line, WayOf(rules, position.sequences[position.to_move]))) continue;
    // Where every line fits, the smaller sets are many, and none is the largest.
    if (rules.sharing == Sharing::kAny)
      std::erase_if(ways, [&](const Way& way) { return way.size() < most; });
    for (Way way : std::set(ways)) {
      if (!FitsBeside(rules, line, way)) continue;
      way.insert(line);
      most = std::max(most, way.size());
      ways.insert(way);
    }
  }
  std::erase_if(ways, [&](const Way& way) { return way.size() < most; });
  return ways;
}

std::set<Play> LegalPlays(const Rules& rules, const Position& position, const Cards& hand) {
  const bool may_exchange = rules.dead_cards == DeadCards::kUnlimited ||
                            rules.dead_cards == DeadCards::kEndsTurn ||
                            (rules.dead_cards == DeadCards::kOnePerTurn && !position.exchanged);
  std::set<Play> plays;
  bool stuck = true;
  for (Card card = 0; card < kCards; ++card) {
    if (!hand.Has(card)) continue;
    const size_t before = plays.size();
    for (const Cell cell : AllCells(rules)) {
      const Team owner = position.OwnerOf(cell);
      if (IsCorner(rules, cell)) continue;
      if (owner == kNoTeam && (card == kWildJack || card == rules.layout.CardAt(cell)))
        plays.emplace(MoveKind::kPlace, card, cell);
      if (card == kRemovingJack && owner != kNoTeam && owner != position.to_move &&
          (rules.breakable_sequences || !position.locked.Has(cell))) {
        plays.emplace(MoveKind::kRemove, card, cell);
      }
    }
    if (plays.size() > before) {
      stuck = false;
    } else if (!IsJack(card) && may_exchange) {
      plays.emplace(MoveKind::kExchange, card, kNoCell);
    }
  }
  if (stuck) plays.emplace(MoveKind::kPass, kNoCard, kNoCell);
  return plays;
}

Position After(const Rules& rules, Position position, const Play& play) {
  const auto [kind, card, cell] = play;
  const Team mover = position.to_move;
  if (kind == MoveKind::kPlace) {
    Way sequences = *model::WaysToLock(rules, position, cell).begin();
    sequences.merge(WayOf(rules, position.sequences[mover]));
    position.chips[mover].Add(cell);
    SetSequences(rules, position, mover, sequences);
  }
  if (kind == MoveKind::kRemove) TakeChip(rules, position, cell);
  position.exchanged = kind == MoveKind::kExchange && rules.dead_cards != DeadCards::kEndsTurn;
  if (!position.exchanged) position.to_move = (mover + 1) % position.teams;
  return position;
}

}  // namespace sequence::model
