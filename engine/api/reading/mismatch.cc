#include "engine/api/reading/mismatch.h"

#include <algorithm>

namespace sequence::api {
namespace {

// Fewer discards without a chip are too little to go on.
constexpr int kLeastStrays = 3;

// A row and a column, which may be off the board.
struct Spot {
  int row;
  int column;
};

struct Slip {
  // What the caller meant. `last` is the bottom right corner.
  Spot (*meant)(Spot sent, Spot last);
  const char* advice;
};

constexpr const char* kMirrored =
    "the board seems to be mirrored; send your layout as rules.layout, row by row";
constexpr const char* kTurned = "the board seems to be turned; send your layout as rules.layout, row by row";

constexpr std::array<Slip, 9> kSlips = {{
    {[](Spot at, Spot last) {
       return at.column > 0 ? Spot{at.row, at.column - 1} : Spot{at.row - 1, last.column};
     },
     "the cells seem to be counted from 1; count them from 0"},
    {[](Spot at, Spot last) {
       return at.column > 0 ? Spot{at.row - 1, at.column - 1} : Spot{at.row - 2, last.column};
     },
     "rows and columns seem to be counted from 1; count them from 0"},
    {[](Spot at, Spot last) {
       const int number = at.row * (last.column + 1) + at.column;
       return Spot{number % (last.row + 1), number / (last.row + 1)};
     },
     "rows and columns seem to be swapped; number the cells row by row"},
    {[](Spot at, Spot last) { return Spot{at.row, last.column - at.column}; }, kMirrored},
    {[](Spot at, Spot last) { return Spot{last.row - at.row, at.column}; }, kMirrored},
    {[](Spot at, Spot last) { return Spot{last.row - at.column, last.column - at.row}; }, kMirrored},
    {[](Spot at, Spot last) { return Spot{at.column, last.column - at.row}; }, kTurned},
    {[](Spot at, Spot last) { return Spot{last.row - at.row, last.column - at.column}; }, kTurned},
    {[](Spot at, Spot last) { return Spot{last.row - at.column, at.row}; }, kTurned},
}};

// How many chips pair off with a discard of their cell's card.
int CountPairs(const Reading& reading, std::array<int, kCards> discards, Spot (*meant)(Spot, Spot)) {
  const Board& board = reading.board();
  int pairs = 0;
  for (const Cell sent : reading.view.position.Taken()) {
    const auto [row, column] = meant({RowOf(sent), ColumnOf(sent)}, {board.rows() - 1, board.columns() - 1});
    if (row >= 0 && column >= 0 && board.card_cells().Has(CellAt(row, column)))
      pairs += discards[reading.rules.layout.CardAt(CellAt(row, column))]-- > 0 ? 1 : 0;
  }
  return pairs;
}

}  // namespace

void CheckChipsAgainstDiscards(const std::array<int, kCards>& discards, Reading& reading) {
  const Position& position = reading.view.position;
  int played = 0;  // a card with no cell left for it was exchanged
  for (Card card = 0; card < kBoardCards; ++card)
    played += std::min(discards[card], reading.rules.layout.CellsOf(card).size());
  const int pairs = CountPairs(reading, discards, [](Spot at, Spot /*last*/) { return at; });
  const int strays = played - pairs - discards[kRemovingJack];
  if (strays < kLeastStrays) return;

  // On a full board many chips pair off by chance, and the sign is a slip that accounts for nearly all the
  // rest.
  const auto pairs_with = [&](const Slip& slip) { return CountPairs(reading, discards, slip.meant); };
  const Slip& likeliest = *std::ranges::max_element(kSlips, {}, pairs_with);
  const int gained = pairs_with(likeliest) - pairs;
  const bool explained = gained >= kLeastStrays && 3 * gained >= 2 * strays;
  const int chips = position.Taken().size();
  if (!explained && (2 * pairs >= chips || 2 * pairs >= played)) return;

  const char* advice = reading.sent_rules->layout.empty()
                           ? "if your layout is not the default one, send it as rules.layout"
                           : "check that rules.layout is this game's layout, row by row";
  Team team = 0;
  while (position.chips[team].empty()) ++team;
  const Field entry = {"position.teams", team};
  reading.problems.Add(
      ProblemKind::kUnmatchedChips,
      reading.sent->board.empty() ? Field{"chips", -1, &entry} : Field{"position.board"},
      "only {} of the {} chips lie on a cell whose card is among the discards, so the board may be "
      "misread: {}",
      pairs, chips, explained ? likeliest.advice : advice);
}

}  // namespace sequence::api
