// The calls, and the names of their enums and messages. Include sequence/opponent.h instead.
// Written by scripts/generate from proto/. Do not edit.
#pragma once


namespace sequence::opponent {

// Picks a move. It takes a win at once; failing that, it first exchanges a dead card if the turn then goes
// on.
Answer<msg::ChooseMoveResponse> ChooseMove(const msg::ChooseMoveRequest& request, const ShouldStop& should_stop = {});

// Grades a move against the best one. An illegal move fails with `INVALID_ARGUMENT`.
Answer<msg::ReviewMoveResponse> ReviewMove(const msg::ReviewMoveRequest& request, const ShouldStop& should_stop = {});

// Describes this server: its version, levels, limits and defaults.
Answer<msg::GetInfoResponse> GetInfo(const msg::GetInfoRequest& request, const ShouldStop& should_stop = {});

// Says who is ahead and what threatens. It uses only what the whole table sees, so anyone may be shown it.
Answer<msg::AssessPositionResponse> AssessPosition(const msg::AssessPositionRequest& request, const ShouldStop& should_stop = {});

// Grades every move of a game, and tells luck from skill. An illegal step fails with `INVALID_ARGUMENT`.
Answer<msg::ReviewGameResponse> ReviewGame(const msg::ReviewGameRequest& request, const ShouldStop& should_stop = {});

// Lists what is wrong or odd in a position, and shows how it is read. A bad position is an answer here, not a
// failure.
Answer<msg::ValidatePositionResponse> ValidatePosition(const msg::ValidatePositionRequest& request, const ShouldStop& should_stop = {});

// Lists the legal moves.
Answer<msg::ListMovesResponse> ListMoves(const msg::ListMovesRequest& request, const ShouldStop& should_stop = {});

// Plays a move, or says why it is illegal. Only a position or a move that cannot be read fails, with
// `INVALID_ARGUMENT`.
Answer<msg::ApplyMoveResponse> ApplyMove(const msg::ApplyMoveRequest& request, const ShouldStop& should_stop = {});

// Plays `move`, if it is sent, and then the computer's seats until a person is to move or the game ends.
Answer<msg::PlayResponse> Play(const msg::PlayRequest& request, const ShouldStop& should_stop = {});

// Shows what one seat or a spectator sees.
Answer<msg::ViewResponse> View(const msg::ViewRequest& request, const ShouldStop& should_stop = {});

namespace tictactoe {
// Finds the winner, and each side's ways to win.
Answer<msg::tictactoe::AnalyzeResponse> Analyze(const msg::tictactoe::AnalyzeRequest& request, const ShouldStop& should_stop = {});
}

namespace tictactoe {
// Picks a cell. A finished game, or a symbol whose turn it is not, fails with `INVALID_ARGUMENT`.
Answer<msg::tictactoe::ChooseMoveResponse> ChooseMove(const msg::tictactoe::ChooseMoveRequest& request, const ShouldStop& should_stop = {});
}

using sequence::Level;

using sequence::Style;

using sequence::Evaluation;

using sequence::Reason;

using sequence::FactKind;

using sequence::Grade;

using sequence::DecidedBy;

using sequence::ViolationKind;

using sequence::RemovingJacks;

using sequence::DeadCards;

using sequence::Sharing;

using sequence::Corners;

using sequence::MoveKind;

using sequence::Severity;

using sequence::ProblemKind;

namespace tictactoe {
using sequence::tictactoe::Player;
}

using namespace msg;

namespace tictactoe {
using namespace msg::tictactoe;
}

}  // namespace sequence::opponent
