#include "engine/api/reading/read_rules.h"

#include <array>
#include <optional>
#include <span>
#include <string>

#include "engine/api/reading/card_spelling.h"
#include "engine/api/text.h"
#include "engine/rules/view.h"

namespace sequence::api {
namespace {

// Whether `text` may stand in a corner. It is an error if not.
bool CheckCorner(Cell cell, std::string_view text, const Field& field, Problems& problems) {
  if (text.size() > kMaxStringBytes) {
    problems.AddAt({cell}, ProblemKind::kOverLimit, field, "{}", DescribeLongString(text));
  } else if (StartsWithBoardCard(text)) {
    problems.AddAt({cell}, ProblemKind::kMisplacedCard, field,
                   "{} is a card, but cell {} is a corner; send \"FREE\" or an empty string there",
                   Quote(text), cell);
  } else {
    return true;
  }
  return false;
}

// kNoCard after an error.
Card ReadBoardCard(Cell cell, std::string_view text, const Field& field, Problems& problems) {
  const Face face = ReadCard(text, field, problems, {cell});
  if (face < kBoardCards) return face == kNoFace ? kNoCard : face;
  problems.AddAt(
      {cell}, ProblemKind::kMisplacedCard, field,
      "{} at row {}, column {} is a jack, and the board shows no jacks; send that cell's card, and "
      "keep free cells to the four corners",
      Quote(text), RowOf(cell), ColumnOf(cell));
  return kNoCard;
}

// A typo in a layout shows as one card too often and another too seldom.
void CheckCopies(const Layout& layout, const std::array<std::string_view, kCells>& spellings,
                 const Field& field, Problems& problems) {
  std::string found;
  CellSet concerned;
  for (Card card = 0; card < kBoardCards; ++card) {
    const CellSet& cells = layout.CellsOf(card);
    if (cells.size() == CopiesOf(card)) continue;
    concerned |= cells;
    found += (found.empty() ? "" : "; ") + NameOf(card);
    if (!cells.empty() && spellings[cells.First()] != NameOf(card)) {
      found += " (" + Quote(spellings[cells.First()]) + ")";
    }
    found += " is on " + (cells.empty() ? "no cell" : NameCells(cells));
  }
  if (found.empty()) return;
  problems.AddAt(
      concerned, ProblemKind::kLayoutCopies, field,
      "each card should be on two cells, but {}. The board is played as it stands; check those cells "
      "for a typo",
      found);
}

// `cards` has 100 entries, or 96 without the corners. Nothing comes back after an error.
std::optional<Layout> ReadLayout(std::span<const std::string> cards, const Field& list, Problems& problems) {
  const bool with_corners = cards.size() == kCells;
  if (!with_corners && static_cast<int>(cards.size()) != kCardCells.size()) {
    problems.Add(ProblemKind::kLayoutLength, list,
                 "has {} entries; send the cards of all 100 cells row by row, or 96 without the corners, or "
                 "leave it out for the printed board",
                 cards.size());
    return std::nullopt;
  }
  std::array<Card, kCells> card_at{};
  std::array<std::string_view, kCells> spellings;
  bool readable = true;
  int index = 0;
  for (const Cell cell : with_corners ? kCardCells | kCorners : kCardCells) {
    spellings[cell] = cards[index];
    const Field field = {list.name, index, list.parent};
    if (kCorners.Has(cell)) {
      readable &= CheckCorner(cell, cards[index], field, problems);
    } else {
      card_at[cell] = ReadBoardCard(cell, cards[index], field, problems);
      readable &= card_at[cell] != kNoCard;
    }
    ++index;
  }
  if (!readable) return std::nullopt;
  const Layout layout(card_at);
  CheckCopies(layout, spellings, list, problems);
  return layout;
}

bool CheckHandSize(int hand_size, int players, const Field& field, Problems& problems) {
  if (!problems.CheckRange(field, hand_size, 1, kMaxHandSize)) return false;
  if (players * hand_size <= kDeckSize) return true;
  problems.Add(ProblemKind::kOutOfRange, field, "{} cards cannot deal {} hands of {}; send {} at most",
               kDeckSize, players, hand_size, kDeckSize / players);
  return false;
}

}  // namespace

Rules ReadRules(const msg::Rules& sent, const Field& field, Seating seating, Problems& problems) {
  const std::optional<Layout> layout =
      sent.layout.empty() ? std::nullopt : ReadLayout(sent.layout, {"layout", -1, &field}, problems);
  HouseRules house_rules = sent;
  if (sent.sequences_to_win != 0 &&
      !problems.CheckRange({"sequencesToWin", -1, &field}, sent.sequences_to_win, 1, kMaxSequencesToWin)) {
    house_rules.sequences_to_win = 0;
  }
  if (sent.hand_size != 0 &&
      !CheckHandSize(sent.hand_size, seating.players, {"handSize", -1, &field}, problems)) {
    house_rules.hand_size = 0;
  }
  Rules rules(house_rules, seating.teams);
  if (layout) rules.layout = *layout;
  return rules;
}

}  // namespace sequence::api
