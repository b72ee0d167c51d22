#include "tools/trainer/gradient.h"

#include <array>

namespace sequence::trainer {
namespace {

using network::kContextWidth, network::kGroups, network::kHidden, network::kPooled, network::kWidth;
using Row = Eigen::Array<float, kWidth, 1>;
using Pooled = Eigen::Array<float, kPooled, 1>;
using Hidden = Eigen::Array<float, kHidden, 1>;
using Context = Eigen::Array<float, kContextWidth, 1>;

constexpr float kMaxPooled = 32767.0F / network::kUnit / network::kPoolDivisor;

// One position's way through the network and back.
class Pass {
 public:
  // The first layer's sums are the engine's, which saves the larger part of the work.
  Pass(const Floats& weights, const Sample& sample)
      : weights_(weights), input_(sample.input), head_(network::StartOf(input_.head)) {
    Context context = Context::Zero();
    for (const int row : input_.contexts)
      context += weights.segment<kContextWidth>(network::RowOfContext(row));
    for (int group = 0; group < kGroups; ++group) {
      Row pooled = Row::Zero();
      for (const Cell cell : input_.groups[group]) {
        Row sum;
        for (int i = 0; i < kWidth; ++i) sum[i] = sample.sums.cells[cell][i];
        sum = sum * (1.0F / network::kUnit) + context.segment<kWidth>(group * kWidth);
        cells_[cell] = sum;
        pooled += sum.max(0);
      }
      pooled_.segment<kWidth>(group * kWidth) = (pooled / network::kPoolDivisor).min(kMaxPooled);
    }
    for (int unit = 0; unit < kHidden; ++unit) {
      hidden_[unit] = context[kPooled + unit] + (weights.segment<kPooled>(HiddenRow(unit)) * pooled_).sum();
    }
    hidden_ = hidden_.max(0);
  }

  // `error` is the loss's slope at the output.
  void Back(float error, Floats& gradient) {
    gradient[head_ + network::kOutputBias] += error;
    gradient.segment<kHidden>(head_ + network::kOutputStart) += error * hidden_;
    Context context_slope = Context::Zero();
    Pooled pooled_slope = Pooled::Zero();
    for (int unit = 0; unit < kHidden; ++unit) {
      if (hidden_[unit] <= 0) continue;
      const float slope = context_slope[kPooled + unit] =
          error * weights_[head_ + network::kOutputStart + unit];
      gradient.segment<kPooled>(HiddenRow(unit)) += slope * pooled_;
      pooled_slope += slope / network::kPoolDivisor * weights_.segment<kPooled>(HiddenRow(unit));
    }
    for (int i = 0; i < kPooled; ++i) pooled_slope[i] = pooled_[i] < kMaxPooled ? pooled_slope[i] : 0;

    // From here on `cells_` holds slopes.
    const Board& board = *input_.board;
    cells_[kPadding].setZero();
    for (const Cell cell : board.corners()) cells_[cell].setZero();
    for (int group = 0; group < kGroups; ++group) {
      const Row slope = pooled_slope.segment<kWidth>(group * kWidth);
      Row total = Row::Zero();
      for (const Cell cell : input_.groups[group]) {
        cells_[cell] = (cells_[cell] * kSteep).max(0).min(1) * slope;
        total += cells_[cell];
        gradient.segment<kWidth>(network::RowOfState(input_.states[cell])) += cells_[cell];
      }
      context_slope.segment<kWidth>(group * kWidth) = total;
    }
    for (Line line = 0; line < board.lines(); ++line) {
      const auto& on = board.PaddedCellsOf(line);
      gradient.segment<kWidth>(network::RowOfPattern(input_.patterns[line])) +=
          cells_[on[0]] + cells_[on[1]] + cells_[on[2]] + cells_[on[3]] + cells_[on[4]];
    }
    for (const int row : input_.contexts)
      gradient.segment<kContextWidth>(network::RowOfContext(row)) += context_slope;
  }

 private:
  // Makes a step function out of max and min, which Eigen vectorises where it does not a comparison.
  static constexpr float kSteep = 1e20F;

  int HiddenRow(int unit) const { return head_ + unit * kPooled; }

  const Floats& weights_;
  const network::Input& input_;
  const int head_;
  std::array<Row, kPaddedCells> cells_;
  Pooled pooled_;
  Hidden hidden_;
};

}  // namespace

void AddGradient(const Floats& weights, const Example& example, Floats& gradient) {
  Pass(weights, *example.sample).Back(example.error, gradient);
}

}  // namespace sequence::trainer
