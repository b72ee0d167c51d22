// Calls `visit(info, member)` for each field of a message.
// Written by scripts/generate from proto/. Do not edit.
#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>
#include "engine/gen/methods.h"

namespace sequence::msg {

struct FieldInfo {
  std::string_view name;  // in JSON
  std::string_view proto_name;
  // If not negative, a list may come as rows, and with null for an empty entry. 0 leaves their length open.
  int row_length = -1;
  // Whether the first and last rows may lack their corners.
  bool short_ends = false;
  // Whether the four corners of those rows may hold a value of any type.
  bool any_corner = false;
  // Whether JSON leaves out what is empty in the messages of this list.
  bool sparse = false;
  // What a value means, for a caller who sent another type.
  std::string_view hint;
};

template <typename Given, typename Message>
concept Is = std::same_as<std::remove_const_t<Given>, Message>;

inline std::optional<int32_t>& AsOptional(OptionalInt& number) { return number; }
inline const std::optional<int32_t>& AsOptional(const OptionalInt& number) { return number; }

void VisitFields(Is<msg::ChooseMoveRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
  visit(FieldInfo{.name = "level", .proto_name = "level"}, message.level);
  visit(FieldInfo{.name = "seed", .proto_name = "seed"}, message.seed);
  visit(FieldInfo{.name = "timeLimitMs", .proto_name = "time_limit_ms"}, message.time_limit_ms);
  visit(FieldInfo{.name = "alternatives", .proto_name = "alternatives"}, message.alternatives);
  visit(FieldInfo{.name = "search", .proto_name = "search"}, message.search);
  visit(FieldInfo{.name = "strength", .proto_name = "strength"}, AsOptional(message.strength));
  visit(FieldInfo{.name = "style", .proto_name = "style"}, message.style);
}

void VisitFields(Is<msg::ChooseMoveResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
  visit(FieldInfo{.name = "score", .proto_name = "score"}, message.score);
  visit(FieldInfo{.name = "winProbability", .proto_name = "win_probability"}, message.win_probability);
  visit(FieldInfo{.name = "reason", .proto_name = "reason"}, message.reason);
  visit(FieldInfo{.name = "alternatives", .proto_name = "alternatives"}, message.alternatives);
  visit(FieldInfo{.name = "stats", .proto_name = "stats"}, message.stats);
  visit(FieldInfo{.name = "warnings", .proto_name = "warnings"}, message.warnings);
  visit(FieldInfo{.name = "explanation", .proto_name = "explanation"}, message.explanation);
}

void VisitFields(Is<msg::SearchOptions> auto& message, auto visit) {
  visit(FieldInfo{.name = "depth", .proto_name = "depth"}, message.depth);
  visit(FieldInfo{.name = "evaluation", .proto_name = "evaluation"}, message.evaluation);
  visit(FieldInfo{.name = "cellValues", .proto_name = "cell_values"}, message.cell_values);
}

void VisitFields(Is<msg::RatedMove> auto& message, auto visit) {
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
  visit(FieldInfo{.name = "score", .proto_name = "score"}, message.score);
  visit(FieldInfo{.name = "winProbability", .proto_name = "win_probability"}, message.win_probability);
  visit(FieldInfo{.name = "reason", .proto_name = "reason"}, message.reason);
  visit(FieldInfo{.name = "explanation", .proto_name = "explanation"}, message.explanation);
}

void VisitFields(Is<msg::Explanation> auto& message, auto visit) {
  visit(FieldInfo{.name = "builds", .proto_name = "builds"}, message.builds);
  visit(FieldInfo{.name = "blocks", .proto_name = "blocks"}, message.blocks);
  visit(FieldInfo{.name = "text", .proto_name = "text"}, message.text);
  visit(FieldInfo{.name = "facts", .proto_name = "facts"}, message.facts);
  visit(FieldInfo{.name = "advice", .proto_name = "advice"}, message.advice);
}

void VisitFields(Is<msg::Fact> auto& message, auto visit) {
  visit(FieldInfo{.name = "kind", .proto_name = "kind"}, message.kind);
  visit(FieldInfo{.name = "line", .proto_name = "line"}, message.line);
  visit(FieldInfo{.name = "secret", .proto_name = "secret"}, message.secret);
}

void VisitFields(Is<msg::OpenLine> auto& message, auto visit) {
  visit(FieldInfo{.name = "team", .proto_name = "team"}, message.team);
  visit(FieldInfo{.name = "cells", .proto_name = "cells"}, message.cells);
  visit(FieldInfo{.name = "chips", .proto_name = "chips"}, message.chips);
}

void VisitFields(Is<msg::SearchStats> auto& message, auto visit) {
  visit(FieldInfo{.name = "depth", .proto_name = "depth"}, message.depth);
  visit(FieldInfo{.name = "nodes", .proto_name = "nodes"}, message.nodes);
  visit(FieldInfo{.name = "elapsedMicros", .proto_name = "elapsed_micros"}, message.elapsed_micros);
  visit(FieldInfo{.name = "cutShort", .proto_name = "cut_short"}, message.cut_short);
}

void VisitFields(Is<msg::ReviewMoveRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
  visit(FieldInfo{.name = "level", .proto_name = "level"}, message.level);
  visit(FieldInfo{.name = "timeLimitMs", .proto_name = "time_limit_ms"}, message.time_limit_ms);
}

void VisitFields(Is<msg::ReviewMoveResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "played", .proto_name = "played"}, message.played);
  visit(FieldInfo{.name = "best", .proto_name = "best"}, message.best);
  visit(FieldInfo{.name = "loss", .proto_name = "loss"}, message.loss);
  visit(FieldInfo{.name = "grade", .proto_name = "grade"}, message.grade);
  visit(FieldInfo{.name = "stats", .proto_name = "stats"}, message.stats);
  visit(FieldInfo{.name = "warnings", .proto_name = "warnings"}, message.warnings);
  visit(FieldInfo{.name = "then", .proto_name = "then"}, message.then);
}

