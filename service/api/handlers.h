// One function for each call, shared by both doors and the command-line tool.
//
// Handlers are pure and thread-safe. They expect a request that has passed the codec (codec.h), and fail
// only with INVALID_ARGUMENT (errors.h): a search that is stopped still answers, with `stats.cutShort`.
#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "sequence/v1/opponent.pb.h"
#include "sequence/v1/rules.pb.h"
#include "service/api/stop.h"
#include "tictactoe/v1/tictactoe.pb.h"

namespace sequence::api {

// The doors refuse a longer request before they parse it.
inline constexpr int kMaxRequestBytes = 64 * 1024;

// sequence.v1.OpponentService
absl::StatusOr<v1::ChooseMoveResponse> ChooseMove(const v1::ChooseMoveRequest& request, const Stop& stop);
absl::StatusOr<v1::ReviewMoveResponse> ReviewMove(const v1::ReviewMoveRequest& request, const Stop& stop);
absl::StatusOr<v1::GetInfoResponse> GetInfo(const v1::GetInfoRequest& request, const Stop& stop);

// sequence.v1.RulesService
absl::StatusOr<v1::ValidatePositionResponse> ValidatePosition(const v1::ValidatePositionRequest& request,
                                                              const Stop& stop);
absl::StatusOr<v1::ListMovesResponse> ListMoves(const v1::ListMovesRequest& request, const Stop& stop);
absl::StatusOr<v1::ApplyMoveResponse> ApplyMove(const v1::ApplyMoveRequest& request, const Stop& stop);

// tictactoe.v1.TicTacToeService
absl::StatusOr<::tictactoe::v1::AnalyzeResponse> AnalyzeTicTacToe(
    const ::tictactoe::v1::AnalyzeRequest& request, const Stop& stop);
absl::StatusOr<::tictactoe::v1::ChooseMoveResponse> ChooseTicTacToeMove(
    const ::tictactoe::v1::ChooseMoveRequest& request, const Stop& stop);

// The most nodes that a request can make the engine visit. Cheap, and safe on a request that is invalid.
int64_t NodeBudget(const v1::ChooseMoveRequest& request);
int64_t NodeBudget(const v1::ReviewMoveRequest& request);
inline int64_t NodeBudget(const google::protobuf::Message& /*request_without_search*/) { return 0; }

}  // namespace sequence::api
