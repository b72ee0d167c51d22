#include "tools/calibration/calibration.h"

#include <algorithm>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "tests/engine/support.h"
#include "tools/calibration/people.h"

namespace sequence::calibration {
namespace {

TEST(Calibration, ARowHoldsWithinItsIntervalAndNeedsCases) {
  Row row("even");
  for (int i = 0; i < 10; ++i) row.Add(0.6, i % 2);
  EXPECT_FALSE(row.Holds(1));
  for (int i = 10; i < 400; ++i) row.Add(0.6, i % 2);
  EXPECT_NEAR(row.Margin(), 0.049, 0.001);
  EXPECT_FALSE(row.Holds(0.04));
  EXPECT_TRUE(row.Holds(0.06));
}

TEST(Calibration, EveryPersonPlaysLegally) {
  Random random(1);
  ForRandomPositions(10, 9, [&](const Table& table) {
    const std::vector<Move> legal = LegalMoves(table.rules(), table.position(), table.hand());
    for (const Person& person : People()) {
      const Move move = person.choose(table.rules(), table.MoverView(), random);
      EXPECT_TRUE(std::ranges::any_of(legal, [&](const Move& each) {
        return each.kind == move.kind && each.card == move.card && each.cell == move.cell;
      })) << person.name;
    }
  });
}

// The rows that have cases enough for a quick check, and are off.
std::vector<std::string> RowsOff(const Reviewer& reviewer) {
  std::vector<std::string> off;
  for (const Row& row : Calibrate(reviewer, 400, 1, 2)) {
    if (row.cases() >= 50 && !row.Holds(0.05)) off.push_back(row.name());
  }
  return off;
}

TEST(Calibration, PassesHardAndCatchesAFalseReviewer) {
  EXPECT_THAT(RowsOff(ReviewAsHard), testing::IsEmpty());
  const auto exaggerated = [](const Rules& rules, const View& view, const Move& move) {
    Review review = ReviewAsHard(rules, view, move);
    review.played.win_probability += 0.3;
    review.loss += 0.3;
    return review;
  };
  EXPECT_THAT(RowsOff(exaggerated),
              testing::IsSupersetOf({testing::StartsWith("chance"), testing::StartsWith("loss")}));
}

}  // namespace
}  // namespace sequence::calibration
