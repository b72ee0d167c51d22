// The contract's enums, without their zeros: a field takes the default instead, or is optional.
// Written by scripts/generate from proto/. Do not edit.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace sequence {

template <typename Enum>
struct EnumValue {
  Enum value;
  std::string_view name;   // "SHARING_ONE_CELL"
  std::string_view label;  // "one_cell"
  int number;              // in the contract
};

// Has kValues, in the order of the enumerators, and kUnspecified, the name of the contract's zero.
template <typename Enum>
struct EnumInfo;

template <typename Enum>
constexpr const EnumValue<Enum>& InfoOf(Enum value) {
  return EnumInfo<Enum>::kValues[static_cast<size_t>(value)];
}

// How well the opponent plays. No level sees a hidden card.
enum class Level : uint8_t {
  // Builds its own lines and often misses yours. It plays as a `strength` of 25.
  kBeginner,
  // Plays sensibly, with human lapses. It plays as a `strength` of 62.
  kEasy,
  // Three-ply minimax on cell values.
  kMedium,
  // A learned evaluation of each move, one ply deep.
  kHard,
  // The learned evaluation with a search over the unseen cards.
  kExpert,
};

template <>
struct EnumInfo<Level> {
  static constexpr std::string_view kUnspecified = "LEVEL_UNSPECIFIED";
  static constexpr std::array<EnumValue<Level>, 5> kValues = {{
      {Level::kBeginner, "LEVEL_BEGINNER", "beginner", 1},
      {Level::kEasy, "LEVEL_EASY", "easy", 2},
      {Level::kMedium, "LEVEL_MEDIUM", "medium", 3},
      {Level::kHard, "LEVEL_HARD", "hard", 4},
      {Level::kExpert, "LEVEL_EXPERT", "expert", 5},
  }};
};

// An opponent's character. Its strength keeps its meaning, so a style fades towards 100.
enum class Style : uint8_t {
  // It minds its own lines.
  kBuilder,
  // It gets in the way of yours.
  kBlocker,
  // It spends jacks freely.
  kGambler,
};

template <>
struct EnumInfo<Style> {
  static constexpr std::string_view kUnspecified = "STYLE_UNSPECIFIED";
  static constexpr std::array<EnumValue<Style>, 3> kValues = {{
      {Style::kBuilder, "STYLE_BUILDER", "builder", 1},
      {Style::kBlocker, "STYLE_BLOCKER", "blocker", 2},
      {Style::kGambler, "STYLE_GAMBLER", "gambler", 3},
  }};
};

// How a search judges a position.
enum class Evaluation : uint8_t {
  // Open lines, weighted by the values of their cells.
  kCellValues,
  // A network trained by self-play.
  kLearned,
};

template <>
struct EnumInfo<Evaluation> {
  static constexpr std::string_view kUnspecified = "EVALUATION_UNSPECIFIED";
  static constexpr std::array<EnumValue<Evaluation>, 2> kValues = {{
      {Evaluation::kCellValues, "EVALUATION_CELL_VALUES", "cell_values", 1},
      {Evaluation::kLearned, "EVALUATION_LEARNED", "learned", 2},
  }};
};

// What a move is for. A move gets the first reason that fits.
enum class Reason : uint8_t {
  // It wins the game.
  kWins,
  // It completes a sequence.
  kMakesSequence,
  // It exchanges a dead card.
  kDeadCard,
  // No card can be played.
  kNoMove,
  // It removes a chip from a rival's line.
  kBreaksLine,
  // It gets in the way of a rival's line.
  kBlocks,
  // Any other placement. It adds to the mover's own lines, or is a waiting move.
  kBuilds,
};

template <>
struct EnumInfo<Reason> {
  static constexpr std::string_view kUnspecified = "REASON_UNSPECIFIED";
  static constexpr std::array<EnumValue<Reason>, 7> kValues = {{
      {Reason::kWins, "REASON_WINS", "wins", 1},
      {Reason::kMakesSequence, "REASON_MAKES_SEQUENCE", "makes_sequence", 2},
      {Reason::kDeadCard, "REASON_DEAD_CARD", "dead_card", 3},
      {Reason::kNoMove, "REASON_NO_MOVE", "no_move", 4},
      {Reason::kBreaksLine, "REASON_BREAKS_LINE", "breaks_line", 5},
      {Reason::kBlocks, "REASON_BLOCKS", "blocks", 6},
      {Reason::kBuilds, "REASON_BUILDS", "builds", 7},
  }};
};

