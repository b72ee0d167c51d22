#include "tools/calibration/assessment.h"

#include <algorithm>
#include <optional>
#include <string>

#include "absl/strings/str_format.h"
#include "engine/player/assess.h"
#include "engine/player/choice.h"
#include "tools/table/random_rules.h"

namespace sequence::calibration {
namespace {

// A game gives each case at a turn drawn below this, or fewer on a small board, if it lasts so long. So every
// position is as likely.
constexpr int kTurns = 80;

// The tenths from `last` up share a row.
std::string TenthOf(double chance, int last = 9) {
  const int tenth = std::min(static_cast<int>(10 * chance), last);
  return absl::StrFormat("%d-%d%%", 10 * tenth, tenth == last ? 100 : 10 * tenth + 10);
}

bool HoldsCardFor(const Threat& threat, const Table& table, Seating seating) {
  const int turns_away = (threat.team - table.position().to_move + seating.teams) % seating.teams;
  const Cards hand = table.ViewFrom(seating.SeatAt(table.turns() + turns_away)).hand;
  return hand.Has(kWildJack) || hand.Has(table.rules().layout.CardAt(threat.cell));
}

}  // namespace

std::vector<Case> AssessedCases(const Rules& rules, Seating seating, Random random) {
  const int turn = random.Below(kTurns * rules.board().size() / kCells);
  const Team team = random.Below(seating.teams);
  std::vector<Case> cases;
  std::optional<double> claimed;
  Table table(rules, seating, random.Next());
  while (!table.over()) {
    if (table.turns() == turn && !table.position().exchanged) {
      const View view = WithoutHand(table.MoverView());
      claimed = PublicWinProbabilities(table.rules(), view)[team];
      // One alone, as a wild jack would bear out all of a team's together.
      if (const std::vector<Threat> threats = ThreatsIn(table.rules(), view); !threats.empty()) {
        const Threat& threat = threats[random.Below(static_cast<int>(threats.size()))];
        // Between two teams, hardly a threat has a chance above 70%.
        const int last = seating.teams == 2 ? 6 : 9;
        cases.push_back({"threat, " + TenthOf(threat.chance, last), threat.chance,
                         static_cast<double>(HoldsCardFor(threat, table, seating))});
      }
    }
    table.Play(ChooseMove(table.rules(), table.MoverView(), {.level = Level::kHard}).best.move);
  }
  if (claimed) cases.push_back({"win, " + TenthOf(*claimed), *claimed, table.ShareOf(team)});
  return cases;
}

}  // namespace sequence::calibration
