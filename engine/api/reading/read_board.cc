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
void ReportUnknownOwners(CellSet unknown, const std::vector<std::string>& board,
                         std::span<const msg::Team> teams, Problems& problems) {
  std::vector<std::string> names;
  for (const msg::Team& team : teams) names.push_back(Quote(team.name));
  while (!unknown.empty()) {
    const Cell first = unknown.First();
    CellSet cells;
    for (const Cell cell : unknown) {
      if (board[cell] == board[first]) cells.Add(cell);
    }
    unknown -= cells;
    problems.AddAt(cells, ProblemKind::kUnknownTeam, {"position.board", first},
                   "{} at row {}, column {} is no team's name; send {}, or null or \"\" for an empty cell",
                   Quote(board[first]), RowOf(first), ColumnOf(first), fmt::join(names, ", "));
  }
}

}  // namespace

void ReadBoard(Reading& reading) {
  const std::vector<std::string>& board = reading.sent->board;
  if (board.empty()) return;
  Problems& problems = reading.problems;
  const auto teams =
      std::span(reading.sent->teams).first(std::min<size_t>(reading.sent->teams.size(), kMaxTeams));
  const bool named = CheckTeams(teams, problems);
  if (board.size() != kCells) {
    problems.Add(ProblemKind::kOutOfRange, {"position.board"},
                 "has {} entries; send the owners of all 100 cells, corners included, row by row",
                 board.size());
    return;
  }
  CellSet unknown;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::string& owner = board[cell];
    if (owner.size() > kMaxStringBytes) {
      problems.AddAt({cell}, ProblemKind::kOverLimit, {"position.board", cell}, "{}",
                     DescribeLongString(owner));
    } else if (named && !owner.empty() && !kCorners.Has(cell)) {
      const auto team = std::ranges::find(teams, owner, &msg::Team::name);
      if (team == teams.end()) {
        unknown.Add(cell);
      } else {
        reading.view.position.chips[team - teams.begin()].Add(cell);
      }
    }
  }
  if (!unknown.empty()) ReportUnknownOwners(unknown, board, teams, problems);
}

}  // namespace sequence::api
