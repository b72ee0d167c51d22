#include "engine/eval/network.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/rules/once.h"

// Highway is used as headers alone, so nothing here may call its library: not to choose an instruction set,
// and not to report a failed assertion.
#define HWY_IS_DEBUG_BUILD 0
#if defined(__x86_64__) && defined(__ELF__)
// This file is compiled once for each of these sets, and SupportedKernels asks the processor for them. Not on
// Windows, where GCC does not align the stack for AVX.
#include <cpuid.h>
#define SEQUENCE_CHOOSES_KERNELS 1
#ifdef __clang__
// As zig drives it, Clang wants a feature for AVX-512 that Highway 1.0 does not name.
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSSE3 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_SSSE3 | HWY_EMU128 | HWY_SCALAR))
#endif
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#else
// The compiler's flags name the one set, which on x86-64 is SSSE3 at least. Vectors of no fixed size cannot
// be kept in arrays.
#define SEQUENCE_CHOOSES_KERNELS 0
#define HWY_COMPILE_ONLY_STATIC
#if defined(__x86_64__) || defined(_M_X64)
#define HWY_WANT_SSSE3 1
#endif
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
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

// kWidth numbers, held in registers. Make one with braces: on Arm, GCC cannot compile its implicit
// constructor.
struct Row {
  hn::Vec<Narrow> part[kVectors];  // NOLINT(modernize-avoid-c-arrays): std::array drops the target attribute
};

HWY_INLINE Row LoadRow(const int16_t* from) {
  Row row{};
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

HWY_INLINE void AddToCell(const Row& row, Cell cell, CellSums& sums) {
  StoreRow(Plus(row, sums.cells[cell].data()), sums.cells[cell].data());
}
HWY_INLINE void AddToLine(const Row& row, const Board& board, Line line, CellSums& sums) {
#pragma GCC unroll 5
  for (const Cell cell : board.PaddedCellsOf(line)) AddToCell(row, cell, sums);
}

void Accumulate(Parameters weights, const Input& input, CellSums& sums) {
  const Board& board = *input.board;
  std::array<const int16_t*, kMaxLines> rows;
  for (Line line = 0, lines = board.lines(); line < lines; ++line)
    rows[line] = &weights[RowOfPattern(input.patterns[line])];
  sums.cells[kPadding] = {};
  for (Cell cell = 0; cell < kCells; ++cell) {
    Row sum = LoadRow(&weights[RowOfState(input.states[cell])]);
    for (const Line line : board.LinesThrough(cell)) sum = Plus(sum, rows[line]);
    StoreRow(sum, sums.cells[cell].data());
  }
}

HWY_INLINE Row Difference(const int16_t* old_row, const int16_t* new_row) {
  Row row = LoadRow(new_row);
  for (int i = 0; i < kVectors; ++i)
    row.part[i] = hn::Sub(row.part[i], hn::LoadU(kNarrow, old_row + i * kLanes));
  return row;
}

void Replace(Parameters weights, const Board& board, std::span<const Change> lines,
             std::span<const Change> cells, CellSums& sums) {
  for (const auto [line, before, after] : lines)
    AddToLine(Difference(&weights[RowOfPattern(before)], &weights[RowOfPattern(after)]), board, line, sums);
  for (const auto [cell, before, after] : cells)
    AddToCell(Difference(&weights[RowOfState(before)], &weights[RowOfState(after)]), cell, sums);
}

HWY_INLINE Row ContextBias(const int16_t* weights, const Input& input, int offset) {
  Row bias = LoadRow(weights + RowOfContext(input.contexts[0]) + offset);
  for (int i = 1; i < kContexts; ++i) bias = Plus(bias, weights + RowOfContext(input.contexts[i]) + offset);
  return bias;
}

// No term is negative, so the saturating sum does not depend on their order.
HWY_INLINE Row Pool(const CellSums& sums, const CellSet& cells, const Row& bias) {
  Row pooled{};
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

LogOdds Output(Parameters parameters, const Input& input, const CellSums& sums) {
  const int16_t* weights = parameters.data();
  static_assert(kHidden == kWidth);
  alignas(64) std::array<int16_t, kPooled> pooled;
  alignas(64) std::array<int16_t, kHidden> bias;
  for (int group = 0; group < kGroups; ++group) {
    StoreRow(Pool(sums, input.groups[group], ContextBias(weights, input, group * kWidth)),
             &pooled[group * kWidth]);
  }
  StoreRow(ContextBias(weights, input, kPooled), bias.data());

  constexpr int64_t kHiddenUnit = int64_t{kUnit} * kPoolDivisor * kUnit;
  const int16_t* head = weights + StartOf(input.head);
  int64_t output = head[kOutputBias] * kHiddenUnit;
  for (int unit = 0; unit < kHidden; ++unit) {
    const int64_t sum = Dot(pooled.data(), head + unit * kPooled) + bias[unit] * (kHiddenUnit / kUnit);
    output += std::max<int64_t>(sum, 0) * head[kOutputStart + unit];
  }
  return static_cast<LogOdds>(output / (kHiddenUnit * kOutputUnit / kLogOddsUnit));
}

constexpr Kernels kKernels = {Accumulate, Replace, Output};

}  // namespace sequence::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sequence::network {

#if SEQUENCE_CHOOSES_KERNELS
namespace {

struct InstructionSets {
  bool ssse3;
  bool avx2;
  bool avx512;
};

// Not by __builtin_cpu_supports, which zig cannot link.
InstructionSets AskProcessor() {
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  unsigned basic = 0;
  unsigned extended = 0;
  std::array<unsigned, 3> unused;
  __get_cpuid(1, &unused[0], &unused[1], &basic, &unused[2]);
  __get_cpuid_count(7, 0, &unused[0], &extended, &unused[1], &unused[2]);
  // The registers that the system saves for a thread: 0x06 for AVX, and 0xE0 more for AVX-512.
  unsigned saved = 0;
  if (has(basic, bit_OSXSAVE)) __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
  const bool avx2 = has(saved, 0x06) && has(basic, bit_FMA) && has(extended, bit_AVX2 | bit_BMI | bit_BMI2);
  const bool avx512 = has(extended, bit_AVX512F | bit_AVX512VL | bit_AVX512DQ | bit_AVX512BW);
  return {has(basic, bit_SSSE3), avx2, avx2 && avx512 && has(saved, 0xE0)};
}

}  // namespace
#endif

std::vector<const Kernels*> SupportedKernels() {
  std::vector<const Kernels*> supported;
#if SEQUENCE_CHOOSES_KERNELS
  const InstructionSets sets = AskProcessor();
  // A set that the compiler's flags make needless is not compiled, and is null here.
  const auto offer = [&](bool present, const Kernels* kernels) {
    if (present && kernels != nullptr && kernels != &HWY_STATIC_DISPATCH(kKernels))
      supported.push_back(kernels);
  };
  offer(sets.avx512, HWY_CHOOSE_AVX3(kKernels));
  offer(sets.avx2, HWY_CHOOSE_AVX2(kKernels));
  offer(sets.ssse3, HWY_CHOOSE_SSSE3(kKernels));
#endif
  supported.push_back(&HWY_STATIC_DISPATCH(kKernels));
  return supported;
}

const Kernels& FastestKernels() {
  return Once([] { return std::make_unique<Kernels>(*SupportedKernels().front()); });
}

}  // namespace sequence::network
#endif
