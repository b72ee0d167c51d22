// The learned evaluation's network, in 16-bit integers.
//
// Each line's pattern has a row of weights. A cell adds up the rows of its lines and one for its own state,
// which lets it see where lines cross. These sums, rectified, are pooled over four groups of cells and feed
// one hidden layer. The context (jacks, sequences needed, seating, rules, the last turn, the hands) biases
// both layers.
//
// One set of patterns serves every board. What differs is the board's own context, and the head: the hidden
// layer and the output.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/eval/patterns.h"
#include "engine/eval/score.h"
#include "engine/rules/board.h"

namespace sequence::network {

inline constexpr int kWidth = 32;
inline constexpr int kHidden = 32;

enum Group : uint8_t { kOurChips, kRivalChips, kHeldCells, kOtherCells };
inline constexpr int kGroups = 4;
inline constexpr int kPooled = kGroups * kWidth;

// A cell's state is its kind, whether its card has another empty cell, and a mark. Marks are for a chip that
// the last turn or the search has placed, and for an empty cell that the last player passed over. They say
// less where it has partners, and so are of another sort there.
enum Mark : uint8_t { kUnmarked, kMarked, kMarkedAmongPartners };
inline constexpr int kStatesPerMark = 2 * kPatternKinds;
inline constexpr int kCellStates = 3 * kStatesPerMark;

constexpr uint8_t StateOf(CellKind kind, bool has_empty_twin = false, Mark mark = kUnmarked) {
  const int seen_as = kind < kFourthTeams ? kind : kind - kFourthTeams + kThirdTeams;
  return mark * kStatesPerMark + 2 * seen_as + (has_empty_twin ? 1 : 0);
}
constexpr CellKind KindOf(int state) { return static_cast<CellKind>(state % kStatesPerMark / 2); }

// What the board does not show. Each context picks one row from a grid of its own.
enum Context : uint8_t {
  kJacksHeld,  // wild, and removing
  kWildsUnseen,
  kRemoversUnseen,
  kSequencesNeeded,  // by the player's team, and by the nearest rival
  kTeamSize,         // and whether the next team is as large, larger or smaller
  kTeamToMove,
  kCardsUnseen,
  kDeadCardsHeld,  // and the rule for them
  kSharingRule,    // and whether sequences can be broken
  kLastTurn,       // what it played and left undone; and whether it left us a sequence, and has partners
  kFours,          // the chance that the next team can finish one, and that a later team or a partner can
  kBoard,          // its size; and whether its lines are of four, and there are four teams
};
inline constexpr int kContexts = 12;

struct Grid {
  int major;
  int minor = 1;
};
inline constexpr std::array<Grid, kContexts> kContextGrids = {
    {{5, 5}, {5}, {5}, {4, 4}, {6, 3}, {3}, {13}, {4, 4}, {5, 2}, {4, 4}, {7, 5}, {5, 4}}};
// The first row of each grid, and then the number of rows.
inline constexpr std::array<int, kContexts + 1> kFirstRows = [] {
  std::array<int, kContexts + 1> first{};
  for (int i = 0; i < kContexts; ++i)
    first[i + 1] = first[i] + kContextGrids[i].major * kContextGrids[i].minor;
  return first;
}();
inline constexpr int kContextRows = kFirstRows.back();
inline constexpr int kContextWidth = kPooled + kHidden;

enum Head : uint8_t { kPrintedHead, kFivesHead, kFoursHead };
inline constexpr int kHeads = 3;

// Where each part starts in the flat list of weights.
inline constexpr int kPatternRows = 0;
inline constexpr int kStateRows = kPatternRows + kPatterns * kWidth;
inline constexpr int kContextStart = kStateRows + kCellStates * kWidth;
inline constexpr int kHeadStart = kContextStart + kContextRows * kContextWidth;
// And within a head, whose hidden layer comes first.
inline constexpr int kOutputStart = kHidden * kPooled;
inline constexpr int kOutputBias = kOutputStart + kHidden;
inline constexpr int kHeadWeights = kOutputBias + kWidth;  // padded to whole rows
inline constexpr int kWeights = kHeadStart + kHeads * kHeadWeights;

// A weight of 1 is stored as kUnit, or as kOutputUnit in the output layer. None is beyond kMaxWeight, and
// few are near it, so the 33 rows that meet in a cell fit 16 bits.
inline constexpr int kUnit = 512;
inline constexpr int kOutputUnit = 4096;
inline constexpr int kMaxWeight = 2 * kUnit - 1;
// A pooled sum is divided by this, and saturates at the top of its 16 bits.
inline constexpr int kPoolDivisor = 16;

using Parameters = std::span<const int16_t, kWeights>;

// The weights compiled in, for two teams or for more.
Parameters Trained(int teams);

struct Input {
  const Board* board;
  Head head;
  std::array<Pattern, kMaxLines> patterns;
  std::array<uint8_t, kCells> states;
  std::array<CellSet, kGroups> groups;
  std::array<uint8_t, kContexts> contexts;
};

// The part of the first layer that is kept from move to move.
struct alignas(64) CellSums {
  std::array<std::array<int16_t, kWidth>, kPaddedCells> cells;
};

constexpr int RowOfPattern(Pattern pattern) { return kPatternRows + pattern * kWidth; }
constexpr int RowOfState(int state) { return kStateRows + state * kWidth; }
constexpr int RowOfContext(int context) { return kContextStart + context * kContextWidth; }
constexpr int StartOf(Head head) { return kHeadStart + head * kHeadWeights; }

// A line's new pattern, or a cell's new state.
struct Change {
  uint16_t at;
  uint16_t before;
  uint16_t after;
};

// The network's arithmetic in one instruction set. Every set gives the same numbers.
struct Kernels {
  void (*accumulate)(Parameters weights, const Input& input, CellSums& sums);
  void (*replace)(Parameters weights, const Board& board, std::span<const Change> lines,
                  std::span<const Change> cells, CellSums& sums);
  LogOdds (*output)(Parameters weights, const Input& input, const CellSums& sums);
};

// Those that this processor can run, fastest first.
std::vector<const Kernels*> SupportedKernels();
const Kernels& FastestKernels();

}  // namespace sequence::network