void VisitFields(Is<msg::AssessPositionRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
}

void VisitFields(Is<msg::AssessPositionResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "winProbabilities", .proto_name = "win_probabilities"}, message.win_probabilities);
  visit(FieldInfo{.name = "threats", .proto_name = "threats"}, message.threats);
  visit(FieldInfo{.name = "warnings", .proto_name = "warnings"}, message.warnings);
}

void VisitFields(Is<msg::Threat> auto& message, auto visit) {
  visit(FieldInfo{.name = "team", .proto_name = "team"}, message.team);
  visit(FieldInfo{.name = "cell", .proto_name = "cell"}, message.cell);
  visit(FieldInfo{.name = "cells", .proto_name = "cells"}, message.cells);
  visit(FieldInfo{.name = "wins", .proto_name = "wins"}, message.wins);
  visit(FieldInfo{.name = "chance", .proto_name = "chance"}, message.chance);
}

void VisitFields(Is<msg::ReviewGameRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
  visit(FieldInfo{.name = "steps", .proto_name = "steps"}, message.steps);
  visit(FieldInfo{.name = "level", .proto_name = "level"}, message.level);
  visit(FieldInfo{.name = "timeLimitMs", .proto_name = "time_limit_ms"}, message.time_limit_ms);
  visit(FieldInfo{.name = "game", .proto_name = "game"}, message.game);
}

void VisitFields(Is<msg::Game> auto& message, auto visit) {
  visit(FieldInfo{.name = "version", .proto_name = "version"}, message.version);
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "seats", .proto_name = "seats"}, message.seats);
  visit(FieldInfo{.name = "teams", .proto_name = "teams"}, message.teams);
  visit(FieldInfo{.name = "first", .proto_name = "first"}, message.first);
  visit(FieldInfo{.name = "seed", .proto_name = "seed"}, message.seed);
  visit(FieldInfo{.name = "deck", .proto_name = "deck", .hint = "a card is its rank and suit, such as \"5H\" or \"10S\""}, message.deck);
  visit(FieldInfo{.name = "moves", .proto_name = "moves", .sparse = true}, message.moves);
}

void VisitFields(Is<msg::Seat> auto& message, auto visit) {
  visit(FieldInfo{.name = "name", .proto_name = "name"}, message.name);
  visit(FieldInfo{.name = "computer", .proto_name = "computer"}, message.computer);
}

