#include "engine/api/json/json.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "engine/api/json/writer.h"

namespace sequence::api {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

template <typename Message = msg::ChooseMoveRequest>
std::string Refusal(const std::string& json) {
  Request request = Message();
  return ReadJson(json, request).value_or(Error()).message;
}

template <typename Message = msg::ChooseMoveRequest>
Message Parsed(const std::string& json) {
  Request request = Message();
  EXPECT_EQ(ReadJson(json, request).value_or(Error()).message, "");
  return std::get<Message>(request);
}

TEST(JsonCodec, WritesDefaultsButNotWhatIsUnset) {
  EXPECT_EQ(ToJson(msg::Move{.row = 0}),
            R"({"kind":"MOVE_KIND_UNSPECIFIED","card":"","row":0,"sequences":[],"sequenceChoices":[]})");
  EXPECT_EQ(ToJson(std::vector{1.0, -0.0, 0.1, 1.0 / 3}), "[1,0,0.1,0.3333333333333333]");
}

TEST(JsonCodec, AnUnspecifiedEnumTakesItsDefault) {
  for (const char* zero : {"0", "null", "\"DEAD_CARDS_UNSPECIFIED\""}) {
    EXPECT_EQ(Parsed(R"({"rules": {"deadCards": )"s + zero + "}}").rules.dead_cards, DeadCards::kOnePerTurn);
  }
  EXPECT_EQ(Parsed(R"({"level": 0})").level, std::nullopt);
  EXPECT_EQ(Parsed(R"({"level": 1})").level, Level::kBeginner);
}

TEST(JsonCodec, AnEnumMayDropItsPrefixAndComeInAnyCase) {
  for (const char* name :
       {"DEAD_CARDS_ENDS_TURN", "dead_cards_ends_turn", "ENDS_TURN", "ends_turn", "Ends_Turn"}) {
    EXPECT_EQ(Parsed(R"({"rules": {"deadCards": ")"s + name + "\"}}").rules.dead_cards, DeadCards::kEndsTurn);
  }
}

TEST(JsonCodec, KeepsAllSixtyFourBitsOfASeed) {
  EXPECT_EQ(Parsed("\uFEFF{\"seed\": 9007199254740993}").seed, 9'007'199'254'740'993);
}

TEST(JsonCodec, RefusesByName) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"({"position": {"discard": []}})", "position.discard: unknown field"},
      {R"({"position": {"toMove": 0, "to_move": 1}})", "position.toMove: is given twice"},
      {R"({"level": null, "level": 1})", "level: is given twice"},
      {R"({"level": 99})", "level: is 99; send one of LEVEL_BEGINNER"},
      {R"({"level": "harder"})", "level: is \"harder\""},
      {R"({"level": "LEVEL_"})", "level: is"},
      {R"({"level": {}})", "level: is an object"},
      {R"({"position": {"toMove": "green"}})",
       "position.toMove: is \"green\"; send a whole number of up to 32 bits: the team's index"},
      {R"({"search": {"cellValues": [1, "NaN"]}})", "search.cellValues[1]: is \"NaN\""},
      {R"({"search": {"cellValues": ["Infinity"]}})", "search.cellValues[0]"},
      {R"({"search": {"cellValues": [1, NaN]}})", "search.cellValues[1]: broken JSON"},
      {R"({"seed": -Infinity})", "seed: broken JSON"},
      {R"({"search": {"cellValues": [1e999]}})", "search.cellValues[0]"},
      {R"({"position": {"hand": ["5H", null]}})", "position.hand[1]: is null"},
      {R"({"position": {"teams": [null]}})", "position.teams[0]: is null"},
      {R"({"position": {"teams": [{}, {"chips": [[4, 5]]}]}})", "position.teams[1].chips[0]: is a list"},
      {R"({"position": {"teams": [{"sequences": [[1, 2]]}]}})", "position.teams[0].sequences[0]: is a list"},
      {R"({"position": {"teams": [{"chips": [1.5]}]}})", "position.teams[0].chips[0]: is 1.5"},
      {R"({"position": {"teams": [{"chips": [4294967297]}]}})", "position.teams[0].chips[0]"},
      {R"({"position": {"teams": [{"chips": [true]}]}})", "position.teams[0].chips[0]: is true"},
      {R"({"position": {"hand": "5H"}})", "position.hand: is \"5H\"; send a list"},
      {R"({"position": {"hand": [5]}})",
       "position.hand[0]: is 5; send a string: a card is its rank and suit"},
      {R"({"position": {"hand": [{"rank": 5}]}})", "position.hand[0]: is an object"},
      {R"({"position": {"teams": {}}})", "position.teams: is an object"},
      {R"({"position": {"exchanged": 1}})", "position.exchanged: is 1; send true or false"},
      {R"({"position": []})", "position: is a list"},
      {R"({"seed": 9223372036854775808})", "seed:"},
      {R"({"seed": ""})", "seed:"},
      {R"({"rules": {"layout": [["2S"]]}})", "rules.layout[0]: this row has 1 cells"},
      {R"({"rules": {"layout": ["2S", []]}})", "rules.layout[1]: is a list"},
      {R"({"rules": {"layout": [[[]]]}})", "rules.layout[0][0]: is a list"},
      {std::string(30'000, '['), "the request is a list"},
      {"null", "the request is null"},
      {" ", "the request is empty"}};
  for (const auto& [json, refusal] : cases)
    EXPECT_THAT(Refusal(json), StartsWith(refusal)) << json.substr(0, 80);
}

TEST(JsonCodec, TakesABoardAsRows) {
  using Request = msg::tictactoe::AnalyzeRequest;
  EXPECT_THAT(Parsed<Request>(R"({"board": [["X", null, ""], ["a", "b", "c"]]})").board,
              ElementsAre("X", "", "", "a", "b", "c"));
  EXPECT_THAT(Refusal<Request>(R"({"board": [["a", "b", "c"], null]})"), StartsWith("board[1]: is null"));
  EXPECT_THAT(Refusal<Request>(R"({"board": [["a", "b", "c", "d"]]})"),
              StartsWith("board[0]: this row has 4"));
}

TEST(JsonCodec, LocatesBrokenJson) {
  EXPECT_THAT(Refusal("{\n \"position\": {\"hand\": [\"♠5\" \"6H\"]}}"), HasSubstr("line 2, column 29"));
  EXPECT_THAT(Refusal("{\"seed\": 1,}"), HasSubstr("line 1, column 12: no comma"));
  EXPECT_THAT(Refusal("{}\n\n {}"), HasSubstr("line 3, column 2"));
  EXPECT_THAT(Refusal("{\"position\": {"), HasSubstr("ends too soon"));
  EXPECT_THAT(Refusal("{\"position\": {\"hand\": [\"\xE9\"]}}"), HasSubstr("not UTF-8"));
  EXPECT_THAT(Refusal(R"({"position": {"hand": ["\udc00"]}})"), HasSubstr("not UTF-8"));
  EXPECT_THAT(Refusal("{}\0{}"s), HasSubstr("line 1, column 3"));
}

TEST(BadRequest, FitsInTrailersHoweverMuchIsWrong) {
  const Error error = BadRequest(
      kMalformed, std::vector<FieldViolation>(100, {std::string(500, 'f'), std::string(2000, '\xFF')}));
  const size_t message = error.message.size();
  EXPECT_LT(3 * message + (message + DetailOf(error)->value.size()) * 4 / 3, 7500U);
  EXPECT_THAT(error.message, HasSubstr("and 99 more"));
}

}  // namespace
}  // namespace sequence::api
