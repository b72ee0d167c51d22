#include <algorithm>
#include <array>
#include <fstream>

#include "gmock/gmock.h"
#include "tools/fit/fits.h"
#include "tools/fit/least_squares.h"

namespace sequence::fit {
namespace {

TEST(Fit, FindsTheNumbersThatMadeItsData) {
  std::array<int, 2> curve = {500, 500};
  int unused = 7;
  const std::array fields = {Field("curve", curve, 10, 0), Field("unused", unused, 10)};
  const auto errors = [&] {
    const auto at = [](float x, float height, float fall) { return height / (1 + fall / 1000 * x); };
    std::vector<float> all;
    all.reserve(20);
    for (int x = 0; x < 20; ++x) all.push_back(at(x, curve[0], curve[1]) - at(x, 900, 250));
    return all;
  };
  Minimise(fields, errors, 12);
  EXPECT_EQ(Spell(fields), ".curve = {900, 250},\n.unused = 7,\n");
}

std::string WithoutNumbers(const std::string& text) {
  std::string shape;
  std::ranges::copy_if(text, std::back_inserter(shape),
                       [](char c) { return c != '-' && (c < '0' || c > '9'); });
  return shape;
}

TEST(Fit, WritesEachTableAsTheEngineHoldsIt) {
  const Plan plan = {.games = 30, .rounds = 1, .threads = 2};
  for (const auto& [name, fitted] : {std::pair{"hands", FitHands(plan)},
                                     {"hands_other_tables", FitHands(plan, /*other_tables=*/true)},
                                     {"cells_two_teams", FitCells(plan, 2)},
                                     {"cells_three_teams", FitCells(plan, 3)},
                                     {"dial", FitDial({.games = 200, .threads = 2})},
                                     {"losses", FitLosses(plan)},
                                     {"skill", FitSkill(plan)}}) {
    std::ifstream file(std::string(SEQUENCE_FITTED) + name + ".inc");
    std::string table;
    std::getline(file, table);
    std::getline(file, table, '\0');
    EXPECT_EQ(WithoutNumbers(fitted), WithoutNumbers(table)) << name;
  }
}

}  // namespace
}  // namespace sequence::fit
