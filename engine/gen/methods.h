// The contract's methods.
// Written by scripts/generate from proto/. Do not edit.
#pragma once

#include <array>
#include <string_view>
#include <variant>
#include "engine/include/sequence/gen/messages.h"

namespace sequence::api {

using Request = std::variant<
    msg::ChooseMoveRequest,
    msg::ReviewMoveRequest,
    msg::GetInfoRequest,
    msg::AssessPositionRequest,
    msg::ReviewGameRequest,
    msg::ValidatePositionRequest,
    msg::ListMovesRequest,
    msg::ApplyMoveRequest,
    msg::PlayRequest,
    msg::ViewRequest,
    msg::tictactoe::AnalyzeRequest,
    msg::tictactoe::ChooseMoveRequest>;

using Response = std::variant<
    msg::ChooseMoveResponse,
    msg::ReviewMoveResponse,
    msg::GetInfoResponse,
    msg::AssessPositionResponse,
    msg::ReviewGameResponse,
    msg::ValidatePositionResponse,
    msg::ListMovesResponse,
    msg::ApplyMoveResponse,
    msg::PlayResponse,
    msg::ViewResponse,
    msg::tictactoe::AnalyzeResponse,
    msg::tictactoe::ChooseMoveResponse>;

struct Method {
  std::string_view service;
  std::string_view name;
  std::string_view path;
  Request (*empty_request)();
};

inline constexpr std::array<Method, 12> kMethods = {{
    {"sequence.v1.OpponentService", "ChooseMove", "/sequence.v1.OpponentService/ChooseMove",
     [] { return Request(msg::ChooseMoveRequest()); }},
    {"sequence.v1.OpponentService", "ReviewMove", "/sequence.v1.OpponentService/ReviewMove",
     [] { return Request(msg::ReviewMoveRequest()); }},
    {"sequence.v1.OpponentService", "GetInfo", "/sequence.v1.OpponentService/GetInfo",
     [] { return Request(msg::GetInfoRequest()); }},
    {"sequence.v1.OpponentService", "AssessPosition", "/sequence.v1.OpponentService/AssessPosition",
     [] { return Request(msg::AssessPositionRequest()); }},
    {"sequence.v1.OpponentService", "ReviewGame", "/sequence.v1.OpponentService/ReviewGame",
     [] { return Request(msg::ReviewGameRequest()); }},
    {"sequence.v1.RulesService", "ValidatePosition", "/sequence.v1.RulesService/ValidatePosition",
     [] { return Request(msg::ValidatePositionRequest()); }},
    {"sequence.v1.RulesService", "ListMoves", "/sequence.v1.RulesService/ListMoves",
     [] { return Request(msg::ListMovesRequest()); }},
    {"sequence.v1.RulesService", "ApplyMove", "/sequence.v1.RulesService/ApplyMove",
     [] { return Request(msg::ApplyMoveRequest()); }},
    {"sequence.v1.GameService", "Play", "/sequence.v1.GameService/Play",
     [] { return Request(msg::PlayRequest()); }},
    {"sequence.v1.GameService", "View", "/sequence.v1.GameService/View",
     [] { return Request(msg::ViewRequest()); }},
    {"tictactoe.v1.TicTacToeService", "Analyze", "/tictactoe.v1.TicTacToeService/Analyze",
     [] { return Request(msg::tictactoe::AnalyzeRequest()); }},
    {"tictactoe.v1.TicTacToeService", "ChooseMove", "/tictactoe.v1.TicTacToeService/ChooseMove",
     [] { return Request(msg::tictactoe::ChooseMoveRequest()); }},
}};

}  // namespace sequence::api
