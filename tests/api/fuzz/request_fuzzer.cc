// The input is tried as the request of every call, in JSON and in binary.
#include <string>

#include "service/api/codec.h"
#include "service/api/errors.h"
#include "service/api/handlers.h"
#include "tests/api/fuzz/target.h"

namespace sequence::api {
namespace {

// The search is not what is fuzzed, so a long one gets only its first ply.
constexpr int64_t kMostNodes = 20'000;

void CheckRefusal(const absl::Status& status) {
  Require(absl::IsInvalidArgument(status) && !FieldViolations(status).empty(), "a refusal has a violation");
  Require(status.message().size() < 1024 && IsPrintable(std::string(status.message())),
          "its message fits a trailer");
}

void CheckReply(const google::protobuf::Message& /*request*/, const google::protobuf::Message& /*reply*/) {}

void CheckReply(const v1::ChooseMoveRequest& request, const v1::ChooseMoveResponse& reply) {
  v1::ApplyMoveRequest apply;
  *apply.mutable_rules() = request.rules();
  *apply.mutable_position() = request.position();
  *apply.mutable_move() = reply.move();
  const auto applied = ApplyMove(apply, {});
  Require(applied.ok() && applied->legal(), "the chosen move is legal");
  Require(reply.score() >= -1 && reply.score() <= 1, "a score is from -1 to 1");
  Require(reply.win_probability() >= 0 && reply.win_probability() <= 1, "a probability is from 0 to 1");
}

void CheckReply(const v1::ValidatePositionRequest& request, const v1::ValidatePositionResponse& reply) {
  if (!reply.valid()) return;
  v1::ValidatePositionRequest again = request;
  *again.mutable_position() = reply.position();
  const auto second = ValidatePosition(again, {});
  Require(second.ok() && WriteJson(second->position()) == WriteJson(reply.position()),
          "a position in a reply reads the same when sent back");
}

template <typename Request, typename Reply>
void Try(std::string_view input, absl::StatusOr<Reply> (*handler)(const Request&, const Stop&)) {
  Request request;
  const bool json = input.starts_with('{') || input.starts_with('\xEF');
  if (const absl::Status read = json ? ReadJson(input, request) : ReadBinary(input, request); !read.ok()) {
    CheckRefusal(read);
    return;
  }
  Stop stop;
  if (NodeBudget(request) > kMostNodes) stop.deadline = stop.arrival;
  const absl::StatusOr<Reply> reply = handler(request, stop);
  if (!reply.ok()) {
    CheckRefusal(reply.status());
    return;
  }
  Reply copy;
  const std::string written = WriteJson(*reply);
  Require(ReadJson(written, copy).ok() && WriteJson(copy) == written, "a reply survives JSON");
  CheckReply(request, *reply);
}

void TryEveryCall(std::string_view input) {
  Try(input, ChooseMove);
  Try(input, ReviewMove);
  Try(input, ValidatePosition);
  Try(input, ListMoves);
  Try(input, ApplyMove);
  Try(input, AnalyzeTicTacToe);
  Try(input, ChooseTicTacToeMove);
}

}  // namespace
}  // namespace sequence::api

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  sequence::api::TryEveryCall({reinterpret_cast<const char*>(data), size});
  return 0;
}
