#include "engine/tictactoe/players.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "engine/rules/once.h"

namespace sequence::tictactoe {
namespace {

// The minimax value of every board for the side to move. The game is small enough to solve outright.
class Solution {
 public:
  Solution() {
    values_.fill(kUnknown);
    Solve({});
  }

  // 0 for a draw. A win is worth one more than the cells that it leaves empty, so a quicker one is worth
  // more.
  int ValueAfter(const Board& board, int cell) const { return -values_[IndexOf(board.After(cell))]; }

 private:
  static constexpr int kBoards = 19683;  // 3 to the 9th
  static constexpr int8_t kUnknown = 127;

  static int IndexOf(const Board& board) {
    int index = 0;
    for (int cell = 0; cell < kCells; ++cell) {
      index = 3 * index + static_cast<int>((board.mine >> cell & 1) + 2 * (board.theirs >> cell & 1));
    }
    return index;
  }

  int Solve(const Board& board) {
    int8_t& known = values_[IndexOf(board)];
    if (known != kUnknown) return known;
    int best = -kCells;
    if (board.Over()) {
      best = board.Lost() ? -1 - std::popcount(board.Empty()) : 0;
    } else {
      for (int cell = 0; cell < kCells; ++cell) {
        if ((board.Empty() & Only(cell)) != 0) best = std::max(best, -Solve(board.After(cell)));
      }
    }
    known = static_cast<int8_t>(best);
    return best;
  }

  std::array<int8_t, kBoards> values_{};
};

int ValueAfter(const Board& board, int cell) {
  return Once([] { return std::make_unique<Solution>(); }).ValueAfter(board, cell);
}

}  // namespace

int RuleMove(const Board& board) {
  const std::vector<Cells> mine = WaysToWin(board);
  const std::vector<Cells> theirs = WaysToWin(board.Turned());
  const auto one_short = [](const std::vector<Cells>& ways) {
    return !ways.empty() && std::has_single_bit(ways.front());
  };
  if (!one_short(mine) && one_short(theirs)) return std::countr_zero(theirs.front());
  return std::countr_zero(mine.empty() ? board.Empty() : mine.front());
}

int PerfectMove(const Board& board) {
  // Against two threats every move loses as soon. A block at least leaves the other side something to miss.
  const auto merit = [&](int cell) {
    return std::pair(ValueAfter(board, cell), board.Turned().After(cell).Lost());
  };
  int best = std::countr_zero(board.Empty());
  for (int cell = best + 1; cell < kCells; ++cell) {
    if ((board.Empty() & Only(cell)) != 0 && merit(cell) > merit(best)) best = cell;
  }
  return best;
}

int ResultAfter(const Board& board, int cell) { return std::clamp(ValueAfter(board, cell), -1, 1); }

}  // namespace sequence::tictactoe
