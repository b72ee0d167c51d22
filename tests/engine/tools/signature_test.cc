#include "gmock/gmock.h"
#include "tools/bench/workload.h"

namespace sequence::bench {
namespace {

using testing::FieldsAre;

// Any change of play moves these totals, as does a machine that computes differently. Change them only with a
// match result: see docs/engine.md.
TEST(Benchmark, NodeTotalsArePinned) {
  EXPECT_THAT(SignatureOf({.level = Level::kBeginner}, kPositions), FieldsAre(13200, 48639));
  EXPECT_THAT(SignatureOf({.level = Level::kEasy}, kPositions), FieldsAre(13200, 49364));
  EXPECT_THAT(SignatureOf({.level = Level::kMedium}, kPositions), FieldsAre(48021, 48117));
  EXPECT_THAT(SignatureOf({.level = Level::kHard}, kPositions), FieldsAre(12823, 48515));
  EXPECT_THAT(SignatureOf({.level = Level::kHard, .depth = 3}, kPositions), FieldsAre(71509, 48158));
  EXPECT_THAT(SignatureOf({.level = Level::kExpert}, kCostlyPositions), FieldsAre(96329, 2393));
}

}  // namespace
}  // namespace sequence::bench
