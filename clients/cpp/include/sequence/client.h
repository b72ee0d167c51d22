// A client for a Sequence server, over gRPC.
//
//   absl::StatusOr<sequence::Client> client = sequence::Client::Create({.target = "127.0.0.1:50051"});
//   sequence::v1::ChooseMoveRequest request;
//   request.mutable_position()->add_hand("7H");
//   absl::StatusOr<sequence::v1::ChooseMoveResponse> reply = client->ChooseMove(request);
//
// Every call has a deadline, and is tried again, after the wait that the server asks for, while the answer is
// UNAVAILABLE. Calls are spread over all the addresses of the target. A Client is safe from any thread, and
// its copies share their connections.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sequence/v1/opponent.pb.h"
#include "sequence/v1/play.pb.h"
#include "sequence/v1/rules.pb.h"
#include "tictactoe/v1/tictactoe.pb.h"

namespace grpc {
class Channel;
class ClientContext;
class Status;
}  // namespace grpc

namespace sequence {

// Each is PEM text, not the name of a file.
struct ClientTls {
  std::string root_certificates = {};  // empty for the system's
  std::string certificate = {};        // with its key, for a server that demands one
  std::string private_key = {};
};

struct ClientOptions {
  // host:port or any gRPC name, such as dns:///opponent-headless:50051 or ipv4:10.0.0.1:50051,10.0.0.2:50051.
  std::string target = "127.0.0.1:50051";
  // For a whole call, retries included. A search that nears it returns its best move so far.
  std::chrono::milliseconds timeout = std::chrono::seconds(10);
  int max_attempts = 5;  // 1 to 5
  std::string key = {};  // a bearer key; without TLS it travels in the clear
  std::optional<ClientTls> tls = std::nullopt;
};

struct CallOptions {
  std::optional<std::chrono::milliseconds> timeout = std::nullopt;  // in place of the client's
  std::stop_token stop = {};                                        // cancels the call and its search
  // For the server's log, in printable ASCII.
  std::string request_id = {};
  std::string traceparent = {};
};

struct FieldViolation {
  std::string field;  // a path such as position.hand[2]
  std::string description;
};

// What the server found wrong with the request of a failed call. Empty unless the code is INVALID_ARGUMENT.
std::vector<FieldViolation> FieldViolations(const absl::Status& status);

// The status of an asynchronous call, as a Client would return it: the server's details become its payloads.
absl::Status StatusFromGrpc(const grpc::Status& status);

// A failure has gRPC's code and the server's message, which for INVALID_ARGUMENT starts with the field.
class Client {
 public:
  // Checks the options. It connects when first used.
  static absl::StatusOr<Client> Create(const ClientOptions& options = {});

  absl::StatusOr<v1::ChooseMoveResponse> ChooseMove(const v1::ChooseMoveRequest& request,
                                                    const CallOptions& options = {}) const;
  absl::StatusOr<v1::ReviewMoveResponse> ReviewMove(const v1::ReviewMoveRequest& request,
                                                    const CallOptions& options = {}) const;
  absl::StatusOr<v1::ReviewGameResponse> ReviewGame(const v1::ReviewGameRequest& request,
                                                    const CallOptions& options = {}) const;
  absl::StatusOr<v1::AssessPositionResponse> AssessPosition(const v1::AssessPositionRequest& request,
                                                            const CallOptions& options = {}) const;
  absl::StatusOr<v1::GetInfoResponse> GetInfo(const CallOptions& options = {}) const;

  absl::StatusOr<v1::ValidatePositionResponse> ValidatePosition(const v1::ValidatePositionRequest& request,
                                                                const CallOptions& options = {}) const;
  absl::StatusOr<v1::ListMovesResponse> ListMoves(const v1::ListMovesRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::StatusOr<v1::ApplyMoveResponse> ApplyMove(const v1::ApplyMoveRequest& request,
                                                  const CallOptions& options = {}) const;

  absl::StatusOr<v1::PlayResponse> Play(const v1::PlayRequest& request,
                                        const CallOptions& options = {}) const;
  absl::StatusOr<v1::ViewResponse> View(const v1::ViewRequest& request,
                                        const CallOptions& options = {}) const;

  absl::StatusOr<::tictactoe::v1::AnalyzeResponse> AnalyzeTicTacToe(
      const ::tictactoe::v1::AnalyzeRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<::tictactoe::v1::ChooseMoveResponse> ChooseTicTacToeMove(
      const ::tictactoe::v1::ChooseMoveRequest& request, const CallOptions& options = {}) const;

  // For asynchronous calls: make a stub on the channel, which does the retries and the round-robin, and
  // prepare each call's context, which gives it the deadline, the key and the ids. `options.stop` is not
  // used.
  const std::shared_ptr<grpc::Channel>& channel() const;
  absl::Status Prepare(grpc::ClientContext& context, const CallOptions& options = {}) const;

 private:
  struct State;
  explicit Client(std::shared_ptr<const State> state);

  std::shared_ptr<const State> state_;
};

}  // namespace sequence
