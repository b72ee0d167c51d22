#include "service/api/codec.h"

#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>
#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "service/api/errors.h"
#include "service/api/handlers.h"

namespace sequence::api {
namespace {

using google::protobuf::FieldDescriptor;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

template <typename Request = v1::ChooseMoveRequest>
std::string Refusal(const std::string& json) {
  Request request;
  return std::string(ReadJson(json, request).message());
}

template <typename Request = v1::ChooseMoveRequest>
Request Parsed(const std::string& json) {
  Request request;
  EXPECT_EQ(ReadJson(json, request), absl::OkStatus());
  return request;
}

TEST(JsonCodec, AgreesWithProtobufOnWhatBothAccept) {
  const std::string json = R"({
    "rules": {"removing_jacks": 2, "deadCards": "DEAD_CARDS_KEPT", "breakableSequences": true, "sharing": null},
    "position": {"teams": [{"name": "\u00e9\ud83d\ude00 \"\\\n\u0001", "chips": ["7", 8.0, 1e1, -1]}, {}],
                 "to_move": 0, "hand": ["10♠"], "discards": null},
    "seed": "-9223372036854775808", "search": {"cellValues": [0.1, "2.5", 1e-7, 33.333333333333336]}})";
  v1::ChooseMoveRequest expected;
  ASSERT_TRUE(google::protobuf::util::JsonStringToMessage(json, &expected).ok());
  EXPECT_EQ(Parsed(json).SerializeAsString(), expected.SerializeAsString());

  v1::ChooseMoveRequest written;
  ASSERT_TRUE(google::protobuf::util::JsonStringToMessage(WriteJson(expected), &written).ok());
  EXPECT_EQ(written.SerializeAsString(), expected.SerializeAsString());
}

TEST(JsonCodec, WritesDefaultsButNotWhatIsUnset) {
  v1::Move move;
  move.set_row(0);
  EXPECT_EQ(WriteJson(move),
            R"({"kind":"MOVE_KIND_UNSPECIFIED","card":"","row":0,"sequences":[],"sequenceChoices":[]})");
}

TEST(JsonCodec, KeepsAllSixtyFourBitsOfASeed) {
  EXPECT_EQ(Parsed("\uFEFF{\"seed\": 9007199254740993}").seed(), 9'007'199'254'740'993);
}

TEST(JsonCodec, RefusesByName) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"({"position": {"discard": []}})", "position.discard: unknown field"},
      {R"({"position": {"toMove": 0, "to_move": 1}})", "position.toMove: is given twice"},
      {R"({"level": null, "level": 1})", "level: is given twice"},
      {R"({"level": 99})", "level: is 99; send one of LEVEL_BEGINNER"},
      {R"({"level": "hard"})", "level: is \"hard\""},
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
      {R"({"position": {"hand": [5]}})", "position.hand[0]: is 5; send a string"},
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
  using Request = tictactoe::v1::AnalyzeRequest;
  EXPECT_THAT(Parsed<Request>(R"({"board": [["X", null, ""], ["a", "b", "c"]]})").board(),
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
}

// The codec is written for the kinds of field that the API has today.
TEST(JsonCodec, KnowsEveryFieldOfTheApi) {
  for (const auto* file : {v1::Rules::descriptor()->file(), v1::Outcome::descriptor()->file(),
                           v1::Limits::descriptor()->file(), tictactoe::v1::Way::descriptor()->file()}) {
    for (int m = 0; m < file->message_type_count(); ++m) {
      const auto& type = *file->message_type(m);
      EXPECT_LE(type.field_count(), 64);
      EXPECT_EQ(type.nested_type_count() + type.real_oneof_decl_count(), 0) << type.full_name();
      for (int f = 0; f < type.field_count(); ++f) {
        EXPECT_THAT(type.field(f)->type(),
                    testing::AnyOfArray({FieldDescriptor::TYPE_INT32, FieldDescriptor::TYPE_INT64,
                                         FieldDescriptor::TYPE_DOUBLE, FieldDescriptor::TYPE_BOOL,
                                         FieldDescriptor::TYPE_ENUM, FieldDescriptor::TYPE_STRING,
                                         FieldDescriptor::TYPE_MESSAGE}))
            << type.field(f)->full_name();
      }
    }
  }
}

std::string BinaryRefusal(const v1::ChooseMoveRequest& sent) {
  v1::ChooseMoveRequest request;
  return std::string(ReadBinary(sent.SerializeAsString(), request).message());
}

TEST(BinaryCodec, RefusesWhatThisVersionWouldIgnore) {
  v1::ChooseMoveRequest request =
      Parsed(R"({"position": {"teams": [{}, {}]}, "search": {"cellValues": [1, 2]}})");
  EXPECT_EQ(BinaryRefusal(request), "");
  request.mutable_search()->set_cell_values(1, NAN);
  EXPECT_THAT(BinaryRefusal(request), StartsWith("search.cellValues[1]: is nan"));
  v1::Team::GetReflection()
      ->MutableUnknownFields(request.mutable_position()->mutable_teams(1))
      ->AddVarint(77, 1);
  EXPECT_THAT(BinaryRefusal(request), StartsWith("position.teams[1]: unknown field 77"));
  request.mutable_rules()->set_sharing(static_cast<v1::Sharing>(9));
  EXPECT_THAT(BinaryRefusal(request), StartsWith("rules.sharing: is 9"));
  EXPECT_THAT(std::string(ReadBinary("\x0A\x7F", request).message()), HasSubstr("not a binary"));
}

TEST(BadRequest, FitsInTrailersHoweverMuchIsWrong) {
  const std::vector<FieldViolation> violations(100, {std::string(500, 'f'), std::string(2000, '\xFF')});
  const absl::Status status = BadRequest("malformed", violations);
  const size_t message = status.message().size();
  EXPECT_LT(3 * message + (message + BadRequestDetail(status).value().size()) * 4 / 3, 7500U);
  EXPECT_THAT(std::string(status.message()), HasSubstr("and 99 more"));
  EXPECT_FALSE(FieldViolations(status).empty());
  EXPECT_EQ(ErrorKind(status), "malformed");
}

}  // namespace
}  // namespace sequence::api
