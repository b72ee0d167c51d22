#include "gmock/gmock.h"
#include "tools/bench/workload.h"

namespace sequence::bench {
namespace {

using testing::FieldsAre;

// Any change of play moves these totals, as does a machine that computes differently. Change them only with a
// match result: see docs/engine.md.
TEST(Benchmark, NodeTotalsArePinned) {
  EXPECT_THAT(SignatureOf({.level = Level::kBeginner}, kPositions), FieldsAre(13200, 48200));
  EXPECT_THAT(SignatureOf({.level = Level::kEasy}, kPositions), FieldsAre(13200, 49108));
  EXPECT_THAT(SignatureOf({.level = Level::kMedium}, kPositions), FieldsAre(34876, 47826));
  EXPECT_THAT(SignatureOf({.level = Level::kHard}, kPositions), FieldsAre(12823, 48737));
  EXPECT_THAT(SignatureOf({.level = Level::kHard, .depth = 3}, kPositions), FieldsAre(49506, 48827));
  EXPECT_THAT(SignatureOf({.level = Level::kExpert}, kCostlyPositions), FieldsAre(95059, 2366));
}

}  // namespace
}  // namespace sequence::bench