// What can be true of a move. A four is an open line that lacks one chip, whatever `rules.lineLength` is, and
// a jack may be a special card of `rules.customCards`. Later versions may add more, so pass over any that you
// do not know.
enum class FactKind : uint8_t {
  // It wins the game. No other fact is then given.
  kWins,
  // It breaks a sequence, and so frees lines with which a rival wins.
  kLoses,
  // It completes more than one sequence. `line` is the lowest.
  kMakesSequences,
  // It completes `line`.
  kMakesSequence,
  // It takes a chip from `line`, a rival's sequence.
  kBreaksSequence,
  // With that sequence, the team needs just one more.
  kOneFromWinning,
  // It fills the last cell of `line`, a rival's four.
  kBlocksFour,
  // It takes a chip from `line`, a rival's four.
  kBreaksFour,
  // It makes `line` a four.
  kMakesFour,
  // It gives the team a new cell on which to make a sequence, and there are now two or more.
  kDoubleThreat,
  // It clears the last cell of `line`, a third team's four.
  kOpensFour,
  // Secret: it spends a jack where a plain card does as much or, in a review, where keeping it is what made
  // the best move better.
  kWastesJack,
  // Secret: `line`, a rival's four, stays open, and another legal move would have left that rival none.
  kLeavesFour,
  // It adds to `line`, which is shorter than a four.
  kBuilds,
  // It closes `line`, a rival's line that is shorter than a four.
  kBlocks,
  // It takes a rival's chip: from `line`, if that had two or more.
  kTakesChip,
  // The chip that it takes was in the way of `line`, the mover's own three or four.
  kFreesLine,
  // It puts the first chip on a line, and does no more.
  kStartsLine,
  // It places a chip where no line can come of it.
  kWaits,
  // It plays a jack.
  kSpendsJack,
  // It exchanges a dead card.
  kExchanges,
  // It passes.
  kPasses,
  // Secret: `line`, a rival's four, stays open, and no legal move could leave that rival none.
  kCannotBlock,
  // Secret: it keeps a jack that could have been spent.
  kKeepsJack,
  // Secret: it leaves a four open, and is the best move all the same.
  kWorthTheRisk,
  // Secret, and like all that follow only of a review's played move: the best move wins, with `line`.
  kBestWins,
  // Secret: the best move is an exchange. Any facts that follow are of the move after it.
  kBestExchanges,
  // Secret: the best move completes `line`, and more sequences than this one.
  kBestMakesSequence,
  // Secret: the best move closes `line`, a rival's, and so stops more than this one.
  kBestBlocks,
  // Secret: the best move takes a chip from `line`, a rival's, and so stops more than this one.
  kBestTakesChip,
  // Secret: the best move makes a double threat, and this one does not.
  kBestDoubleThreat,
  // Secret: the best move adds to `line`, which is fuller than any that this one adds to.
  kBestBuilds,
  // Secret: the best move plays no jack, and this one does.
  kBestKeepsJack,
  // Secret: none of those, but the best move lies on more lines that some team can still fill.
  kBestHasMoreLines,
  // Secret: not even that. The best move is better only by the cards in hand and to come.
  kBestHasBetterOdds,
};

