#include "tools/trainer/model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <span>

#include "absl/strings/str_cat.h"
#include "engine/eval/weights_file.h"
#include "engine/rules/random.h"
#include "tools/trainer/ties.h"

namespace sequence::trainer {
namespace {

using network::kWeights, network::kWidth;

static_assert(std::endian::native == std::endian::little, "the files are written as they lie in memory");

constexpr float kMeanDecay = 0.9F;
constexpr float kVarianceDecay = 0.999F;
// Large enough to damp the rows of patterns that are hardly ever seen.
constexpr float kEpsilon = 1e-6F;
constexpr float kWeightDecay = 0.02F;
// A pattern's own parameters move its row less than the shared ones do, as they have less to learn from.
constexpr float kOwnShare = 0.5F;
constexpr float kLimit = 1.0F * network::kMaxWeight / network::kUnit;

std::span<const char> BytesOf(const auto* items, size_t count) {
  return {reinterpret_cast<const char*>(items), count * sizeof(*items)};
}

// By renaming, so that a run which is killed leaves a whole file.
absl::Status WriteFile(const std::string& path, std::initializer_list<std::span<const char>> parts) {
  const std::string draft = path + ".part";
  std::ofstream file(draft, std::ios::binary);
  for (const std::span<const char> part : parts) file.write(part.data(), std::ssize(part));
  file.close();
  std::error_code error;
  if (file) std::filesystem::rename(draft, path, error);
  return file && !error ? absl::OkStatus() : absl::UnavailableError(absl::StrCat("cannot write ", path));
}

constexpr int kBoardRows = network::RowOfContext(network::kFirstRows[network::kBoard]);
// The largest size, with lines of five and up to three teams.
constexpr int kPrintedBoardRow =
    network::kHeadStart - network::kContextGrids[network::kBoard].minor * network::kContextWidth;

// The weight that does the same job in the printed game: for most, that weight itself.
int PrintedTwinOf(int weight) {
  if (weight < kBoardRows) return weight;
  if (weight < network::kHeadStart) return kPrintedBoardRow + (weight - kBoardRows) % network::kContextWidth;
  return network::kHeadStart + (weight - network::kHeadStart) % network::kHeadWeights;
}

// To whole steps from `base`, within the limit.
int16_t Rounded(int weight, int base, int step) {
  const int rounded =
      base + step * static_cast<int>(std::nearbyint(static_cast<double>(weight - base) / step));
  return static_cast<int16_t>(
      std::abs(rounded) <= network::kMaxWeight ? rounded : rounded - (rounded > 0 ? step : -step));
}

}  // namespace

int UnitOf(int weight) {
  return PrintedTwinOf(weight) < network::kHeadStart + network::kOutputStart ? network::kUnit
                                                                             : network::kOutputUnit;
}

Model::Model(uint64_t seed) : quantised_(kWeights) {
  parameters_ = mean_ = variance_ = full_gradient_ = Floats::Zero(AllTies().parameters);

  Random random(seed);
  const auto scatter = [&](Eigen::Index from, Eigen::Index to, float size) {
    for (Eigen::Index i = from; i < to; ++i)
      parameters_[i] = size * static_cast<float>(random.Below(2001) - 1000) / 1000;
  };
  scatter(network::kHeadStart, network::kHeadStart + network::kOutputBias, 0.2F);
  scatter(kWeights, AllTies().end_of_families, 0.03F);
  UpdateWeights();
}

Model::Model(network::Parameters trained, Part part) : quantised_(kWeights) {
  parameters_ = mean_ = variance_ = full_gradient_ = Floats::Zero(AllTies().parameters);
  for (int i = 0; i < kWeights; ++i) {
    const int from = part == Part::kOtherBoards ? PrintedTwinOf(i) : i;
    start_[i] = static_cast<float>(trained[from]) / static_cast<float>(UnitOf(i));
    const bool learns =
        part == Part::kOtherBoards ? from != i : i >= network::kContextStart && i < network::kHeadStart;
    learns_[i] = learns ? 1 : 0;
  }
  UpdateWeights();
}

void Model::Step(Floats gradient, float learning_rate) {
  gradient *= learns_;
  full_gradient_.head(kWeights) = gradient;
  full_gradient_.tail(full_gradient_.size() - kWeights).setZero();
  for (const Tie& tie : AllTies().all)
    full_gradient_.segment<kWidth>(tie.shared) += tie.factor * gradient.segment<kWidth>(tie.row);
  const auto steps = static_cast<float>(++steps_);
  const float rate =
      learning_rate * std::sqrt(1 - std::pow(kVarianceDecay, steps)) / (1 - std::pow(kMeanDecay, steps));
  // The tiny terms keep the averages of unseen rows from becoming subnormal, which is slow.
  mean_ = kMeanDecay * mean_ + (1 - kMeanDecay) * full_gradient_ + 1e-20F;
  variance_ = kVarianceDecay * variance_ + (1 - kVarianceDecay) * full_gradient_.square() + 1e-30F;
  parameters_ =
      (parameters_ * (1 - learning_rate * kWeightDecay) - rate * mean_ / (variance_.sqrt() + kEpsilon))
          .max(-kLimit)
          .min(kLimit);
  UpdateWeights();
}

void Model::UpdateWeights() {
  weights_ = parameters_.head(kWeights);
  weights_.head(network::kStateRows) *= kOwnShare;
  for (const Tie& tie : AllTies().all)
    weights_.segment<kWidth>(tie.row) += tie.factor * parameters_.segment<kWidth>(tie.shared);
  weights_ = (start_ + learns_ * weights_).max(-kLimit).min(kLimit);
  const auto quantise = [&](int from, int to, float unit) {
    for (int i = from; i < to; ++i)
      quantised_[i] = static_cast<int16_t>(std::nearbyint(weights_.data()[i] * unit));
  };
  quantise(0, network::kHeadStart, network::kUnit);
  for (int head = network::kHeadStart; head < kWeights; head += network::kHeadWeights) {
    quantise(head, head + network::kOutputStart, network::kUnit);
    quantise(head + network::kOutputStart, head + network::kHeadWeights, network::kOutputUnit);
  }
}

absl::Status Model::SaveCheckpoint(const std::string& path) const {
  const size_t size = parameters_.size();
  return WriteFile(path, {BytesOf(&steps_, 1), BytesOf(parameters_.data(), size), BytesOf(mean_.data(), size),
                          BytesOf(variance_.data(), size)});
}

absl::Status Model::LoadCheckpoint(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(&steps_), sizeof(steps_));
  for (Floats* part : {&parameters_, &mean_, &variance_}) {
    file.read(reinterpret_cast<char*>(part->data()),
              static_cast<std::streamsize>(part->size() * sizeof(float)));
  }
  if (!file || file.peek() != std::ifstream::traits_type::eof() || steps_ < 0) {
    return absl::InvalidArgumentError(absl::StrCat(path, " is not a checkpoint of this network"));
  }
  UpdateWeights();
  return absl::OkStatus();
}

