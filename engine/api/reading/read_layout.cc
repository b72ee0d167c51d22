#include "engine/api/reading/read_layout.h"

#include <algorithm>
#include <array>
#include <string>

#include "engine/api/reading/card_spelling.h"
#include "engine/api/text.h"

namespace sequence::api {
namespace {

constexpr int kCornerCells = 4;
constexpr int kUsualSpecialCards = 2;

// As a reply or a message of ours spells a corner.
bool MeansFree(std::string_view name) {
  return name.empty() || name == "**" || EqualIgnoringCase(name, "FREE");
}

class LayoutReader {
 public:
  LayoutReader(const msg::Rules& sent, const Field& field, CardLabels& labels, Problems& problems)
      : sent_(sent), field_(field), labels_(labels), problems_(problems) {}

  std::optional<Layout> Read() {
    const std::optional<Shape> shape = ReadShape();
    if (!shape) return std::nullopt;
    if (sent_.layout.empty()) return Layout::Classic().WithLineLength(shape->line_length);
    board_ = &Board::Of(*shape);
    problems_.SetBoard(*board_);
    const bool with_corners = std::ssize(sent_.layout) == board_->size();
    for (int index = 0; const Cell cell : with_corners ? board_->cells() : board_->card_cells())
      indices_[cell] = index++;

    const size_t errors = problems_.errors();
    const std::optional<Jacks> jacks = sent_.custom_cards ? std::optional(ReadSpecialCards()) : std::nullopt;
    std::array<Card, kCells> cards{};
    for (const Cell cell : board_->card_cells())
      cards[cell] = jacks ? ReadCustomCard(cell) : ReadOrdinaryCard(cell);
    for (const Cell corner : with_corners ? board_->corners() : CellSet()) CheckCorner(corner);
    if (problems_.errors() > errors || !problems_.HasRoomFor(ProblemKind::kMisplacedCard))
      return std::nullopt;
    const Layout layout(*board_, cards, jacks);
    if (jacks) return layout;
    if (board_->card_cells().size() == 2 * kBoardCards) {
      CheckEachIsShownTwice(layout);
    } else {
      CheckEachIsShown(layout);
    }
    return layout;
  }

 private:
  Field Child(std::string_view name, int index = -1) const { return {name, index, &field_}; }
  Field FieldOf(Cell cell) const { return Child("layout", indices_[cell]); }
  std::string_view TextOf(Cell cell) const { return sent_.layout[indices_[cell]]; }

  std::optional<Shape> ReadShape() {
    Shape shape = {.has_corners = sent_.corners != Corners::kOrdinary};
    if (sent_.line_length != 0) shape.line_length = sent_.line_length;
    if (sent_.columns != 0) shape.columns = sent_.columns;
    if (!problems_.CheckRange(Child("lineLength"), shape.line_length, kMinLineLength, kMaxLineLength))
      return std::nullopt;
    if (shape.columns < kMinSide || shape.columns > kMaxSide) {
      problems_.Add(ProblemKind::kOutOfRange, Child("columns"),
                    "{} is out of range; send a layout whose rows have {} to {} cells", shape.columns,
                    kMinSide, kMaxSide);
      return std::nullopt;
    }
    if (!sent_.layout.empty()) return CountRows(shape);
    if (shape.columns == kMaxSide && shape.has_corners && !sent_.custom_cards) return shape;
    problems_.Add(ProblemKind::kMissingField, Child("layout"),
                  "is missing, and the printed board does not fit {}; send the card on each cell, row by row",
                  Child(sent_.custom_cards  ? "customCards"
                        : shape.has_corners ? "columns"
                                            : "corners")
                      .Path());
    return std::nullopt;
  }

  std::optional<Shape> CountRows(Shape shape) {
    const int entries = static_cast<int>(sent_.layout.size());
    const int cells = entries + (shape.has_corners && entries % shape.columns != 0 ? kCornerCells : 0);
    shape.rows = cells / shape.columns;
    if (sent_.columns == 0 && cells != kCells) {
      problems_.Add(ProblemKind::kLayoutLength, Child("layout"),
                    "has {} entries; send the cards of all 100 cells row by row{}, or leave it out for the "
                    "printed board. For another size, send it as rows, or send {}",
                    entries, shape.has_corners ? ", or 96 without the corners" : "", Child("columns").Path());
    } else if (cells % shape.columns != 0 || shape.rows < kMinSide || shape.rows > kMaxSide) {
      problems_.Add(ProblemKind::kLayoutLength, Child("layout"),
                    "has {} entries; send {} to {} whole rows of {} cells", entries, kMinSide, kMaxSide,
                    shape.columns);
    } else {
      return shape;
    }
    return std::nullopt;
  }

