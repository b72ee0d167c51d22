#include "engine/api/reading/reader.h"

#include <algorithm>
#include <optional>

#include "engine/api/reading/read_board.h"
#include "engine/api/reading/read_cards.h"
#include "engine/api/reading/read_rules.h"
#include "engine/api/reading/read_teams.h"
#include "engine/api/text.h"

namespace sequence::api {
namespace {

int ReadTeamCount(const msg::Position& sent, Problems& problems) {
  const int teams = static_cast<int>(sent.teams.size());
  if (teams == 1 || teams > kMaxTeams) {
    problems.Add(ProblemKind::kOutOfRange, {"position.teams"},
                 "a game has 2 to 4 teams, not {}; send one entry for each colour of chip, even if it has no "
                 "chips yet, and the number of people in position.players",
                 teams);
  }
  return std::clamp(teams, 2, kMaxTeams);
}

void ReadTurn(const msg::Position& sent, Position& position, Problems& problems) {
  const Field field{"position.toMove"};
  if (!sent.to_move) {
    if (!position.Taken().empty()) {
      problems.Add(
          ProblemKind::kMissingField, field,
          "required once the board has a chip; send the index in position.teams of the team to move");
    }
  } else if (*sent.to_move < 0 || *sent.to_move >= position.teams) {
    problems.Add(ProblemKind::kOutOfRange, field,
                 "there is no team {}; send an index into position.teams, from 0 to {}", *sent.to_move,
                 position.teams - 1);
  } else {
    position.to_move = *sent.to_move;
  }
  position.exchanged = sent.exchanged;
}

int ReadPlayers(const msg::Position& sent, int teams, Problems& problems) {
  const int players = sent.players;
  const bool teams_refused = !sent.teams.empty() && static_cast<int>(sent.teams.size()) != teams;
  if (players == 0 || teams_refused) return teams;
  if (players >= teams && players <= kMaxPlayers) return players;
  problems.Add(ProblemKind::kOutOfRange, {"position.players"},
               "{} is out of range for {} teams; send a number from {} to {}, or leave it out", players,
               teams, teams, kMaxPlayers);
  return teams;
}

void RequireMoveToMake(Reading& reading) {
  if (const std::optional<Team> winner = Winner(reading.rules, reading.view.position)) {
    const Field team{"position.teams", *winner};
    const LineSet& sequences = reading.view.position.sequences[*winner];
    reading.problems.AddAt(
        reading.board().CellsCoveredBy(sequences), ProblemKind::kGameOver, {"sequences", -1, &team},
        "{} has already won, with {} of {} sequences, so there is no move to make; to play "
        "on, raise rules.sequencesToWin",
        reading.NameTeam(*winner), sequences.size(), reading.rules.sequences_to_win);
  }
  if (reading.sent->hand.empty()) {
    reading.problems.Add(
        ProblemKind::kMissingField, {"position.hand"},
        "the hand is empty; send the cards of the player to move, such as {}. If that player has none "
        "left, skip its turn: make no call for it, and go on to the next",
        reading.labels.Mention(0));
  }
}

}  // namespace

std::string Reading::NameTeam(Team team) const {
  const std::string_view name = team_names[team];
  return "team " + std::to_string(team) + (name.empty() ? "" : " (" + Quote(name) + ")");
}

void Read(const msg::Rules& rules, const msg::Position& position, Purpose purpose, Reading& reading) {
  View& view = reading.view;
  reading.sent = &position;
  view.position.teams = ReadTeamCount(position, reading.problems);
  for (Team team = 0; team < std::min<int>(std::ssize(position.teams), kMaxTeams); ++team)
    reading.team_names[team] = position.teams[team].name;
  view.players = ReadPlayers(position, view.position.teams, reading.problems);
  ReadRules(rules, {"rules"}, {view.players, view.position.teams}, reading);
  if (reading.problems.closed()) return;
  ReadBoard(reading);
  ReadTeams(purpose, reading);
  ReadTurn(position, view.position, reading.problems);
  ReadCards(purpose, reading);
  if (purpose == Purpose::kFindMove) RequireMoveToMake(reading);
}

}  // namespace sequence::api
