#include "clients/cli/board.h"

#include <fmt/format.h>

#include <string_view>

namespace sequence::cli {
namespace {

// White on blue, green and red, as the game's chips are.
constexpr std::array<const char*, kMaxTeams> kTeamStyles = {"97;44", "97;42", "97;41"};
constexpr const char* kMarkStyle = "1;30;103";
constexpr const char* kRedSuitStyle = "31";

std::string Paint(const std::string& text, const char* style, bool colour) {
  return colour ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : text;
}

std::string DrawCell(const Picture& picture, Cell cell, bool colour) {
  const std::string& card = picture.cards[cell];
  const Team owner = picture.position.OwnerOf(cell);
  std::string face;
  if (owner != kNoTeam) {
    face = Paint(card + " ", kTeamStyles[owner], colour) +
           DrawChip(owner, picture.position.locked.Has(cell), colour);
  } else {
    face = Paint(card, kRedSuitStyle, colour && (card.ends_with('H') || card.ends_with('D'))) + "  ";
  }
  if (!picture.marked.Has(cell)) return " " + face + " ";
  return Paint("[", kMarkStyle, colour) + face + Paint("]", kMarkStyle, colour);
}

}  // namespace

std::string DrawBoard(const Picture& picture, bool colour) {
  std::string out = "   ";
  for (int column = 0; column < kSide; ++column) out += fmt::format(" +{:<4}", column);
  for (int row = 0; row <= kSide; ++row) {
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
    if (row == kSide) break;
    out += fmt::format("{:2} ", CellAt(row, 0));
    for (int column = 0; column < kSide; ++column) out += DrawCell(picture, CellAt(row, column), colour);
  }
  return out;
}

std::string DrawChip(Team team, bool locked, bool colour) {
  const std::string_view letters = locked ? "XOV" : "xov";
  return Paint({letters[team]}, kTeamStyles[team], colour);
}

}  // namespace sequence::cli
