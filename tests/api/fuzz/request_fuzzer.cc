// The input is tried as the request of every call, in JSON and in binary.
#include <cmath>
#include <numeric>
#include <string>

#include "engine/api/json/json.h"
#include "engine/api/json/writer.h"
#include "engine/api/reading/reader.h"
#include "service/calls/encodings.h"
#include "tests/api/calls.h"
#include "tests/api/fuzz/target.h"

namespace sequence::api {
namespace {

// The search is not what is fuzzed, so a long one gets only its first ply.
constexpr int64_t kMostNodes = 25'000;

void CheckRefusal(const Error& error) {
  Require(error.code == Code::kInvalidArgument && DetailOf(error), "a refusal has a violation");
  Require(error.message.size() < 1024 && IsPrintable(error.message), "its message fits a trailer");
}

void CheckReply(const Reading* /*reading*/, const auto& /*reply*/) {}

void CheckReply(const Reading* reading, const msg::ChooseMoveResponse& reply) {
  Require(Apply(*reading->sent_rules, *reading->sent, reply.move).legal, "the chosen move is legal");
  Require(reply.score >= -1 && reply.score <= 1, "a score is from -1 to 1");
  Require(reply.win_probability >= 0 && reply.win_probability <= 1, "a probability is from 0 to 1");
}

void CheckReply(const Reading* reading, const msg::ValidatePositionResponse& reply) {
  if (!reply.valid) return;
  const msg::ValidatePositionResponse second = Validate(*reading->sent_rules, *reply.position);
  Require(second.valid && ToJson(*second.position) == ToJson(*reply.position),
          "a position in a reply reads the same when sent back");
}

void CheckReply(const Reading* /*reading*/, const msg::AssessPositionResponse& reply) {
  const double sum = std::accumulate(reply.win_probabilities.begin(), reply.win_probabilities.end(), 0.0);
  Require(std::abs(sum - 1) < 1e-9, "the teams' chances sum to 1");
  for (const msg::Threat& threat : reply.threats)
    Require(threat.chance >= 0 && threat.chance <= 1, "a threat's chance is from 0 to 1");
}

void CheckReply(const Reading* /*reading*/, const msg::ReviewGameResponse& reply) {
  for (const msg::StepReview& step : reply.moves)
    Require(std::abs(step.luck.value_or(0)) <= 1 && step.review.loss >= 0, "luck and loss are in range");
}

std::string RequestJson(const Request& request) {
  return std::visit([](const auto& message) { return ToJson(message); }, request);
}

void Try(const Method& method, std::string_view input) {
  const bool json = input.starts_with('{') || input.starts_with('\xEF');
  Call call(method, input, json ? ReadJson : service::ReadBinary, StoppedClock());
  const Result result = call.Answer([&] { return call.cost() > kMostNodes; });
  if (const auto* error = std::get_if<Error>(&result)) {
    CheckRefusal(*error);
    return;
  }
  Request copy = method.empty_request();
  const std::string written = RequestJson(call.request());
  Require(!ReadJson(written, copy) && RequestJson(copy) == written, "a request survives JSON");

  const auto& response = std::get<Response>(result);
  const std::string reply = WriteJson(response);
  for (std::string_view rest = reply; !rest.empty(); rest.remove_prefix(CharacterLength(rest)))
    Require(CharacterLength(rest) > 0, "a reply is UTF-8");
  service::WriteBinary(response);
  std::visit([&](const auto& message) { CheckReply(call.reading(), message); }, response);
}

}  // namespace
}  // namespace sequence::api

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  for (const auto& method : sequence::api::kMethods)
    sequence::api::Try(method, {reinterpret_cast<const char*>(data), size});
  return 0;
}
