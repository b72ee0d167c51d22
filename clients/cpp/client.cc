#include "sequence/client.h"

#include <google/protobuf/unknown_field_set.h>
#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>

#include <algorithm>
#include <utility>

#include "absl/strings/cord.h"
#include "sequence/v1/opponent.grpc.pb.h"
#include "sequence/v1/play.grpc.pb.h"
#include "sequence/v1/rules.grpc.pb.h"
#include "tictactoe/v1/tictactoe.grpc.pb.h"

namespace sequence {
namespace {

using OpponentStub = v1::OpponentService::Stub;
using RulesStub = v1::RulesService::Stub;
using GameStub = v1::GameService::Stub;
using TicTacToeStub = ::tictactoe::v1::TicTacToeService::Stub;

constexpr int kMostAttempts = 5;  // gRPC's own cap
constexpr std::chrono::milliseconds kLongestTimeout = std::chrono::hours(24 * 365);

// gRPC aborts the process on metadata that is not.
bool IsPrintable(const std::string& text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

absl::Status Check(const ClientOptions& options) {
  if (options.target.empty() || options.target.starts_with("http://") ||
      options.target.starts_with("https://")) {
    return absl::InvalidArgumentError(
        "target: must be the server's host and gRPC port, as in 127.0.0.1:50051");
  }
  if (options.timeout.count() <= 0) return absl::InvalidArgumentError("timeout: must be above zero");
  if (options.max_attempts < 1 || options.max_attempts > kMostAttempts) {
    return absl::InvalidArgumentError("max_attempts: must be 1 to 5");
  }
  if (!IsPrintable(options.key))
    return absl::InvalidArgumentError("key: must be printable ASCII, with no line break");
  if (!options.tls) return absl::OkStatus();
  const ClientTls& tls = *options.tls;
  for (const std::string* pem : {&tls.root_certificates, &tls.certificate, &tls.private_key}) {
    if (!pem->empty() && pem->find("-----BEGIN") == std::string::npos) {
      return absl::InvalidArgumentError("tls: each part must be PEM text, not the name of a file");
    }
  }
  if (tls.certificate.empty() != tls.private_key.empty()) {
    return absl::InvalidArgumentError("tls: certificate and private_key go together");
  }
  return absl::OkStatus();
}

// The backoff is for a server that cannot be reached. One that refuses a call names the wait itself.
std::string ServiceConfig(int max_attempts) {
  std::string config = R"({"loadBalancingConfig": [{"round_robin": {}}])";
  if (max_attempts > 1) {
    config += R"(, "methodConfig": [{"name": [{}], "retryPolicy": {"retryableStatusCodes": ["UNAVAILABLE"],
        "initialBackoff": "0.2s", "maxBackoff": "2s", "backoffMultiplier": 2, "maxAttempts": )" +
              std::to_string(max_attempts) + "}}]";
  }
  return config + "}";
}

std::shared_ptr<grpc::Channel> ChannelFor(const ClientOptions& options) {
  grpc::ChannelArguments arguments;
  arguments.SetServiceConfigJSON(ServiceConfig(options.max_attempts));
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, options.max_attempts > 1 ? 1 : 0);
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  // gRPC's own waits, from a second up to two minutes, would outlast the retries after a restart.
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 2000);
  // By default a name is looked up only every 30 s, and a rollout may replace every address sooner. This is
  // short enough for the retries to outlast it.
  arguments.SetInt(GRPC_ARG_DNS_MIN_TIME_BETWEEN_RESOLUTIONS_MS, 250);
  // Pings find a frozen replica within the default timeout. The server allows one every 5 s.
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, 6000);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, 2000);
  arguments.SetInt("grpc.http2.ping_timeout_ms", 2000);  // newer gRPC goes by this instead
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  const auto credentials = options.tls
                               ? grpc::SslCredentials({.pem_root_certs = options.tls->root_certificates,
                                                       .pem_private_key = options.tls->private_key,
                                                       .pem_cert_chain = options.tls->certificate})
                               : grpc::InsecureChannelCredentials();
  return grpc::CreateCustomChannel(options.target, credentials, arguments);
}

