#include "tools/arena/player.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/eval/weights_file.h"
#include "engine/player/dial.h"
#include "engine/player/levels.h"
#include "tools/arena/baselines.h"

namespace sequence::arena {
namespace {

enum class Memory : uint8_t { kDiscards, kChips, kNone };

struct Variant {
  Options options;
  int nodes = 0;
  Memory memory = Memory::kDiscards;
  std::optional<network::Weights> weights;
};

std::optional<Options> OptionsNamed(const std::string& name) {
  const auto& levels = EnumInfo<Level>::kValues;
  const auto level = std::ranges::find(levels, name, &EnumValue<Level>::label);
  if (level != levels.end()) return Options{.level = level->value};
  int strength = 0;
  if (!absl::SimpleAtoi(name, &strength) || strength < kMinStrength || strength > kMaxStrength)
    return std::nullopt;
  return Options{.strength = strength};
}

bool ReadWeights(const std::string& path, network::Weights& weights) {
  std::ifstream file(path, std::ios::binary);
  const std::vector<uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  return bytes.size() == network::kFileBytes &&
         network::Unpack(std::span(bytes).first<network::kFileBytes>(), weights);
}

bool Apply(const std::string& setting, Variant& variant) {
  const auto [name, value] =
      std::pair<std::string, std::string>(absl::StrSplit(setting, absl::MaxSplits('=', 1)));
  Options& options = variant.options;
  if (name == "depth")
    return absl::SimpleAtoi(value, &options.depth) && options.depth >= 1 && options.depth <= kMaxDepth;
  if (name == "nodes") return absl::SimpleAtoi(value, &variant.nodes) && variant.nodes > 0;
  if (name == "style") {
    const auto& styles = EnumInfo<Style>::kValues;
    const auto style = std::ranges::find(styles, value, &EnumValue<Style>::label);
    if (style != styles.end()) options.style = style->value;
    return options.style && EffectiveStrength(options) < kMaxStrength;
  }
  if (name == "weights") return ReadWeights(value, variant.weights.emplace());
  if (setting == "eval=cells" || setting == "eval=learned") {
    options.evaluation = value == "cells" ? Evaluation::kCellValues : Evaluation::kLearned;
  } else if (setting == "memory=chips" || setting == "memory=none") {
    variant.memory = value == "chips" ? Memory::kChips : Memory::kNone;
  } else if (setting == "cells=flat") {
    options.cell_values.emplace().fill(1);
  } else {
    return false;
  }
  return true;
}

View Remembered(const Rules& rules, View view, Memory memory) {
  if (memory == Memory::kDiscards) return view;
  view.discards.clear();
  view.unseen = rules.layout.deck();
  view.unseen.Remove(view.hand);
  for (const Cell cell : memory == Memory::kChips ? view.position.Taken() : CellSet()) {
    const Card card = rules.layout.CardAt(cell);
    if (view.unseen.Has(card)) view.unseen.Remove(card);
  }
  return view;
}

Player Baseline(Move (*choose)(const Rules&, const View&, Random&)) {
  return [choose](const Rules& rules, const View& view, Random& random) {
    return RatedMove{choose(rules, view, random)};
  };
}

}  // namespace

absl::StatusOr<Player> MakePlayer(const std::string& description) {
  if (description == "random") return Baseline(RandomMove);
  if (description == "greedy") return Baseline(GreedyMove);

  const std::vector<std::string> parts = absl::StrSplit(description, ':');
  const std::optional<Options> options = OptionsNamed(parts.front());
  if (!options) return absl::InvalidArgumentError(absl::StrCat("no player is called '", description, "'"));
  const auto variant = std::make_shared<Variant>(Variant{.options = *options});
  for (const std::string& setting : std::span(parts).subspan(1)) {
    if (!Apply(setting, *variant))
      return absl::InvalidArgumentError(absl::StrCat("cannot use '", setting, "'"));
  }

  SearchSettings settings = SettingsFor(variant->options);
  if (variant->nodes > 0 && settings.rollout_nodes == 0)
    return absl::InvalidArgumentError(absl::StrCat("'", description, "' has no rollouts to give nodes to"));
  if (variant->nodes > 0) settings.rollout_nodes = variant->nodes;
  if (variant->weights) settings.weights.emplace(*variant->weights);
  return [variant, settings](const Rules& rules, const View& view, Random& random) {
    Options seeded = variant->options;
    seeded.seed = static_cast<int64_t>(random.Next());
    return ChooseMove(rules, Remembered(rules, view, variant->memory), seeded, settings).best;
  };
}

}  // namespace sequence::arena
