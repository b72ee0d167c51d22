// sequence-arena: plays two players against each other.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/arena/match.h"
#include "tools/support/command_line.h"
#include "tools/support/parallel.h"

ABSL_FLAG(int64_t, games, 10'000, "Games to play");
ABSL_FLAG(uint64_t, seed, 1, "Seeds the deals and the players");
ABSL_FLAG(int, threads, sequence::AllCores(), "Games played at once");
ABSL_FLAG(int, players, 0, "Players at the table; 0 for one a team");
ABSL_FLAG(int, teams, 2, "2 or 3. The first player is one team, the second all others");
ABSL_FLAG(bool, shuffled, false, "A new random layout for each deal");
ABSL_FLAG(int, sequences_to_win, 0, "1 to 4; 0 for the printed rule");
ABSL_FLAG(std::string, dead_cards, "one_per_turn", "one_per_turn, unlimited, ends_turn or kept");
ABSL_FLAG(bool, corner_only, false, "Sequences may share only a corner");
ABSL_FLAG(bool, breakable, false, "A removing jack may break a sequence");
ABSL_FLAG(bool, calibration, false, "Also compare the first player's win probabilities with what happened");

namespace sequence::arena {
namespace {

Conditions ReadConditions() {
  const int teams = absl::GetFlag(FLAGS_teams);
  const int players = absl::GetFlag(FLAGS_players) == 0 ? teams : absl::GetFlag(FLAGS_players);
  Require(std::ranges::any_of(kSeatings, [&](Seating s) { return s.players == players && s.teams == teams; }),
          absl::StrCat("--players and --teams: ", players, " players cannot play in ", teams, " teams"));

  Rules rules = PrintedRules(teams);
  const int to_win = absl::GetFlag(FLAGS_sequences_to_win);
  Require(to_win >= 0 && to_win <= kMaxSequencesToWin, "--sequences_to_win must be 1 to 4");
  if (to_win > 0) rules.sequences_to_win = to_win;
  const std::array<std::string, 4> dead_card_rules = {"one_per_turn", "unlimited", "ends_turn", "kept"};
  const auto* dead_cards = std::ranges::find(dead_card_rules, absl::GetFlag(FLAGS_dead_cards));
  Require(dead_cards != dead_card_rules.end(),
          "--dead_cards must be one_per_turn, unlimited, ends_turn or kept");
  rules.dead_cards = static_cast<DeadCards>(dead_cards - dead_card_rules.begin());
  if (absl::GetFlag(FLAGS_corner_only)) rules.sharing = Sharing::kCornerOnly;
  rules.breakable_sequences = absl::GetFlag(FLAGS_breakable);

  Require(absl::GetFlag(FLAGS_games) >= 2 * teams, "--games must allow two deals from every side");
  Require(absl::GetFlag(FLAGS_threads) > 0, "--threads must be positive");
  return {rules,
          {players, teams},
          absl::GetFlag(FLAGS_shuffled),
          absl::GetFlag(FLAGS_games),
          absl::GetFlag(FLAGS_seed),
          absl::GetFlag(FLAGS_threads)};
}

void PrintCalibration(const MatchResult& result) {
  absl::PrintF("%10s %10s %10s\n", "positions", "forecast", "happened");
  for (const Forecasts& tenth : result.calibration) {
    if (tenth.moves == 0) continue;
    const auto moves = static_cast<double>(tenth.moves);
    absl::PrintF("%10d %9.1f%% %9.1f%%\n", tenth.moves, 100 * tenth.expected_wins / moves,
                 100 * tenth.wins / moves);
  }
}

void Run(const std::vector<std::string>& names) {
  Require(names.size() == 2, "name two players, as in: sequence-arena medium greedy");
  const absl::StatusOr<Player> first = MakePlayer(names[0]);
  const absl::StatusOr<Player> second = MakePlayer(names[1]);
  Require(first.status());
  Require(second.status());
  const MatchResult result = PlayMatch(*first, *second, ReadConditions());
  absl::PrintF("%s against %s: %.1f%% ±%.1f in %d games, %.3f and %.3f ms a move\n", names[0], names[1],
               100 * result.score, 100 * result.margin, result.games, 1000 * result.seconds_per_move[0],
               1000 * result.seconds_per_move[1]);
  if (absl::GetFlag(FLAGS_calibration)) PrintCalibration(result);
}

}  // namespace
}  // namespace sequence::arena

int main(int argc, char** argv) {
  sequence::arena::Run(sequence::ParseCommandLine(
      argc, argv, absl::StrCat("PLAYER PLAYER [flags]\n\n", sequence::arena::kPlayerHelp)));
}
