#include "engine/player/dial.h"

#include <array>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "tools/arena/match.h"
#include "tools/fit/fits.h"

namespace sequence::fit {
namespace {

// The scale's promise, 5.5 Elo a point from 85, as the log-odds of beating `greedy`.
double PromiseOf(int strength) { return 5.5 * (strength - 85) * std::log(10.0) / 400; }

std::string FitRates(const Plan& plan, std::optional<Style> style) {
  struct Point {
    double rate;
    double log_odds;
  };
  std::array<Point, kDialPoints> measured;
  for (int point = 0; point < kDialPoints; ++point) {
    const int strength = std::max(10 * point, kMinStrength);
    const bool styled = style && strength < kMaxStrength;
    const std::string player =
        absl::StrCat(strength, styled ? absl::StrCat(":style=", std::string(InfoOf(*style).label)) : "");
    const double score = arena::PlayMatch(*arena::MakePlayer(player), *arena::MakePlayer("greedy"),
                                          {.games = plan.games, .seed = plan.seed, .threads = plan.threads})
                             .score;
    measured[point] = {static_cast<double>(ErrorRateAt(strength, style)), std::log(score / (1 - score))};
  }

  // Each rate is read off the line between the measured points on either side. Strength 100 never errs.
  std::array<int, kDialPoints> rates{};
  for (int point = 0; point + 1 < kDialPoints; ++point) {
    const double wanted = PromiseOf(10 * point);
    int above = 1;
    while (above + 1 < kDialPoints && measured[above].log_odds < wanted) ++above;
    const auto [low, high] = std::pair(measured[above - 1], measured[above]);
    const double part = (wanted - low.log_odds) / (high.log_odds - low.log_odds);
    rates[point] =
        static_cast<int>(std::lround(std::clamp(low.rate + part * (high.rate - low.rate), 0.0, 1000.0)));
  }
  return absl::StrJoin(rates, ", ") + ",\n";
}

}  // namespace

std::string FitDial(const Plan& plan) {
  std::string rows = FitRates(plan, std::nullopt);
  for (const EnumValue<Style>& style : EnumInfo<Style>::kValues) rows += FitRates(plan, style.value);
  return rows;
}

}  // namespace sequence::fit
