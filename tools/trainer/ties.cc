#include "tools/trainer/ties.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <tuple>

#include "engine/eval/network.h"

namespace sequence::trainer {
namespace {

using network::kWidth;

// What the rows that share some parameters have in common.
enum class Trait : uint8_t { kFamily, kEmptyCells, kState, kMark, kMajorSlope, kMinorSlope, kMajor, kMinor };
using Details = std::array<int, 6>;

Details FamilyOf(const KindCounts& counts, int kind = 0) {
  const auto chips = [&](int place) { return counts[kChipKind[place]] + counts[kLockedKind[place]]; };
  const int locked = counts[kOursLocked] + counts[kNextTeamsLocked] + counts[kThirdTeamsLocked];
  return {kind, chips(0), chips(1), chips(2), counts[kFreeCorner], std::min(locked, 2)};
}

class Builder {
 public:
  Ties Build() {
    TiePatterns();
    TieStates();
    for (int context = 0; context < network::kContexts; ++context) TieContext(context);
    return ties_;
  }

 private:
  void Add(int row, int width, Trait trait, const Details& details, double factor) {
    const auto [start, is_new] = starts_.try_emplace({trait, details}, ties_.parameters);
    if (is_new) ties_.parameters += width;
    for (int i = 0; i < width && factor != 0; i += kWidth)
      ties_.all.push_back({row + i, start->second + i, static_cast<float>(factor)});
  }

  // Within a family, each held or scarce cell adds about the same.
  void TiePatterns() {
    const std::vector<KindCounts>& counts = AllPatterns().counts;
    for (Pattern pattern = 0; pattern < kPatterns; ++pattern)
      Add(network::RowOfPattern(pattern), kWidth, Trait::kFamily, FamilyOf(counts[pattern]), 1);
    ties_.end_of_families = ties_.parameters;
    for (Pattern pattern = 0; pattern < kPatterns; ++pattern) {
      for (const CellKind kind : {kOneUnseen, kHeldOneUnseen, kHeldOnly, kGone}) {
        Add(network::RowOfPattern(pattern), kWidth, Trait::kEmptyCells, FamilyOf(counts[pattern], kind),
            0.5 * counts[pattern][kind]);
      }
    }
  }

  void TieStates() {
    for (int state = 0; state < network::kCellStates; ++state) {
      const int row = network::RowOfState(state);
      Add(row, kWidth, Trait::kState, {state % network::kStatesPerMark}, 1);
      if (state >= network::kStatesPerMark) Add(row, kWidth, Trait::kMark, {network::KindOf(state)}, 2);
    }
  }

  // A slope carries what one jack and two are worth on to three and four.
  void TieContext(int context) {
    constexpr int kWide = network::kContextWidth;
    const network::Grid grid = network::kContextGrids[context];
    for (int i = 0; i < grid.major * grid.minor; ++i) {
      const int row = network::RowOfContext(network::kFirstRows[context] + i);
      const int major = i / grid.minor;
      const int minor = i % grid.minor;
      Add(row, kWide, Trait::kMajorSlope, {context}, 2.0 * major / (grid.major - 1));
      if (grid.minor == 1) continue;
      if (context == network::kJacksHeld) Add(row, kWide, Trait::kMinorSlope, {context}, 0.5 * minor);
      Add(row, kWide, Trait::kMajor, {context, major}, 0.5);
      Add(row, kWide, Trait::kMinor, {context, minor}, 0.5);
    }
  }

  Ties ties_ = {.parameters = network::kWeights};
  std::map<std::tuple<Trait, Details>, int> starts_;
};

}  // namespace

const Ties& AllTies() {
  static const Ties* const kTies = new Ties(Builder().Build());
  return *kTies;
}

}  // namespace sequence::trainer
