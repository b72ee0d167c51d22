// Seeded games through GameService, under random rules and seatings. SEQUENCE_GAMES sets how many.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "engine/api/call.h"
#include "engine/api/json/writer.h"
#include "engine/api/reading/reader.h"
#include "tests/api/calls.h"
#include "tests/api/hosted_game.h"
#include "tests/engine/model/model_game.h"
#include "tools/table/random_rules.h"

namespace sequence::api {
namespace {

int Games() {
  const char* given = std::getenv("SEQUENCE_GAMES");  // NOLINT(concurrency-mt-unsafe): there is one thread
  return given == nullptr ? 60 : std::stoi(given);
}

msg::PlayResponse Play(const msg::Game& game, std::optional<msg::Move> move = {}, int max_moves = 0) {
  return Ask<msg::PlayResponse>(msg::PlayRequest{game, std::move(move), {}, max_moves});
}

msg::ViewResponse ViewOf(const msg::Game& game, std::optional<int> seat, std::optional<int> after = {}) {
  return Ask<msg::ViewResponse>(msg::ViewRequest{game, seat, after});
}

struct Dealt {
  Rules rules;
  msg::Game game;
};

model::Game ModelOf(const Rules& rules, const msg::Game& game) {
  return {rules,      static_cast<int>(game.seats.size()), game.teams,
          game.first, static_cast<uint64_t>(*game.seed),   game.deck};
}

Dealt RandomGame(Random& random) {
  msg::Game game = {.teams = 2 + random.Below(kMaxTeams - 1), .seed = random.Next()};
  game.seats.resize(game.teams + (random.Chance(50) ? 0 : random.Below(kMaxPlayers - game.teams + 1)));
  for (msg::Seat& seat : game.seats) seat.computer = {.strength = 1 + random.Below(100)};
  const int players = static_cast<int>(game.seats.size());
  game.first = random.Below(players);
  Rules rules = RandomHouseRules(random);
  rules.removing_jacks = EnumInfo<RemovingJacks>::kValues[random.Below(3)].value;
  if (random.Chance(40)) rules.hand_size = 1 + random.Below(std::min(12, 104 / players));
  game.rules = {rules};
  if (random.Chance(55)) {
    rules.layout = ShuffledLayout(random);
    if (random.Chance(70)) rules = OnRandomBoard(rules, players, random);
    game.rules = RequestFor(rules);
  }
  if (random.Chance(30)) {
    const model::Game unlisted = ModelOf(rules, game);
    game.deck = unlisted.pile;
    for (const std::vector<std::string>& hand : unlisted.hands)
      game.deck.insert(game.deck.end(), hand.begin(), hand.end());
    random.Shuffle<std::string>(game.deck);
    game.deck.resize(random.Below(static_cast<int>(game.deck.size()) + 1));
  }
  return {rules, game};
}

// The model numbers cells as the engine does, ten to a row.
Cell CellOf(const msg::Move& move) { return move.cell ? 10 * *move.row + *move.column : kNoCell; }

void ExpectSameView(const model::Game& model, int seat, const msg::ViewResponse& view) {
  EXPECT_EQ(view.position.hand, model.hands[seat]);
  EXPECT_EQ(view.position.discards, model.discards);
  EXPECT_EQ(view.position.reshuffled, model.reshuffled);
  EXPECT_EQ(view.deck_size, std::ssize(model.pile));
  EXPECT_EQ(view.turns_taken, model.turns);
  EXPECT_EQ(view.outcome.winner.value_or(kNoTeam), model.Winner().value_or(kNoTeam));
  EXPECT_EQ(view.outcome.drawn, model.IsDrawn());
  Reading reading;
  Read(view.rules, view.position, Purpose::kValidate, reading);
  EXPECT_EQ(ToJson(reading.problems.List()), "[]");
  EXPECT_EQ(reading.view.position, model.position);
  if (view.outcome.winner || view.outcome.drawn) return;
  EXPECT_EQ(view.seat_to_move, std::optional(seat));
  std::set<model::Play> listed;
  for (const msg::Move& move : view.moves)
    listed.emplace(*move.kind, move.card.empty() ? kNoCard : model.JobOf(move.card), CellOf(move));
  EXPECT_EQ(listed, model.LegalPlaysOf(seat));
}

// People play every seat: half of their moves at random, which fills boards and kills cards.
TEST(Games, AgreeWithTheModelMoveByMoveAndAreReviewedAsEachMoveIs) {
  Random random(1);
  int reshuffles = 0;
  int early_draws = 0;
  for (int number = 0; number < Games(); ++number) {
    auto [rules, game] = RandomGame(random);
    for (msg::Seat& seat : game.seats) seat.computer.reset();
    model::Game model = ModelOf(rules, game);
    std::vector<std::string> reviews;
    for (;;) {
      const msg::ViewResponse view = ViewOf(game, model.SeatToMove());
      ExpectSameView(model, model.SeatToMove(), view);
      ASSERT_FALSE(HasFailure()) << ToJson(game);
      if (!view.seat_to_move) break;
      msg::Move move =
          random.Chance(50)
              ? view.moves[random.Below(static_cast<int>(view.moves.size()))]
              : Ask<msg::ChooseMoveResponse>(msg::ChooseMoveRequest{view.rules, view.position, Level::kHard})
                    .move;
      move.sequences.clear();
      reviews.push_back(
          ToJson(Ask<msg::ReviewMoveResponse>(msg::ReviewMoveRequest{view.rules, view.position, move})));
      model.Play(*move.kind, move.card, CellOf(move));
      game = Play(game, move).game;
    }
    reshuffles += model.reshuffled ? 1 : 0;
    early_draws += model.IsDrawn() && model.turns < kMaxTurns ? 1 : 0;
    // A clock that has run out leaves out the luck, which costs the most.
    const auto review = std::get<msg::ReviewGameResponse>(std::get<Response>(
        Call(msg::ReviewGameRequest{.game = game}, StoppedClock()).Answer([] { return true; })));
    ASSERT_EQ(review.moves.size(), reviews.size());
    for (size_t step = 0; step < reviews.size(); ++step)
      ASSERT_EQ(ToJson(review.moves[step].review), reviews[step]) << step << " of " << ToJson(game);
  }
  EXPECT_GT(reshuffles, Games() / 4);
  EXPECT_GT(early_draws, Games() / 60);
}

TEST(Games, ARecordIsReviewedAsItsStepsAre) {
  Random random(2);
  for (int number = 0; number < 6; ++number) {
    auto [rules, game] = RandomGame(random);
    game.first = 0;
    if (rules.board().size() == kCells) game.rules.sequences_to_win = kMaxSequencesToWin;
    game = Play(game, {}, 130).game;
    const msg::ViewResponse start = ViewOf(game, {}, 0);
    msg::ReviewGameRequest by_steps = {game.rules, start.position};
    if (rules.board().size() == kCells) by_steps.rules.hand_size = 0;
    for (int at = 0; const msg::PlayedMove& played : ViewOf(game, {}).history) {
      const msg::Position position = ViewOf(game, played.seat, at++).position;
      by_steps.steps.push_back({played.move, position.hand, played.seat, position.reshuffled});
    }
    auto expected = Ask<msg::ReviewGameResponse>(msg::ReviewGameRequest{.game = game});
    expected.outcome.drawn = false;
    EXPECT_EQ(ToJson(Ask<msg::ReviewGameResponse>(by_steps)), ToJson(expected)) << ToJson(game);
  }
}

// The same game so far, in which `seat` has had the same cards and all that nobody has seen is dealt anew.
msg::Game WithOtherHiddenCards(const Rules& rules, msg::Game game, int seat, Random& random) {
  model::Game model = ModelOf(rules, game);
  std::vector<std::string> dealt;
  std::vector<std::vector<size_t>> places(game.seats.size());  // of each hand's cards in `dealt`
  for (size_t each = 0; each < places.size(); ++each) {
    for (const std::string& card : model.hands[each]) {
      places[each].push_back(dealt.size());
      dealt.push_back(card);
    }
  }
  int at = 0;
  for (const msg::PlayedMove& played : ViewOf(game, {}).history) {
    std::vector<std::string>& hand = model.hands[played.seat];
    const size_t slot = std::ranges::find(hand, played.move.card) - hand.begin();
    // Only the cards matter here, so any move that ends the turn as this one did will do.
    model.Play(played.move.kind == MoveKind::kExchange ? MoveKind::kExchange : MoveKind::kPass,
               played.move.card, kNoCell);
    game.moves[at++].hand_index.reset();
    if (played.move.card.empty()) continue;
    places[played.seat][slot] = dealt.size();
    dealt.push_back(hand[slot]);
  }
  std::vector<size_t> hidden;
  for (const std::string& card : model.pile) {
    hidden.push_back(dealt.size());
    dealt.push_back(card);
  }
  for (int each = 0; each < std::ssize(places); ++each) {
    if (each != seat) hidden.insert(hidden.end(), places[each].begin(), places[each].end());
  }
  for (int left = static_cast<int>(hidden.size()); left > 1; --left)
    std::swap(dealt[hidden[left - 1]], dealt[hidden[random.Below(left)]]);
  game.deck = dealt;
  return game;
}

TEST(Games, NoHiddenCardChangesAMoveOrShowsInAView) {
  Random random(3);
  int compared = 0;
  for (int number = 0; number < 10 * Games(); ++number) {
    auto [rules, game] = RandomGame(random);
    for (msg::Seat& seat : game.seats) {
      if (number % 2 == 0) seat.computer = {number % 40 == 0 ? Level::kExpert : Level::kMedium};
    }
    const msg::PlayResponse so_far = Play(game, {}, 1 + random.Below(number % 40 == 0 ? 10 : 50));
    game = so_far.game;
    // Another hand might have had a card to play.
    const auto is_pass = [](const msg::Move& move) { return move.kind == MoveKind::kPass; };
    if (!so_far.seat_to_move || std::ranges::any_of(game.moves, is_pass)) continue;
    const int seat = *so_far.seat_to_move;
    const msg::ViewResponse view = ViewOf(game, seat);
    if (view.position.reshuffled) continue;
    const msg::Game other = WithOtherHiddenCards(rules, game, seat, random);
    const int next = (seat + 1) % static_cast<int>(game.seats.size());
    compared += ViewOf(other, next).position.hand != ViewOf(game, next).position.hand ? 1 : 0;
    ASSERT_EQ(ToJson(ViewOf(other, seat)), ToJson(view));
    ASSERT_EQ(ToJson(Play(other, {}, 1).turns), ToJson(Play(game, {}, 1).turns));

    // For a spectator, and for what the table is told of each move, the mover's hand is hidden too.
    msg::Game unseen = WithOtherHiddenCards(rules, game, -1, random);
    ASSERT_EQ(ToJson(ViewOf(unseen, {})), ToJson(ViewOf(game, {})));
    const msg::Move last = unseen.moves.back();
    unseen.moves.pop_back();
    for (msg::Seat& each : unseen.seats) each.computer.reset();
    ASSERT_EQ(ToJson(Play(unseen, last).turns.at(0)), ToJson(so_far.turns.back()));
  }
  EXPECT_GT(compared, 7 * Games());
}

// That test cannot deal anew past a reshuffle or a pass, and this one holds there too.
TEST(Games, AComputerPlaysWhatChooseMoveMakesOfItsView) {
  Random random(6);
  int reshuffled = 0;
  for (int number = 0; number < Games(); ++number) {
    const msg::PlayResponse whole = Play(RandomGame(random).game);
    const msg::Game& game = whole.game;
    for (int at = std::ssize(whole.turns) - 1; at >= 0; at -= 1 + random.Below(10)) {
      const msg::PlayedMove& played = whole.turns[at];
      const msg::ViewResponse view = ViewOf(game, played.seat, at);
      msg::ChooseMoveRequest request = {view.rules, view.position};
      request.strength = game.seats[played.seat].computer->strength;
      request.seed = static_cast<int64_t>(Mix(static_cast<uint64_t>(*game.seed), at) | 1);
      const msg::Move chosen = Ask<msg::ChooseMoveResponse>(request).move;
      ASSERT_EQ(std::pair(chosen.card, CellOf(chosen)), std::pair(played.move.card, CellOf(played.move)))
          << "move " << at << " of " << ToJson(game);
      reshuffled += view.position.reshuffled ? 1 : 0;
    }
  }
  EXPECT_GT(reshuffled, Games() / 2);
}

TEST(Games, OneMoveAtATimeIsTheSameGame) {
  Random random(4);
  for (int number = 0; number < 5; ++number) {
    const msg::Game start = RandomGame(random).game;
    msg::PlayResponse reply = Play(start, {}, 1);
    while (reply.seat_to_move) reply = Play(reply.game, {}, 1);
    EXPECT_EQ(ToJson(reply.game), ToJson(Play(start).game));
  }
}

TEST(Games, AStoppedCallMakesAMoveAndSaysSo) {
  const msg::Game game = {.seats = {{"", msg::Computer()}, {"", msg::Computer()}}, .seed = 5};
  const auto reply = std::get<msg::PlayResponse>(
      std::get<Response>(Call(msg::PlayRequest{game}, StoppedClock()).Answer([] { return true; })));
  EXPECT_TRUE(reply.stats.cut_short);
  EXPECT_EQ(reply.game.moves.size(), 1);
  EXPECT_EQ(reply.seat_to_move, std::optional(1));
}

// With every card dealt, the one that is discarded is drawn again.
TEST(Games, TheLongestRecordEndsAndFitsInARequest) {
  msg::Game game = {.seats = std::vector<msg::Seat>(4), .seed = 1};
  game.rules.hand_size = 26;
  game.rules.dead_cards = DeadCards::kUnlimited;
  game.rules.sequences_to_win = kMaxSequencesToWin;
  msg::ViewResponse view;
  const auto is_exchange = [](const msg::Move& move) { return move.kind == MoveKind::kExchange; };
  for (int turn = 0; std::ranges::none_of(view.moves, is_exchange); ++turn) {
    if (turn > 0) game = Play(game, view.moves.front()).game;
    view = ViewOf(game, turn % 4);
  }
  const msg::Move exchange = *std::ranges::find_if(view.moves, is_exchange);
  game.moves.resize(kMaxMoves - 1, exchange);
  const msg::PlayResponse last = Play(game, exchange);
  EXPECT_TRUE(last.outcome.drawn);
  EXPECT_LT(ToJson(msg::PlayRequest{last.game}).size(), kMaxRequestBytes / 2);
  EXPECT_THAT([&] { Play(last.game, exchange); },
              testing::ThrowsMessage<std::runtime_error>("move: illegal, as the game is over: it is drawn"));
}

}  // namespace
}  // namespace sequence::api
