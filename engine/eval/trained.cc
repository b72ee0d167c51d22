#include <cassert>
#include <cstdint>
#include <memory>

#include "engine/eval/network.h"
#include "engine/eval/weights_file.h"
#include "engine/rules/once.h"

namespace sequence::network {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the compiler counts the bytes, and Unpack takes only kFileBytes.
constexpr uint8_t kTwoTeams[] = {
#include "two_teams.inc"
};
constexpr uint8_t kThreeTeams[] = {
#include "three_teams.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

std::unique_ptr<Weights> Unpacked(const auto& file) {
  auto weights = std::make_unique<Weights>();
  [[maybe_unused]] const bool sound = Unpack(file, *weights);
  assert(sound);
  return weights;
}

}  // namespace

// A program pays only for the network that it plays with.
Parameters Trained(int teams) {
  return teams == 2 ? Once([] { return Unpacked(kTwoTeams); }) : Once([] { return Unpacked(kThreeTeams); });
}

}  // namespace sequence::network
