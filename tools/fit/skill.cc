#include "engine/player/skill.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/str_join.h"
#include "engine/player/dial.h"
#include "tools/fit/fits.h"

namespace sequence::fit {
namespace {

// Against a rival of any strength.
Skill SkillInGame(int strength, Random random) {
  const Team team = random.Below(2);
  const int rival = kMinStrength + random.Below(kMaxStrength);
  Skill skill;
  int64_t nodes = 0;
  for (Table table({}, {}, random.Next()); !table.over();) {
    const View view = table.MoverView();
    const bool own = view.position.to_move == team;
    const Options options = {.strength = own ? strength : rival, .seed = static_cast<int64_t>(random.Next())};
    const Move move = ChooseMove(table.rules(), view, options).best.move;
    if (own) skill += SkillOf(table.rules(), view, move, nodes);
    table.Play(move);
  }
  return skill;
}

}  // namespace

std::string FitSkill(const Plan& plan) {
  std::array<int, kDialPoints> tenths{};
  for (int point = 0; point < kDialPoints; ++point) {
    const auto measure = [&](int64_t game, std::vector<double>& found) {
      found.push_back(
          AlertnessOf(SkillInGame(std::max(10 * point, kMinStrength), Random(Mix(plan.seed, game)))));
    };
    std::vector<double> games = Gather<double>(plan.games, plan.threads, measure);
    // The median, as the scale is curved: with the mean, the estimates would come out low.
    std::ranges::sort(games);
    // The scale must rise, even where it is measured on few games.
    tenths[point] = std::max(static_cast<int>(std::lround(10 * games[games.size() / 2])),
                             point == 0 ? 0 : tenths[point - 1] + 1);
  }
  return absl::StrJoin(tenths, ", ") + "\n";
}

}  // namespace sequence::fit