void VisitFields(Is<msg::Computer> auto& message, auto visit) {
  visit(FieldInfo{.name = "level", .proto_name = "level"}, message.level);
  visit(FieldInfo{.name = "strength", .proto_name = "strength"}, AsOptional(message.strength));
  visit(FieldInfo{.name = "style", .proto_name = "style"}, message.style);
}

void VisitFields(Is<msg::Step> auto& message, auto visit) {
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
  visit(FieldInfo{.name = "hand", .proto_name = "hand", .hint = "a card is its rank and suit, such as \"5H\" or \"10S\""}, message.hand);
  visit(FieldInfo{.name = "player", .proto_name = "player"}, AsOptional(message.player));
  visit(FieldInfo{.name = "reshuffled", .proto_name = "reshuffled"}, message.reshuffled);
}

void VisitFields(Is<msg::ReviewGameResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "moves", .proto_name = "moves"}, message.moves);
  visit(FieldInfo{.name = "teams", .proto_name = "teams"}, message.teams);
  visit(FieldInfo{.name = "outcome", .proto_name = "outcome"}, message.outcome);
  visit(FieldInfo{.name = "stats", .proto_name = "stats"}, message.stats);
  visit(FieldInfo{.name = "warnings", .proto_name = "warnings"}, message.warnings);
  visit(FieldInfo{.name = "decidedBy", .proto_name = "decided_by"}, message.decided_by);
}

void VisitFields(Is<msg::StepReview> auto& message, auto visit) {
  visit(FieldInfo{.name = "step", .proto_name = "step"}, message.step);
  visit(FieldInfo{.name = "team", .proto_name = "team"}, message.team);
  visit(FieldInfo{.name = "review", .proto_name = "review"}, message.review);
  visit(FieldInfo{.name = "luck", .proto_name = "luck"}, message.luck);
  visit(FieldInfo{.name = "seat", .proto_name = "seat"}, message.seat);
}

void VisitFields(Is<msg::TeamReview> auto& message, auto visit) {
  visit(FieldInfo{.name = "accuracy", .proto_name = "accuracy"}, message.accuracy);
  visit(FieldInfo{.name = "loss", .proto_name = "loss"}, message.loss);
  visit(FieldInfo{.name = "luck", .proto_name = "luck"}, message.luck);
  visit(FieldInfo{.name = "strength", .proto_name = "strength"}, AsOptional(message.strength));
}

void VisitFields(Is<msg::GetInfoRequest> auto&, auto) {
}

void VisitFields(Is<msg::GetInfoResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "version", .proto_name = "version"}, message.version);
  visit(FieldInfo{.name = "levels", .proto_name = "levels"}, message.levels);
  visit(FieldInfo{.name = "limits", .proto_name = "limits"}, message.limits);
  visit(FieldInfo{.name = "layout", .proto_name = "layout"}, message.layout);
  visit(FieldInfo{.name = "cellValues", .proto_name = "cell_values"}, message.cell_values);
}

void VisitFields(Is<msg::LevelInfo> auto& message, auto visit) {
  visit(FieldInfo{.name = "level", .proto_name = "level"}, message.level);
  visit(FieldInfo{.name = "description", .proto_name = "description"}, message.description);
  visit(FieldInfo{.name = "strength", .proto_name = "strength"}, message.strength);
}

void VisitFields(Is<msg::Limits> auto& message, auto visit) {
  visit(FieldInfo{.name = "maxRequestBytes", .proto_name = "max_request_bytes"}, message.max_request_bytes);
  visit(FieldInfo{.name = "maxHandCards", .proto_name = "max_hand_cards"}, message.max_hand_cards);
  visit(FieldInfo{.name = "maxDiscards", .proto_name = "max_discards"}, message.max_discards);
  visit(FieldInfo{.name = "maxStringBytes", .proto_name = "max_string_bytes"}, message.max_string_bytes);
  visit(FieldInfo{.name = "maxAlternatives", .proto_name = "max_alternatives"}, message.max_alternatives);
  visit(FieldInfo{.name = "maxDepth", .proto_name = "max_depth"}, message.max_depth);
  visit(FieldInfo{.name = "maxPlayers", .proto_name = "max_players"}, message.max_players);
  visit(FieldInfo{.name = "maxSequencesToWin", .proto_name = "max_sequences_to_win"}, message.max_sequences_to_win);
  visit(FieldInfo{.name = "maxProblems", .proto_name = "max_problems"}, message.max_problems);
  visit(FieldInfo{.name = "maxSequenceChoices", .proto_name = "max_sequence_choices"}, message.max_sequence_choices);
  visit(FieldInfo{.name = "maxSteps", .proto_name = "max_steps"}, message.max_steps);
}

