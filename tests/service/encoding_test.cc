// The server's two encodings, held against protobuf's own.
#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>
#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "engine/api/json/json.h"
#include "engine/api/json/writer.h"
#include "google/rpc/error_details.pb.h"
#include "service/calls/encodings.h"
#include "service/gen/converters.h"

namespace sequence::service {
namespace {

using google::protobuf::util::JsonStringToMessage;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Json, AgreesWithProtobufOnWhatBothAccept) {
  const std::string json = R"({
    "rules": {"removing_jacks": 2, "deadCards": "DEAD_CARDS_KEPT", "breakableSequences": true, "sharing": null},
    "position": {"teams": [{"name": "\u00e9\ud83d\ude00 \"\\\n\u0001", "chips": ["7", 8.0, 1e1, -1]}, {}],
                 "to_move": 0, "hand": ["10♠"], "discards": null}, "level": "LEVEL_UNSPECIFIED",
    "seed": "-9223372036854775808", "search": {"cellValues": [0.1, "2.5", 1e-7, 33.333333333333336]}})";
  v1::ChooseMoveRequest proto;
  ASSERT_TRUE(JsonStringToMessage(json, &proto).ok());
  api::Request from_json = msg::ChooseMoveRequest();
  api::Request from_binary = msg::ChooseMoveRequest();
  ASSERT_FALSE(api::ReadJson(json, from_json));
  ASSERT_FALSE(ReadBinary(proto.SerializeAsString(), from_binary));
  const auto& request = std::get<msg::ChooseMoveRequest>(from_json);
  EXPECT_EQ(api::ToJson(request), api::ToJson(std::get<msg::ChooseMoveRequest>(from_binary)));

  v1::ChooseMoveRequest written;
  v1::ChooseMoveRequest converted;
  ASSERT_TRUE(JsonStringToMessage(api::ToJson(request), &written).ok());
  ToProto(request, converted);
  EXPECT_EQ(written.SerializeAsString(), converted.SerializeAsString());
  EXPECT_EQ(written.position().SerializeAsString(), proto.position().SerializeAsString());
  EXPECT_EQ(written.search().SerializeAsString(), proto.search().SerializeAsString());
  EXPECT_EQ(written.rules().removing_jacks(), v1::REMOVING_JACKS_RED);
}

std::string BinaryRefusal(const std::string& bytes) {
  api::Request request = msg::ChooseMoveRequest();
  return ReadBinary(bytes, request).value_or(api::Error()).message;
}

TEST(Binary, RefusesWhatThisVersionWouldIgnore) {
  v1::ChooseMoveRequest request;
  const auto refusal = [&] { return BinaryRefusal(request.SerializeAsString()); };
  ASSERT_TRUE(
      JsonStringToMessage(R"({"position": {"teams": [{}, {}]}, "search": {"cellValues": [1, 2]}})", &request)
          .ok());
  EXPECT_EQ(refusal(), "");
  request.mutable_search()->set_cell_values(1, NAN);
  EXPECT_THAT(refusal(), StartsWith("search.cellValues[1]: is nan"));
  v1::Team::GetReflection()
      ->MutableUnknownFields(request.mutable_position()->mutable_teams(1))
      ->AddVarint(77, 1);
  EXPECT_THAT(refusal(), StartsWith("position.teams[1]: unknown field 77"));
  request.mutable_rules()->set_sharing(static_cast<v1::Sharing>(9));
  EXPECT_THAT(refusal(), StartsWith("rules.sharing: is 9"));
  EXPECT_THAT(BinaryRefusal("\x0A\x7F"), HasSubstr("not a binary"));
}

TEST(BadRequest, ItsDetailIsWhatProtobufReads) {
  const std::string long_text(300, 'x');
  google::rpc::BadRequest detail;
  ASSERT_TRUE(
      detail.ParseFromString(api::DetailOf(api::BadRequest("", {{"a[1]", long_text}, {"", "♠"}}))->value));
  ASSERT_EQ(detail.field_violations_size(), 2);
  EXPECT_EQ(detail.field_violations(0).field(), "a[1]");
  EXPECT_EQ(detail.field_violations(0).description(), long_text);
  EXPECT_EQ(detail.field_violations(1).description(), "♠");
}

}  // namespace
}  // namespace sequence::service
