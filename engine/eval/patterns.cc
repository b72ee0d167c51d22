#include "engine/eval/patterns.h"

#include <bit>
#include <memory>

#include "engine/rules/once.h"

namespace sequence {
namespace {

// Adds every pattern that has `counts` of the kinds before `kind`, and `left` more cells.
void AddPatterns(PatternIndex& index, KindCounts counts, int kind, int left, int key) {
  if (kind < kFreeCorner) {
    for (int count = 0; count <= left; ++count) {
      counts[kind] = count;
      AddPatterns(index, counts, kind + 1, left - count, key + count * kKindKey[kind]);
    }
  } else if (left <= 1) {  // no line has two corners
    counts[kFreeCorner] = left;
    index.by_key[key + left * kKindKey[kFreeCorner]] = static_cast<Pattern>(index.counts.size());
    index.counts.push_back(counts);
  }
}

}  // namespace

const PatternIndex& AllPatterns() {
  return Once([] {
    auto index = std::make_unique<PatternIndex>();
    index->by_key.resize(kKindKey[kFreeCorner] + (kLineLength - 1) * kKindKey[kFreeCorner - 1] + 1);
    AddPatterns(*index, {}, 0, kLineLength, 0);
    return index;
  });
}

LinePatterns::LinePatterns(const Rules& rules, const View& view, Team team)
    : layout_(&rules.layout), by_key_(AllPatterns().by_key.data()) {
  const Position& position = view.position;
  for (const Cell cell : kCorners) kinds_[cell] = kFreeCorner;
  for (const Cell cell : position.Empty()) kinds_[cell] = EmptyKind(view, layout_->CardAt(cell));
  for (int place = 0; place < position.teams; ++place, team = position.After(team)) {
    place_[team] = place;
    for (const Cell cell : position.chips[team]) kinds_[cell] = ChipKind(position, team, cell);
  }
  std::array<int, kCells> cell_keys;
  for (Cell cell = 0; cell < kCells; ++cell) cell_keys[cell] = kKindKey[kinds_[cell]];
  for (Line line = 0; line < kLines; ++line) {
    const auto& cells = CellsOf(line);
    keys_[line] = cell_keys[cells[0]] + cell_keys[cells[1]] + cell_keys[cells[2]] + cell_keys[cells[3]] +
                  cell_keys[cells[4]];
  }
  UpdateCorners(rules, position);
}

// Where a corner serves a team once, it is then as good as a locked chip of a rival that has not used it. Of
// two such rivals, the later one is overlooked.
void LinePatterns::UpdateCorners(const Rules& rules, const Position& position) {
  if (rules.sharing != Sharing::kNone) return;
  for (const Cell corner : kCorners) {
    int unused_by = 0;  // a bit for each place
    for (Team team = 0; team < position.teams; ++team) {
      if (!position.sequences[team].Intersects(LineSetThrough(corner))) unused_by |= 1 << place_[team];
    }
    const bool alike = unused_by == 0 || unused_by == (1 << position.teams) - 1;
    Set(corner, alike ? kFreeCorner : kLockedKind[std::countr_zero(static_cast<unsigned>(unused_by))],
        [](Line) {});
  }
}

}  // namespace sequence