void VisitFields(Is<msg::ValidatePositionRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
}

void VisitFields(Is<msg::ValidatePositionResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "valid", .proto_name = "valid"}, message.valid);
  visit(FieldInfo{.name = "problems", .proto_name = "problems"}, message.problems);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
  visit(FieldInfo{.name = "outcome", .proto_name = "outcome"}, message.outcome);
}

void VisitFields(Is<msg::Outcome> auto& message, auto visit) {
  visit(FieldInfo{.name = "winner", .proto_name = "winner"}, AsOptional(message.winner));
  visit(FieldInfo{.name = "boardFull", .proto_name = "board_full"}, message.board_full);
  visit(FieldInfo{.name = "drawn", .proto_name = "drawn"}, message.drawn);
}

void VisitFields(Is<msg::ListMovesRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
}

void VisitFields(Is<msg::ListMovesResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "moves", .proto_name = "moves"}, message.moves);
  visit(FieldInfo{.name = "deadCards", .proto_name = "dead_cards"}, message.dead_cards);
  visit(FieldInfo{.name = "warnings", .proto_name = "warnings"}, message.warnings);
}

void VisitFields(Is<msg::ApplyMoveRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
}

void VisitFields(Is<msg::ApplyMoveResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "legal", .proto_name = "legal"}, message.legal);
  visit(FieldInfo{.name = "violation", .proto_name = "violation"}, message.violation);
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
  visit(FieldInfo{.name = "hand", .proto_name = "hand"}, message.hand);
  visit(FieldInfo{.name = "outcome", .proto_name = "outcome"}, message.outcome);
  visit(FieldInfo{.name = "warnings", .proto_name = "warnings"}, message.warnings);
}

void VisitFields(Is<msg::Violation> auto& message, auto visit) {
  visit(FieldInfo{.name = "kind", .proto_name = "kind"}, message.kind);
  visit(FieldInfo{.name = "message", .proto_name = "message"}, message.message);
}

void VisitFields(Is<msg::PlayRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "game", .proto_name = "game"}, message.game);
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
  visit(FieldInfo{.name = "seat", .proto_name = "seat"}, AsOptional(message.seat));
  visit(FieldInfo{.name = "maxMoves", .proto_name = "max_moves"}, message.max_moves);
}

void VisitFields(Is<msg::PlayResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "game", .proto_name = "game"}, message.game);
  visit(FieldInfo{.name = "turns", .proto_name = "turns"}, message.turns);
  visit(FieldInfo{.name = "seatToMove", .proto_name = "seat_to_move"}, AsOptional(message.seat_to_move));
  visit(FieldInfo{.name = "outcome", .proto_name = "outcome"}, message.outcome);
  visit(FieldInfo{.name = "stats", .proto_name = "stats"}, message.stats);
  visit(FieldInfo{.name = "warnings", .proto_name = "warnings"}, message.warnings);
}

void VisitFields(Is<msg::PlayedMove> auto& message, auto visit) {
  visit(FieldInfo{.name = "seat", .proto_name = "seat"}, message.seat);
  visit(FieldInfo{.name = "move", .proto_name = "move"}, message.move);
  visit(FieldInfo{.name = "explanation", .proto_name = "explanation"}, message.explanation);
}

void VisitFields(Is<msg::ViewRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "game", .proto_name = "game"}, message.game);
  visit(FieldInfo{.name = "seat", .proto_name = "seat"}, AsOptional(message.seat));
  visit(FieldInfo{.name = "afterMoves", .proto_name = "after_moves"}, AsOptional(message.after_moves));
}

