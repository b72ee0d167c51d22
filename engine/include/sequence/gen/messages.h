// The contract's messages.
// Written by scripts/generate from proto/. Do not edit.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>
#include "enums.h"

namespace sequence::msg {

// A std::optional that can also be printed, as nothing if it is unset.
struct OptionalInt : std::optional<int32_t> {
  using optional::optional;
  OptionalInt(std::optional<int32_t> number) : optional(number) {}

  template <typename Char, typename Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                                      OptionalInt number) {
    return number ? out << *number : out;
  }
};

// Replaces parts of a level. What is left out stays as the level has it, except that `LEVEL_EXPERT` gives up
// its rollouts for minimax, three plies by default, when it is given a depth or cell values.
struct SearchOptions {
  // Plies to look ahead, from 1 to 8.
  int32_t depth{};
  // How positions are judged.
  std::optional<sequence::Evaluation> evaluation;
  // The worth of each cell, corners included, from 0 to 100. Giving them selects `EVALUATION_CELL_VALUES`.
  std::vector<double> cell_values;
};

// The work behind an answer.
struct SearchStats {
  // The deepest search that was finished, in plies.
  int32_t depth{};
  // Positions visited.
  int32_t nodes{};
  // Time spent on the answer. The only field that differs between two runs that were not cut short.
  int32_t elapsed_micros{};
  // The time limit or the deadline stopped the search early.
  bool cut_short{};
};

// Something wrong or odd in a request.
struct Problem {
  // Whether the request can still be answered.
  std::optional<sequence::Severity> severity;
  // What sort of problem it is, for programs.
  std::optional<sequence::ProblemKind> kind;
  // Where it is in the request, such as `position.teams[1].chips[3]`.
  std::string field{};
  // What is wrong and what to send, for people. The wording may change between versions.
  std::string message{};
  // The cells concerned, if any.
  std::vector<int32_t> cells;
};

// The cells of a line that holds no chip of another team, and counts as a sequence once the team has them
// all.
struct OpenLine {
  // The index of the team.
  int32_t team{};
  // Ascending.
  std::vector<int32_t> cells;
  // How many of them the team has, a free corner included.
  int32_t chips{};
};

// An empty cell on which a team's chip would complete a sequence.
struct Threat {
  // The index of the team.
  int32_t team{};
  // The empty cell.
  int32_t cell{};
  // The cells of the sequence, ascending. The lowest, if there could be several.
  std::vector<int32_t> cells;
  // It would end the game.
  bool wins{};
  // The chance that the team's next player holds the cell's card or a wild jack, from 0 to 1.
  double chance{};
};

// How the computer plays a seat. `{}` is `LEVEL_MEDIUM`.
struct Computer {
  // As in `ChooseMoveRequest`.
  std::optional<sequence::Level> level;
  // From 1 to 100, in place of `level`.
  OptionalInt strength;
  // Only beside `strength`, `LEVEL_BEGINNER` or `LEVEL_EASY`.
  std::optional<sequence::Style> style;
};

// How a team played. All of it is left out for a team with no graded step.
struct TeamReview {
  // From 0 to 100: how much its moves gained, on average, of what the best move gains over an ordinary one.
  std::optional<double> accuracy;
  // The sum of its moves' losses.
  std::optional<double> loss;
  // The sum of its moves' luck. Left out if any of that is.
  std::optional<double> luck;
  // The point on the scale of `ChooseMoveRequest.strength` that it played like.
  OptionalInt strength;
};

// Where a game stands.
struct Outcome {
  // The index of the team that has won, if one has.
  OptionalInt winner;
  // No cell is empty. A removing jack can still open one.
  bool board_full{};
  // It has lasted 300 turns or 2,000 moves, or nobody can win. Only calls that are sent a `Game` set this;
  // whoever keeps a game in another way should end it after 300 turns.
  bool drawn{};
};

// Asks about the server.
struct GetInfoRequest {
};

// One level, for a menu.
struct LevelInfo {
  // The value to send.
  std::optional<sequence::Level> level;
  // How it plays, in a sentence for players.
  std::string description{};
  // Its nearest point on the scale of `ChooseMoveRequest.strength`.
  int32_t strength{};
};