template <>
struct EnumInfo<FactKind> {
  static constexpr std::string_view kUnspecified = "FACT_KIND_UNSPECIFIED";
  static constexpr std::array<EnumValue<FactKind>, 35> kValues = {{
      {FactKind::kWins, "FACT_KIND_WINS", "wins", 1},
      {FactKind::kLoses, "FACT_KIND_LOSES", "loses", 2},
      {FactKind::kMakesSequences, "FACT_KIND_MAKES_SEQUENCES", "makes_sequences", 3},
      {FactKind::kMakesSequence, "FACT_KIND_MAKES_SEQUENCE", "makes_sequence", 4},
      {FactKind::kBreaksSequence, "FACT_KIND_BREAKS_SEQUENCE", "breaks_sequence", 5},
      {FactKind::kOneFromWinning, "FACT_KIND_ONE_FROM_WINNING", "one_from_winning", 6},
      {FactKind::kBlocksFour, "FACT_KIND_BLOCKS_FOUR", "blocks_four", 7},
      {FactKind::kBreaksFour, "FACT_KIND_BREAKS_FOUR", "breaks_four", 8},
      {FactKind::kMakesFour, "FACT_KIND_MAKES_FOUR", "makes_four", 9},
      {FactKind::kDoubleThreat, "FACT_KIND_DOUBLE_THREAT", "double_threat", 10},
      {FactKind::kOpensFour, "FACT_KIND_OPENS_FOUR", "opens_four", 11},
      {FactKind::kWastesJack, "FACT_KIND_WASTES_JACK", "wastes_jack", 12},
      {FactKind::kLeavesFour, "FACT_KIND_LEAVES_FOUR", "leaves_four", 13},
      {FactKind::kBuilds, "FACT_KIND_BUILDS", "builds", 14},
      {FactKind::kBlocks, "FACT_KIND_BLOCKS", "blocks", 15},
      {FactKind::kTakesChip, "FACT_KIND_TAKES_CHIP", "takes_chip", 16},
      {FactKind::kFreesLine, "FACT_KIND_FREES_LINE", "frees_line", 17},
      {FactKind::kStartsLine, "FACT_KIND_STARTS_LINE", "starts_line", 18},
      {FactKind::kWaits, "FACT_KIND_WAITS", "waits", 19},
      {FactKind::kSpendsJack, "FACT_KIND_SPENDS_JACK", "spends_jack", 20},
      {FactKind::kExchanges, "FACT_KIND_EXCHANGES", "exchanges", 21},
      {FactKind::kPasses, "FACT_KIND_PASSES", "passes", 22},
      {FactKind::kCannotBlock, "FACT_KIND_CANNOT_BLOCK", "cannot_block", 23},
      {FactKind::kKeepsJack, "FACT_KIND_KEEPS_JACK", "keeps_jack", 24},
      {FactKind::kWorthTheRisk, "FACT_KIND_WORTH_THE_RISK", "worth_the_risk", 25},
      {FactKind::kBestWins, "FACT_KIND_BEST_WINS", "best_wins", 26},
      {FactKind::kBestExchanges, "FACT_KIND_BEST_EXCHANGES", "best_exchanges", 27},
      {FactKind::kBestMakesSequence, "FACT_KIND_BEST_MAKES_SEQUENCE", "best_makes_sequence", 28},
      {FactKind::kBestBlocks, "FACT_KIND_BEST_BLOCKS", "best_blocks", 29},
      {FactKind::kBestTakesChip, "FACT_KIND_BEST_TAKES_CHIP", "best_takes_chip", 30},
      {FactKind::kBestDoubleThreat, "FACT_KIND_BEST_DOUBLE_THREAT", "best_double_threat", 31},
      {FactKind::kBestBuilds, "FACT_KIND_BEST_BUILDS", "best_builds", 32},
      {FactKind::kBestKeepsJack, "FACT_KIND_BEST_KEEPS_JACK", "best_keeps_jack", 33},
      {FactKind::kBestHasMoreLines, "FACT_KIND_BEST_HAS_MORE_LINES", "best_has_more_lines", 34},
      {FactKind::kBestHasBetterOdds, "FACT_KIND_BEST_HAS_BETTER_ODDS", "best_has_better_odds", 35},
  }};
};

// How much win probability a move gives away.
enum class Grade : uint8_t {
  // None.
  kBest,
  // Less than 0.03.
  kGood,
  // Less than 0.08.
  kInaccuracy,
  // Less than 0.15.
  kMistake,
  // 0.15 or more.
  kBlunder,
};

template <>
struct EnumInfo<Grade> {
  static constexpr std::string_view kUnspecified = "GRADE_UNSPECIFIED";
  static constexpr std::array<EnumValue<Grade>, 5> kValues = {{
      {Grade::kBest, "GRADE_BEST", "best", 1},
      {Grade::kGood, "GRADE_GOOD", "good", 2},
      {Grade::kInaccuracy, "GRADE_INACCURACY", "inaccuracy", 3},
      {Grade::kMistake, "GRADE_MISTAKE", "mistake", 4},
      {Grade::kBlunder, "GRADE_BLUNDER", "blunder", 5},
  }};
};

