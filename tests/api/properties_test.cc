// Seeded games under every combination of house rules, played through the engine's calls.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "engine/api/json/json.h"
#include "engine/api/json/writer.h"
#include "tests/api/calls.h"
#include "tests/api/hosted_game.h"

namespace sequence::api {
namespace {

std::vector<msg::Move> List(const msg::Rules& rules, const msg::Position& position) {
  return Ask<msg::ListMovesResponse>(msg::ListMovesRequest{rules, position}).moves;
}

// The quick levels take turns.
msg::ChooseMoveResponse Choose(const HostedGame& game, const msg::Position& position) {
  const Level level = std::array{Level::kEasy, Level::kMedium, Level::kHard}[game.turns() / 2 % 3];
  return Ask<msg::ChooseMoveResponse>(msg::ChooseMoveRequest{game.rules(), position, level});
}

// Of every rule that is a switch or an enum, so a new one is covered as soon as it is in the protos.
std::vector<msg::Rules> EveryCombination() {
  std::vector<msg::Rules> all;
  for (int number = 0;; ++number) {
    msg::Rules rules;
    size_t digits = number;
    msg::VisitFields(rules, [&]<typename T>(const msg::FieldInfo& /*field*/, T& value) {
      if constexpr (std::is_enum_v<T>) {
        value = EnumInfo<T>::kValues[digits % EnumInfo<T>::kValues.size()].value;
        digits /= EnumInfo<T>::kValues.size();
      } else if constexpr (std::is_same_v<T, bool>) {
        value = digits % 2 == 1;
        digits /= 2;
      }
    });
    if (digits > 0) return all;
    all.push_back(rules);
  }
}

HostedGame NewGame(HouseRules house_rules, Random& random) {
  house_rules.sequences_to_win = 1 + random.Below(kMaxSequencesToWin);
  const int teams = 2 + random.Below(kMaxTeams - 1);
  const Seating seating = {teams + random.Below(kMaxPlayers - teams + 1), teams};
  Rules rules =
      random.Chance(40) ? OnRandomBoard(house_rules, seating.players, random) : RulesOn({}, house_rules);
  if (random.Chance(50)) rules.layout = ShuffledLayout(random, rules.board());
  return {RequestFor(rules), seating, random.Next()};
}

template <typename T>
const T& AnyOf(const std::vector<T>& list, Random& random) {
  return list[random.Below(static_cast<int>(list.size()))];
}

// The opponent plays most turns, which makes sequences, and chance plays the rest, which fills the board and
// kills cards.
msg::Move NextMove(const HostedGame& game, Random& random) {
  if (game.position().exchanged || random.Chance(60)) return Choose(game, game.position()).move;
  msg::Move move = AnyOf(List(game.rules(), game.position()), random);
  if (!move.sequence_choices.empty()) move.sequences = AnyOf(move.sequence_choices, random).sequences;
  return move;
}

// Checks one position in `one_in`.
void ForPositions(int one_in, const std::function<void(const HostedGame&)>& check) {
  Random random(one_in);
  for (const msg::Rules& rules : EveryCombination()) {
    HostedGame game = NewGame(rules, random);
    for (int exchanges = 0; !game.over(); exchanges = game.position().exchanged ? exchanges + 1 : 0) {
      ASSERT_LT(exchanges, kMaxDeckSize) << "the turn does not end under " << ToJson(game.rules());
      if (random.Below(one_in) == 0) check(game);
      ASSERT_FALSE(testing::Test::HasFailure())
          << ToJson(msg::ListMovesRequest{game.rules(), game.position()});
      const msg::ApplyMoveResponse played = Apply(game.rules(), game.position(), NextMove(game, random));
      ASSERT_TRUE(played.legal) << played.violation->message;
      game.Advance(played);
    }
  }
}

using Key = std::tuple<MoveKind, std::string, Cell>;

Key KeyOf(const msg::Move& move) { return {*move.kind, move.card, move.cell.value_or(kNoCell)}; }

std::set<Key> KeysOf(const std::vector<msg::Move>& moves) {
  std::set<Key> keys;
  for (const msg::Move& move : moves) EXPECT_TRUE(keys.insert(KeyOf(move)).second) << "listed twice";
  return keys;
}

TEST(HouseRules, EveryTurnEndsAndTheChoiceIsListed) {
  ForPositions(2, [](const HostedGame& game) {
    EXPECT_TRUE(
        KeysOf(List(game.rules(), game.position())).contains(KeyOf(Choose(game, game.position()).move)));
  });
}

TEST(HouseRules, ApplyMoveAcceptsExactlyTheListedMoves) {
  ForPositions(200, [](const HostedGame& game) {
    std::set<Key> accepted;
    const auto attempt = [&](const msg::Move& move) {
      if (Apply(game.rules(), game.position(), move).legal) accepted.insert(KeyOf(move));
    };
    std::set<std::string> cards(game.position().hand.begin(), game.position().hand.end());
    cards.insert({"JS", "JD", "AS"});  // held or not
    attempt({MoveKind::kPass});
    for (const std::string& card : cards) {
      attempt({MoveKind::kExchange, card});
      for (int cell = 0; cell < std::ssize(game.rules().layout); ++cell) {
        attempt({MoveKind::kPlace, card, cell});
        attempt({MoveKind::kRemove, card, cell});
      }
    }
    EXPECT_EQ(accepted, KeysOf(List(game.rules(), game.position())));
  });
}

TEST(HouseRules, EveryPositionIsValidAndSurvivesARoundTrip) {
  ForPositions(1, [](const HostedGame& game) {
    if (!game.position().to_move) return;  // the opening, which no reply has spelt out yet
    Request request = msg::ValidatePositionRequest();
    ASSERT_FALSE(ReadJson(ToJson(msg::ValidatePositionRequest{game.rules(), game.position()}), request));
    const auto reply = Ask<msg::ValidatePositionResponse>(request);
    ASSERT_TRUE(reply.valid && reply.problems.empty() && !reply.outcome->winner) << ToJson(reply);
    EXPECT_EQ(ToJson(*reply.position), ToJson(game.position()));
  });
}

TEST(HouseRules, TheLatestDiscardsAloneDrawNoWarning) {
  ForPositions(3, [](const HostedGame& game) {
    msg::Position position = game.position();
    const auto forgotten =
        static_cast<int>(Mix(game.turns(), position.hand.size()) % (position.discards.size() + 1));
    position.discards.erase(position.discards.begin(), position.discards.begin() + forgotten);
    EXPECT_EQ(ToJson(Validate(game.rules(), position).problems), "[]") << forgotten;
  });
}

TEST(HouseRules, ABoardOfOwnersReadsAsTheChipsDo) {
  ForPositions(10, [](const HostedGame& game) {
    msg::Position by_team = game.position();
    for (char name = 'a'; msg::Team & team : by_team.teams) team.name = name++;
    msg::Position by_cell = by_team;
    by_cell.board.resize(game.rules().layout.size());
    for (msg::Team& team : by_cell.teams) {
      for (const Cell cell : std::exchange(team.chips, {})) by_cell.board[cell] = team.name;
    }
    EXPECT_EQ(ToJson(Validate(game.rules(), by_cell)), ToJson(Validate(game.rules(), by_team)));
  });
}

TEST(HouseRules, AFrontEndThatKeepsLessStillGetsALegalMove) {
  int removals_beside_locks = 0;
  ForPositions(3, [&](const HostedGame& game) {
    msg::Position stripped = game.position();
    stripped.discards.clear();
    stripped.reshuffled = false;
    EXPECT_TRUE(Apply(game.rules(), game.position(), Choose(game, stripped).move).legal);

    bool locks = false;
    for (msg::Team& team : stripped.teams) {
      locks |= !team.locked.empty() && !game.rules().breakable_sequences;
      team = {.chips = team.chips};
    }
    msg::Move move = Choose(game, stripped).move;
    move.sequences.clear();
    EXPECT_TRUE(Apply(game.rules(), game.position(), move).legal) << ToJson(move);

    // A removal is the risky move, as the locks must be inferred: so every one that is offered is tried.
    stripped.hand = {game.rules().custom_cards ? "JS" : "remove"};
    msg::Position real = game.position();
    real.hand = stripped.hand;
    for (const msg::Move& removal : List(game.rules(), stripped)) {
      if (!locks || removal.kind != MoveKind::kRemove) continue;
      ++removals_beside_locks;
      EXPECT_TRUE(Apply(game.rules(), real, removal).legal) << ToJson(removal);
    }
  });
  EXPECT_GT(removals_beside_locks, 1000);
}

TEST(HouseRules, OrderAndSpellingDoNotChangeTheChoice) {
  ForPositions(5, [](const HostedGame& game) {
    msg::Position other = game.position();
    for (msg::Team& team : other.teams) std::ranges::reverse(team.chips);
    std::ranges::reverse(other.hand);
    for (std::string& card : other.hand) card += game.rules().custom_cards ? " " : "_alt";
    const msg::ChooseMoveResponse first = Choose(game, game.position());
    msg::ChooseMoveResponse second = Choose(game, other);
    second.move.card.resize(first.move.card.size());
    EXPECT_EQ(KeyOf(second.move), KeyOf(first.move));
    EXPECT_EQ(second.score, first.score);
  });
}

// How a caller marks a shuffle in a game's record.
enum class Flag : uint8_t { kOnce, kFromThenOn, kFromThenOnForOneTeam };

TEST(HouseRules, AGamesReviewIsThatOfEachOfItsMoves) {
  Random random(7);
  const std::vector<msg::Rules> combinations = EveryCombination();
  int shuffles = 0;
  for (int number = 0; number < 12; ++number) {
    msg::Rules rules = AnyOf(combinations, random);
    rules.sequences_to_win = kMaxSequencesToWin;
    rules = RequestFor(RulesOn({}, rules));
    HostedGame game(rules, {4 + random.Below(3), 2 + random.Below(3)}, random.Next());
    msg::ReviewGameRequest request = {rules, game.position()};
    const auto flag = static_cast<Flag>(number % 3);
    std::vector<std::string> expected;
    msg::ApplyMoveResponse played;
    for (size_t discards = 0; !game.over(); game.Advance(played)) {
      const msg::Position& position = game.position();
      msg::Step& step = request.steps.emplace_back(msg::Step{NextMove(game, random)});
      played = Apply(rules, position, *step.move);
      const bool shuffled = position.discards.size() < std::exchange(discards, position.discards.size());
      shuffles += shuffled ? 1 : 0;
      if (flag == Flag::kFromThenOnForOneTeam && position.to_move != 1) continue;
      step.hand = position.hand;
      step.reshuffled = flag == Flag::kOnce ? shuffled : position.reshuffled;
      auto alone = Ask<msg::ReviewMoveResponse>(msg::ReviewMoveRequest{rules, position, step.move});
      expected.push_back(ToJson(alone));
    }
    const auto reply = Ask<msg::ReviewGameResponse>(request);
    EXPECT_EQ(ToJson(reply.warnings), "[]");
    EXPECT_EQ(ToJson(reply.outcome), ToJson(played.outcome));
    ASSERT_EQ(reply.moves.size(), expected.size());
    for (size_t i = 0; i < expected.size(); ++i)
      ASSERT_EQ(ToJson(reply.moves[i].review), expected[i]) << number << " " << i;
  }
  EXPECT_GT(shuffles, 8);
}

// One of the eight ways to turn and mirror a board. From 4 on, its rows become its columns.
int Turn(const msg::Rules& rules, int cell, int symmetry) {
  const int rows = static_cast<int>(rules.layout.size()) / rules.columns;
  const int row = (symmetry & 1) != 0 ? rows - 1 - cell / rules.columns : cell / rules.columns;
  const int column = (symmetry & 2) != 0 ? rules.columns - 1 - cell % rules.columns : cell % rules.columns;
  return (symmetry & 4) != 0 ? rows * column + row : rules.columns * row + column;
}

TEST(HouseRules, TurningTheBoardTurnsTheMoves) {
  ForPositions(4, [](const HostedGame& game) {
    const int symmetry = 1 + game.turns() % 7;
    msg::Rules rules = game.rules();
    const int size = static_cast<int>(rules.layout.size());
    if (symmetry >= 4) rules.columns = size / rules.columns;
    for (int cell = 0; cell < size; ++cell)
      rules.layout[Turn(game.rules(), cell, symmetry)] = game.rules().layout[cell];
    msg::Position position = game.position();
    const auto turn_all = [&](std::vector<Cell>& cells) {
      for (Cell& cell : cells) cell = Turn(game.rules(), cell, symmetry);
    };
    for (msg::Team& team : position.teams) {
      turn_all(team.chips);
      turn_all(team.locked);
      for (msg::Line& line : team.sequences) turn_all(line.cells);
    }
    const auto summary = [&](const std::vector<msg::Move>& listed, int by) {
      std::set<std::tuple<MoveKind, std::string, Cell, size_t, size_t>> moves;
      for (const msg::Move& move : listed) {
        moves.emplace(*move.kind, move.card, move.cell ? Turn(game.rules(), *move.cell, by) : kNoCell,
                      move.sequences.size(), move.sequence_choices.size());
      }
      return moves;
    };
    EXPECT_EQ(summary(List(rules, position), 0), summary(List(game.rules(), game.position()), symmetry));
  });
}

}  // namespace
}  // namespace sequence::api