// The most that a request may hold or ask for, and that a reply lists.
struct Limits {
  // Bytes in a request.
  int32_t max_request_bytes{};
  // Cards in `position.hand`.
  int32_t max_hand_cards{};
  // Cards in `position.discards`.
  int32_t max_discards{};
  // Bytes in any one string.
  int32_t max_string_bytes{};
  // The highest `alternatives`.
  int32_t max_alternatives{};
  // The highest `search.depth`.
  int32_t max_depth{};
  // The highest `position.players`.
  int32_t max_players{};
  // The highest `rules.sequencesToWin`.
  int32_t max_sequences_to_win{};
  // Problems or warnings in a reply.
  int32_t max_problems{};
  // Entries in a move's `sequenceChoices`.
  int32_t max_sequence_choices{};
  // Steps in a game to review.
  int32_t max_steps{};
};

// Why a move is illegal.
struct Violation {
  // The rule that it breaks, for programs.
  std::optional<sequence::ViolationKind> kind;
  // The same for people. The wording may change between versions.
  std::string message{};
};

// A deck with one card for each cell of the layout, and two special cards that play as jacks do. The layout
// may have 48 names at most. Names are compared without regard to ASCII case, or to spaces at their ends.
struct CustomCards {
  // The name of the card that puts a chip on any empty cell. Without one, the deck has no such card.
  std::string wild{};
  // The same for the card that removes a chip.
  std::string remove{};
  // How many of each of those the deck has, from 0 to 4. Default: 2.
  OptionalInt copies;
};

// The cells of a sequence, along a row, a column or a diagonal. A cell is `columns * row + column`, counted
// from 0 at the top left, so on the printed board `10 * row + column`.
struct Line {
  // Ascending in a reply. A request may use any order and leave out a free corner.
  std::vector<int32_t> cells;
};

namespace tictactoe {
// Asks where a game stands.
struct AnalyzeRequest {
  // Nine strings, for A1, A2, A3, B1 and so on. An empty cell is `""`, a space, `-`, `.` or `_`. Any other
  // two strings are the symbols, and ASCII letter case does not tell them apart. In JSON the board may also
  // come as three rows, with `null` for an empty cell.
  std::vector<std::string> board;
};
}

namespace tictactoe {
// One way to win.
struct Way {
  // The empty cells that would finish a line, such as `["A3", "C1"]`.
  std::vector<std::string> cells;
};
}

namespace tictactoe {
// Asks for a move.
struct ChooseMoveRequest {
  // As in `AnalyzeRequest`.
  std::vector<std::string> board;
  // The symbol to move.
  std::string symbol{};
  // Default: `PLAYER_PERFECT`.
  sequence::tictactoe::Player player = sequence::tictactoe::Player::kPerfect;
};
}

namespace tictactoe {
// The chosen move.
struct ChooseMoveResponse {
  // The cell's name, such as `B2`.
  std::string cell{};
  // The cell's index in `board`, such as 4.
  int32_t index{};
  // How the game ends for the mover after this move if both play perfectly: 1 won, 0 drawn, -1 lost.
  int32_t score{};
};
}

// One thing that is true of a move.
struct Fact {
  // Each comes once at most.
  std::optional<sequence::FactKind> kind;
  // The line that it concerns, if any.
  std::optional<OpenLine> line;
  // It depends on the mover's hand, so keep it from rivals.
  bool secret{};
};

// How a game stands, for someone who sees no hand.
struct AssessPositionResponse {
  // One for each team, with best play from here on. They sum to 1, and a team that has won has exactly 1.
  std::vector<double> win_probabilities;
  // By team and then by cell. A game that is over has none.
  std::vector<Threat> threats;
  // What was odd in the request, and how it was read.
  std::vector<Problem> warnings;
};

// A place at the table.
struct Seat {
  // Free text.
  std::string name{};
  // Left out for a person.
  std::optional<Computer> computer;
};

// Facts about the server. They are fixed for a version.
struct GetInfoResponse {
  // Such as `1.2.0`.
  std::string version{};
  // Weakest first.
  std::vector<LevelInfo> levels;
  // The most that a request may hold or ask for.
  Limits limits{};
  // The default board: 100 cards, row by row, with `**` in the free corners.
  std::vector<std::string> layout;
  // The default worth of each cell of that board.
  std::vector<double> cell_values;
};