// What the winner owes the game to.
enum class DecidedBy : uint8_t {
  // Its cards gained it at least twice as much on its rivals as its play did.
  kLuck,
  // Its play gained it at least twice as much as its cards did.
  kPlay,
  // Anything between.
  kBoth,
};

template <>
struct EnumInfo<DecidedBy> {
  static constexpr std::string_view kUnspecified = "DECIDED_BY_UNSPECIFIED";
  static constexpr std::array<EnumValue<DecidedBy>, 3> kValues = {{
      {DecidedBy::kLuck, "DECIDED_BY_LUCK", "luck", 1},
      {DecidedBy::kPlay, "DECIDED_BY_PLAY", "play", 2},
      {DecidedBy::kBoth, "DECIDED_BY_BOTH", "both", 3},
  }};
};

// The rules that a move can break. A move gets the first that fits.
enum class ViolationKind : uint8_t {
  // A team has already won.
  kGameOver,
  // The card is not in the hand.
  kCardNotHeld,
  // A removing jack cannot place, and no other card can remove.
  kWrongKind,
  // The cell is a corner.
  kCorner,
  // The cell shows another card.
  kWrongCell,
  // The cell already has a chip.
  kCellTaken,
  // The cell has no chip to remove.
  kNoChip,
  // The chip belongs to the mover's own team.
  kOwnChip,
  // The chip is locked in a sequence.
  kLockedChip,
  // Only a dead card may be exchanged.
  kCardNotDead,
  // The rules allow no exchange now.
  kNoExchange,
  // A card can be played, so the mover may not pass.
  kMustPlay,
  // The move does not make the sequences that it names.
  kWrongSequence,
};

template <>
struct EnumInfo<ViolationKind> {
  static constexpr std::string_view kUnspecified = "VIOLATION_KIND_UNSPECIFIED";
  static constexpr std::array<EnumValue<ViolationKind>, 13> kValues = {{
      {ViolationKind::kGameOver, "VIOLATION_KIND_GAME_OVER", "game_over", 1},
      {ViolationKind::kCardNotHeld, "VIOLATION_KIND_CARD_NOT_HELD", "card_not_held", 2},
      {ViolationKind::kWrongKind, "VIOLATION_KIND_WRONG_KIND", "wrong_kind", 3},
      {ViolationKind::kCorner, "VIOLATION_KIND_CORNER", "corner", 4},
      {ViolationKind::kWrongCell, "VIOLATION_KIND_WRONG_CELL", "wrong_cell", 5},
      {ViolationKind::kCellTaken, "VIOLATION_KIND_CELL_TAKEN", "cell_taken", 6},
      {ViolationKind::kNoChip, "VIOLATION_KIND_NO_CHIP", "no_chip", 7},
      {ViolationKind::kOwnChip, "VIOLATION_KIND_OWN_CHIP", "own_chip", 8},
      {ViolationKind::kLockedChip, "VIOLATION_KIND_LOCKED_CHIP", "locked_chip", 9},
      {ViolationKind::kCardNotDead, "VIOLATION_KIND_CARD_NOT_DEAD", "card_not_dead", 10},
      {ViolationKind::kNoExchange, "VIOLATION_KIND_NO_EXCHANGE", "no_exchange", 11},
      {ViolationKind::kMustPlay, "VIOLATION_KIND_MUST_PLAY", "must_play", 12},
      {ViolationKind::kWrongSequence, "VIOLATION_KIND_WRONG_SEQUENCE", "wrong_sequence", 13},
  }};
};

// Which two jacks remove a chip.
enum class RemovingJacks : uint8_t {
  // Spades and hearts, as printed.
  kOneEyed,
  // Hearts and diamonds.
  kRed,
  // Spades and clubs.
  kBlack,
};

