#include "engine/tictactoe/board.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace sequence::tictactoe {

Flaw FindFlaw(const Board& board) {
  const int lead = std::popcount(board.mine) - std::popcount(board.theirs);
  if (std::abs(lead) > 1) return Flaw::kMovedTwice;
  if (board.Won() && board.Lost()) return Flaw::kTwoWinners;
  if ((board.Won() && lead < 0) || (board.Lost() && lead > 0)) return Flaw::kPlayedAfterWin;
  return Flaw::kNone;
}

std::vector<Cells> WaysToWin(const Board& board) {
  std::vector<Cells> ways;
  if (board.Over()) return ways;
  for (const Cells line : kLines) {
    if ((line & board.mine) != 0 && (line & board.theirs) == 0) ways.push_back(line & ~board.mine);
  }
  std::ranges::sort(ways, [](Cells a, Cells b) {
    if (std::popcount(a) != std::popcount(b)) return std::popcount(a) < std::popcount(b);
    return a != b && (a & Only(std::countr_zero(a ^ b))) != 0;
  });
  ways.erase(std::unique(ways.begin(), ways.end()), ways.end());
  return ways;
}

std::string NameOf(int cell) {
  return {static_cast<char>('A' + cell / 3), static_cast<char>('1' + cell % 3)};
}

}  // namespace sequence::tictactoe
