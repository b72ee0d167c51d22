#include "clients/cli/board.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace sequence::cli {
namespace {

// White on blue, green and red, as the game's chips are, and then on magenta.
constexpr std::array<const char*, kMaxTeams> kTeamStyles = {"97;44", "97;42", "97;41", "97;45"};
constexpr int kLineWidth = 100;
constexpr const char* kMarkStyle = "1;30;103";
constexpr const char* kRedSuitStyle = "31";

std::string Paint(const std::string& text, const char* style, bool colour) {
  return colour ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : text;
}

std::string DrawCell(const Picture& picture, Cell cell, size_t width, bool colour) {
  const std::string card = fmt::format("{:{}.{}}", picture.cards[cell], width, width);
  const Team owner = picture.position.OwnerOf(cell);
  std::string face;
  if (owner != kNoTeam) {
    face = Paint(card + " ", kTeamStyles[owner], colour) +
           DrawChip(owner, picture.position.locked.Has(cell), colour);
  } else {
    face = Paint(card, kRedSuitStyle, colour && width == 2 && (card.ends_with('H') || card.ends_with('D'))) +
           "  ";
  }
  if (!picture.marked.Has(cell)) return " " + face + " ";
  return Paint("[", kMarkStyle, colour) + face + Paint("]", kMarkStyle, colour);
}

}  // namespace

std::string DrawBoard(const Picture& picture, bool colour) {
  const Board& board = picture.board;
  size_t width = 2;
  for (const std::string& card : picture.cards) width = std::max(width, card.size());
  width = std::min<size_t>(width, kLineWidth / board.columns() - 4);
  std::string out = "   ";
  for (int column = 0; column < board.columns(); ++column) out += fmt::format(" +{:<{}}", column, width + 2);
  for (int row = 0; row <= board.rows(); ++row) {
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
    if (row == board.rows()) break;
    out += fmt::format("{:2} ", row * board.columns());
    for (int column = 0; column < board.columns(); ++column)
      out += DrawCell(picture, CellAt(row, column), width, colour);
  }
  return out;
}

std::string DrawChip(Team team, bool locked, bool colour) {
  const std::string_view letters = locked ? "XOVZ" : "xovz";
  return Paint({letters[team]}, kTeamStyles[team], colour);
}

}  // namespace sequence::cli