template <>
struct EnumInfo<RemovingJacks> {
  static constexpr std::string_view kUnspecified = "REMOVING_JACKS_UNSPECIFIED";
  static constexpr std::array<EnumValue<RemovingJacks>, 3> kValues = {{
      {RemovingJacks::kOneEyed, "REMOVING_JACKS_ONE_EYED", "one_eyed", 1},
      {RemovingJacks::kRed, "REMOVING_JACKS_RED", "red", 2},
      {RemovingJacks::kBlack, "REMOVING_JACKS_BLACK", "black", 3},
  }};
};

// What may be done with a dead card: one that is not a jack and has no empty cell.
enum class DeadCards : uint8_t {
  // One may be exchanged, and the turn goes on, as printed.
  kOnePerTurn,
  // Any number may be exchanged, and the turn goes on.
  kUnlimited,
  // An exchange uses up the turn.
  kEndsTurn,
  // Dead cards stay in the hand.
  kKept,
};

template <>
struct EnumInfo<DeadCards> {
  static constexpr std::string_view kUnspecified = "DEAD_CARDS_UNSPECIFIED";
  static constexpr std::array<EnumValue<DeadCards>, 4> kValues = {{
      {DeadCards::kOnePerTurn, "DEAD_CARDS_ONE_PER_TURN", "one_per_turn", 1},
      {DeadCards::kUnlimited, "DEAD_CARDS_UNLIMITED", "unlimited", 2},
      {DeadCards::kEndsTurn, "DEAD_CARDS_ENDS_TURN", "ends_turn", 3},
      {DeadCards::kKept, "DEAD_CARDS_KEPT", "kept", 4},
  }};
};

// What two sequences of one team may have in common.
enum class Sharing : uint8_t {
  // Any one cell, as printed.
  kOneCell,
  // A free corner, but never a chip.
  kCornerOnly,
  // One cell, and only where the two run in different directions, so two in one row take ten chips.
  kCrossing,
  // No cell, not even a corner.
  kNone,
  // Anything: every complete line counts, so six in a row is two.
  kAny,
};

template <>
struct EnumInfo<Sharing> {
  static constexpr std::string_view kUnspecified = "SHARING_UNSPECIFIED";
  static constexpr std::array<EnumValue<Sharing>, 5> kValues = {{
      {Sharing::kOneCell, "SHARING_ONE_CELL", "one_cell", 1},
      {Sharing::kCornerOnly, "SHARING_CORNER_ONLY", "corner_only", 2},
      {Sharing::kCrossing, "SHARING_CROSSING", "crossing", 3},
      {Sharing::kNone, "SHARING_NONE", "none", 4},
      {Sharing::kAny, "SHARING_ANY", "any", 5},
  }};
};

// What the four corners are.
enum class Corners : uint8_t {
  // Each takes no chip and counts as a chip of every team, as printed.
  kFree,
  // They take no chip and count for nobody.
  kBlocked,
  // They show cards and take chips like any cell. This needs a `layout`.
  kOrdinary,
};

template <>
struct EnumInfo<Corners> {
  static constexpr std::string_view kUnspecified = "CORNERS_UNSPECIFIED";
  static constexpr std::array<EnumValue<Corners>, 3> kValues = {{
      {Corners::kFree, "CORNERS_FREE", "free", 1},
      {Corners::kBlocked, "CORNERS_BLOCKED", "blocked", 2},
      {Corners::kOrdinary, "CORNERS_ORDINARY", "ordinary", 3},
  }};
};

// What a move does.
enum class MoveKind : uint8_t {
  // Puts a chip on an empty cell.
  kPlace,
  // Takes a rival's chip off the board.
  kRemove,
  // Discards a dead card. If the turn goes on, draw a card, set `exchanged` and ask again.
  kExchange,
  // Ends the turn. Legal only when no card in the hand can place or remove.
  kPass,
};

template <>
struct EnumInfo<MoveKind> {
  static constexpr std::string_view kUnspecified = "MOVE_KIND_UNSPECIFIED";
  static constexpr std::array<EnumValue<MoveKind>, 4> kValues = {{
      {MoveKind::kPlace, "MOVE_KIND_PLACE", "place", 1},
      {MoveKind::kRemove, "MOVE_KIND_REMOVE", "remove", 2},
      {MoveKind::kExchange, "MOVE_KIND_EXCHANGE", "exchange", 3},
      {MoveKind::kPass, "MOVE_KIND_PASS", "pass", 4},
  }};
};

