#include "engine/eval/network.h"

#include <algorithm>
#include <array>
#include <cstdint>

// Highway compiles this file once for each instruction set. Vectors of no fixed size cannot be kept in
// arrays.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_COMPILE_ALL_ATTAINABLE  // the scalar code too, even where vectors are a given
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/eval/network.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sequence::network::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Narrow = hn::CappedTag<int16_t, kWidth>;
constexpr Narrow kNarrow;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kNarrow));
constexpr int kVectors = kWidth / kLanes;
// One lane where the vectors have one; otherwise half as many, twice as wide.
constexpr hn::CappedTag<int32_t, (kLanes + 1) / 2> kWide;

// kWidth numbers, held in registers.
struct Row {
  hn::Vec<Narrow> part[kVectors];  // NOLINT(modernize-avoid-c-arrays): std::array drops the target attribute
};

HWY_INLINE Row LoadRow(const int16_t* from) {
  Row row;
  for (int i = 0; i < kVectors; ++i) row.part[i] = hn::LoadU(kNarrow, from + i * kLanes);
  return row;
}
HWY_INLINE void StoreRow(const Row& row, int16_t* to) {
  for (int i = 0; i < kVectors; ++i) hn::StoreU(row.part[i], kNarrow, to + i * kLanes);
}
HWY_INLINE Row Plus(Row row, const int16_t* other) {
  for (int i = 0; i < kVectors; ++i)
    row.part[i] = hn::Add(row.part[i], hn::LoadU(kNarrow, other + i * kLanes));
  return row;
}

void AccumulateRows(const int16_t* weights, const Input& input, CellSums& sums) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    Row sum = LoadRow(weights + RowOfState(input.states[cell]));
    for (const Line line : LinesThrough(cell)) sum = Plus(sum, weights + RowOfPattern(input.patterns[line]));
    StoreRow(sum, sums.cells[cell].data());
  }
}

void SwapRows(const int16_t* old_row, const int16_t* new_row, std::span<const uint8_t> cells,
              CellSums& sums) {
  Row change = LoadRow(new_row);
  for (int i = 0; i < kVectors; ++i)
    change.part[i] = hn::Sub(change.part[i], hn::LoadU(kNarrow, old_row + i * kLanes));
  for (const Cell cell : cells) StoreRow(Plus(change, sums.cells[cell].data()), sums.cells[cell].data());
}

HWY_INLINE Row ContextBias(const int16_t* weights, const Input& input, int offset) {
  Row bias = LoadRow(weights + RowOfContext(input.contexts[0]) + offset);
  for (int i = 1; i < kContexts; ++i) bias = Plus(bias, weights + RowOfContext(input.contexts[i]) + offset);
  return bias;
}

// No term is negative, so the saturating sum does not depend on their order.
HWY_INLINE Row Pool(const CellSums& sums, const CellSet& cells, const Row& bias) {
  Row pooled;
  for (auto& part : pooled.part) part = hn::Zero(kNarrow);
  for (const Cell cell : cells) {
    const Row sum = Plus(bias, sums.cells[cell].data());
    for (int i = 0; i < kVectors; ++i) {
      pooled.part[i] = hn::SaturatedAdd(pooled.part[i], hn::Max(sum.part[i], hn::Zero(kNarrow)));
    }
  }
  return pooled;
}

HWY_INLINE int32_t Dot(const int16_t* a, const int16_t* b) {
  auto even = hn::Zero(kWide);
  auto odd = hn::Zero(kWide);
#pragma GCC unroll 8
  for (int i = 0; i < kPooled; i += kLanes) {
    even =
        hn::ReorderWidenMulAccumulate(kWide, hn::LoadU(kNarrow, a + i), hn::LoadU(kNarrow, b + i), even, odd);
  }
  return hn::GetLane(hn::SumOfLanes(kWide, hn::Add(even, odd)));
}

LogOdds Forward(const int16_t* weights, const Input& input, const CellSums& sums) {
  static_assert(kHidden == kWidth);
  alignas(64) std::array<int16_t, kPooled> pooled;
  alignas(64) std::array<int16_t, kHidden> bias;
  for (int group = 0; group < kGroups; ++group) {
    StoreRow(Pool(sums, input.groups[group], ContextBias(weights, input, group * kWidth)),
             &pooled[group * kWidth]);
  }
  StoreRow(ContextBias(weights, input, kPooled), bias.data());

  constexpr int64_t kHiddenUnit = int64_t{kUnit} * kPoolDivisor * kUnit;
  int64_t output = weights[kOutputBias] * kHiddenUnit;
  for (int unit = 0; unit < kHidden; ++unit) {
    const int64_t sum =
        Dot(pooled.data(), weights + kHiddenStart + unit * kPooled) + bias[unit] * (kHiddenUnit / kUnit);
    output += std::max<int64_t>(sum, 0) * weights[kOutputStart + unit];
  }
  return static_cast<LogOdds>(output / (kHiddenUnit * kOutputUnit / kLogOddsUnit));
}

int64_t Target() { return HWY_TARGET; }

}  // namespace sequence::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sequence::network {

HWY_EXPORT(AccumulateRows);
HWY_EXPORT(SwapRows);
HWY_EXPORT(Forward);
HWY_EXPORT(Target);

std::vector<int64_t> InstructionSets() { return hwy::SupportedAndGeneratedTargets(); }
int64_t InstructionSetInUse() { return HWY_DYNAMIC_DISPATCH(Target)(); }

void Accumulate(Parameters weights, const Input& input, CellSums& sums) {
  HWY_DYNAMIC_DISPATCH(AccumulateRows)(weights.data(), input, sums);
}

void ReplaceRow(Parameters weights, int old_row, int new_row, std::span<const uint8_t> cells,
                CellSums& sums) {
  HWY_DYNAMIC_DISPATCH(SwapRows)(&weights[old_row], &weights[new_row], cells, sums);
}

LogOdds Output(Parameters weights, const Input& input, const CellSums& sums) {
  return HWY_DYNAMIC_DISPATCH(Forward)(weights.data(), input, sums);
}

}  // namespace sequence::network
#endif
