#include "engine/reading/reader.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/reading/read_cards.h"
#include "engine/reading/read_layout.h"
#include "engine/reading/read_teams.h"
#include "engine/reading/text.h"

namespace sequence::reading {
namespace {

int ReadTeamCount(const SentPosition& sent, Problems& problems) {
  const int teams = static_cast<int>(sent.teams.size());
  if (teams == 1 || teams > kMaxTeams) {
    problems.Add(ProblemKind::kOutOfRange, {"position.teams"},
                 "a game has 2 or 3 teams, not %d; send one entry for each colour of chip, even if it has no "
                 "chips yet, and the number of people in position.players",
                 teams);
  }
  return std::clamp(teams, 2, kMaxTeams);
}

void ReadRules(const SentRules& sent, int teams, Reading& reading) {
  Rules& rules = reading.rules;
  if (!sent.layout.empty()) {
    if (std::optional<Layout> layout = ReadLayout(sent.layout, reading.problems)) rules.layout = *layout;
  }
  const bool chosen =
      sent.sequences_to_win != 0 &&
      reading.problems.CheckRange({"rules.sequencesToWin"}, sent.sequences_to_win, 1, kMaxSequencesToWin);
  rules.sequences_to_win = chosen ? sent.sequences_to_win : Rules({}, teams).sequences_to_win;
  rules.dead_cards = sent.dead_cards;
  rules.sharing = sent.sharing;
  rules.breakable_sequences = sent.breakable_sequences;
  reading.removing_jacks = sent.removing_jacks;
}

void ReadTurn(const SentPosition& sent, Position& position, Problems& problems) {
  const Field field{"position.toMove"};
  if (!sent.to_move) {
    if (!position.Taken().empty()) {
      problems.Add(
          ProblemKind::kMissingField, field,
          "required once the board has a chip; send the index in position.teams of the team to move");
    }
  } else if (*sent.to_move < 0 || *sent.to_move >= position.teams) {
    problems.Add(ProblemKind::kOutOfRange, field,
                 "there is no team %d; send an index into position.teams, from 0 to %d", *sent.to_move,
                 position.teams - 1);
  } else {
    position.to_move = *sent.to_move;
  }
  position.exchanged = sent.exchanged;
}

int ReadPlayers(const SentPosition& sent, int teams, Problems& problems) {
  const int players = sent.players;
  const bool teams_refused = !sent.teams.empty() && static_cast<int>(sent.teams.size()) != teams;
  if (players == 0 || teams_refused) return teams;
  if (players >= teams && players <= kMaxPlayers && players % teams == 0) return players;
  problems.Add(ProblemKind::kOutOfRange, {"position.players"},
               "%d players cannot form %d teams; send a multiple of %d from %d to %d, or leave it out",
               players, teams, teams, teams, kMaxPlayers);
  return teams;
}

void RequireMoveToMake(const SentPosition& sent, Reading& reading) {
  if (const std::optional<Team> winner = Winner(reading.rules, reading.view.position)) {
    const Field team{"position.teams", *winner};
    const LineSet& sequences = reading.view.position.sequences[*winner];
    reading.problems.AddAt(
        CellsCoveredBy(sequences), ProblemKind::kGameOver, {"sequences", -1, &team},
        "%s has already won, with %d of %d sequences, so there is no move to make; to play "
        "on, raise rules.sequencesToWin",
        NameTeam(sent, *winner), sequences.size(), reading.rules.sequences_to_win);
  }
  if (sent.hand.empty()) {
    reading.problems.Add(ProblemKind::kMissingField, {"position.hand"},
                         "the hand is empty; send the cards of the player to move, such as [\"5H\", \"JD\"]");
  }
}

}  // namespace

int Reading::HandIndexOf(Card card) const {
  int found = -1;
  for (int index = 0; index < static_cast<int>(hand.size()); ++index) {
    if (CardAt(index) == card && (found < 0 || hand[index] < hand[found])) found = index;
  }
  return found;
}

Reading Read(const SentRules& rules, const SentPosition& position, Purpose purpose) {
  Reading reading;
  View& view = reading.view;
  view.position.teams = ReadTeamCount(position, reading.problems);
  ReadRules(rules, view.position.teams, reading);
  ReadTeams(position, purpose, reading);
  ReadTurn(position, view.position, reading.problems);
  view.players = ReadPlayers(position, view.position.teams, reading.problems);
  ReadCards(position, reading);
  if (purpose == Purpose::kFindMove) RequireMoveToMake(position, reading);
  return reading;
}

std::string NameTeam(const SentPosition& position, Team team) {
  const bool named = team < static_cast<int>(position.teams.size()) && !position.teams[team].name.empty();
  return absl::StrCat("team ", team, named ? absl::StrCat(" (", Quote(position.teams[team].name), ")") : "");
}

}  // namespace sequence::reading