// How serious a problem is.
enum class Severity : uint8_t {
  // The right move cannot be known. Every call but `ValidatePosition` fails with `INVALID_ARGUMENT`.
  kError,
  // Odd but playable. The message says how it was read.
  kWarning,
};

template <>
struct EnumInfo<Severity> {
  static constexpr std::string_view kUnspecified = "SEVERITY_UNSPECIFIED";
  static constexpr std::array<EnumValue<Severity>, 2> kValues = {{
      {Severity::kError, "SEVERITY_ERROR", "error", 1},
      {Severity::kWarning, "SEVERITY_WARNING", "warning", 2},
  }};
};

// The sorts of problem. Later versions may add more.
enum class ProblemKind : uint8_t {
  // Error: a string does not name one card.
  kUnreadableCard,
  // Error: a cell is not on the board.
  kOffBoard,
  // Error: two teams have a chip on one cell.
  kContestedCell,
  // Error: the layout's cards do not make 5 to 10 whole rows.
  kLayoutLength,
  // Error: the layout has a jack outside the corners, or a board card in a corner.
  kMisplacedCard,
  // Error: a declared sequence is not a straight line of the right length.
  kNotALine,
  // Error: a number, or the length of a list, is out of its range.
  kOutOfRange,
  // Error: a field that is needed here was left out.
  kMissingField,
  // Error: two fields contradict each other.
  kContradiction,
  // Error: the call needs a move to make, and a team has already won.
  kGameOver,
  // Error: a list or a string is longer than `GetInfo` allows.
  kOverLimit,
  // Warning: a layout of 96 ordinary cards shows one more or less often than twice, or a smaller one lacks a
  // card. It is played as it stands.
  kLayoutCopies,
  // Warning: a chip is listed twice. The repeat is ignored.
  kRepeatedChip,
  // Warning: a chip is on a corner. It is ignored.
  kChipOnCorner,
  // Warning: a declared sequence or a `locked` cell lacks the team's chip, or a sequence has a blocked
  // corner. It is dropped.
  kMissingChip,
  // Warning: a declared sequence shares too much with an earlier one. Its chips are read as `locked`.
  kOverlappingSequence,
  // Warning: the chips make undeclared sequences that can be read in more than one way.
  kAmbiguousSequences,
  // Warning: undeclared sequences would win the game. Only `ValidatePosition` and `AssessPosition` count the
  // winning one.
  kUndeclaredWin,
  // Warning: the hand and the discards hold more copies of a card than the deck does. Discards are dropped,
  // oldest first, until the rest add up.
  kTooManyCopies,
  // Warning: too few cards are left for the other players' hands. The oldest discards are dropped.
  kTooFewCards,
  // Warning: a string could name two cards. It is read as the first.
  kAmbiguousCard,
  // Warning: the chips are not on the cells of the discarded cards, as when cells are counted from 1. They
  // are played as they stand.
  kUnmatchedChips,
  // Error: `position.board` has a name that is no team's.
  kUnknownTeam,
  // Warning: a step's hand lacks a card that the same player held and has not played. What is new counts as
  // drawn.
  kChangedHand,
};