  Jacks ReadSpecialCards() {
    const msg::CustomCards& custom = *sent_.custom_cards;
    const Field field = Child("customCards");
    const int copies = custom.copies.value_or(kUsualSpecialCards);
    problems_.CheckRange({"copies", -1, &field}, copies, 0, kMaxJacks);
    const auto add = [&](Face face, std::string_view member, std::string_view name) {
      if (problems_.CheckString({member, -1, &field}, name) && labels_.Find(name) != kNoFace) {
        problems_.Add(ProblemKind::kContradiction, {member, -1, &field},
                      "{} is the wild card's name too; give each special card its own", Quote(name));
      }
      labels_.Add(face, name);
      return Trimmed(name).empty() ? 0 : copies;
    };
    const Jacks jacks = {add(kSuitlessWild, "wild", custom.wild),
                         add(kSuitlessRemover, "remove", custom.remove)};
    if (custom.copies.value_or(0) > 0 && jacks.wild + jacks.removing == 0) {
      problems_.Add(ProblemKind::kMissingField, {"wild", -1, &field},
                    "is missing; name the special cards, or send 0 copies of them");
    }
    return jacks;
  }

  // Cards are numbered as they first appear.
  Card ReadCustomCard(Cell cell) {
    const std::string_view text = TextOf(cell);
    if (!problems_.CheckString(FieldOf(cell), text, {cell})) return kNoCard;
    const Face face = labels_.Find(text);
    if (face >= kBoardCards) {
      problems_.AddAt(
          {cell}, ProblemKind::kMisplacedCard, FieldOf(cell),
          "{} at row {}, column {} is a special card, and the board shows none; send that cell's card",
          Quote(text), RowOf(cell), ColumnOf(cell));
    } else if (MeansFree(Trimmed(text))) {
      problems_.AddAt({cell}, ProblemKind::kUnreadableCard, FieldOf(cell),
                      "the cell at row {}, column {} has no card; send its name, {}", RowOf(cell),
                      ColumnOf(cell),
                      board_->corners().empty() ? "as with CORNERS_ORDINARY no cell is free"
                                                : "and keep free cells to the four corners");
    } else if (face == kNoFace && names_ < kBoardCards) {
      labels_.Add(names_, text);
      return names_++;
    } else if (face == kNoFace && names_++ == kBoardCards) {
      problems_.AddAt({cell}, ProblemKind::kOverLimit, FieldOf(cell),
                      "{} is the layout's {}th name; send {} different cards at most", Quote(text), names_,
                      kBoardCards);
    }
    return face;
  }

  Card ReadOrdinaryCard(Cell cell) {
    const Face face = ReadCard(TextOf(cell), FieldOf(cell), problems_, {cell});
    if (face >= kBoardCards) {
      problems_.AddAt(
          {cell}, ProblemKind::kMisplacedCard, FieldOf(cell),
          "{} at row {}, column {} is a jack, and the board shows no jacks; send that cell's card, and "
          "keep free cells to the four corners",
          Quote(TextOf(cell)), RowOf(cell), ColumnOf(cell));
    }
    return face;
  }

  void CheckCorner(Cell cell) {
    const std::string_view text = TextOf(cell);
    if (!problems_.CheckString(FieldOf(cell), text, {cell})) return;
    const Face custom = labels_.Find(text);
    if (labels_.custom() ? custom == kNoFace || custom >= kBoardCards : !StartsWithBoardCard(text)) return;
    problems_.AddAt(
        {cell}, ProblemKind::kMisplacedCard, FieldOf(cell),
        "{} is a card, but cell {} is a corner; send \"FREE\" or an empty string there, or set {} to "
        "CORNERS_ORDINARY",
        Quote(text), board_->NumberOf(cell), Child("corners").Path());
  }

  // A typo in a layout shows as one card too often and another too seldom.
  void CheckEachIsShownTwice(const Layout& layout) {
    std::string found;
    CellSet concerned;
    for (Card card = 0; card < kBoardCards; ++card) {
      const CellSet& cells = layout.CellsOf(card);
      if (cells.size() == 2) continue;
      concerned |= cells;
      found += (found.empty() ? "" : "; ") + NameOf(card);
      if (!cells.empty() && TextOf(cells.First()) != NameOf(card))
        found += " (" + Quote(TextOf(cells.First())) + ")";
      found += " is on " + (cells.empty() ? "no cell" : NameCells(*board_, cells));
    }
    if (found.empty()) return;
    problems_.AddAt(concerned, ProblemKind::kLayoutCopies, Child("layout"),
                    "each card should be on two cells, but {}. The board is played as it stands; check those "
                    "cells for a typo",
                    found);
  }

  void CheckEachIsShown(const Layout& layout) {
    std::string missing;
    for (Card card = 0; card < kBoardCards; ++card) {
      if (layout.CellsOf(card).empty()) missing += (missing.empty() ? "" : ", ") + NameOf(card);
    }
    if (missing.empty()) return;
    problems_.Add(ProblemKind::kLayoutCopies, Child("layout"),
                  "no cell shows {}, so those are dead from the start; if the deck lacks them too, send {}",
                  missing, Child("customCards").Path());
  }

  const msg::Rules& sent_;
  const Field& field_;
  CardLabels& labels_;
  Problems& problems_;
  const Board* board_ = nullptr;
  std::array<int, kCells> indices_{};  // in the layout that was sent
  int names_ = 0;
};

}  // namespace

std::optional<Layout> ReadLayout(const msg::Rules& sent, const Field& field, CardLabels& labels,
                                 Problems& problems) {
  return LayoutReader(sent, field, labels, problems).Read();
}

}  // namespace sequence::api