absl::Status Model::SaveWeights(const std::string& path, int teams) const {
  std::vector<int16_t> weights = quantised_;
  // The patterns are most of a page's download.
  for (Pattern pattern = 0; pattern < kPatterns; ++pattern) {
    const KindCounts& counts = AllPatterns().counts[pattern];
    const std::span row(&weights[network::RowOfPattern(pattern)], kWidth);
    int chips = 0;
    for (int place = 0; place < kPlaces; ++place)
      chips += counts[kChipKind[place]] + counts[kLockedKind[place]];
    if (teams == 2 && counts[kThirdTeams] + counts[kThirdTeamsLocked] > 0) {
      std::ranges::fill(row, 0);
    } else if (chips >= 3) {
      // Their lowest bit is noise. An emptier pattern is on so many lines at once that its rounding adds up.
      for (int16_t& weight : row) weight = Rounded(weight, 0, 2);
    }
  }
  // The file holds what other boards differ by, and that need not be exact.
  for (int i = kBoardRows; i < kWeights; ++i) {
    if (UnitOf(i) == network::kUnit) weights[i] = Rounded(weights[i], weights[PrintedTwinOf(i)], 4);
  }
  const std::vector<uint8_t> file = network::Pack(network::Parameters(weights));
  return WriteFile(path, {BytesOf(file.data(), file.size())});
}

}  // namespace sequence::trainer
