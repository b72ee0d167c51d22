#include "gmock/gmock.h"
#include "tools/bench/workload.h"

namespace sequence::bench {
namespace {

using testing::FieldsAre;

// Any change of play moves these totals, as does a machine that computes differently. Change them only with a
// match result: see docs/engine.md.
TEST(Benchmark, NodeTotalsArePinned) {
  EXPECT_THAT(SignatureOf({.level = Level::kBeginner}, kPositions), FieldsAre(9436, 46962));
  EXPECT_THAT(SignatureOf({.level = Level::kEasy}, kPositions), FieldsAre(9436, 48548));
  EXPECT_THAT(SignatureOf({.level = Level::kMedium}, kPositions), FieldsAre(78079, 48202));
  EXPECT_THAT(SignatureOf({.level = Level::kHard}, kPositions), FieldsAre(12757, 48291));
  EXPECT_THAT(SignatureOf({.level = Level::kHard, .depth = 3}, kPositions), FieldsAre(81832, 47916));
  EXPECT_THAT(SignatureOf({.level = Level::kExpert}, kCostlyPositions), FieldsAre(202667, 2265));
}

}  // namespace
}  // namespace sequence::bench