void VisitFields(Is<msg::ViewResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "rules", .proto_name = "rules"}, message.rules);
  visit(FieldInfo{.name = "position", .proto_name = "position"}, message.position);
  visit(FieldInfo{.name = "moves", .proto_name = "moves"}, message.moves);
  visit(FieldInfo{.name = "seatToMove", .proto_name = "seat_to_move"}, AsOptional(message.seat_to_move));
  visit(FieldInfo{.name = "handSizes", .proto_name = "hand_sizes"}, message.hand_sizes);
  visit(FieldInfo{.name = "deckSize", .proto_name = "deck_size"}, message.deck_size);
  visit(FieldInfo{.name = "outcome", .proto_name = "outcome"}, message.outcome);
  visit(FieldInfo{.name = "deadCards", .proto_name = "dead_cards"}, message.dead_cards);
  visit(FieldInfo{.name = "seats", .proto_name = "seats"}, message.seats);
  visit(FieldInfo{.name = "history", .proto_name = "history"}, message.history);
  visit(FieldInfo{.name = "turnsTaken", .proto_name = "turns_taken"}, message.turns_taken);
}

void VisitFields(Is<msg::Rules> auto& message, auto visit) {
  visit(FieldInfo{.name = "layout", .proto_name = "layout", .row_length = 0, .short_ends = true, .hint = "a card is its rank and suit, such as \"5H\" or \"10S\""}, message.layout);
  visit(FieldInfo{.name = "removingJacks", .proto_name = "removing_jacks"}, message.removing_jacks);
  visit(FieldInfo{.name = "sequencesToWin", .proto_name = "sequences_to_win"}, message.sequences_to_win);
  visit(FieldInfo{.name = "deadCards", .proto_name = "dead_cards"}, message.dead_cards);
  visit(FieldInfo{.name = "sharing", .proto_name = "sharing"}, message.sharing);
  visit(FieldInfo{.name = "breakableSequences", .proto_name = "breakable_sequences"}, message.breakable_sequences);
  visit(FieldInfo{.name = "corners", .proto_name = "corners"}, message.corners);
  visit(FieldInfo{.name = "handSize", .proto_name = "hand_size"}, message.hand_size);
  visit(FieldInfo{.name = "columns", .proto_name = "columns"}, message.columns);
  visit(FieldInfo{.name = "lineLength", .proto_name = "line_length"}, message.line_length);
  visit(FieldInfo{.name = "customCards", .proto_name = "custom_cards"}, message.custom_cards);
}

void VisitFields(Is<msg::CustomCards> auto& message, auto visit) {
  visit(FieldInfo{.name = "wild", .proto_name = "wild"}, message.wild);
  visit(FieldInfo{.name = "remove", .proto_name = "remove"}, message.remove);
  visit(FieldInfo{.name = "copies", .proto_name = "copies"}, AsOptional(message.copies));
}

void VisitFields(Is<msg::Line> auto& message, auto visit) {
  visit(FieldInfo{.name = "cells", .proto_name = "cells", .hint = "a cell is 10 * row + column on a board of ten columns"}, message.cells);
}

void VisitFields(Is<msg::Team> auto& message, auto visit) {
  visit(FieldInfo{.name = "name", .proto_name = "name"}, message.name);
  visit(FieldInfo{.name = "chips", .proto_name = "chips", .hint = "a cell is 10 * row + column on a board of ten columns"}, message.chips);
  visit(FieldInfo{.name = "sequences", .proto_name = "sequences"}, message.sequences);
  visit(FieldInfo{.name = "locked", .proto_name = "locked", .hint = "a cell is 10 * row + column on a board of ten columns"}, message.locked);
}

void VisitFields(Is<msg::Position> auto& message, auto visit) {
  visit(FieldInfo{.name = "teams", .proto_name = "teams"}, message.teams);
  visit(FieldInfo{.name = "toMove", .proto_name = "to_move", .hint = "the team's index in position.teams, counted from 0"}, AsOptional(message.to_move));
  visit(FieldInfo{.name = "players", .proto_name = "players"}, message.players);
  visit(FieldInfo{.name = "hand", .proto_name = "hand", .hint = "a card is its rank and suit, such as \"5H\" or \"10S\""}, message.hand);
  visit(FieldInfo{.name = "discards", .proto_name = "discards", .hint = "a card is its rank and suit, such as \"5H\" or \"10S\""}, message.discards);
  visit(FieldInfo{.name = "reshuffled", .proto_name = "reshuffled"}, message.reshuffled);
  visit(FieldInfo{.name = "exchanged", .proto_name = "exchanged"}, message.exchanged);
  visit(FieldInfo{.name = "board", .proto_name = "board", .row_length = 0, .any_corner = true, .hint = "a cell holds a team's name, or null if it is empty"}, message.board);
}