// The house rules. Every field may be left out: `{}` is the printed game.
struct Rules : HouseRules {
  // The card on each cell, row by row, with or without the corners. In a corner, any string that is not a
  // board card means "free". In JSON it may also come as rows, with `null` in the corners. Default: the board
  // that `GetInfo` returns.
  std::vector<std::string> layout;
  // From 5 to 10, for a `layout` of 5 to 10 rows. A layout that is sent as rows gives it. Default: 10, with
  // ten rows.
  int32_t columns{};
  // The chips in a sequence: 4 or 5. Default: 5.
  int32_t line_length{};
  // Makes the layout's names the cards, in place of those of two ordinary decks.
  std::optional<CustomCards> custom_cards;
};

// One side of the game.
struct Team {
  // Free text. It appears in messages, and `position.board` refers to the team by it.
  std::string name{};
  // The cells that hold this team's chips. The corners hold none, unless they are ordinary.
  std::vector<int32_t> chips;
  // Its finished sequences. Any that are left out are inferred from the chips. An entry that is longer than a
  // sequence is read as part of `locked`.
  std::vector<Line> sequences;
  // The chips that may not be removed, for front ends that flag chips and keep no list of sequences.
  std::vector<int32_t> locked;
};

// One way to lock the lines that a placement completes.
struct SequenceChoice {
  // Send these as the move's `sequences` to take this option.
  std::vector<Line> sequences;
};

namespace tictactoe {
// One player's prospects.
struct Side {
  // Spelt as it first appears on the board.
  std::string symbol{};
  // One for each line that it has begun and can still finish, without repeats: shortest first, then by name.
  // Empty once the game is over.
  std::vector<Way> ways;
};
}

// What a move does. Of equally full lines it names the one that matters most, and then the lowest.
struct Explanation {
  // The mover's fullest open line through the placed chip, after the move. Left out if no line has two.
  std::optional<OpenLine> builds;
  // The fullest open line of a rival that the move closes or takes a chip from, before the move. Left out if
  // no line has two.
  std::optional<OpenLine> blocks;
  // An English sentence made of the facts that are not secret, such as "Makes four of five, and spends a
  // jack." Anyone may be shown it. The wording may change between versions.
  std::string text{};
  // What is true of the move, most important first. The two sentences say nothing else, so a front end can
  // write its own in any language.
  std::vector<Fact> facts;
  // A sentence or two for the mover, made of all the facts. It gives away something of the hand.
  std::string advice{};
};

// What the player to move can see. It has no place for another hand or the deck, so the opponent cannot
// cheat.  A card is a rank from `A23456789TJQK` and a suit from `SHDC`, such as `TS`. Most other spellings
// are read too: `10s`, `S10`, `10♠`, `ten of spades`, `cards/spade_10.png`, and `wild` or `remove` for a
// jack.
struct Position {
  // Two to four, in turn order. Default: two teams on an empty board.
  std::vector<Team> teams;
  // The index in `teams` of the team to move. Required once the board has a chip.
  OptionalInt to_move;
  // From the number of teams to 12. Teams may be unequal: they take turns as teams, and the earlier ones are
  // taken to be the larger. Default: one for each team.
  int32_t players{};
  // The mover's cards, 32 at most. Every other player is assumed to hold as many, if enough are unseen.
  std::vector<std::string> hand;
  // The cards that anyone has played or exchanged since the last shuffle, oldest first, 1,000 at most. It may
  // be partial or empty: a chip that no discard accounts for counts as one seen copy of its cell's card.
  // Their order shows who played each, and so what each player has let go by and is unlikely to hold.
  std::vector<std::string> discards;
  // The discards have been shuffled back into the deck in this game, so chips tell nothing about the deck.
  bool reshuffled{};
  // The mover has already exchanged a dead card in this turn.
  bool exchanged{};
  // In requests, in place of the teams' `chips`: the owner of each cell, row by row, as a team's `name`. An
  // empty cell is `""`, and a corner that takes no chip may hold anything. In JSON it may also come as rows,
  // with `null` for an empty cell. Every team needs a name of its own. Replies leave it empty and use
  // `chips`.
  std::vector<std::string> board;
};