template <class Stub, class Request, class Response>
absl::StatusOr<Response> Call(const Client& client, Stub& stub,
                              grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                              const Request& request, const CallOptions& options) {
  // Left to gRPC, a quick reply could overtake either.
  if (options.stop.stop_requested()) return absl::CancelledError("the call was stopped before it began");
  if (options.timeout && options.timeout->count() <= 0)
    return absl::DeadlineExceededError("timeout: no time is left");
  grpc::ClientContext context;
  if (absl::Status status = client.Prepare(context, options); !status.ok()) return status;
  const std::stop_callback cancel(options.stop, [&context] { context.TryCancel(); });
  Response response;
  const grpc::Status status = (stub.*method)(&context, request, &response);
  if (!status.ok()) return StatusFromGrpc(status);
  return response;
}

// The strings or messages with this field number in an encoded message. google.rpc's messages are read in
// this way because a program that links googleapis must not get a second copy of their generated code.
std::vector<std::string> RepeatedField(const std::string& message, int number) {
  google::protobuf::UnknownFieldSet fields;
  if (!fields.ParseFromString(message)) return {};
  std::vector<std::string> values;
  for (int i = 0; i < fields.field_count(); ++i) {
    const google::protobuf::UnknownField& field = fields.field(i);
    if (field.number() == number && field.type() == google::protobuf::UnknownField::TYPE_LENGTH_DELIMITED)
      values.emplace_back(field.length_delimited());
  }
  return values;
}

std::string SingleField(const std::string& message, int number) {
  const std::vector<std::string> values = RepeatedField(message, number);
  return values.empty() ? "" : values.back();
}

}  // namespace

absl::Status StatusFromGrpc(const grpc::Status& status) {
  constexpr int kDetails = 3;              // of google.rpc.Status
  constexpr int kTypeUrl = 1, kValue = 2;  // of google.protobuf.Any
  absl::Status result(static_cast<absl::StatusCode>(status.error_code()), status.error_message());
  for (const std::string& detail : RepeatedField(status.error_details(), kDetails))
    result.SetPayload(SingleField(detail, kTypeUrl), absl::Cord(SingleField(detail, kValue)));
  return result;
}

std::vector<FieldViolation> FieldViolations(const absl::Status& status) {
  constexpr int kFieldViolations = 1;          // of google.rpc.BadRequest
  constexpr int kField = 1, kDescription = 2;  // of its FieldViolation
  const auto bad_request = status.GetPayload("type.googleapis.com/google.rpc.BadRequest");
  if (!bad_request) return {};
  std::vector<FieldViolation> violations;
  for (const std::string& each : RepeatedField(std::string(*bad_request), kFieldViolations))
    violations.push_back(
        {.field = SingleField(each, kField), .description = SingleField(each, kDescription)});
  return violations;
}

struct Client::State {
  explicit State(const ClientOptions& options)
      : timeout(options.timeout),
        authorization(options.key.empty() ? "" : "Bearer " + options.key),
        channel(ChannelFor(options)) {}

  std::chrono::milliseconds timeout;
  std::string authorization;
  std::shared_ptr<grpc::Channel> channel;
  std::unique_ptr<OpponentStub> opponent = v1::OpponentService::NewStub(channel);
  std::unique_ptr<RulesStub> rules = v1::RulesService::NewStub(channel);
  std::unique_ptr<GameStub> games = v1::GameService::NewStub(channel);
  std::unique_ptr<TicTacToeStub> tic_tac_toe = ::tictactoe::v1::TicTacToeService::NewStub(channel);
};

Client::Client(std::shared_ptr<const State> state) : state_(std::move(state)) {}

absl::StatusOr<Client> Client::Create(const ClientOptions& options) {
  if (absl::Status status = Check(options); !status.ok()) return status;
  return Client(std::make_shared<const State>(options));
}

const std::shared_ptr<grpc::Channel>& Client::channel() const { return state_->channel; }

