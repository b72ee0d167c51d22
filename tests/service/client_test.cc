// The C++ client against the real server.
#include "sequence/client.h"

#include <gmock/gmock.h>
#include <grpcpp/support/status.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <future>
#include <set>
#include <string>
#include <vector>

#include "tests/service/server_process.h"
#include "tools/load/positions.h"

namespace sequence {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAre;
using Code = absl::StatusCode;

Client ClientOf(ClientOptions options) {
  options.timeout = std::chrono::minutes(1);
  return Client::Create(options).value();
}

v1::ChooseMoveRequest Opening(v1::Level level = v1::LEVEL_MEDIUM) {
  v1::ChooseMoveRequest request;
  for (const char* card : {"2H", "5C", "9D", "TS", "QH", "KC", "JD"})
    request.mutable_position()->add_hand(card);
  request.set_level(level);
  return request;
}

// The table's own legal move that the reply names, if there is one.
std::optional<Move> LegalMoveFor(const Table& table, const v1::Move& reply) {
  const std::string& name = reply.card();
  Card card = kNoCard;
  if (name.starts_with('J')) {
    card = name == "JD" || name == "JC" ? kWildJack : kRemovingJack;
  } else if (!name.empty()) {
    card = BoardCard(name[0], name[1]);
  }
  const Cell cell = reply.has_cell() ? reply.cell() : kNoCell;
  for (const Move& move : LegalMoves(table.rules(), table.position(), table.hand())) {
    if (move.card == card && move.cell == cell) return move;
  }
  return std::nullopt;
}

TEST(Client, PlaysAWholeGame) {
  const ServerProcess server;
  const Client client = ClientOf({.target = server.address()});
  Table table(PrintedRules(2), {}, /*seed=*/7);
  v1::ChooseMoveResponse last;
  while (!table.over()) {
    v1::ChooseMoveRequest request;
    *request.mutable_position() = load::PositionOf(table);
    request.set_level(table.seat() == 0 ? v1::LEVEL_MEDIUM : v1::LEVEL_HARD);
    last = client.ChooseMove(request).value();
    EXPECT_EQ(last.warnings_size(), 0);
    const std::optional<Move> move = LegalMoveFor(table, last.move());
    ASSERT_TRUE(move) << last.DebugString();
    table.Play(*move);
  }
  EXPECT_TRUE(table.winner());
  EXPECT_EQ(last.reason(), v1::REASON_WINS);
  EXPECT_EQ(last.score(), 1);
}

TEST(Client, ReachesEveryOtherCall) {
  const ServerProcess server;
  const Client client = ClientOf({.target = server.address()});
  EXPECT_EQ(client.GetInfo().value().layout_size(), 100);

  v1::ValidatePositionRequest validate;
  v1::ListMovesRequest list;
  v1::ApplyMoveRequest apply;
  v1::ReviewMoveRequest review;
  *validate.mutable_position() = *list.mutable_position() = Opening().position();
  *apply.mutable_position() = *review.mutable_position() = Opening().position();
  EXPECT_TRUE(client.ValidatePosition(validate).value().valid());
  *apply.mutable_move() = *review.mutable_move() = client.ListMoves(list).value().moves(0);
  EXPECT_TRUE(client.ApplyMove(apply).value().legal());
  EXPECT_EQ(client.ReviewMove(review).value().played().move().cell(), review.move().cell());

  v1::AssessPositionRequest assess;
  v1::ReviewGameRequest game;
  *assess.mutable_position() = *game.mutable_position() = Opening().position();
  *game.add_steps()->mutable_move() = review.move();
  *game.mutable_steps(0)->mutable_hand() = review.position().hand();
  EXPECT_EQ(client.AssessPosition(assess).value().win_probabilities_size(), 2);
  EXPECT_EQ(client.ReviewGame(game).value().moves_size(), 1);

  ::tictactoe::v1::AnalyzeRequest analyze;
  ::tictactoe::v1::ChooseMoveRequest choose;
  for (const char* cell : {"X", "X", "", "O", "O", "", "", "", ""}) analyze.add_board(cell);
  *choose.mutable_board() = analyze.board();
  choose.set_symbol("X");
  EXPECT_EQ(client.AnalyzeTicTacToe(analyze).value().sides_size(), 2);
  EXPECT_EQ(client.ChooseTicTacToeMove(choose).value().cell(), "A3");
}

TEST(Client, SendsHouseRulesAndABoardOfNames) {
  const ServerProcess server;
  const Client client = ClientOf({.target = server.address()});
  v1::ApplyMoveRequest request;
  v1::Position& position = *request.mutable_position();
  for (const char* name : {"blue", "red"}) position.add_teams()->set_name(name);
  for (int cell = 0; cell < 100; ++cell) position.add_board(cell >= 1 && cell <= 3 ? "blue" : "");
  position.set_to_move(0);
  position.set_players(3);
  position.add_hand("5S");
  request.mutable_move()->set_card("5S");
  request.mutable_move()->set_cell(4);
  EXPECT_EQ(client.ApplyMove(request).value().move().sequences_size(), 1);
  request.mutable_rules()->set_corners(v1::CORNERS_BLOCKED);
  const v1::ApplyMoveResponse blocked = client.ApplyMove(request).value();
  EXPECT_TRUE(blocked.legal());
  EXPECT_EQ(blocked.move().sequences_size(), 0);
}

TEST(Client, ReportsWhyACallFailed) {
  const ServerProcess server;
  const Client client = ClientOf({.target = server.address()});
  const absl::Status bad = client.ChooseMove({}).status();
  EXPECT_EQ(bad.code(), Code::kInvalidArgument);
  EXPECT_THAT(std::string(bad.message()), StartsWith("position.hand"));
  EXPECT_EQ(client.GetInfo({.timeout = std::chrono::milliseconds(0)}).status().code(),
            Code::kDeadlineExceeded);
  EXPECT_TRUE(client.GetInfo({.timeout = std::chrono::milliseconds::max()}).ok());
  EXPECT_EQ(client.GetInfo({.request_id = "two\nlines"}).status().code(), Code::kInvalidArgument);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(client.GetInfo({.stop = stop.get_token()}).status().code(), Code::kCancelled);
}

TEST(Client, ListsEveryBadField) {
  const ServerProcess server;
  v1::ChooseMoveRequest request;
  for (const char* card : {"1X", "5C", "2Y"}) request.mutable_position()->add_hand(card);
  const absl::Status bad = ClientOf({.target = server.address()}).ChooseMove(request).status();
  EXPECT_THAT(FieldViolations(bad), ElementsAre(FieldsAre("position.hand[0]", HasSubstr("1X")),
                                                FieldsAre("position.hand[2]", HasSubstr("2Y"))));
}

// A proxy may send details of its own.
TEST(Client, KeepsTheCodeAndMessageBesideUnreadableDetails) {
  const absl::Status status = StatusFromGrpc({grpc::StatusCode::INVALID_ARGUMENT, "no", "\x1a\x7f"});
  EXPECT_EQ(status, absl::InvalidArgumentError("no"));
  EXPECT_THAT(FieldViolations(status), IsEmpty());
}

TEST(Client, RefusesOptionsThatCannotWork) {
  const auto error = [](const ClientOptions& options) {
    return std::string(Client::Create(options).status().message());
  };
  EXPECT_THAT(error({.target = "http://127.0.0.1:8080"}), StartsWith("target"));
  EXPECT_THAT(error({.timeout = {}}), StartsWith("timeout"));
  EXPECT_THAT(error({.max_attempts = 6}), StartsWith("max_attempts"));
  EXPECT_THAT(error({.key = "read-from-a-file\n"}), StartsWith("key"));
  EXPECT_THAT(error({.tls = ClientTls{.root_certificates = "ca.pem"}}), StartsWith("tls"));
}

// Told to wait for longer than its deadline, a client that heeds the server gives up only at the deadline,
// and one that does not would soon succeed.
TEST(Client, WaitsAsLongAsABusyServerAsks) {
  const ServerProcess server("--slow_workers=1 --slow_queue=0");
  const Client client = ClientOf({.target = server.address()});
  const auto call = [&] {
    return client.ChooseMove(Opening(v1::LEVEL_EXPERT), {.timeout = std::chrono::milliseconds(200)})
        .status()
        .code();
  };
  std::set<Code> codes;
  for (int round = 0; round < 100 && codes.size() < 2; ++round) {
    auto other = std::async(std::launch::async, call);
    codes.insert({call(), other.get()});
  }
  EXPECT_THAT(codes, UnorderedElementsAre(Code::kOk, Code::kDeadlineExceeded));
}

// Only one of the two servers wants a key, so the replies tell them apart.
TEST(Client, GoesRoundAllTheAddressesAndOutlivesOneOfThem) {
  const std::string keys = testing::TempDir() + "sequence-keys-" + std::to_string(getpid());
  std::ofstream(keys) << "secret\n";
  const ServerProcess open;
  std::optional<ServerProcess> guarded(std::in_place, "--keys_file=" + keys);
  EXPECT_TRUE(ClientOf({.target = guarded->address(), .key = "secret"}).GetInfo().ok());

  const Client client = ClientOf({.target = "ipv4:" + open.address() + "," + guarded->address()});
  std::set<Code> codes;
  for (int i = 0; i < 100'000 && codes.size() < 2; ++i) codes.insert(client.GetInfo().status().code());
  EXPECT_THAT(codes, UnorderedElementsAre(Code::kOk, Code::kUnauthenticated));

  guarded.reset();
  for (int i = 0; i < 10; ++i) EXPECT_TRUE(client.GetInfo().ok());
  std::remove(keys.c_str());
}

}  // namespace
}  // namespace sequence
