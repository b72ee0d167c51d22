#include "tests/engine/model/model_network.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace sequence::model {

LogOdds NetworkOutput(network::Parameters weights, const network::Input& input) {
  using network::kPooled, network::kUnit, network::kWidth;
  const auto bias = [&](int column) {
    int64_t sum = 0;
    for (const int row : input.contexts) sum += weights[network::RowOfContext(row) + column];
    return sum;
  };

  std::array<int64_t, kPooled> pooled{};
  for (int column = 0; column < kPooled; ++column) {
    for (const Cell cell : input.groups[column / kWidth]) {
      int64_t sum = bias(column) + weights[network::RowOfState(input.states[cell]) + column % kWidth];
      for (const Line line : input.board->LinesThrough(cell))
        sum += weights[network::RowOfPattern(input.patterns[line]) + column % kWidth];
      pooled[column] += std::max<int64_t>(sum, 0);
    }
    pooled[column] = std::min<int64_t>(pooled[column], INT16_MAX);
  }

  constexpr int64_t kOne = int64_t{kUnit} * network::kPoolDivisor * kUnit;
  const auto head = weights.subspan(network::StartOf(input.head));
  int64_t output = head[network::kOutputBias] * kOne;
  for (int unit = 0; unit < network::kHidden; ++unit) {
    int64_t sum = bias(kPooled + unit) * kOne / kUnit;
    for (int i = 0; i < kPooled; ++i) sum += pooled[i] * head[unit * kPooled + i];
    output += std::max<int64_t>(sum, 0) * head[network::kOutputStart + unit];
  }
  return static_cast<LogOdds>(output * kLogOddsUnit / (kOne * network::kOutputUnit));
}

}  // namespace sequence::model
