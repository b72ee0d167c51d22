// The calls of tic-tac-toe.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include "engine/api/handlers/handlers.h"
#include "engine/api/text.h"
#include "engine/tictactoe/board.h"
#include "engine/tictactoe/players.h"

namespace sequence::api {
namespace {

using tictactoe::Cells;
using tictactoe::Flaw;

Error Refusal(ProblemKind kind, std::string field, std::string description) {
  return BadRequest(InfoOf(kind).label, std::move(field), std::move(description));
}

struct Marks {
  // In order of first appearance.
  std::vector<std::string> symbols;
  // As the first symbol sees it.
  tictactoe::Board board;

  tictactoe::Board SeenBy(size_t side) const { return side == 0 ? board : board.Turned(); }
  // The index of `symbol`, or the next free one.
  size_t SideOf(const std::string& symbol) const {
    const auto same = [&](const std::string& known) { return EqualIgnoringCase(known, symbol); };
    return std::ranges::find_if(symbols, same) - symbols.begin();
  }
};

bool IsBlank(std::string_view text) {
  return text.empty() || text == " " || text == "-" || text == "." || text == "_";
}

std::optional<Error> CheckSymbol(const Marks& game, const std::string& symbol, std::string field) {
  if (symbol.size() > kMaxStringBytes) {
    return Refusal(ProblemKind::kOverLimit, std::move(field), DescribeLongString(symbol));
  }
  if (game.SideOf(symbol) < 2) return std::nullopt;
  return BadRequest(
      kImpossibleBoard, std::move(field),
      fmt::format("{} is a third symbol beside {} and {}; a game has two, and an empty cell is \"\"",
                  Quote(symbol), Quote(game.symbols[0]), Quote(game.symbols[1])));
}

std::optional<Error> CheckReachable(const Marks& game) {
  const Flaw flaw = tictactoe::FindFlaw(game.board);
  if (flaw == Flaw::kNone) return std::nullopt;
  const size_t leader = std::popcount(game.board.mine) > std::popcount(game.board.theirs) ? 0 : 1;
  const tictactoe::Board board = game.SeenBy(leader);
  std::string cause = "both sides have three in a row, but the first to get it ends the game";
  if (flaw == Flaw::kMovedTwice) {
    cause = fmt::format("{} has {} marks and the other side {}, but the sides take turns",
                        Quote(game.symbols[leader]), std::popcount(board.mine), std::popcount(board.theirs));
  } else if (flaw == Flaw::kPlayedAfterWin) {
    cause = fmt::format("{} has moved after {} won", Quote(game.symbols[leader]),
                        Quote(game.symbols[1 - leader]));
  }
  return BadRequest(kImpossibleBoard, "board", "no game reaches it: " + cause);
}

std::optional<Error> ReadGame(const std::vector<std::string>& cells, Marks& game) {
  if (cells.size() != tictactoe::kCells) {
    return Refusal(ProblemKind::kOutOfRange, "board",
                   fmt::format("has {} cells; send 9, row by row, with \"\" for an empty one", cells.size()));
  }
  for (int cell = 0; cell < tictactoe::kCells; ++cell) {
    const std::string& symbol = cells[cell];
    if (IsBlank(symbol)) continue;
    if (auto error = CheckSymbol(game, symbol, fmt::format("board[{}]", cell))) return error;
    const size_t side = game.SideOf(symbol);
    if (side == game.symbols.size()) game.symbols.push_back(symbol);
    (side == 0 ? game.board.mine : game.board.theirs) |= tictactoe::Only(cell);
  }
  return CheckReachable(game);
}

std::vector<std::string> CellNamesOf(Cells cells) {
  std::vector<std::string> names;
  for (; cells != 0; cells &= cells - 1) names.push_back(tictactoe::NameOf(std::countr_zero(cells)));
  return names;
}

}  // namespace

Plan Handle(const msg::tictactoe::AnalyzeRequest& request) {
  Marks game;
  if (auto error = ReadGame(request.board, game)) return *std::move(error);
  msg::tictactoe::AnalyzeResponse response = {.over = game.board.Over()};
  for (size_t side = 0; side < game.symbols.size(); ++side) {
    const tictactoe::Board board = game.SeenBy(side);
    if (board.Won()) {
      response.winner = game.symbols[side];
      response.winning_cells = CellNamesOf(tictactoe::WinningCells(board.mine));
    }
    response.sides.push_back({.symbol = game.symbols[side]});
    for (const Cells way : tictactoe::WaysToWin(board))
      response.sides.back().ways.push_back({CellNamesOf(way)});
  }
  return response;
}

Plan Handle(const msg::tictactoe::ChooseMoveRequest& request) {
  Marks game;
  if (auto error = ReadGame(request.board, game)) return *std::move(error);
  if (game.board.Over()) {
    return Refusal(ProblemKind::kGameOver, "board",
                   "the game is over, so there is no move to make; Analyze gives the result");
  }
  const std::string& symbol = request.symbol;
  if (IsBlank(symbol)) {
    return Refusal(ProblemKind::kMissingField, "symbol",
                   Quote(symbol) + " stands for an empty cell; send the symbol to move, such as \"X\"");
  }
  if (auto error = CheckSymbol(game, symbol, "symbol")) return *std::move(error);
  const tictactoe::Board board = game.SeenBy(game.SideOf(symbol));
  if (std::popcount(board.mine) > std::popcount(board.theirs)) {
    return BadRequest(
        kIllegalMove, "symbol",
        Quote(symbol) + " is not to move, as it has one mark more; send the other side's symbol");
  }
  const int cell = request.player == tictactoe::Player::kRules ? tictactoe::RuleMove(board)
                                                               : tictactoe::PerfectMove(board);
  return msg::tictactoe::ChooseMoveResponse{
      .cell = tictactoe::NameOf(cell), .index = cell, .score = tictactoe::ResultAfter(board, cell)};
}

}  // namespace sequence::api