// One action of the player to move. A move from any reply can be sent back as it is.
struct Move {
  // A request may leave it out: a card and a cell place or remove, a card alone is exchanged, and neither is
  // a pass.
  std::optional<sequence::MoveKind> kind;
  // The card played, spelt in a reply as the hand spelt it. Empty for a pass.
  std::string card{};
  // Where a chip is placed or removed. A request gives `cell`, or `row` and `column`; a reply has all three.
  OptionalInt cell;
  // From 0 at the top.
  OptionalInt row;
  // From 0 at the left.
  OptionalInt column;
  // The sequences that a placement makes, which are as many as it can. A request names all of them, or none
  // to take those on the lowest cells.
  std::vector<Line> sequences;
  // In replies: the options, 16 at most, when the mover may choose what to lock, as with six in a row.
  std::vector<SequenceChoice> sequence_choices;
  // In replies: the index of `card` in the hand, the first if the hand has it twice. `Play` also reads it, to
  // tell which of two copies the card drawn replaces.
  OptionalInt hand_index;
};

namespace tictactoe {
// Where a game stands.
struct AnalyzeResponse {
  // A side has won, or the board is full.
  bool over{};
  // The symbol that has won, spelt as it first appears on the board.
  std::optional<std::string> winner;
  // The cells of the winning line or lines, sorted.
  std::vector<std::string> winning_cells;
  // One for each symbol on the board, in order of first appearance.
  std::vector<Side> sides;
};
}

// Asks for a move.
struct ChooseMoveRequest {
  // Default: the printed game.
  Rules rules{};
  // Needs at least one card in `hand`, and a game that nobody has won.
  Position position{};
  // Default: `LEVEL_MEDIUM`.
  std::optional<sequence::Level> level;
  // Drives every random choice, together with the position. Vary it for varied play: it decides where a weak
  // player errs, and which of several moves a strong one plays when they are as good as equal. With 0, a
  // strong one plays the best of those.
  int64_t seed{};
  // Returns the best move found so far once this long has passed. Only a guard: searches are bounded by work,
  // not by the clock. Default: no limit but the call's deadline.
  int32_t time_limit_ms{};
  // How many other moves to rate, 16 at most. They are different ideas: no card gets a third move while
  // another card has one left. Asking never changes the choice.
  int32_t alternatives{};
  // Overrides parts of the level.
  SearchOptions search{};
  // From 1 to 100, in place of `level` and `search`. The scale is the same in every version: against a greedy
  // one-ply player, 1 wins 7% of its games, 50 wins 25%, 85 wins half and 100 wins 62%.
  OptionalInt strength;
  // Only beside `strength`, `LEVEL_BEGINNER` or `LEVEL_EASY`.
  std::optional<sequence::Style> style;
};

// Asks how a game stands.
struct AssessPositionRequest {
  // Default: the printed game.
  Rules rules{};
  // Its `hand` is ignored, and every player is taken to hold `rules.handSize` cards.
  Position position{};
};

// Asks whether a position makes sense.
struct ValidatePositionRequest {
  // Default: the printed game.
  Rules rules{};
  // The hand may be empty.
  Position position{};
};

// What was found in a position.
struct ValidatePositionResponse {
  // There are no errors. There may be warnings.
  bool valid{};
  // Up to 100, errors first.
  std::vector<Problem> problems;
  // If valid: the position as it is read, with every sequence and locked chip spelt out.
  std::optional<Position> position;
  // If valid: whether the game is over.
  std::optional<Outcome> outcome;
};

// Asks for the legal moves.
struct ListMovesRequest {
  // Default: the printed game.
  Rules rules{};
  // Needs at least one card in `hand`, and a game that nobody has won.
  Position position{};
};

// A move and its worth to the mover.
struct RatedMove {
  // The move.
  Move move{};
  // From -1 (lost) to 1 (won).
  double score{};
  // The mover's chance of winning after it, from 0 to 1.
  double win_probability{};
  // What it is for.
  std::optional<sequence::Reason> reason;
  // What it does on the board.
  Explanation explanation{};
};

// Asks how good a move is.
struct ReviewMoveRequest {
  // Default: the printed game.
  Rules rules{};
  // The position before the move, with the hand that it was played from.
  Position position{};
  // The move to grade.
  std::optional<Move> move;
  // `LEVEL_HARD` (the default) or `LEVEL_EXPERT`.
  std::optional<sequence::Level> level;
  // As in `ChooseMoveRequest`.
  int32_t time_limit_ms{};
};

