#include "engine/player/skill.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "engine/eval/score.h"
#include "engine/player/dial.h"
#include "engine/player/levels.h"
#include "engine/search/search.h"

namespace sequence {
namespace {

// In tenths.
constexpr std::array<int, kDialPoints> kAlertnessByStrength = {
#include "engine/fitted/skill.inc"
};

// Moves that lie closer than this leave nothing to choose.
constexpr double kLeastGain = kLogOddsUnit / 1000.0;

double WorthOf(const RatedMove& rated) { return LogOddsOf(static_cast<Score>(rated.score * kWon)); }

bool PlacesPlainCard(const RatedMove& rated) {
  return rated.move.kind == MoveKind::kPlace && !IsJack(rated.move.card);
}

// Of the plain moves, or of all if there is none.
double OrdinaryWorth(std::span<const RatedMove> moves) {
  const bool has_plain = std::ranges::any_of(moves, PlacesPlainCard);
  double sum = 0;
  int count = 0;
  for (const RatedMove& each : moves) {
    if (has_plain && !PlacesPlainCard(each)) continue;
    sum += WorthOf(each);
    ++count;
  }
  return sum / count;
}

void CountPassedOver(std::span<const RatedMove> moves, uint32_t sensible, size_t played, Skill& skill) {
  // The dial never makes a move with no purpose, so one that does has passed over every better move.
  const bool has_purpose = (sensible >> played & 1) != 0;
  bool has_worse = false;
  for (size_t i = 0; i < moves.size(); ++i) {
    if (has_purpose && (sensible >> i & 1) == 0) continue;
    skill.passed_over += moves[i].score > moves[played].score ? 1 : 0;
    has_worse |= moves[i].score < moves[played].score && PlacesPlainCard(moves[i]);
  }
  // The last that is left was not chosen for its worth.
  const bool chosen = skill.passed_over == 0 || (has_worse && has_purpose);
  ++(chosen ? skill.taken : skill.passed_over);
}

}  // namespace

Skill& Skill::operator+=(const Skill& other) {
  choices += other.choices;
  shares += other.shares;
  passed_over += other.passed_over;
  taken += other.taken;
  return *this;
}

Skill SkillOf(const Rules& rules, const View& view, const Move& move, int64_t& nodes) {
  if (KeepsTurn(rules, move)) return {};
  const auto [moves, stats] = RateMoves(rules, view, SettingsFor({.level = Level::kHard}), 0,
                                        {.alternatives = kMaxAlternatives, .move = move});
  nodes += stats.nodes;
  const size_t index = std::ranges::find(moves, move, &RatedMove::move) - moves.begin();
  const double played = WorthOf(moves[index]);
  const double ordinary = OrdinaryWorth(moves);
  const double gain = WorthOf(moves.front()) - ordinary;
  if (gain < kLeastGain && played >= ordinary - kLeastGain) return {};
  Skill skill = {.choices = 1, .shares = played <= ordinary ? 0 : (played - ordinary) / gain};
  // Nobody overlooks a win on the dial, nor the only sensible move.
  const uint32_t sensible = SensibleMoves(rules, view, moves);
  if (played < WorthOf(moves.front()) || (sensible > 1 && moves.front().score < 1))
    CountPassedOver(moves, sensible, index, skill);
  return skill;
}

int64_t SkillBudget() { return NodeBudget(SettingsFor({.level = Level::kHard}), kMaxAlternatives + 1); }

double AccuracyOf(const Skill& skill) {
  return skill.choices == 0 ? 100 : 100 * skill.shares / skill.choices;
}

double AlertnessOf(const Skill& skill) {
  return skill.passed_over == 0 ? 100 : 100.0 * skill.taken / (skill.taken + skill.passed_over);
}

// Accuracy would rate random play at 20, as the weak end of the dial errs by design towards its worst moves.
int StrengthOf(const Skill& skill) {
  const auto& scale = kAlertnessByStrength;
  const double tenths = std::clamp<double>(10 * AlertnessOf(skill), scale.front(), scale.back());
  int above = 1;
  while (scale[above] < tenths) ++above;
  const double low = std::max(10 * (above - 1), kMinStrength);
  const double part = (tenths - scale[above - 1]) / (scale[above] - scale[above - 1]);
  return static_cast<int>(std::lround(low + part * (10 * above - low)));
}

}  // namespace sequence
