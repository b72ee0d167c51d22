// A tic-tac-toe board, seen by one of its two sides.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sequence::tictactoe {

inline constexpr int kCells = 9;

// Bit i is cell i, counted row by row from the top left.
using Cells = uint32_t;

inline constexpr Cells kAllCells = 0777;
// An octal digit is a row.
inline constexpr std::array<Cells, 8> kLines = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Cells Only(int cell) { return Cells{1} << cell; }

// The cells of every complete line in `marks`.
constexpr Cells WinningCells(Cells marks) {
  Cells winning = 0;
  for (const Cells line : kLines) winning |= (marks & line) == line ? line : 0;
  return winning;
}

struct Board {
  Cells mine = 0;
  Cells theirs = 0;

  constexpr Cells Empty() const { return kAllCells & ~(mine | theirs); }
  constexpr bool Won() const { return WinningCells(mine) != 0; }
  constexpr bool Lost() const { return WinningCells(theirs) != 0; }
  constexpr bool Over() const { return Empty() == 0 || Won() || Lost(); }
  // As the other side sees it.
  constexpr Board Turned() const { return {theirs, mine}; }
  // After my mark on `cell`, as the other side sees it.
  constexpr Board After(int cell) const { return {theirs, mine | Only(cell)}; }
};

// Why no game reaches a board, whichever side starts.
enum class Flaw : uint8_t { kNone, kMovedTwice, kTwoWinners, kPlayedAfterWin };
Flaw FindFlaw(const Board& board);

// My ways to win: the empty cells of each line that I have begun and can still finish. Each is listed once,
// shortest first and then by its cells. There are none in a finished game.
std::vector<Cells> WaysToWin(const Board& board);

// "A1" to "C3": the letter is the row.
std::string NameOf(int cell);

}  // namespace sequence::tictactoe