// The record of a game, for playing, saving and reviewing it. It gives the same deal and the same game in
// every later version. It shows every hand, so a backend keeps it and sends players their views.
struct Game {
  // Of the record's format. A reply sets it, now to 1. A request may leave it out; a later one is refused.
  int32_t version{};
  // Default: the printed game.
  Rules rules{};
  // Round the table, 2 to 12. Seat `s` plays for team `s` mod `teams`.
  std::vector<Seat> seats;
  // How many teams, 2 or 3. Default: 2.
  int32_t teams{};
  // The team that moves first, by its first seat or any other. Default: 0.
  int32_t first{};
  // Decides every shuffle and the computer's choices. Required: take it from a secure source.
  std::optional<int64_t> seed;
  // The cards that come first, in order, for a caller that shuffles for itself. Seat 0 is dealt its whole
  // hand, then seat 1, and so on. It may run on past a reshuffle.
  std::vector<std::string> deck;
  // As played, exchanges and passes included. To undo, cut the list. A reply gives each in its shortest form.
  std::vector<Move> moves;
};

// One move of a game that the caller dealt.
struct Step {
  // The move, as in `ApplyMove`.
  std::optional<Move> move;
  // The mover's cards before the move. A step without them is replayed and not graded.
  std::vector<std::string> hand;
  // The mover's seat, which tells partners apart. Seat 0 is team 0's first player, seat 1 is team 1's, and so
  // on round the table. Default: a team's players take turns.
  OptionalInt player;
  // The discards were shuffled back into the deck since the step before. It may also stay set from then on.
  bool reshuffled{};
};

// The legal moves.
struct ListMovesResponse {
  // One for each different card and cell, with any exchanges, and a pass if it is legal. In the order of the
  // hand, then by cell.
  std::vector<Move> moves;
  // Each dead card in the hand, once, even if it may not be exchanged now.
  std::vector<std::string> dead_cards;
  // What was odd in the request, and how it was read.
  std::vector<Problem> warnings;
};

// Asks to play a move.
struct ApplyMoveRequest {
  // Default: the printed game.
  Rules rules{};
  // The position before the move, with the mover's hand.
  Position position{};
  // The move to play.
  std::optional<Move> move;
};

// The game after a move. After an illegal one, nothing has changed.
struct ApplyMoveResponse {
  // Whether the move was played.
  bool legal{};
  // If illegal: why.
  std::optional<Violation> violation;
  // The move in full: its kind, its cell and, if legal, the sequences that it made.
  Move move{};
  // The position to go on from. It has no hand, so it is safe to show to every player: add the next mover's
  // hand and send it back.
  Position position{};
  // The cards that the mover still holds, before drawing.
  std::vector<std::string> hand;
  // Whether the game is over.
  Outcome outcome{};
  // What was odd in the request, and how it was read.
  std::vector<Problem> warnings;
};

// A move as the table saw it.
struct PlayedMove {
  // Who made it.
  int32_t seat{};
  // Without `handIndex`.
  Move move{};
  // What it did, with no secret fact and no `advice`. Left out in a view's `history`.
  std::optional<Explanation> explanation;
};

// The chosen move.
struct ChooseMoveResponse {
  // Always legal.
  Move move{};
  // What the search makes of the move for the mover, from -1 (lost) to 1 (won). Exactly 1 if it wins the
  // game.
  double score{};
  // The mover's chance of winning after the move, with best play from here on, on the same scale at every
  // level. It depends on the mover's hand, so keep it from rivals.
  double win_probability{};
  // Why, for hints and table talk.
  std::optional<sequence::Reason> reason;
  // The other moves asked for, best first by `score`.
  std::vector<RatedMove> alternatives;
  // The work done.
  SearchStats stats{};
  // What was odd in the request, and how it was read.
  std::vector<Problem> warnings;
  // What the move does on the board.
  Explanation explanation{};
};

// The verdict on a move.
struct ReviewMoveResponse {
  // The move that was sent.
  RatedMove played{};
  // What `ChooseMove` gives at this level with no seed, or the played move if that is just as good.
  RatedMove best{};
  // The win probability given away, from 0 to 1.
  double loss{};
  // The loss in a word. To pass up a win is at least `GRADE_MISTAKE`, whatever the loss.
  std::optional<sequence::Grade> grade;
  // The work done.
  SearchStats stats{};
  // What was odd in the request, and how it was read.
  std::vector<Problem> warnings;
  // Where `best` is an exchange that keeps the turn: the best move that the present hand has after it.
  std::optional<RatedMove> then;
};

