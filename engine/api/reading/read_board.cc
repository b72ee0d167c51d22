#include "engine/api/reading/read_board.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <vector>

#include "engine/api/text.h"

namespace sequence::api {
namespace {

// Whether a name on the board can stand for one team only.
bool CheckTeams(std::span<const msg::Team> teams, Problems& problems) {
  if (teams.empty()) {
    problems.Add(ProblemKind::kMissingField, {"position.teams"},
                 "is missing; position.board needs the teams in turn order, such as {}",
                 R"([{"name": "blue"}, {"name": "green"}])");
  }
  bool distinct = !teams.empty();
  for (Team team = 0; team < std::ssize(teams); ++team) {
    const Field field = {"position.teams", team};
    const std::string& name = teams[team].name;
    if (!teams[team].chips.empty()) {
      problems.Add(ProblemKind::kContradiction, {"chips", -1, &field},
                   "position.board already says where the chips are; send either chips or board");
    }
    if (name.empty()) {
      problems.Add(ProblemKind::kMissingField, {"name", -1, &field},
                   "is missing; send the name that position.board has for this team's chips");
    } else if (std::ranges::count(teams.first(team), name, &msg::Team::name) > 0) {
      problems.Add(ProblemKind::kContradiction, {"name", -1, &field},
                   "{} is an earlier team's name too; position.board needs a different one for each",
                   Quote(name));
    } else {
      continue;
    }
    distinct = false;
  }
  return distinct;
}

// Once for each name, at its first cell.
void ReportUnknownOwners(const Board& board, CellSet unknown, const std::vector<std::string>& owners,
                         std::span<const msg::Team> teams, Problems& problems) {
  std::vector<std::string> names;
  for (const msg::Team& team : teams) names.push_back(Quote(team.name));
  while (!unknown.empty()) {
    const Cell first = unknown.First();
    const std::string& owner = owners[board.NumberOf(first)];
    CellSet cells;
    for (const Cell cell : unknown) {
      if (owners[board.NumberOf(cell)] == owner) cells.Add(cell);
    }
    unknown -= cells;
    problems.AddAt(cells, ProblemKind::kUnknownTeam, {"position.board", board.NumberOf(first)},
                   "{} at row {}, column {} is no team's name; send {}, or null or \"\" for an empty cell",
                   Quote(owner), RowOf(first), ColumnOf(first), fmt::join(names, ", "));
  }
}

}  // namespace

void ReadBoard(Reading& reading) {
  const std::vector<std::string>& owners = reading.sent->board;
  if (owners.empty()) return;
  const Board& board = reading.board();
  Problems& problems = reading.problems;
  const auto teams =
      std::span(reading.sent->teams).first(std::min<size_t>(reading.sent->teams.size(), kMaxTeams));
  const bool named = CheckTeams(teams, problems);
  if (std::ssize(owners) != board.size()) {
    problems.Add(ProblemKind::kOutOfRange, {"position.board"},
                 "has {} entries; send the owners of all {} cells, corners included, row by row",
                 owners.size(), board.size());
    return;
  }
  CellSet unknown;
  for (int number = 0; const Cell cell : board.cells()) {
    const std::string& owner = owners[number];
    if (problems.CheckString({"position.board", number++}, owner, {cell}) && named && !owner.empty() &&
        !board.corners().Has(cell)) {
      const auto team = std::ranges::find(teams, owner, &msg::Team::name);
      if (team == teams.end()) {
        unknown.Add(cell);
      } else {
        reading.view.position.chips[team - teams.begin()].Add(cell);
      }
    }
  }
  if (!unknown.empty()) ReportUnknownOwners(board, unknown, owners, teams, problems);
}

}  // namespace sequence::api