template <>
struct EnumInfo<ProblemKind> {
  static constexpr std::string_view kUnspecified = "PROBLEM_KIND_UNSPECIFIED";
  static constexpr std::array<EnumValue<ProblemKind>, 24> kValues = {{
      {ProblemKind::kUnreadableCard, "PROBLEM_KIND_UNREADABLE_CARD", "unreadable_card", 1},
      {ProblemKind::kOffBoard, "PROBLEM_KIND_OFF_BOARD", "off_board", 2},
      {ProblemKind::kContestedCell, "PROBLEM_KIND_CONTESTED_CELL", "contested_cell", 3},
      {ProblemKind::kLayoutLength, "PROBLEM_KIND_LAYOUT_LENGTH", "layout_length", 4},
      {ProblemKind::kMisplacedCard, "PROBLEM_KIND_MISPLACED_CARD", "misplaced_card", 5},
      {ProblemKind::kNotALine, "PROBLEM_KIND_NOT_A_LINE", "not_a_line", 6},
      {ProblemKind::kOutOfRange, "PROBLEM_KIND_OUT_OF_RANGE", "out_of_range", 7},
      {ProblemKind::kMissingField, "PROBLEM_KIND_MISSING_FIELD", "missing_field", 8},
      {ProblemKind::kContradiction, "PROBLEM_KIND_CONTRADICTION", "contradiction", 9},
      {ProblemKind::kGameOver, "PROBLEM_KIND_GAME_OVER", "game_over", 10},
      {ProblemKind::kOverLimit, "PROBLEM_KIND_OVER_LIMIT", "over_limit", 11},
      {ProblemKind::kLayoutCopies, "PROBLEM_KIND_LAYOUT_COPIES", "layout_copies", 12},
      {ProblemKind::kRepeatedChip, "PROBLEM_KIND_REPEATED_CHIP", "repeated_chip", 13},
      {ProblemKind::kChipOnCorner, "PROBLEM_KIND_CHIP_ON_CORNER", "chip_on_corner", 14},
      {ProblemKind::kMissingChip, "PROBLEM_KIND_MISSING_CHIP", "missing_chip", 15},
      {ProblemKind::kOverlappingSequence, "PROBLEM_KIND_OVERLAPPING_SEQUENCE", "overlapping_sequence", 16},
      {ProblemKind::kAmbiguousSequences, "PROBLEM_KIND_AMBIGUOUS_SEQUENCES", "ambiguous_sequences", 17},
      {ProblemKind::kUndeclaredWin, "PROBLEM_KIND_UNDECLARED_WIN", "undeclared_win", 18},
      {ProblemKind::kTooManyCopies, "PROBLEM_KIND_TOO_MANY_COPIES", "too_many_copies", 19},
      {ProblemKind::kTooFewCards, "PROBLEM_KIND_TOO_FEW_CARDS", "too_few_cards", 20},
      {ProblemKind::kAmbiguousCard, "PROBLEM_KIND_AMBIGUOUS_CARD", "ambiguous_card", 21},
      {ProblemKind::kUnmatchedChips, "PROBLEM_KIND_UNMATCHED_CHIPS", "unmatched_chips", 22},
      {ProblemKind::kUnknownTeam, "PROBLEM_KIND_UNKNOWN_TEAM", "unknown_team", 23},
      {ProblemKind::kChangedHand, "PROBLEM_KIND_CHANGED_HAND", "changed_hand", 24},
  }};
};

namespace tictactoe {
// Who picks the move.
enum class Player : uint8_t {
  // Full minimax. Among equal moves it takes the quickest win, then a block, then the lowest index.
  kPerfect,
  // Wins if it can, or else blocks, or else takes the first cell of its first way, or else the first empty
  // cell.
  kRules,
};
}

template <>
struct EnumInfo<tictactoe::Player> {
  static constexpr std::string_view kUnspecified = "PLAYER_UNSPECIFIED";
  static constexpr std::array<EnumValue<tictactoe::Player>, 2> kValues = {{
      {tictactoe::Player::kPerfect, "PLAYER_PERFECT", "perfect", 1},
      {tictactoe::Player::kRules, "PLAYER_RULES", "rules", 2},
  }};
};

// The rules that a request and the engine hold in the same form.
struct HouseRules {
  // Which two jacks take a chip off the board. The other two are wild.
  sequence::RemovingJacks removing_jacks = sequence::RemovingJacks::kOneEyed;
  // From 1 to 4. Default: 2 with two teams, 1 with more.
  int32_t sequences_to_win{};
  // What a player may do with a card that has no empty cell left.
  sequence::DeadCards dead_cards = sequence::DeadCards::kOnePerTurn;
  // What two sequences of one team may have in common.
  sequence::Sharing sharing = sequence::Sharing::kOneCell;
  // Lets a removing jack take a locked chip. Every sequence through that chip ends, and a complete line that
  // then fits becomes a sequence at once.
  bool breakable_sequences{};
  // What the four corners are.
  sequence::Corners corners = sequence::Corners::kFree;
  // The cards that each player is dealt, 32 at most. Default: as printed, from 7 for two players to 3 for
  // twelve.
  int32_t hand_size{};
};

}  // namespace sequence
