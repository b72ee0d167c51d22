// The computer player for Sequence, inside your program: no server, no gRPC. Link sequence::opponent.
//
//   sequence::opponent::Request request;
//   request.position.hand = {"7H", "QS", "jack of clubs"};
//   const sequence::opponent::Reply reply = sequence::opponent::ChooseMove(request);
//   if (reply.ok()) Play(reply.move.card, reply.move.row, reply.move.column);
//
// The structs mirror the service's messages, and a request gets the move that the service would give. A cell
// is 10 * row + column. A card is spelt as you like: "10S", "ts", "ten of spades". This header needs C++17.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sequence::opponent {

enum class RemovingJacks { kOneEyed, kRed, kBlack };
enum class DeadCards { kOnePerTurn, kUnlimited, kEndsTurn, kKept };
// What two sequences of a team may have in common.
enum class Sharing { kOneCell, kCornerOnly };

// The defaults are the printed game.
struct Rules {
  // The cards of the 100 cells, row by row, or of the 96 without the corners. Empty for the printed board.
  std::vector<std::string> layout;
  RemovingJacks removing_jacks = RemovingJacks::kOneEyed;
  // 1 to 4, or 0 for two with two teams and one with three.
  int sequences_to_win = 0;
  DeadCards dead_cards = DeadCards::kOnePerTurn;
  Sharing sharing = Sharing::kOneCell;
  // A removing jack may take a locked chip.
  bool breakable_sequences = false;
};

struct Team {
  std::vector<int> chips;
  // The cells of each finished sequence. Those left out are inferred from the chips.
  std::vector<std::vector<int>> sequences;
  // Chips that may not be removed, if you flag them and do not keep sequences.
  std::vector<int> locked;
};

// What the player to move can see.
struct Position {
  // Two or three, in turn order. Empty for two teams and an empty board.
  std::vector<Team> teams;
  // An index into `teams`. Required once there is a chip on the board.
  std::optional<int> to_move;
  // From the number of teams to 12, or 0 for one a team.
  int players = 0;
  std::vector<std::string> hand;
  // Played or exchanged since the last shuffle, oldest first. It may be incomplete.
  std::vector<std::string> discards;
  // The discards have been shuffled back in during this game.
  bool reshuffled = false;
  // The mover has already exchanged a dead card this turn.
  bool exchanged = false;
};

enum class Level { kBeginner, kEasy, kMedium, kHard, kExpert };

struct Request {
  Rules rules;
  Position position;
  Level level = Level::kMedium;
  // Drives every random choice.
  std::int64_t seed = 0;
  // How many other moves to rate, up to 16. Asking does not change the choice.
  int alternatives = 0;
  // Optional, and polled on the calling thread: true ends the search with the best move so far.
  std::function<bool()> should_stop;
};

// After kExchange, unless that ends the turn: draw a card, set `exchanged`, and ask again.
enum class MoveKind { kPlace, kRemove, kExchange, kPass };

struct Move {
  MoveKind kind = MoveKind::kPass;
  // As the hand spelt it, and where. Empty and -1 for a pass.
  std::string card;
  int hand_index = -1;
  // -1 unless a chip is placed or removed.
  int cell = -1;
  int row = -1;
  int column = -1;
  // The sequences that a placement locks.
  std::vector<std::array<int, 5>> sequences;
};

struct RatedMove {
  Move move;
  // For the mover, from -1 (lost) to 1 (won).
  double score = 0;
  // It reflects the mover's hand, so do not show it to a rival.
  double win_probability = 0;
};

// The first that applies.
enum class Reason { kWins, kMakesSequence, kDeadCard, kNoMove, kBreaksLine, kBlocks, kBuilds };

struct Problem {
  // Such as "position.teams[1].chips[3]".
  std::string field;
  std::string message;
};

struct Reply : RatedMove {
  bool ok() const { return errors.empty(); }

  // Why there is no move. If there are any, the other fields mean nothing.
  std::vector<Problem> errors;
  // What was odd but playable.
  std::vector<Problem> warnings;
  Reason reason = Reason::kBuilds;
  // Best first.
  std::vector<RatedMove> alternatives;
  // Whether `should_stop` ended the search.
  bool cut_short = false;
};

// Keeps no state, so any number of threads may call it at once. Bad input comes back in `errors`.
Reply ChooseMove(const Request& request);

}  // namespace sequence::opponent
