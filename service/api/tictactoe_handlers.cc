#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/reading/text.h"
#include "engine/tictactoe/board.h"
#include "engine/tictactoe/players.h"
#include "service/api/errors.h"
#include "service/api/handlers.h"

namespace sequence::api {
namespace {

namespace proto = ::tictactoe::v1;
using google::protobuf::RepeatedPtrField;
using reading::Quote;
using tictactoe::Board;
using tictactoe::Cells;
using tictactoe::Flaw;

constexpr std::string_view kImpossible = "impossible_board";

struct Game {
  // In order of first appearance.
  std::vector<std::string> symbols;
  // As the first symbol sees it.
  Board board;

  Board SeenBy(size_t side) const { return side == 0 ? board : board.Turned(); }
  // The index of `symbol`, or the next free one.
  size_t SideOf(const std::string& symbol) const {
    const auto same = [&](const std::string& known) { return absl::EqualsIgnoreCase(known, symbol); };
    return std::ranges::find_if(symbols, same) - symbols.begin();
  }
};

bool IsBlank(std::string_view text) {
  return text.empty() || text == " " || text == "-" || text == "." || text == "_";
}

absl::Status CheckSymbol(const Game& game, const std::string& symbol, std::string field) {
  if (symbol.size() > reading::kMaxStringBytes) {
    return BadRequest("over_limit", std::move(field), reading::DescribeLongString(symbol));
  }
  if (game.SideOf(symbol) < 2) return absl::OkStatus();
  return BadRequest(
      kImpossible, std::move(field),
      absl::StrFormat("%s is a third symbol beside %s and %s; a game has two, and an empty cell is \"\"",
                      Quote(symbol), Quote(game.symbols[0]), Quote(game.symbols[1])));
}

absl::Status CheckReachable(const Game& game) {
  const Flaw flaw = tictactoe::FindFlaw(game.board);
  if (flaw == Flaw::kNone) return absl::OkStatus();
  const size_t leader = std::popcount(game.board.mine) > std::popcount(game.board.theirs) ? 0 : 1;
  const Board board = game.SeenBy(leader);
  std::string cause = "both sides have three in a row, but the first to get it ends the game";
  if (flaw == Flaw::kMovedTwice) {
    cause =
        absl::StrFormat("%s has %d marks and the other side %d, but the sides take turns",
                        Quote(game.symbols[leader]), std::popcount(board.mine), std::popcount(board.theirs));
  } else if (flaw == Flaw::kPlayedAfterWin) {
    cause = absl::StrFormat("%s has moved after %s won", Quote(game.symbols[leader]),
                            Quote(game.symbols[1 - leader]));
  }
  return BadRequest(kImpossible, "board", "no game reaches it: " + cause);
}

absl::StatusOr<Game> ReadGame(const RepeatedPtrField<std::string>& cells) {
  if (cells.size() != tictactoe::kCells) {
    return BadRequest(
        "out_of_range", "board",
        absl::StrCat("has ", cells.size(), " cells; send 9, row by row, with \"\" for an empty one"));
  }
  Game game;
  for (int cell = 0; cell < tictactoe::kCells; ++cell) {
    const std::string& symbol = cells[cell];
    if (IsBlank(symbol)) continue;
    if (absl::Status status = CheckSymbol(game, symbol, absl::StrCat("board[", cell, "]")); !status.ok())
      return status;
    const size_t side = game.SideOf(symbol);
    if (side == game.symbols.size()) game.symbols.push_back(symbol);
    (side == 0 ? game.board.mine : game.board.theirs) |= tictactoe::Only(cell);
  }
  if (absl::Status status = CheckReachable(game); !status.ok()) return status;
  return game;
}

void WriteNames(Cells cells, RepeatedPtrField<std::string>& out) {
  for (; cells != 0; cells &= cells - 1) out.Add(tictactoe::NameOf(std::countr_zero(cells)));
}

}  // namespace

absl::StatusOr<proto::AnalyzeResponse> AnalyzeTicTacToe(const proto::AnalyzeRequest& request,
                                                        const Stop& /*stop*/) {
  const absl::StatusOr<Game> game = ReadGame(request.board());
  if (!game.ok()) return game.status();
  proto::AnalyzeResponse response;
  response.set_over(game->board.Over());
  for (size_t side = 0; side < game->symbols.size(); ++side) {
    const Board board = game->SeenBy(side);
    if (board.Won()) response.set_winner(game->symbols[side]);
    WriteNames(tictactoe::WinningCells(board.mine), *response.mutable_winning_cells());
    proto::Side& entry = *response.add_sides();
    entry.set_symbol(game->symbols[side]);
    for (const Cells way : tictactoe::WaysToWin(board)) WriteNames(way, *entry.add_ways()->mutable_cells());
  }
  return response;
}

absl::StatusOr<proto::ChooseMoveResponse> ChooseTicTacToeMove(const proto::ChooseMoveRequest& request,
                                                              const Stop& /*stop*/) {
  const absl::StatusOr<Game> game = ReadGame(request.board());
  if (!game.ok()) return game.status();
  if (game->board.Over()) {
    return BadRequest("game_over", "board",
                      "the game is over, so there is no move to make; Analyze gives the result");
  }
  const std::string& symbol = request.symbol();
  if (IsBlank(symbol)) {
    return BadRequest("missing_field", "symbol",
                      Quote(symbol) + " stands for an empty cell; send the symbol to move, such as \"X\"");
  }
  if (absl::Status status = CheckSymbol(*game, symbol, "symbol"); !status.ok()) return status;
  const Board board = game->SeenBy(game->SideOf(symbol));
  if (std::popcount(board.mine) > std::popcount(board.theirs)) {
    return BadRequest(
        "illegal_move", "symbol",
        Quote(symbol) + " is not to move, as it has one mark more; send the other side's symbol");
  }
  const int cell =
      request.player() == proto::PLAYER_RULES ? tictactoe::RuleMove(board) : tictactoe::PerfectMove(board);
  proto::ChooseMoveResponse response;
  response.set_cell(tictactoe::NameOf(cell));
  response.set_index(cell);
  response.set_score(tictactoe::ResultAfter(board, cell));
  return response;
}

}  // namespace sequence::api
