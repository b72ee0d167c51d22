#include "engine/rules/layout.h"

#include <array>
#include <memory>
#include <string_view>

#include "engine/rules/once.h"

namespace sequence {
namespace {

constexpr std::string_view kPrintedBoard =
    "-- 2S 3S 4S 5S 6S 7S 8S 9S -- "
    "6C 5C 4C 3C 2C AH KH QH TH TS "
    "7C AS 2D 3D 4D 5D 6D 7D 9H QS "
    "8C KS 6C 5C 4C 3C 2C 8D 8H KS "
    "9C QS 7C 6H 5H 4H AH 9D 7H AS "
    "TC TS 8C 7H 2H 3H KH TD 6H 2D "
    "QC 9S 9C 8H 9H TH QH QD 5H 3D "
    "KC 8S TC QC KC AC AD KD 4H 4D "
    "AC 7S 6S 5S 4S 3S 2S 2H 3H 5D "
    "-- AD KD QD TD 9D 8D 7D 6D -- ";

}  // namespace

const Layout& Layout::Classic() {
  return Once([] {
    std::array<Card, kCells> cards{};
    for (const Cell cell : Board::Printed().card_cells())
      cards[cell] = BoardCard(kPrintedBoard[3 * cell], kPrintedBoard[3 * cell + 1]);
    return std::make_unique<Layout>(Board::Printed(), cards);
  });
}

Layout::Layout(const Board& board, const std::array<Card, kCells>& cards, std::optional<Jacks> custom)
    : board_(&board), deck_(custom ? Cards() : Cards::BothDecks()), has_custom_cards_(custom.has_value()) {
  card_at_.fill(kNoCard);
  for (const Cell cell : board.card_cells()) {
    card_at_[cell] = static_cast<int16_t>(cards[cell]);
    cells_of_[cards[cell]].Add(cell);
    if (custom) deck_.Add(cards[cell]);
  }
  if (!custom) return;
  deck_.Add(kWildJack, custom->wild);
  deck_.Add(kRemovingJack, custom->removing);
}

Layout Layout::WithLineLength(int line_length) const {
  Shape shape = board_->shape();
  shape.line_length = line_length;
  Layout layout = *this;
  layout.board_ = &Board::Of(shape);
  return layout;
}

}  // namespace sequence
