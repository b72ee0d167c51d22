#include "engine/hands/prospects.h"

#include <algorithm>

#include "engine/rules/sequences.h"

namespace sequence {
namespace {

// By the chips that a line has already, a free corner among them.
constexpr std::array<uint64_t, kMaxLineLength + 1> kWorths = {1, 4, 13, 42, 130, 0};

// A line's count has a digit in base 6 for each team's chips, and then one for its free corners.
constexpr std::array<int, kMaxTeams> kCountOfChip = {1, 6, 36, 216};
constexpr int kCornerCount = 1296;

constexpr std::array<uint64_t, 3 * kCornerCount> kWorthByCount = [] {
  std::array<uint64_t, 3 * kCornerCount> worths{};
  for (int corners = 0; corners <= 2; ++corners) {
    for (Team team = 0; team < kMaxTeams; ++team) {
      for (int chips = 0; chips + corners <= kMaxLineLength; ++chips)
        worths[corners * kCornerCount + chips * kCountOfChip[team]] |= kWorths[chips + corners] << 16 * team;
    }
  }
  return worths;
}();

// A line of four has a free corner for its fifth cell.
int PaddingOf(const Board& board) { return kMaxLineLength - board.line_length(); }

constexpr std::array<uint64_t, 1 << kMaxTeams> kFieldsOfTeams = [] {
  std::array<uint64_t, 1 << kMaxTeams> fields{};
  for (size_t teams = 0; teams < fields.size(); ++teams) {
    for (Team team = 0; team < kMaxTeams; ++team)
      fields[teams] |= (teams >> team & 1) * 0xFFFFULL << 16 * team;
  }
  return fields;
}();

}  // namespace

Prospects::Prospects(const Rules& rules, const Position& position) : board_(&rules.board()) {
  open_.fill((1 << position.teams) - 1);
  chips_.fill(PaddingOf(*board_) * kCornerCount);
  for (const Cell corner : FreeCells(rules)) {
    for (const Line line : board_->LinesThrough(corner)) chips_[line] += kCornerCount;
  }
  for (Team team = 0; team < position.teams; ++team) {
    for (const Line line : LinesBarredTo(rules, position, team)) open_[line] -= 1 << team;
    for (const Cell cell : position.chips[team]) {
      for (const Line line : board_->LinesThrough(cell)) chips_[line] += kCountOfChip[team];
    }
  }
  for (Line line = 0; line < board_->lines(); ++line) Spread(line, WorthOf(line));
}

void Prospects::Change(Team team, Cell cell, int chips) {
  for (const Line line : board_->LinesThrough(cell)) {
    const uint64_t before = WorthOf(line);
    chips_[line] += chips * kCountOfChip[team];
    Spread(line, WorthOf(line) - before);
  }
}

void Prospects::Bar(Team team, const LineSet& lines) {
  for (const Line line : lines) {
    const uint64_t before = WorthOf(line);
    open_[line] &= ~(1 << team);
    Spread(line, WorthOf(line) - before);
  }
}

inline void Prospects::Spread(Line line, uint64_t change) {
  for (const Cell cell : board_->PaddedCellsOf(line)) sums_[cell] += change;
}

inline uint64_t Prospects::WorthOf(Line line) const {
  return kWorthByCount[chips_[line]] & kFieldsOfTeams[open_[line]];
}

int WorthOfChip(const Rules& rules, const Position& position, Cell cell) {
  const Board& board = rules.board();
  const CellSet others = position.Taken() - CellSet{cell};
  uint64_t worth = 0;
  for (const Line line : board.LinesThrough(cell)) {
    const CellSet chips = board.CellSetOf(line) & others;
    if (std::ranges::any_of(position.chips, [&](const CellSet& own) { return own.Contains(chips); }))
      worth += kWorths[(chips | (board.CellSetOf(line) & FreeCells(rules))).size() + PaddingOf(board)];
  }
  return static_cast<int>(worth);
}

}  // namespace sequence