absl::Status Client::Prepare(grpc::ClientContext& context, const CallOptions& options) const {
  if (!IsPrintable(options.request_id))
    return absl::InvalidArgumentError("request_id: must be printable ASCII");
  if (!IsPrintable(options.traceparent))
    return absl::InvalidArgumentError("traceparent: must be printable ASCII");
  const auto timeout = std::clamp(options.timeout.value_or(state_->timeout), {}, kLongestTimeout);
  context.set_deadline(std::chrono::system_clock::now() + timeout);
  if (!state_->authorization.empty()) context.AddMetadata("authorization", state_->authorization);
  if (!options.request_id.empty()) context.AddMetadata("x-request-id", options.request_id);
  if (!options.traceparent.empty()) context.AddMetadata("traceparent", options.traceparent);
  return absl::OkStatus();
}

absl::StatusOr<v1::ChooseMoveResponse> Client::ChooseMove(const v1::ChooseMoveRequest& request,
                                                          const CallOptions& options) const {
  return Call(*this, *state_->opponent, &OpponentStub::ChooseMove, request, options);
}

absl::StatusOr<v1::ReviewMoveResponse> Client::ReviewMove(const v1::ReviewMoveRequest& request,
                                                          const CallOptions& options) const {
  return Call(*this, *state_->opponent, &OpponentStub::ReviewMove, request, options);
}

absl::StatusOr<v1::ReviewGameResponse> Client::ReviewGame(const v1::ReviewGameRequest& request,
                                                          const CallOptions& options) const {
  return Call(*this, *state_->opponent, &OpponentStub::ReviewGame, request, options);
}

absl::StatusOr<v1::AssessPositionResponse> Client::AssessPosition(const v1::AssessPositionRequest& request,
                                                                  const CallOptions& options) const {
  return Call(*this, *state_->opponent, &OpponentStub::AssessPosition, request, options);
}

absl::StatusOr<v1::GetInfoResponse> Client::GetInfo(const CallOptions& options) const {
  return Call(*this, *state_->opponent, &OpponentStub::GetInfo, v1::GetInfoRequest(), options);
}

absl::StatusOr<v1::ValidatePositionResponse> Client::ValidatePosition(
    const v1::ValidatePositionRequest& request, const CallOptions& options) const {
  return Call(*this, *state_->rules, &RulesStub::ValidatePosition, request, options);
}

absl::StatusOr<v1::ListMovesResponse> Client::ListMoves(const v1::ListMovesRequest& request,
                                                        const CallOptions& options) const {
  return Call(*this, *state_->rules, &RulesStub::ListMoves, request, options);
}

absl::StatusOr<v1::ApplyMoveResponse> Client::ApplyMove(const v1::ApplyMoveRequest& request,
                                                        const CallOptions& options) const {
  return Call(*this, *state_->rules, &RulesStub::ApplyMove, request, options);
}

absl::StatusOr<v1::PlayResponse> Client::Play(const v1::PlayRequest& request,
                                              const CallOptions& options) const {
  return Call(*this, *state_->games, &GameStub::Play, request, options);
}

absl::StatusOr<v1::ViewResponse> Client::View(const v1::ViewRequest& request,
                                              const CallOptions& options) const {
  return Call(*this, *state_->games, &GameStub::View, request, options);
}

absl::StatusOr<::tictactoe::v1::AnalyzeResponse> Client::AnalyzeTicTacToe(
    const ::tictactoe::v1::AnalyzeRequest& request, const CallOptions& options) const {
  return Call(*this, *state_->tic_tac_toe, &TicTacToeStub::Analyze, request, options);
}

absl::StatusOr<::tictactoe::v1::ChooseMoveResponse> Client::ChooseTicTacToeMove(
    const ::tictactoe::v1::ChooseMoveRequest& request, const CallOptions& options) const {
  return Call(*this, *state_->tic_tac_toe, &TicTacToeStub::ChooseMove, request, options);
}

}  // namespace sequence
