#include <cstdint>

#include "engine/eval/network.h"

namespace sequence::network {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the compiler counts the weights, and the count is checked.
alignas(64) constexpr uint16_t kTwoTeams[] = {
#include "two_teams.inc"
};
alignas(64) constexpr uint16_t kThreeTeams[] = {
#include "three_teams.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

static_assert(std::size(kTwoTeams) == kWeights && std::size(kThreeTeams) == kWeights);

}  // namespace

Parameters Trained(int teams) {
  return Parameters(reinterpret_cast<const int16_t*>(teams == 2 ? kTwoTeams : kThreeTeams), kWeights);
}

}  // namespace sequence::network
