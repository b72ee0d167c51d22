// The two scales of the engine, both in fixed point so that every machine gets the same numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace sequence {

// What an evaluator returns: the log-odds of winning. Advantages add up on this scale.
using LogOdds = int32_t;
inline constexpr LogOdds kLogOddsUnit = 1 << 16;

// What a search returns: the expected result, from -kWon to kWon. Chances average on this scale.
using Score = int32_t;
inline constexpr Score kWon = 1 << 24;
// No game that is still open is worth more, so a real win always beats a promising board.
inline constexpr Score kAlmostWon = kWon - (1 << 12);

namespace score_internal {

inline constexpr int kStepBits = 12;
inline constexpr int kSteps = 256;

// tanh(x / 2) at sixteen points a unit.
inline constexpr std::array<Score, kSteps + 1> kCurve = [] {
  constexpr double kStepOdds = 1.0644944589178593;  // e^(1/16)
  std::array<Score, kSteps + 1> curve{};
  double odds = 1;
  for (Score& score : curve) {
    score = static_cast<Score>(kAlmostWon * (odds - 1) / (odds + 1));
    odds *= kStepOdds;
  }
  return curve;
}();

}  // namespace score_internal

constexpr Score ScoreOf(LogOdds log_odds) {
  using score_internal::kCurve, score_internal::kStepBits, score_internal::kSteps;
  const LogOdds size = std::min(log_odds < 0 ? -log_odds : log_odds, (kSteps << kStepBits) - 1);
  const int step = size >> kStepBits;
  const int64_t rise = kCurve[step + 1] - kCurve[step];
  const Score score = kCurve[step] + static_cast<Score>(rise * (size - (step << kStepBits)) >> kStepBits);
  return log_odds < 0 ? -score : score;
}

// The inverse of ScoreOf, to within its rounding.
constexpr LogOdds LogOddsOf(Score score) {
  using score_internal::kCurve, score_internal::kStepBits;
  const Score size = std::min(score < 0 ? -score : score, kCurve.back() - 1);
  const auto above = std::ranges::upper_bound(kCurve, size);
  const int64_t part = (int64_t{size - above[-1]} << kStepBits) / (above[0] - above[-1]);
  const auto log_odds = static_cast<LogOdds>(((above - kCurve.begin() - 1) << kStepBits) + part);
  return score < 0 ? -log_odds : log_odds;
}

constexpr double WinProbabilityOf(Score score) { return (1.0 + static_cast<double>(score) / kWon) / 2; }

}  // namespace sequence
