#include "engine/eval/patterns.h"

#include <bit>
#include <memory>
#include <numeric>
#include <utility>

#include "engine/rules/once.h"

namespace sequence {
namespace {

int KeyOf(const KindCounts& counts) {
  return std::inner_product(counts.begin(), counts.end(), kKindKey.begin(), 0);
}

// Visits every way to add `left` cells of the kinds from `kind` to `last`.
void ForEachLine(KindCounts counts, int kind, int last, int left, const auto& visit) {
  if (kind == last) {
    counts[kind] = left;
    return visit(counts);
  }
  for (counts[kind] = 0; counts[kind] <= left; ++counts[kind])
    ForEachLine(counts, kind + 1, last, left - counts[kind], visit);
}

int ChipsOf(const KindCounts& counts, int place) {
  return counts[kChipKind[place]] + counts[kLockedKind[place]];
}

void MoveChips(KindCounts& counts, int from, int to) {
  counts[kChipKind[to]] += std::exchange(counts[kChipKind[from]], 0);
  counts[kLockedKind[to]] += std::exchange(counts[kLockedKind[from]], 0);
}

KindCounts NearestPattern(KindCounts counts) {
  // The fourth team passes for the third. Where both have chips, the fewer must still be in the way.
  if (ChipsOf(counts, 2) > 0 && ChipsOf(counts, 3) > 0)
    MoveChips(counts, ChipsOf(counts, 2) < ChipsOf(counts, 3) ? 2 : 3, 1);
  MoveChips(counts, 3, 2);
  // A second corner passes for a chip of the team that has most, if there is one.
  for (; counts[kFreeCorner] > 1; --counts[kFreeCorner]) {
    const int all = ChipsOf(counts, 0) + ChipsOf(counts, 1) + ChipsOf(counts, 2);
    CellKind kind = kTwoUnseen;
    for (int place = 0; place < kPlaces; ++place)
      kind = 2 * ChipsOf(counts, place) > all ? kChipKind[place] : kind;
    ++counts[kind];
  }
  return counts;
}

// By key, for any line on any board. It is large, so the printed game does without.
const std::vector<Pattern>& NearestPatterns() {
  return Once([] {
    auto by_key = std::make_unique<std::vector<Pattern>>(kMaxLineLength * kKindKey.back() + 1);
    ForEachLine({}, 0, kCellKinds - 1, kMaxLineLength, [&](const KindCounts& counts) {
      (*by_key)[KeyOf(counts)] = AllPatterns().by_key[KeyOf(NearestPattern(counts))];
    });
    return by_key;
  });
}

bool EveryLineIsAPattern(const Board& board, int teams) {
  return teams <= kPlaces && board.line_length() == kMaxLineLength &&
         std::min(board.rows(), board.columns()) > kMaxLineLength;
}

}  // namespace

const PatternIndex& AllPatterns() {
  return Once([] {
    auto index = std::make_unique<PatternIndex>();
    index->by_key.resize(kKindKey[kFreeCorner] + (kMaxLineLength - 1) * kKindKey[kFreeCorner - 1] + 1);
    ForEachLine({}, 0, kFreeCorner, kMaxLineLength, [&](const KindCounts& counts) {
      if (counts[kFreeCorner] > 1) return;
      index->by_key[KeyOf(counts)] = static_cast<Pattern>(index->counts.size());
      index->counts.push_back(counts);
    });
    return index;
  });
}

LinePatterns::LinePatterns(const Rules& rules, const View& view, Team team)
    : layout_(&rules.layout),
      by_key_(EveryLineIsAPattern(rules.board(), view.position.teams) ? AllPatterns().by_key.data()
                                                                      : NearestPatterns().data()) {
  const Board& board = rules.board();
  const Position& position = view.position;
  kinds_.fill(kFreeCorner);
  for (const Cell cell : EmptyCells(rules, position)) kinds_[cell] = EmptyKind(view, layout_->CardAt(cell));
  for (int place = 0; place < position.teams; ++place, team = position.After(team)) {
    place_[team] = place;
    for (const Cell cell : position.chips[team]) kinds_[cell] = ChipKind(position, team, cell);
  }
  std::array<int, kPaddedCells> cell_keys;
  for (Cell cell = 0; cell < kCells; ++cell) cell_keys[cell] = kKindKey[kinds_[cell]];
  cell_keys[kPadding] = kKindKey[kFreeCorner];
  for (Line line = 0, lines = board.lines(); line < lines; ++line) {
    const auto& cells = board.PaddedCellsOf(line);
    keys_[line] = cell_keys[cells[0]] + cell_keys[cells[1]] + cell_keys[cells[2]] + cell_keys[cells[3]] +
                  cell_keys[cells[4]];
  }
  UpdateCorners(rules, position);
}

// Where a corner serves a team once, it is then as good as a locked chip of a rival that has not used it. Of
// several such rivals, the later ones are overlooked.
void LinePatterns::UpdateCorners(const Rules& rules, const Position& position) {
  if (rules.sharing != Sharing::kNone) return;
  for (const Cell corner : rules.board().corners()) {
    int unused_by = 0;  // a bit for each place
    for (Team team = 0; team < position.teams; ++team) {
      if (!position.sequences[team].Intersects(rules.board().LineSetThrough(corner)))
        unused_by |= 1 << place_[team];
    }
    const bool alike = unused_by == 0 || unused_by == (1 << position.teams) - 1;
    Set(corner, alike ? kFreeCorner : kLockedKind[std::countr_zero(static_cast<unsigned>(unused_by))],
        [](Line) {});
  }
}

}  // namespace sequence