// Asks for a game to go on.
struct PlayRequest {
  // The record so far. A new game needs only `seats` and `seed`.
  std::optional<Game> game;
  // The move of the person whose turn it is.
  std::optional<Move> move;
  // Whose `move` it is. If it is sent, a move out of turn is refused.
  OptionalInt seat;
  // The most moves to make, `move` included. Default: no limit.
  int32_t max_moves{};
};

// Asks what someone sees.
struct ViewRequest {
  // The record.
  std::optional<Game> game;
  // Default: a spectator, who sees no hand.
  OptionalInt seat;
  // How many of the record's moves have been made. Default: all.
  OptionalInt after_moves;
};

// Asks how well a game was played.
struct ReviewGameRequest {
  // Default: the printed game.
  Rules rules{};
  // Where the record starts: usually an empty board, with `teams`, `toMove` and `players`. Its `hand` is
  // ignored.
  Position position{};
  // In the order played, exchanges and passes included, 600 at most. For a long record to fit in a request,
  // send only the `card` and `cell` of each move.
  std::vector<Step> steps;
  // `LEVEL_HARD` (the default) or `LEVEL_EXPERT`.
  std::optional<sequence::Level> level;
  // For the whole review. Once it has passed, no more luck is measured, and the remaining steps are graded as
  // `LEVEL_HARD` does, which takes a moment each.
  int32_t time_limit_ms{};
  // In place of `rules`, `position` and `steps`. Every move of every seat is then graded.
  std::optional<Game> game;
};

// The game after those moves.
struct PlayResponse {
  // The record to keep, and to send with the next call. It gives away every hand.
  Game game{};
  // The moves that this call made. Anyone may be shown them.
  std::vector<PlayedMove> turns;
  // Left out once the game is over. After an exchange it may be the same seat again.
  OptionalInt seat_to_move;
  // Whether the game is won or drawn.
  Outcome outcome{};
  // Of all the computer's moves together. With `cutShort` the deadline hurried one, or came before it had
  // made them all: call again to go on. Keep them from the players, as the nodes depend on the hand.
  SearchStats stats{};
  // What was odd in the record, and how it was read. They are for whoever keeps it.
  std::vector<Problem> warnings;
};

// What one seat or a spectator sees. It may be sent to them whole.
struct ViewResponse {
  // With the layout and every default spelt out. It can go with `position` into any other call.
  Rules rules{};
  // Its `hand` is the seat's own, whoever is to move. A team of one has its player's name.
  Position position{};
  // The seat's legal moves, if it is to move.
  std::vector<Move> moves;
  // Left out once the game is over.
  OptionalInt seat_to_move;
  // How many cards each seat holds.
  std::vector<int32_t> hand_sizes;
  // How many cards can be drawn before the discards are shuffled.
  int32_t deck_size{};
  // Whether the game is won or drawn.
  Outcome outcome{};
  // The seat's cards that have no empty cell.
  std::vector<std::string> dead_cards;
  // Who sits at the table.
  std::vector<Seat> seats;
  // The moves so far.
  std::vector<PlayedMove> history;
  // How many turns are over. An exchange that keeps the turn is a move, but no turn.
  int32_t turns_taken{};
};

// The verdict on one step.
struct StepReview {
  // The index in `steps`, or in `game.moves`.
  int32_t step{};
  // The index of the team that moved.
  int32_t team{};
  // What `ReviewMove` replies for it, but for the warnings and the time taken, which the whole reply has.
  ReviewMoveResponse review{};
  // The win probability with the cards that this player was dealt or drew since its last step, less the mean
  // over those that could have come. A player's first hand in the record counts as dealt. Left out only if
  // the review was cut short.
  std::optional<double> luck;
  // The seat that moved.
  int32_t seat{};
};

// The verdict on a game.
struct ReviewGameResponse {
  // One for each step that has a hand.
  std::vector<StepReview> moves;
  // One for each team.
  std::vector<TeamReview> teams;
  // After the last step.
  Outcome outcome{};
  // The work done in all. `depth` is that of the shallowest review.
  SearchStats stats{};
  // What was odd in the request, and how it was read.
  std::vector<Problem> warnings;
  // For a game that was won, as far as the graded steps tell. Not set if the review had no time for the luck.
  std::optional<sequence::DecidedBy> decided_by;
};

}  // namespace sequence::msg
