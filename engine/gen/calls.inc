// The end of engine/embed/opponent.cc.
// Written by scripts/generate from proto/. Do not edit.
#pragma once


namespace sequence::opponent {

Answer<msg::ChooseMoveResponse> ChooseMove(const msg::ChooseMoveRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::ChooseMoveResponse>(request, should_stop);
}

Answer<msg::ReviewMoveResponse> ReviewMove(const msg::ReviewMoveRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::ReviewMoveResponse>(request, should_stop);
}

Answer<msg::GetInfoResponse> GetInfo(const msg::GetInfoRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::GetInfoResponse>(request, should_stop);
}

Answer<msg::AssessPositionResponse> AssessPosition(const msg::AssessPositionRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::AssessPositionResponse>(request, should_stop);
}

Answer<msg::ReviewGameResponse> ReviewGame(const msg::ReviewGameRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::ReviewGameResponse>(request, should_stop);
}

Answer<msg::ValidatePositionResponse> ValidatePosition(const msg::ValidatePositionRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::ValidatePositionResponse>(request, should_stop);
}

Answer<msg::ListMovesResponse> ListMoves(const msg::ListMovesRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::ListMovesResponse>(request, should_stop);
}

Answer<msg::ApplyMoveResponse> ApplyMove(const msg::ApplyMoveRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::ApplyMoveResponse>(request, should_stop);
}

Answer<msg::PlayResponse> Play(const msg::PlayRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::PlayResponse>(request, should_stop);
}

Answer<msg::ViewResponse> View(const msg::ViewRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::ViewResponse>(request, should_stop);
}

namespace tictactoe {
Answer<msg::tictactoe::AnalyzeResponse> Analyze(const msg::tictactoe::AnalyzeRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::tictactoe::AnalyzeResponse>(request, should_stop);
}
}

namespace tictactoe {
Answer<msg::tictactoe::ChooseMoveResponse> ChooseMove(const msg::tictactoe::ChooseMoveRequest& request, const ShouldStop& should_stop) {
  return AskTyped<msg::tictactoe::ChooseMoveResponse>(request, should_stop);
}
}

}  // namespace sequence::opponent
