// Seeded games under each of the 192 combinations of house rules, played through the handlers.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <tuple>

#include "service/api/codec.h"
#include "tests/api/hosted_game.h"

namespace sequence::api {
namespace {

v1::ListMovesResponse List(const v1::Rules& rules, const v1::Position& position) {
  return ListMoves(RequestFor<v1::ListMovesRequest>(rules, position), {}).value();
}

// The quick levels take turns.
v1::ChooseMoveResponse Choose(const HostedGame& game, const v1::Position& position) {
  auto request = RequestFor<v1::ChooseMoveRequest>(game.rules(), position);
  request.set_level(std::array{v1::LEVEL_EASY, v1::LEVEL_MEDIUM, v1::LEVEL_HARD}[game.turns() / 2 % 3]);
  return ChooseMove(request, {}).value();
}

v1::Rules HouseRules(int combination, Random& random) {
  v1::Rules rules;
  rules.set_dead_cards(static_cast<v1::DeadCards>(1 + combination % 4));
  rules.set_sequences_to_win(1 + combination / 4 % 4);
  rules.set_sharing(static_cast<v1::Sharing>(1 + combination / 16 % 2));
  rules.set_breakable_sequences(combination / 32 % 2 == 1);
  rules.set_removing_jacks(static_cast<v1::RemovingJacks>(1 + combination / 64));
  const Layout layout = random.Chance(50) ? ShuffledLayout(random) : Layout::Classic();
  for (Cell cell = 0; cell < kCells; ++cell)
    rules.add_layout(kCorners.Has(cell) ? "" : NameOf(layout.CardAt(cell)));
  return rules;
}

// Checks one position in `one_in`. The opponent plays most turns, which makes sequences, and chance plays the
// rest, which fills the board and kills cards.
void ForPositions(int one_in, const std::function<void(const HostedGame&)>& check) {
  Random random(one_in);
  for (int combination = 0; combination < 192; ++combination) {
    HostedGame game(HouseRules(combination, random), kSeatings[random.Below(kSeatings.size())],
                    random.Next());
    for (int exchanges = 0; !game.over(); exchanges = game.position().exchanged() ? exchanges + 1 : 0) {
      ASSERT_LT(exchanges, kDeckSize) << "the turn does not end in combination " << combination;
      if (random.Below(one_in) == 0) check(game);
      ASSERT_FALSE(testing::Test::HasFailure()) << WriteJson(game.rules()) << '\n'
                                                << WriteJson(game.position());
      v1::Move move;
      if (game.position().exchanged() || random.Chance(60)) {
        move = Choose(game, game.position()).move();
      } else {
        const v1::ListMovesResponse listed = List(game.rules(), game.position());
        move = listed.moves(random.Below(listed.moves_size()));
        if (const int choices = move.sequence_choices_size(); choices > 0) {
          *move.mutable_sequences() = move.sequence_choices(random.Below(choices)).sequences();
        }
      }
      const v1::ApplyMoveResponse played = Apply(game.rules(), game.position(), move);
      ASSERT_TRUE(played.legal()) << played.violation().message();
      game.Advance(played);
    }
  }
}

using Key = std::tuple<v1::MoveKind, std::string, Cell>;

Key KeyOf(const v1::Move& move) {
  return {move.kind(), move.card(), move.has_cell() ? move.cell() : kNoCell};
}

std::set<Key> KeysOf(const v1::ListMovesResponse& listed) {
  std::set<Key> keys;
  for (const v1::Move& move : listed.moves()) EXPECT_TRUE(keys.insert(KeyOf(move)).second) << "listed twice";
  return keys;
}

TEST(HouseRules, EveryTurnEndsAndTheChoiceIsListed) {
  ForPositions(2, [](const HostedGame& game) {
    EXPECT_TRUE(
        KeysOf(List(game.rules(), game.position())).contains(KeyOf(Choose(game, game.position()).move())));
  });
}

TEST(HouseRules, ApplyMoveAcceptsExactlyTheListedMoves) {
  ForPositions(100, [](const HostedGame& game) {
    auto request = RequestFor<v1::ApplyMoveRequest>(game.rules(), game.position());
    std::set<Key> accepted;
    const auto attempt = [&](v1::MoveKind kind, const std::string& card, Cell cell) {
      v1::Move& move = *request.mutable_move();
      move.Clear();
      move.set_kind(kind);
      move.set_card(card);
      if (cell != kNoCell) move.set_cell(cell);
      if (ApplyMove(request, {}).value().legal()) accepted.insert({kind, card, cell});
    };
    std::set<std::string> cards(game.position().hand().begin(), game.position().hand().end());
    cards.insert({"JS", "JD", "7H"});  // held or not
    attempt(v1::MOVE_KIND_PASS, "", kNoCell);
    for (const std::string& card : cards) {
      attempt(v1::MOVE_KIND_EXCHANGE, card, kNoCell);
      for (Cell cell = 0; cell < kCells; ++cell) {
        attempt(v1::MOVE_KIND_PLACE, card, cell);
        attempt(v1::MOVE_KIND_REMOVE, card, cell);
      }
    }
    EXPECT_EQ(accepted, KeysOf(List(game.rules(), game.position())));
  });
}

TEST(HouseRules, EveryPositionIsValidAndSurvivesARoundTrip) {
  ForPositions(1, [](const HostedGame& game) {
    if (!game.position().has_to_move()) return;  // the opening, which no reply has spelt out yet
    v1::ValidatePositionRequest request;
    ASSERT_TRUE(
        ReadJson(WriteJson(RequestFor<v1::ValidatePositionRequest>(game.rules(), game.position())), request)
            .ok());
    const v1::ValidatePositionResponse reply = ValidatePosition(request, {}).value();
    EXPECT_TRUE(reply.valid() && reply.problems().empty() && !reply.outcome().has_winner())
        << WriteJson(reply);
    EXPECT_EQ(WriteJson(reply.position()), WriteJson(game.position()));
  });
}

TEST(HouseRules, AFrontEndThatKeepsLessStillGetsALegalMove) {
  ForPositions(3, [](const HostedGame& game) {
    v1::Position stripped = game.position();
    stripped.clear_discards();
    stripped.clear_reshuffled();
    EXPECT_TRUE(Apply(game.rules(), game.position(), Choose(game, stripped).move()).legal());

    for (v1::Team& team : *stripped.mutable_teams()) {
      team.clear_sequences();
      team.clear_locked();
    }
    v1::Move move = Choose(game, stripped).move();
    move.clear_sequences();
    EXPECT_TRUE(move.kind() != v1::MOVE_KIND_PLACE || Apply(game.rules(), game.position(), move).legal());
  });
}

TEST(HouseRules, OrderAndSpellingDoNotChangeTheChoice) {
  ForPositions(5, [](const HostedGame& game) {
    v1::Position other = game.position();
    for (v1::Team& team : *other.mutable_teams())
      std::reverse(team.mutable_chips()->begin(), team.mutable_chips()->end());
    std::reverse(other.mutable_hand()->begin(), other.mutable_hand()->end());
    for (std::string& card : *other.mutable_hand()) card += "_alt";
    const v1::ChooseMoveResponse first = Choose(game, game.position());
    v1::ChooseMoveResponse second = Choose(game, other);
    second.mutable_move()->mutable_card()->resize(first.move().card().size());
    EXPECT_EQ(KeyOf(second.move()), KeyOf(first.move()));
    EXPECT_EQ(second.score(), first.score());
  });
}

// One of the board's eight symmetries.
Cell Turn(Cell cell, int symmetry) {
  const int row = (symmetry & 1) != 0 ? kSide - 1 - RowOf(cell) : RowOf(cell);
  const int column = (symmetry & 2) != 0 ? kSide - 1 - ColumnOf(cell) : ColumnOf(cell);
  return (symmetry & 4) != 0 ? CellAt(column, row) : CellAt(row, column);
}

TEST(HouseRules, TurningTheBoardTurnsTheMoves) {
  ForPositions(4, [](const HostedGame& game) {
    const int symmetry = 1 + game.turns() % 7;
    v1::Rules rules = game.rules();
    for (Cell cell = 0; cell < kCells; ++cell)
      rules.set_layout(Turn(cell, symmetry), game.rules().layout(cell));
    v1::Position position = game.position();
    const auto turn_all = [&](auto* cells) {
      for (Cell& cell : *cells) cell = Turn(cell, symmetry);
    };
    for (v1::Team& team : *position.mutable_teams()) {
      turn_all(team.mutable_chips());
      turn_all(team.mutable_locked());
      for (v1::Line& line : *team.mutable_sequences()) turn_all(line.mutable_cells());
    }
    const auto summary = [](const v1::ListMovesResponse& listed, int by) {
      std::set<std::tuple<v1::MoveKind, std::string, Cell, int, int>> moves;
      for (const v1::Move& move : listed.moves()) {
        moves.emplace(move.kind(), move.card(), move.has_cell() ? Turn(move.cell(), by) : kNoCell,
                      move.sequences_size(), move.sequence_choices_size());
      }
      return moves;
    };
    EXPECT_EQ(summary(List(rules, position), 0), summary(List(game.rules(), game.position()), symmetry));
  });
}

}  // namespace
}  // namespace sequence::api
