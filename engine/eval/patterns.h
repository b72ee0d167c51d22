// The board as one player sees it, line by line. Each cell has a kind, and a line's pattern is how many cells
// of each kind it has. Both evaluations are tables over patterns, so neither depends on the layout.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/rules/board.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

// The commonest come first, which keeps the busy part of the pattern index small.
enum CellKind : uint8_t {
  kTwoUnseen,  // empty: both copies of its card are in the deck or in other hands
  kOneUnseen,
  kOurs,
  kNextTeams,
  kHeldOneUnseen,  // empty: the player holds its card, and somebody else may too
  kHeldOnly,
  kGone,  // empty: only a wild jack can fill it
  kOursLocked,
  kNextTeamsLocked,
  kThirdTeams,
  kThirdTeamsLocked,
  kFreeCorner,  // a blocked one too: the evaluations leave out its lines, with the other DeadLines
  // No pattern has these. A line with one is seen as the nearest pattern.
  kFourthTeams,
  kFourthTeamsLocked,
};
inline constexpr int kPatternKinds = 12;
inline constexpr int kCellKinds = 14;
// The places in the turn order that patterns and weights tell apart. The fourth is weighed as the third.
inline constexpr int kPlaces = 3;
constexpr int WeighedPlace(int place) { return std::min(place, kPlaces - 1); }

// By a team's place in the turn order after the player's own.
inline constexpr std::array<CellKind, kMaxTeams> kChipKind = {kOurs, kNextTeams, kThirdTeams, kFourthTeams};
inline constexpr std::array<CellKind, kMaxTeams> kLockedKind = {kOursLocked, kNextTeamsLocked,
                                                                kThirdTeamsLocked, kFourthTeamsLocked};

// No two choices of five of these have the same sum, so a line's key is the sum of its cells' keys and one
// addition updates it.
inline constexpr std::array<int, kCellKinds> kKindKey = {0,    1,    6,     31,    108,   366,   926,
                                                         2286, 5733, 12905, 27316, 44676, 94545, 147031};

using Pattern = uint16_t;
inline constexpr int kPatterns = 4004;

using KindCounts = std::array<uint8_t, kCellKinds>;

// The lines of the printed board, with up to three teams.
struct PatternIndex {
  std::vector<KindCounts> counts;  // by pattern
  std::vector<Pattern> by_key;
};
const PatternIndex& AllPatterns();

class LinePatterns {
 public:
  // `team` is the one whose hand the view holds.
  LinePatterns(const Rules& rules, const View& view, Team team);

  // Of an empty cell, by whether the player holds its card and how many copies are unseen.
  static CellKind EmptyKind(bool held, int unseen) {
    static constexpr std::array<CellKind, 6> kByHeldAndUnseen = {kGone,     kOneUnseen,     kTwoUnseen,
                                                                 kHeldOnly, kHeldOneUnseen, kHeldOneUnseen};
    // A caller's hand may have more than two copies, and in a rollout the rivals have not seen it.
    return kByHeldAndUnseen[(held ? 3 : 0) + std::min(unseen, 2)];
  }

  // 0 for the player's own team, 1 for the next, and so on.
  int PlaceOf(Team team) const { return place_[team]; }
  CellKind KindAt(Cell cell) const { return kinds_[cell]; }
  Pattern PatternOf(Line line) const { return by_key_[keys_[line]]; }
  // The line's pattern if `shift` were added to its key.
  Pattern PatternOf(Line line, int shift) const { return by_key_[keys_[line] + shift]; }
  int ShiftTo(Cell cell, CellKind kind) const { return kKindKey[kind] - kKindKey[kinds_[cell]]; }

  // Looks at one cell again, and calls `changed(line)` for each line whose pattern that changes.
  template <typename Changed>
  void Update(const View& view, Cell cell, Changed changed) {
    Set(cell, KindIn(view, cell), changed);
  }
  // To be called when the sequences have changed.
  void UpdateCorners(const Rules& rules, const Position& position);

 private:
  template <typename Changed>
  void Set(Cell cell, CellKind kind, Changed changed) {
    const int shift = ShiftTo(cell, kind);
    if (shift == 0) return;
    kinds_[cell] = kind;
    for (const Line line : layout_->board().LinesThrough(cell)) {
      keys_[line] += shift;
      changed(line);
    }
  }
  static CellKind EmptyKind(const View& view, Card card) {
    return EmptyKind(view.hand.Has(card), view.unseen.Count(card));
  }
  CellKind ChipKind(const Position& position, Team owner, Cell cell) const {
    return (position.locked.Has(cell) ? kLockedKind : kChipKind)[place_[owner]];
  }
  CellKind KindIn(const View& view, Cell cell) const {
    const Team owner = view.position.OwnerOf(cell);
    return owner == kNoTeam ? EmptyKind(view, layout_->CardAt(cell)) : ChipKind(view.position, owner, cell);
  }

  const Layout* layout_;
  const Pattern* by_key_;
  std::array<int, kMaxTeams> place_{};
  std::array<CellKind, kCells> kinds_;
  std::array<int, kMaxLines> keys_;
};

}  // namespace sequence