void VisitFields(Is<msg::Move> auto& message, auto visit) {
  visit(FieldInfo{.name = "kind", .proto_name = "kind"}, message.kind);
  visit(FieldInfo{.name = "card", .proto_name = "card", .hint = "a card is its rank and suit, such as \"5H\" or \"10S\""}, message.card);
  visit(FieldInfo{.name = "cell", .proto_name = "cell", .hint = "a cell is 10 * row + column on a board of ten columns"}, AsOptional(message.cell));
  visit(FieldInfo{.name = "row", .proto_name = "row"}, AsOptional(message.row));
  visit(FieldInfo{.name = "column", .proto_name = "column"}, AsOptional(message.column));
  visit(FieldInfo{.name = "sequences", .proto_name = "sequences"}, message.sequences);
  visit(FieldInfo{.name = "sequenceChoices", .proto_name = "sequence_choices"}, message.sequence_choices);
  visit(FieldInfo{.name = "handIndex", .proto_name = "hand_index"}, AsOptional(message.hand_index));
}

void VisitFields(Is<msg::SequenceChoice> auto& message, auto visit) {
  visit(FieldInfo{.name = "sequences", .proto_name = "sequences"}, message.sequences);
}

void VisitFields(Is<msg::Problem> auto& message, auto visit) {
  visit(FieldInfo{.name = "severity", .proto_name = "severity"}, message.severity);
  visit(FieldInfo{.name = "kind", .proto_name = "kind"}, message.kind);
  visit(FieldInfo{.name = "field", .proto_name = "field"}, message.field);
  visit(FieldInfo{.name = "message", .proto_name = "message"}, message.message);
  visit(FieldInfo{.name = "cells", .proto_name = "cells"}, message.cells);
}

void VisitFields(Is<msg::tictactoe::AnalyzeRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "board", .proto_name = "board", .row_length = 3}, message.board);
}

void VisitFields(Is<msg::tictactoe::AnalyzeResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "over", .proto_name = "over"}, message.over);
  visit(FieldInfo{.name = "winner", .proto_name = "winner"}, message.winner);
  visit(FieldInfo{.name = "winningCells", .proto_name = "winning_cells"}, message.winning_cells);
  visit(FieldInfo{.name = "sides", .proto_name = "sides"}, message.sides);
}

void VisitFields(Is<msg::tictactoe::Side> auto& message, auto visit) {
  visit(FieldInfo{.name = "symbol", .proto_name = "symbol"}, message.symbol);
  visit(FieldInfo{.name = "ways", .proto_name = "ways"}, message.ways);
}

void VisitFields(Is<msg::tictactoe::Way> auto& message, auto visit) {
  visit(FieldInfo{.name = "cells", .proto_name = "cells"}, message.cells);
}

void VisitFields(Is<msg::tictactoe::ChooseMoveRequest> auto& message, auto visit) {
  visit(FieldInfo{.name = "board", .proto_name = "board", .row_length = 3}, message.board);
  visit(FieldInfo{.name = "symbol", .proto_name = "symbol"}, message.symbol);
  visit(FieldInfo{.name = "player", .proto_name = "player"}, message.player);
}

void VisitFields(Is<msg::tictactoe::ChooseMoveResponse> auto& message, auto visit) {
  visit(FieldInfo{.name = "cell", .proto_name = "cell"}, message.cell);
  visit(FieldInfo{.name = "index", .proto_name = "index"}, message.index);
  visit(FieldInfo{.name = "score", .proto_name = "score"}, message.score);
}

inline constexpr int kMaxFields = 11;

template <typename T>
concept Message = requires(T& message) { VisitFields(message, nullptr); };

}  // namespace sequence::msg
