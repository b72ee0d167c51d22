// Between the engine's structs and protobuf's classes. Each fills an empty message.
// Written by scripts/generate from proto/. Do not edit.
#pragma once

#include "engine/gen/methods.h"
#include "sequence/v1/opponent.pb.h"
#include "sequence/v1/rules.pb.h"
#include "sequence/v1/play.pb.h"
#include "sequence/v1/game.pb.h"
#include "tictactoe/v1/tictactoe.pb.h"

namespace sequence::service {

template <typename Message>
struct ProtoOf;

inline void FromProto(::sequence::v1::Level from, auto& to) {
  switch (from) {
    case ::sequence::v1::LEVEL_BEGINNER: to = Level::kBeginner; break;
    case ::sequence::v1::LEVEL_EASY: to = Level::kEasy; break;
    case ::sequence::v1::LEVEL_MEDIUM: to = Level::kMedium; break;
    case ::sequence::v1::LEVEL_HARD: to = Level::kHard; break;
    case ::sequence::v1::LEVEL_EXPERT: to = Level::kExpert; break;
    default: break;
  }
}
inline ::sequence::v1::Level ToProto(Level from) {
  switch (from) {
    case Level::kBeginner: return ::sequence::v1::LEVEL_BEGINNER;
    case Level::kEasy: return ::sequence::v1::LEVEL_EASY;
    case Level::kMedium: return ::sequence::v1::LEVEL_MEDIUM;
    case Level::kHard: return ::sequence::v1::LEVEL_HARD;
    case Level::kExpert: return ::sequence::v1::LEVEL_EXPERT;
  }
  return {};
}

inline void FromProto(::sequence::v1::Style from, auto& to) {
  switch (from) {
    case ::sequence::v1::STYLE_BUILDER: to = Style::kBuilder; break;
    case ::sequence::v1::STYLE_BLOCKER: to = Style::kBlocker; break;
    case ::sequence::v1::STYLE_GAMBLER: to = Style::kGambler; break;
    default: break;
  }
}
inline ::sequence::v1::Style ToProto(Style from) {
  switch (from) {
    case Style::kBuilder: return ::sequence::v1::STYLE_BUILDER;
    case Style::kBlocker: return ::sequence::v1::STYLE_BLOCKER;
    case Style::kGambler: return ::sequence::v1::STYLE_GAMBLER;
  }
  return {};
}

inline void FromProto(::sequence::v1::Evaluation from, auto& to) {
  switch (from) {
    case ::sequence::v1::EVALUATION_CELL_VALUES: to = Evaluation::kCellValues; break;
    case ::sequence::v1::EVALUATION_LEARNED: to = Evaluation::kLearned; break;
    default: break;
  }
}
inline ::sequence::v1::Evaluation ToProto(Evaluation from) {
  switch (from) {
    case Evaluation::kCellValues: return ::sequence::v1::EVALUATION_CELL_VALUES;
    case Evaluation::kLearned: return ::sequence::v1::EVALUATION_LEARNED;
  }
  return {};
}

inline void FromProto(::sequence::v1::Reason from, auto& to) {
  switch (from) {
    case ::sequence::v1::REASON_WINS: to = Reason::kWins; break;
    case ::sequence::v1::REASON_MAKES_SEQUENCE: to = Reason::kMakesSequence; break;
    case ::sequence::v1::REASON_DEAD_CARD: to = Reason::kDeadCard; break;
    case ::sequence::v1::REASON_NO_MOVE: to = Reason::kNoMove; break;
    case ::sequence::v1::REASON_BREAKS_LINE: to = Reason::kBreaksLine; break;
    case ::sequence::v1::REASON_BLOCKS: to = Reason::kBlocks; break;
    case ::sequence::v1::REASON_BUILDS: to = Reason::kBuilds; break;
    default: break;
  }
}
inline ::sequence::v1::Reason ToProto(Reason from) {
  switch (from) {
    case Reason::kWins: return ::sequence::v1::REASON_WINS;
    case Reason::kMakesSequence: return ::sequence::v1::REASON_MAKES_SEQUENCE;
    case Reason::kDeadCard: return ::sequence::v1::REASON_DEAD_CARD;
    case Reason::kNoMove: return ::sequence::v1::REASON_NO_MOVE;
    case Reason::kBreaksLine: return ::sequence::v1::REASON_BREAKS_LINE;
    case Reason::kBlocks: return ::sequence::v1::REASON_BLOCKS;
    case Reason::kBuilds: return ::sequence::v1::REASON_BUILDS;
  }
  return {};
}

inline void FromProto(::sequence::v1::FactKind from, auto& to) {
  switch (from) {
    case ::sequence::v1::FACT_KIND_WINS: to = FactKind::kWins; break;
    case ::sequence::v1::FACT_KIND_LOSES: to = FactKind::kLoses; break;
    case ::sequence::v1::FACT_KIND_MAKES_SEQUENCES: to = FactKind::kMakesSequences; break;
    case ::sequence::v1::FACT_KIND_MAKES_SEQUENCE: to = FactKind::kMakesSequence; break;
    case ::sequence::v1::FACT_KIND_BREAKS_SEQUENCE: to = FactKind::kBreaksSequence; break;
    case ::sequence::v1::FACT_KIND_ONE_FROM_WINNING: to = FactKind::kOneFromWinning; break;
    case ::sequence::v1::FACT_KIND_BLOCKS_FOUR: to = FactKind::kBlocksFour; break;
    case ::sequence::v1::FACT_KIND_BREAKS_FOUR: to = FactKind::kBreaksFour; break;
    case ::sequence::v1::FACT_KIND_MAKES_FOUR: to = FactKind::kMakesFour; break;
    case ::sequence::v1::FACT_KIND_DOUBLE_THREAT: to = FactKind::kDoubleThreat; break;
    case ::sequence::v1::FACT_KIND_OPENS_FOUR: to = FactKind::kOpensFour; break;
    case ::sequence::v1::FACT_KIND_WASTES_JACK: to = FactKind::kWastesJack; break;
    case ::sequence::v1::FACT_KIND_LEAVES_FOUR: to = FactKind::kLeavesFour; break;
    case ::sequence::v1::FACT_KIND_BUILDS: to = FactKind::kBuilds; break;
    case ::sequence::v1::FACT_KIND_BLOCKS: to = FactKind::kBlocks; break;
    case ::sequence::v1::FACT_KIND_TAKES_CHIP: to = FactKind::kTakesChip; break;
    case ::sequence::v1::FACT_KIND_FREES_LINE: to = FactKind::kFreesLine; break;
    case ::sequence::v1::FACT_KIND_STARTS_LINE: to = FactKind::kStartsLine; break;
    case ::sequence::v1::FACT_KIND_WAITS: to = FactKind::kWaits; break;
    case ::sequence::v1::FACT_KIND_SPENDS_JACK: to = FactKind::kSpendsJack; break;
    case ::sequence::v1::FACT_KIND_EXCHANGES: to = FactKind::kExchanges; break;
    case ::sequence::v1::FACT_KIND_PASSES: to = FactKind::kPasses; break;
    case ::sequence::v1::FACT_KIND_CANNOT_BLOCK: to = FactKind::kCannotBlock; break;
    case ::sequence::v1::FACT_KIND_KEEPS_JACK: to = FactKind::kKeepsJack; break;
    case ::sequence::v1::FACT_KIND_WORTH_THE_RISK: to = FactKind::kWorthTheRisk; break;
    case ::sequence::v1::FACT_KIND_BEST_WINS: to = FactKind::kBestWins; break;
    case ::sequence::v1::FACT_KIND_BEST_EXCHANGES: to = FactKind::kBestExchanges; break;
    case ::sequence::v1::FACT_KIND_BEST_MAKES_SEQUENCE: to = FactKind::kBestMakesSequence; break;
    case ::sequence::v1::FACT_KIND_BEST_BLOCKS: to = FactKind::kBestBlocks; break;
    case ::sequence::v1::FACT_KIND_BEST_TAKES_CHIP: to = FactKind::kBestTakesChip; break;
    case ::sequence::v1::FACT_KIND_BEST_DOUBLE_THREAT: to = FactKind::kBestDoubleThreat; break;
    case ::sequence::v1::FACT_KIND_BEST_BUILDS: to = FactKind::kBestBuilds; break;
    case ::sequence::v1::FACT_KIND_BEST_KEEPS_JACK: to = FactKind::kBestKeepsJack; break;
    case ::sequence::v1::FACT_KIND_BEST_HAS_MORE_LINES: to = FactKind::kBestHasMoreLines; break;
    case ::sequence::v1::FACT_KIND_BEST_HAS_BETTER_ODDS: to = FactKind::kBestHasBetterOdds; break;
    default: break;
  }
}
inline ::sequence::v1::FactKind ToProto(FactKind from) {
  switch (from) {
    case FactKind::kWins: return ::sequence::v1::FACT_KIND_WINS;
    case FactKind::kLoses: return ::sequence::v1::FACT_KIND_LOSES;
    case FactKind::kMakesSequences: return ::sequence::v1::FACT_KIND_MAKES_SEQUENCES;
    case FactKind::kMakesSequence: return ::sequence::v1::FACT_KIND_MAKES_SEQUENCE;
    case FactKind::kBreaksSequence: return ::sequence::v1::FACT_KIND_BREAKS_SEQUENCE;
    case FactKind::kOneFromWinning: return ::sequence::v1::FACT_KIND_ONE_FROM_WINNING;
    case FactKind::kBlocksFour: return ::sequence::v1::FACT_KIND_BLOCKS_FOUR;
    case FactKind::kBreaksFour: return ::sequence::v1::FACT_KIND_BREAKS_FOUR;
    case FactKind::kMakesFour: return ::sequence::v1::FACT_KIND_MAKES_FOUR;
    case FactKind::kDoubleThreat: return ::sequence::v1::FACT_KIND_DOUBLE_THREAT;
    case FactKind::kOpensFour: return ::sequence::v1::FACT_KIND_OPENS_FOUR;
    case FactKind::kWastesJack: return ::sequence::v1::FACT_KIND_WASTES_JACK;
    case FactKind::kLeavesFour: return ::sequence::v1::FACT_KIND_LEAVES_FOUR;
    case FactKind::kBuilds: return ::sequence::v1::FACT_KIND_BUILDS;
    case FactKind::kBlocks: return ::sequence::v1::FACT_KIND_BLOCKS;
    case FactKind::kTakesChip: return ::sequence::v1::FACT_KIND_TAKES_CHIP;
    case FactKind::kFreesLine: return ::sequence::v1::FACT_KIND_FREES_LINE;
    case FactKind::kStartsLine: return ::sequence::v1::FACT_KIND_STARTS_LINE;
    case FactKind::kWaits: return ::sequence::v1::FACT_KIND_WAITS;
    case FactKind::kSpendsJack: return ::sequence::v1::FACT_KIND_SPENDS_JACK;
    case FactKind::kExchanges: return ::sequence::v1::FACT_KIND_EXCHANGES;
    case FactKind::kPasses: return ::sequence::v1::FACT_KIND_PASSES;
    case FactKind::kCannotBlock: return ::sequence::v1::FACT_KIND_CANNOT_BLOCK;
    case FactKind::kKeepsJack: return ::sequence::v1::FACT_KIND_KEEPS_JACK;
    case FactKind::kWorthTheRisk: return ::sequence::v1::FACT_KIND_WORTH_THE_RISK;
    case FactKind::kBestWins: return ::sequence::v1::FACT_KIND_BEST_WINS;
    case FactKind::kBestExchanges: return ::sequence::v1::FACT_KIND_BEST_EXCHANGES;
    case FactKind::kBestMakesSequence: return ::sequence::v1::FACT_KIND_BEST_MAKES_SEQUENCE;
    case FactKind::kBestBlocks: return ::sequence::v1::FACT_KIND_BEST_BLOCKS;
    case FactKind::kBestTakesChip: return ::sequence::v1::FACT_KIND_BEST_TAKES_CHIP;
    case FactKind::kBestDoubleThreat: return ::sequence::v1::FACT_KIND_BEST_DOUBLE_THREAT;
    case FactKind::kBestBuilds: return ::sequence::v1::FACT_KIND_BEST_BUILDS;
    case FactKind::kBestKeepsJack: return ::sequence::v1::FACT_KIND_BEST_KEEPS_JACK;
    case FactKind::kBestHasMoreLines: return ::sequence::v1::FACT_KIND_BEST_HAS_MORE_LINES;
    case FactKind::kBestHasBetterOdds: return ::sequence::v1::FACT_KIND_BEST_HAS_BETTER_ODDS;
  }
  return {};
}

inline void FromProto(::sequence::v1::Grade from, auto& to) {
  switch (from) {
    case ::sequence::v1::GRADE_BEST: to = Grade::kBest; break;
    case ::sequence::v1::GRADE_GOOD: to = Grade::kGood; break;
    case ::sequence::v1::GRADE_INACCURACY: to = Grade::kInaccuracy; break;
    case ::sequence::v1::GRADE_MISTAKE: to = Grade::kMistake; break;
    case ::sequence::v1::GRADE_BLUNDER: to = Grade::kBlunder; break;
    default: break;
  }
}
inline ::sequence::v1::Grade ToProto(Grade from) {
  switch (from) {
    case Grade::kBest: return ::sequence::v1::GRADE_BEST;
    case Grade::kGood: return ::sequence::v1::GRADE_GOOD;
    case Grade::kInaccuracy: return ::sequence::v1::GRADE_INACCURACY;
    case Grade::kMistake: return ::sequence::v1::GRADE_MISTAKE;
    case Grade::kBlunder: return ::sequence::v1::GRADE_BLUNDER;
  }
  return {};
}

inline void FromProto(::sequence::v1::DecidedBy from, auto& to) {
  switch (from) {
    case ::sequence::v1::DECIDED_BY_LUCK: to = DecidedBy::kLuck; break;
    case ::sequence::v1::DECIDED_BY_PLAY: to = DecidedBy::kPlay; break;
    case ::sequence::v1::DECIDED_BY_BOTH: to = DecidedBy::kBoth; break;
    default: break;
  }
}
inline ::sequence::v1::DecidedBy ToProto(DecidedBy from) {
  switch (from) {
    case DecidedBy::kLuck: return ::sequence::v1::DECIDED_BY_LUCK;
    case DecidedBy::kPlay: return ::sequence::v1::DECIDED_BY_PLAY;
    case DecidedBy::kBoth: return ::sequence::v1::DECIDED_BY_BOTH;
  }
  return {};
}

inline void FromProto(::sequence::v1::ViolationKind from, auto& to) {
  switch (from) {
    case ::sequence::v1::VIOLATION_KIND_GAME_OVER: to = ViolationKind::kGameOver; break;
    case ::sequence::v1::VIOLATION_KIND_CARD_NOT_HELD: to = ViolationKind::kCardNotHeld; break;
    case ::sequence::v1::VIOLATION_KIND_WRONG_KIND: to = ViolationKind::kWrongKind; break;
    case ::sequence::v1::VIOLATION_KIND_CORNER: to = ViolationKind::kCorner; break;
    case ::sequence::v1::VIOLATION_KIND_WRONG_CELL: to = ViolationKind::kWrongCell; break;
    case ::sequence::v1::VIOLATION_KIND_CELL_TAKEN: to = ViolationKind::kCellTaken; break;
    case ::sequence::v1::VIOLATION_KIND_NO_CHIP: to = ViolationKind::kNoChip; break;
    case ::sequence::v1::VIOLATION_KIND_OWN_CHIP: to = ViolationKind::kOwnChip; break;
    case ::sequence::v1::VIOLATION_KIND_LOCKED_CHIP: to = ViolationKind::kLockedChip; break;
    case ::sequence::v1::VIOLATION_KIND_CARD_NOT_DEAD: to = ViolationKind::kCardNotDead; break;
    case ::sequence::v1::VIOLATION_KIND_NO_EXCHANGE: to = ViolationKind::kNoExchange; break;
    case ::sequence::v1::VIOLATION_KIND_MUST_PLAY: to = ViolationKind::kMustPlay; break;
    case ::sequence::v1::VIOLATION_KIND_WRONG_SEQUENCE: to = ViolationKind::kWrongSequence; break;
    default: break;
  }
}
inline ::sequence::v1::ViolationKind ToProto(ViolationKind from) {
  switch (from) {
    case ViolationKind::kGameOver: return ::sequence::v1::VIOLATION_KIND_GAME_OVER;
    case ViolationKind::kCardNotHeld: return ::sequence::v1::VIOLATION_KIND_CARD_NOT_HELD;
    case ViolationKind::kWrongKind: return ::sequence::v1::VIOLATION_KIND_WRONG_KIND;
    case ViolationKind::kCorner: return ::sequence::v1::VIOLATION_KIND_CORNER;
    case ViolationKind::kWrongCell: return ::sequence::v1::VIOLATION_KIND_WRONG_CELL;
    case ViolationKind::kCellTaken: return ::sequence::v1::VIOLATION_KIND_CELL_TAKEN;
    case ViolationKind::kNoChip: return ::sequence::v1::VIOLATION_KIND_NO_CHIP;
    case ViolationKind::kOwnChip: return ::sequence::v1::VIOLATION_KIND_OWN_CHIP;
    case ViolationKind::kLockedChip: return ::sequence::v1::VIOLATION_KIND_LOCKED_CHIP;
    case ViolationKind::kCardNotDead: return ::sequence::v1::VIOLATION_KIND_CARD_NOT_DEAD;
    case ViolationKind::kNoExchange: return ::sequence::v1::VIOLATION_KIND_NO_EXCHANGE;
    case ViolationKind::kMustPlay: return ::sequence::v1::VIOLATION_KIND_MUST_PLAY;
    case ViolationKind::kWrongSequence: return ::sequence::v1::VIOLATION_KIND_WRONG_SEQUENCE;
  }
  return {};
}

inline void FromProto(::sequence::v1::RemovingJacks from, auto& to) {
  switch (from) {
    case ::sequence::v1::REMOVING_JACKS_ONE_EYED: to = RemovingJacks::kOneEyed; break;
    case ::sequence::v1::REMOVING_JACKS_RED: to = RemovingJacks::kRed; break;
    case ::sequence::v1::REMOVING_JACKS_BLACK: to = RemovingJacks::kBlack; break;
    default: break;
  }
}
inline ::sequence::v1::RemovingJacks ToProto(RemovingJacks from) {
  switch (from) {
    case RemovingJacks::kOneEyed: return ::sequence::v1::REMOVING_JACKS_ONE_EYED;
    case RemovingJacks::kRed: return ::sequence::v1::REMOVING_JACKS_RED;
    case RemovingJacks::kBlack: return ::sequence::v1::REMOVING_JACKS_BLACK;
  }
  return {};
}

inline void FromProto(::sequence::v1::DeadCards from, auto& to) {
  switch (from) {
    case ::sequence::v1::DEAD_CARDS_ONE_PER_TURN: to = DeadCards::kOnePerTurn; break;
    case ::sequence::v1::DEAD_CARDS_UNLIMITED: to = DeadCards::kUnlimited; break;
    case ::sequence::v1::DEAD_CARDS_ENDS_TURN: to = DeadCards::kEndsTurn; break;
    case ::sequence::v1::DEAD_CARDS_KEPT: to = DeadCards::kKept; break;
    default: break;
  }
}
inline ::sequence::v1::DeadCards ToProto(DeadCards from) {
  switch (from) {
    case DeadCards::kOnePerTurn: return ::sequence::v1::DEAD_CARDS_ONE_PER_TURN;
    case DeadCards::kUnlimited: return ::sequence::v1::DEAD_CARDS_UNLIMITED;
    case DeadCards::kEndsTurn: return ::sequence::v1::DEAD_CARDS_ENDS_TURN;
    case DeadCards::kKept: return ::sequence::v1::DEAD_CARDS_KEPT;
  }
  return {};
}

inline void FromProto(::sequence::v1::Sharing from, auto& to) {
  switch (from) {
    case ::sequence::v1::SHARING_ONE_CELL: to = Sharing::kOneCell; break;
    case ::sequence::v1::SHARING_CORNER_ONLY: to = Sharing::kCornerOnly; break;
    case ::sequence::v1::SHARING_CROSSING: to = Sharing::kCrossing; break;
    case ::sequence::v1::SHARING_NONE: to = Sharing::kNone; break;
    case ::sequence::v1::SHARING_ANY: to = Sharing::kAny; break;
    default: break;
  }
}
inline ::sequence::v1::Sharing ToProto(Sharing from) {
  switch (from) {
    case Sharing::kOneCell: return ::sequence::v1::SHARING_ONE_CELL;
    case Sharing::kCornerOnly: return ::sequence::v1::SHARING_CORNER_ONLY;
    case Sharing::kCrossing: return ::sequence::v1::SHARING_CROSSING;
    case Sharing::kNone: return ::sequence::v1::SHARING_NONE;
    case Sharing::kAny: return ::sequence::v1::SHARING_ANY;
  }
  return {};
}

inline void FromProto(::sequence::v1::Corners from, auto& to) {
  switch (from) {
    case ::sequence::v1::CORNERS_FREE: to = Corners::kFree; break;
    case ::sequence::v1::CORNERS_BLOCKED: to = Corners::kBlocked; break;
    case ::sequence::v1::CORNERS_ORDINARY: to = Corners::kOrdinary; break;
    default: break;
  }
}
inline ::sequence::v1::Corners ToProto(Corners from) {
  switch (from) {
    case Corners::kFree: return ::sequence::v1::CORNERS_FREE;
    case Corners::kBlocked: return ::sequence::v1::CORNERS_BLOCKED;
    case Corners::kOrdinary: return ::sequence::v1::CORNERS_ORDINARY;
  }
  return {};
}

inline void FromProto(::sequence::v1::MoveKind from, auto& to) {
  switch (from) {
    case ::sequence::v1::MOVE_KIND_PLACE: to = MoveKind::kPlace; break;
    case ::sequence::v1::MOVE_KIND_REMOVE: to = MoveKind::kRemove; break;
    case ::sequence::v1::MOVE_KIND_EXCHANGE: to = MoveKind::kExchange; break;
    case ::sequence::v1::MOVE_KIND_PASS: to = MoveKind::kPass; break;
    default: break;
  }
}
inline ::sequence::v1::MoveKind ToProto(MoveKind from) {
  switch (from) {
    case MoveKind::kPlace: return ::sequence::v1::MOVE_KIND_PLACE;
    case MoveKind::kRemove: return ::sequence::v1::MOVE_KIND_REMOVE;
    case MoveKind::kExchange: return ::sequence::v1::MOVE_KIND_EXCHANGE;
    case MoveKind::kPass: return ::sequence::v1::MOVE_KIND_PASS;
  }
  return {};
}

inline void FromProto(::sequence::v1::Severity from, auto& to) {
  switch (from) {
    case ::sequence::v1::SEVERITY_ERROR: to = Severity::kError; break;
    case ::sequence::v1::SEVERITY_WARNING: to = Severity::kWarning; break;
    default: break;
  }
}
inline ::sequence::v1::Severity ToProto(Severity from) {
  switch (from) {
    case Severity::kError: return ::sequence::v1::SEVERITY_ERROR;
    case Severity::kWarning: return ::sequence::v1::SEVERITY_WARNING;
  }
  return {};
}

inline void FromProto(::sequence::v1::ProblemKind from, auto& to) {
  switch (from) {
    case ::sequence::v1::PROBLEM_KIND_UNREADABLE_CARD: to = ProblemKind::kUnreadableCard; break;
    case ::sequence::v1::PROBLEM_KIND_OFF_BOARD: to = ProblemKind::kOffBoard; break;
    case ::sequence::v1::PROBLEM_KIND_CONTESTED_CELL: to = ProblemKind::kContestedCell; break;
    case ::sequence::v1::PROBLEM_KIND_LAYOUT_LENGTH: to = ProblemKind::kLayoutLength; break;
    case ::sequence::v1::PROBLEM_KIND_MISPLACED_CARD: to = ProblemKind::kMisplacedCard; break;
    case ::sequence::v1::PROBLEM_KIND_NOT_A_LINE: to = ProblemKind::kNotALine; break;
    case ::sequence::v1::PROBLEM_KIND_OUT_OF_RANGE: to = ProblemKind::kOutOfRange; break;
    case ::sequence::v1::PROBLEM_KIND_MISSING_FIELD: to = ProblemKind::kMissingField; break;
    case ::sequence::v1::PROBLEM_KIND_CONTRADICTION: to = ProblemKind::kContradiction; break;
    case ::sequence::v1::PROBLEM_KIND_GAME_OVER: to = ProblemKind::kGameOver; break;
    case ::sequence::v1::PROBLEM_KIND_OVER_LIMIT: to = ProblemKind::kOverLimit; break;
    case ::sequence::v1::PROBLEM_KIND_LAYOUT_COPIES: to = ProblemKind::kLayoutCopies; break;
    case ::sequence::v1::PROBLEM_KIND_REPEATED_CHIP: to = ProblemKind::kRepeatedChip; break;
    case ::sequence::v1::PROBLEM_KIND_CHIP_ON_CORNER: to = ProblemKind::kChipOnCorner; break;
    case ::sequence::v1::PROBLEM_KIND_MISSING_CHIP: to = ProblemKind::kMissingChip; break;
    case ::sequence::v1::PROBLEM_KIND_OVERLAPPING_SEQUENCE: to = ProblemKind::kOverlappingSequence; break;
    case ::sequence::v1::PROBLEM_KIND_AMBIGUOUS_SEQUENCES: to = ProblemKind::kAmbiguousSequences; break;
    case ::sequence::v1::PROBLEM_KIND_UNDECLARED_WIN: to = ProblemKind::kUndeclaredWin; break;
    case ::sequence::v1::PROBLEM_KIND_TOO_MANY_COPIES: to = ProblemKind::kTooManyCopies; break;
    case ::sequence::v1::PROBLEM_KIND_TOO_FEW_CARDS: to = ProblemKind::kTooFewCards; break;
    case ::sequence::v1::PROBLEM_KIND_AMBIGUOUS_CARD: to = ProblemKind::kAmbiguousCard; break;
    case ::sequence::v1::PROBLEM_KIND_UNMATCHED_CHIPS: to = ProblemKind::kUnmatchedChips; break;
    case ::sequence::v1::PROBLEM_KIND_UNKNOWN_TEAM: to = ProblemKind::kUnknownTeam; break;
    case ::sequence::v1::PROBLEM_KIND_CHANGED_HAND: to = ProblemKind::kChangedHand; break;
    default: break;
  }
}
inline ::sequence::v1::ProblemKind ToProto(ProblemKind from) {
  switch (from) {
    case ProblemKind::kUnreadableCard: return ::sequence::v1::PROBLEM_KIND_UNREADABLE_CARD;
    case ProblemKind::kOffBoard: return ::sequence::v1::PROBLEM_KIND_OFF_BOARD;
    case ProblemKind::kContestedCell: return ::sequence::v1::PROBLEM_KIND_CONTESTED_CELL;
    case ProblemKind::kLayoutLength: return ::sequence::v1::PROBLEM_KIND_LAYOUT_LENGTH;
    case ProblemKind::kMisplacedCard: return ::sequence::v1::PROBLEM_KIND_MISPLACED_CARD;
    case ProblemKind::kNotALine: return ::sequence::v1::PROBLEM_KIND_NOT_A_LINE;
    case ProblemKind::kOutOfRange: return ::sequence::v1::PROBLEM_KIND_OUT_OF_RANGE;
    case ProblemKind::kMissingField: return ::sequence::v1::PROBLEM_KIND_MISSING_FIELD;
    case ProblemKind::kContradiction: return ::sequence::v1::PROBLEM_KIND_CONTRADICTION;
    case ProblemKind::kGameOver: return ::sequence::v1::PROBLEM_KIND_GAME_OVER;
    case ProblemKind::kOverLimit: return ::sequence::v1::PROBLEM_KIND_OVER_LIMIT;
    case ProblemKind::kLayoutCopies: return ::sequence::v1::PROBLEM_KIND_LAYOUT_COPIES;
    case ProblemKind::kRepeatedChip: return ::sequence::v1::PROBLEM_KIND_REPEATED_CHIP;
    case ProblemKind::kChipOnCorner: return ::sequence::v1::PROBLEM_KIND_CHIP_ON_CORNER;
    case ProblemKind::kMissingChip: return ::sequence::v1::PROBLEM_KIND_MISSING_CHIP;
    case ProblemKind::kOverlappingSequence: return ::sequence::v1::PROBLEM_KIND_OVERLAPPING_SEQUENCE;
    case ProblemKind::kAmbiguousSequences: return ::sequence::v1::PROBLEM_KIND_AMBIGUOUS_SEQUENCES;
    case ProblemKind::kUndeclaredWin: return ::sequence::v1::PROBLEM_KIND_UNDECLARED_WIN;
    case ProblemKind::kTooManyCopies: return ::sequence::v1::PROBLEM_KIND_TOO_MANY_COPIES;
    case ProblemKind::kTooFewCards: return ::sequence::v1::PROBLEM_KIND_TOO_FEW_CARDS;
    case ProblemKind::kAmbiguousCard: return ::sequence::v1::PROBLEM_KIND_AMBIGUOUS_CARD;
    case ProblemKind::kUnmatchedChips: return ::sequence::v1::PROBLEM_KIND_UNMATCHED_CHIPS;
    case ProblemKind::kUnknownTeam: return ::sequence::v1::PROBLEM_KIND_UNKNOWN_TEAM;
    case ProblemKind::kChangedHand: return ::sequence::v1::PROBLEM_KIND_CHANGED_HAND;
  }
  return {};
}

inline void FromProto(::tictactoe::v1::Player from, auto& to) {
  switch (from) {
    case ::tictactoe::v1::PLAYER_PERFECT: to = tictactoe::Player::kPerfect; break;
    case ::tictactoe::v1::PLAYER_RULES: to = tictactoe::Player::kRules; break;
    default: break;
  }
}
inline ::tictactoe::v1::Player ToProto(tictactoe::Player from) {
  switch (from) {
    case tictactoe::Player::kPerfect: return ::tictactoe::v1::PLAYER_PERFECT;
    case tictactoe::Player::kRules: return ::tictactoe::v1::PLAYER_RULES;
  }
  return {};
}

template <>
struct ProtoOf<msg::SearchOptions> {
  using Type = ::sequence::v1::SearchOptions;
};
inline void FromProto(const ::sequence::v1::SearchOptions& from, msg::SearchOptions& to) {
  to.depth = from.depth();
  FromProto(from.evaluation(), to.evaluation);
  to.cell_values.assign(from.cell_values().begin(), from.cell_values().end());
}
inline void ToProto(const msg::SearchOptions& from, ::sequence::v1::SearchOptions& to) {
  to.set_depth(from.depth);
  if (from.evaluation) to.set_evaluation(ToProto(*from.evaluation));
  to.mutable_cell_values()->Add(from.cell_values.begin(), from.cell_values.end());
}

template <>
struct ProtoOf<msg::SearchStats> {
  using Type = ::sequence::v1::SearchStats;
};
inline void FromProto(const ::sequence::v1::SearchStats& from, msg::SearchStats& to) {
  to.depth = from.depth();
  to.nodes = from.nodes();
  to.elapsed_micros = from.elapsed_micros();
  to.cut_short = from.cut_short();
}
inline void ToProto(const msg::SearchStats& from, ::sequence::v1::SearchStats& to) {
  to.set_depth(from.depth);
  to.set_nodes(from.nodes);
  to.set_elapsed_micros(from.elapsed_micros);
  to.set_cut_short(from.cut_short);
}

template <>
struct ProtoOf<msg::Problem> {
  using Type = ::sequence::v1::Problem;
};
inline void FromProto(const ::sequence::v1::Problem& from, msg::Problem& to) {
  FromProto(from.severity(), to.severity);
  FromProto(from.kind(), to.kind);
  to.field = from.field();
  to.message = from.message();
  to.cells.assign(from.cells().begin(), from.cells().end());
}
inline void ToProto(const msg::Problem& from, ::sequence::v1::Problem& to) {
  if (from.severity) to.set_severity(ToProto(*from.severity));
  if (from.kind) to.set_kind(ToProto(*from.kind));
  to.set_field(from.field);
  to.set_message(from.message);
  to.mutable_cells()->Add(from.cells.begin(), from.cells.end());
}

template <>
struct ProtoOf<msg::OpenLine> {
  using Type = ::sequence::v1::OpenLine;
};
inline void FromProto(const ::sequence::v1::OpenLine& from, msg::OpenLine& to) {
  to.team = from.team();
  to.cells.assign(from.cells().begin(), from.cells().end());
  to.chips = from.chips();
}
inline void ToProto(const msg::OpenLine& from, ::sequence::v1::OpenLine& to) {
  to.set_team(from.team);
  to.mutable_cells()->Add(from.cells.begin(), from.cells.end());
  to.set_chips(from.chips);
}

template <>
struct ProtoOf<msg::Threat> {
  using Type = ::sequence::v1::Threat;
};
inline void FromProto(const ::sequence::v1::Threat& from, msg::Threat& to) {
  to.team = from.team();
  to.cell = from.cell();
  to.cells.assign(from.cells().begin(), from.cells().end());
  to.wins = from.wins();
  to.chance = from.chance();
}
inline void ToProto(const msg::Threat& from, ::sequence::v1::Threat& to) {
  to.set_team(from.team);
  to.set_cell(from.cell);
  to.mutable_cells()->Add(from.cells.begin(), from.cells.end());
  to.set_wins(from.wins);
  to.set_chance(from.chance);
}

template <>
struct ProtoOf<msg::Computer> {
  using Type = ::sequence::v1::Computer;
};
inline void FromProto(const ::sequence::v1::Computer& from, msg::Computer& to) {
  FromProto(from.level(), to.level);
  if (from.has_strength()) to.strength = from.strength();
  FromProto(from.style(), to.style);
}
inline void ToProto(const msg::Computer& from, ::sequence::v1::Computer& to) {
  if (from.level) to.set_level(ToProto(*from.level));
  if (from.strength) to.set_strength(*from.strength);
  if (from.style) to.set_style(ToProto(*from.style));
}

template <>
struct ProtoOf<msg::TeamReview> {
  using Type = ::sequence::v1::TeamReview;
};
inline void FromProto(const ::sequence::v1::TeamReview& from, msg::TeamReview& to) {
  if (from.has_accuracy()) to.accuracy = from.accuracy();
  if (from.has_loss()) to.loss = from.loss();
  if (from.has_luck()) to.luck = from.luck();
  if (from.has_strength()) to.strength = from.strength();
}
inline void ToProto(const msg::TeamReview& from, ::sequence::v1::TeamReview& to) {
  if (from.accuracy) to.set_accuracy(*from.accuracy);
  if (from.loss) to.set_loss(*from.loss);
  if (from.luck) to.set_luck(*from.luck);
  if (from.strength) to.set_strength(*from.strength);
}

template <>
struct ProtoOf<msg::Outcome> {
  using Type = ::sequence::v1::Outcome;
};
inline void FromProto(const ::sequence::v1::Outcome& from, msg::Outcome& to) {
  if (from.has_winner()) to.winner = from.winner();
  to.board_full = from.board_full();
  to.drawn = from.drawn();
}
inline void ToProto(const msg::Outcome& from, ::sequence::v1::Outcome& to) {
  if (from.winner) to.set_winner(*from.winner);
  to.set_board_full(from.board_full);
  to.set_drawn(from.drawn);
}

template <>
struct ProtoOf<msg::GetInfoRequest> {
  using Type = ::sequence::v1::GetInfoRequest;
};
inline void FromProto(const ::sequence::v1::GetInfoRequest&, msg::GetInfoRequest&) {
}
inline void ToProto(const msg::GetInfoRequest&, ::sequence::v1::GetInfoRequest&) {
}

template <>
struct ProtoOf<msg::LevelInfo> {
  using Type = ::sequence::v1::LevelInfo;
};
inline void FromProto(const ::sequence::v1::LevelInfo& from, msg::LevelInfo& to) {
  FromProto(from.level(), to.level);
  to.description = from.description();
  to.strength = from.strength();
}
inline void ToProto(const msg::LevelInfo& from, ::sequence::v1::LevelInfo& to) {
  if (from.level) to.set_level(ToProto(*from.level));
  to.set_description(from.description);
  to.set_strength(from.strength);
}

template <>
struct ProtoOf<msg::Limits> {
  using Type = ::sequence::v1::Limits;
};
inline void FromProto(const ::sequence::v1::Limits& from, msg::Limits& to) {
  to.max_request_bytes = from.max_request_bytes();
  to.max_hand_cards = from.max_hand_cards();
  to.max_discards = from.max_discards();
  to.max_string_bytes = from.max_string_bytes();
  to.max_alternatives = from.max_alternatives();
  to.max_depth = from.max_depth();
  to.max_players = from.max_players();
  to.max_sequences_to_win = from.max_sequences_to_win();
  to.max_problems = from.max_problems();
  to.max_sequence_choices = from.max_sequence_choices();
  to.max_steps = from.max_steps();
}
inline void ToProto(const msg::Limits& from, ::sequence::v1::Limits& to) {
  to.set_max_request_bytes(from.max_request_bytes);
  to.set_max_hand_cards(from.max_hand_cards);
  to.set_max_discards(from.max_discards);
  to.set_max_string_bytes(from.max_string_bytes);
  to.set_max_alternatives(from.max_alternatives);
  to.set_max_depth(from.max_depth);
  to.set_max_players(from.max_players);
  to.set_max_sequences_to_win(from.max_sequences_to_win);
  to.set_max_problems(from.max_problems);
  to.set_max_sequence_choices(from.max_sequence_choices);
  to.set_max_steps(from.max_steps);
}

template <>
struct ProtoOf<msg::Violation> {
  using Type = ::sequence::v1::Violation;
};
inline void FromProto(const ::sequence::v1::Violation& from, msg::Violation& to) {
  FromProto(from.kind(), to.kind);
  to.message = from.message();
}
inline void ToProto(const msg::Violation& from, ::sequence::v1::Violation& to) {
  if (from.kind) to.set_kind(ToProto(*from.kind));
  to.set_message(from.message);
}

template <>
struct ProtoOf<msg::CustomCards> {
  using Type = ::sequence::v1::CustomCards;
};
inline void FromProto(const ::sequence::v1::CustomCards& from, msg::CustomCards& to) {
  to.wild = from.wild();
  to.remove = from.remove();
  if (from.has_copies()) to.copies = from.copies();
}
inline void ToProto(const msg::CustomCards& from, ::sequence::v1::CustomCards& to) {
  to.set_wild(from.wild);
  to.set_remove(from.remove);
  if (from.copies) to.set_copies(*from.copies);
}

template <>
struct ProtoOf<msg::Line> {
  using Type = ::sequence::v1::Line;
};
inline void FromProto(const ::sequence::v1::Line& from, msg::Line& to) {
  to.cells.assign(from.cells().begin(), from.cells().end());
}
inline void ToProto(const msg::Line& from, ::sequence::v1::Line& to) {
  to.mutable_cells()->Add(from.cells.begin(), from.cells.end());
}

template <>
struct ProtoOf<msg::tictactoe::AnalyzeRequest> {
  using Type = ::tictactoe::v1::AnalyzeRequest;
};
inline void FromProto(const ::tictactoe::v1::AnalyzeRequest& from, msg::tictactoe::AnalyzeRequest& to) {
  to.board.assign(from.board().begin(), from.board().end());
}
inline void ToProto(const msg::tictactoe::AnalyzeRequest& from, ::tictactoe::v1::AnalyzeRequest& to) {
  to.mutable_board()->Add(from.board.begin(), from.board.end());
}

template <>
struct ProtoOf<msg::tictactoe::Way> {
  using Type = ::tictactoe::v1::Way;
};
inline void FromProto(const ::tictactoe::v1::Way& from, msg::tictactoe::Way& to) {
  to.cells.assign(from.cells().begin(), from.cells().end());
}
inline void ToProto(const msg::tictactoe::Way& from, ::tictactoe::v1::Way& to) {
  to.mutable_cells()->Add(from.cells.begin(), from.cells.end());
}

template <>
struct ProtoOf<msg::tictactoe::ChooseMoveRequest> {
  using Type = ::tictactoe::v1::ChooseMoveRequest;
};
inline void FromProto(const ::tictactoe::v1::ChooseMoveRequest& from, msg::tictactoe::ChooseMoveRequest& to) {
  to.board.assign(from.board().begin(), from.board().end());
  to.symbol = from.symbol();
  FromProto(from.player(), to.player);
}
inline void ToProto(const msg::tictactoe::ChooseMoveRequest& from, ::tictactoe::v1::ChooseMoveRequest& to) {
  to.mutable_board()->Add(from.board.begin(), from.board.end());
  to.set_symbol(from.symbol);
  to.set_player(ToProto(from.player));
}

template <>
struct ProtoOf<msg::tictactoe::ChooseMoveResponse> {
  using Type = ::tictactoe::v1::ChooseMoveResponse;
};
inline void FromProto(const ::tictactoe::v1::ChooseMoveResponse& from, msg::tictactoe::ChooseMoveResponse& to) {
  to.cell = from.cell();
  to.index = from.index();
  to.score = from.score();
}
inline void ToProto(const msg::tictactoe::ChooseMoveResponse& from, ::tictactoe::v1::ChooseMoveResponse& to) {
  to.set_cell(from.cell);
  to.set_index(from.index);
  to.set_score(from.score);
}

template <>
struct ProtoOf<msg::Fact> {
  using Type = ::sequence::v1::Fact;
};
inline void FromProto(const ::sequence::v1::Fact& from, msg::Fact& to) {
  FromProto(from.kind(), to.kind);
  if (from.has_line()) FromProto(from.line(), to.line.emplace());
  to.secret = from.secret();
}
inline void ToProto(const msg::Fact& from, ::sequence::v1::Fact& to) {
  if (from.kind) to.set_kind(ToProto(*from.kind));
  if (from.line) ToProto(*from.line, *to.mutable_line());
  to.set_secret(from.secret);
}

template <>
struct ProtoOf<msg::AssessPositionResponse> {
  using Type = ::sequence::v1::AssessPositionResponse;
};
inline void FromProto(const ::sequence::v1::AssessPositionResponse& from, msg::AssessPositionResponse& to) {
  to.win_probabilities.assign(from.win_probabilities().begin(), from.win_probabilities().end());
  for (const auto& each : from.threats()) FromProto(each, to.threats.emplace_back());
  for (const auto& each : from.warnings()) FromProto(each, to.warnings.emplace_back());
}
inline void ToProto(const msg::AssessPositionResponse& from, ::sequence::v1::AssessPositionResponse& to) {
  to.mutable_win_probabilities()->Add(from.win_probabilities.begin(), from.win_probabilities.end());
  for (const auto& each : from.threats) ToProto(each, *to.add_threats());
  for (const auto& each : from.warnings) ToProto(each, *to.add_warnings());
}

template <>
struct ProtoOf<msg::Seat> {
  using Type = ::sequence::v1::Seat;
};
inline void FromProto(const ::sequence::v1::Seat& from, msg::Seat& to) {
  to.name = from.name();
  if (from.has_computer()) FromProto(from.computer(), to.computer.emplace());
}
inline void ToProto(const msg::Seat& from, ::sequence::v1::Seat& to) {
  to.set_name(from.name);
  if (from.computer) ToProto(*from.computer, *to.mutable_computer());
}

template <>
struct ProtoOf<msg::GetInfoResponse> {
  using Type = ::sequence::v1::GetInfoResponse;
};
inline void FromProto(const ::sequence::v1::GetInfoResponse& from, msg::GetInfoResponse& to) {
  to.version = from.version();
  for (const auto& each : from.levels()) FromProto(each, to.levels.emplace_back());
  if (from.has_limits()) FromProto(from.limits(), to.limits);
  to.layout.assign(from.layout().begin(), from.layout().end());
  to.cell_values.assign(from.cell_values().begin(), from.cell_values().end());
}
inline void ToProto(const msg::GetInfoResponse& from, ::sequence::v1::GetInfoResponse& to) {
  to.set_version(from.version);
  for (const auto& each : from.levels) ToProto(each, *to.add_levels());
  ToProto(from.limits, *to.mutable_limits());
  to.mutable_layout()->Add(from.layout.begin(), from.layout.end());
  to.mutable_cell_values()->Add(from.cell_values.begin(), from.cell_values.end());
}

template <>
struct ProtoOf<msg::Rules> {
  using Type = ::sequence::v1::Rules;
};
inline void FromProto(const ::sequence::v1::Rules& from, msg::Rules& to) {
  to.layout.assign(from.layout().begin(), from.layout().end());
  FromProto(from.removing_jacks(), to.removing_jacks);
  to.sequences_to_win = from.sequences_to_win();
  FromProto(from.dead_cards(), to.dead_cards);
  FromProto(from.sharing(), to.sharing);
  to.breakable_sequences = from.breakable_sequences();
  FromProto(from.corners(), to.corners);
  to.hand_size = from.hand_size();
  to.columns = from.columns();
  to.line_length = from.line_length();
  if (from.has_custom_cards()) FromProto(from.custom_cards(), to.custom_cards.emplace());
}
inline void ToProto(const msg::Rules& from, ::sequence::v1::Rules& to) {
  to.mutable_layout()->Add(from.layout.begin(), from.layout.end());
  to.set_removing_jacks(ToProto(from.removing_jacks));
  to.set_sequences_to_win(from.sequences_to_win);
  to.set_dead_cards(ToProto(from.dead_cards));
  to.set_sharing(ToProto(from.sharing));
  to.set_breakable_sequences(from.breakable_sequences);
  to.set_corners(ToProto(from.corners));
  to.set_hand_size(from.hand_size);
  to.set_columns(from.columns);
  to.set_line_length(from.line_length);
  if (from.custom_cards) ToProto(*from.custom_cards, *to.mutable_custom_cards());
}

template <>
struct ProtoOf<msg::Team> {
  using Type = ::sequence::v1::Team;
};
inline void FromProto(const ::sequence::v1::Team& from, msg::Team& to) {
  to.name = from.name();
  to.chips.assign(from.chips().begin(), from.chips().end());
  for (const auto& each : from.sequences()) FromProto(each, to.sequences.emplace_back());
  to.locked.assign(from.locked().begin(), from.locked().end());
}
inline void ToProto(const msg::Team& from, ::sequence::v1::Team& to) {
  to.set_name(from.name);
  to.mutable_chips()->Add(from.chips.begin(), from.chips.end());
  for (const auto& each : from.sequences) ToProto(each, *to.add_sequences());
  to.mutable_locked()->Add(from.locked.begin(), from.locked.end());
}

template <>
struct ProtoOf<msg::SequenceChoice> {
  using Type = ::sequence::v1::SequenceChoice;
};
inline void FromProto(const ::sequence::v1::SequenceChoice& from, msg::SequenceChoice& to) {
  for (const auto& each : from.sequences()) FromProto(each, to.sequences.emplace_back());
}
inline void ToProto(const msg::SequenceChoice& from, ::sequence::v1::SequenceChoice& to) {
  for (const auto& each : from.sequences) ToProto(each, *to.add_sequences());
}

template <>
struct ProtoOf<msg::tictactoe::Side> {
  using Type = ::tictactoe::v1::Side;
};
inline void FromProto(const ::tictactoe::v1::Side& from, msg::tictactoe::Side& to) {
  to.symbol = from.symbol();
  for (const auto& each : from.ways()) FromProto(each, to.ways.emplace_back());
}
inline void ToProto(const msg::tictactoe::Side& from, ::tictactoe::v1::Side& to) {
  to.set_symbol(from.symbol);
  for (const auto& each : from.ways) ToProto(each, *to.add_ways());
}

template <>
struct ProtoOf<msg::Explanation> {
  using Type = ::sequence::v1::Explanation;
};
inline void FromProto(const ::sequence::v1::Explanation& from, msg::Explanation& to) {
  if (from.has_builds()) FromProto(from.builds(), to.builds.emplace());
  if (from.has_blocks()) FromProto(from.blocks(), to.blocks.emplace());
  to.text = from.text();
  for (const auto& each : from.facts()) FromProto(each, to.facts.emplace_back());
  to.advice = from.advice();
}
inline void ToProto(const msg::Explanation& from, ::sequence::v1::Explanation& to) {
  if (from.builds) ToProto(*from.builds, *to.mutable_builds());
  if (from.blocks) ToProto(*from.blocks, *to.mutable_blocks());
  to.set_text(from.text);
  for (const auto& each : from.facts) ToProto(each, *to.add_facts());
  to.set_advice(from.advice);
}

template <>
struct ProtoOf<msg::Position> {
  using Type = ::sequence::v1::Position;
};
inline void FromProto(const ::sequence::v1::Position& from, msg::Position& to) {
  for (const auto& each : from.teams()) FromProto(each, to.teams.emplace_back());
  if (from.has_to_move()) to.to_move = from.to_move();
  to.players = from.players();
  to.hand.assign(from.hand().begin(), from.hand().end());
  to.discards.assign(from.discards().begin(), from.discards().end());
  to.reshuffled = from.reshuffled();
  to.exchanged = from.exchanged();
  to.board.assign(from.board().begin(), from.board().end());
}
inline void ToProto(const msg::Position& from, ::sequence::v1::Position& to) {
  for (const auto& each : from.teams) ToProto(each, *to.add_teams());
  if (from.to_move) to.set_to_move(*from.to_move);
  to.set_players(from.players);
  to.mutable_hand()->Add(from.hand.begin(), from.hand.end());
  to.mutable_discards()->Add(from.discards.begin(), from.discards.end());
  to.set_reshuffled(from.reshuffled);
  to.set_exchanged(from.exchanged);
  to.mutable_board()->Add(from.board.begin(), from.board.end());
}

template <>
struct ProtoOf<msg::Move> {
  using Type = ::sequence::v1::Move;
};
inline void FromProto(const ::sequence::v1::Move& from, msg::Move& to) {
  FromProto(from.kind(), to.kind);
  to.card = from.card();
  if (from.has_cell()) to.cell = from.cell();
  if (from.has_row()) to.row = from.row();
  if (from.has_column()) to.column = from.column();
  for (const auto& each : from.sequences()) FromProto(each, to.sequences.emplace_back());
  for (const auto& each : from.sequence_choices()) FromProto(each, to.sequence_choices.emplace_back());
  if (from.has_hand_index()) to.hand_index = from.hand_index();
}
inline void ToProto(const msg::Move& from, ::sequence::v1::Move& to) {
  if (from.kind) to.set_kind(ToProto(*from.kind));
  to.set_card(from.card);
  if (from.cell) to.set_cell(*from.cell);
  if (from.row) to.set_row(*from.row);
  if (from.column) to.set_column(*from.column);
  for (const auto& each : from.sequences) ToProto(each, *to.add_sequences());
  for (const auto& each : from.sequence_choices) ToProto(each, *to.add_sequence_choices());
  if (from.hand_index) to.set_hand_index(*from.hand_index);
}

template <>
struct ProtoOf<msg::tictactoe::AnalyzeResponse> {
  using Type = ::tictactoe::v1::AnalyzeResponse;
};
inline void FromProto(const ::tictactoe::v1::AnalyzeResponse& from, msg::tictactoe::AnalyzeResponse& to) {
  to.over = from.over();
  if (from.has_winner()) to.winner = from.winner();
  to.winning_cells.assign(from.winning_cells().begin(), from.winning_cells().end());
  for (const auto& each : from.sides()) FromProto(each, to.sides.emplace_back());
}
inline void ToProto(const msg::tictactoe::AnalyzeResponse& from, ::tictactoe::v1::AnalyzeResponse& to) {
  to.set_over(from.over);
  if (from.winner) to.set_winner(*from.winner);
  to.mutable_winning_cells()->Add(from.winning_cells.begin(), from.winning_cells.end());
  for (const auto& each : from.sides) ToProto(each, *to.add_sides());
}

template <>
struct ProtoOf<msg::ChooseMoveRequest> {
  using Type = ::sequence::v1::ChooseMoveRequest;
};
inline void FromProto(const ::sequence::v1::ChooseMoveRequest& from, msg::ChooseMoveRequest& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
  FromProto(from.level(), to.level);
  to.seed = from.seed();
  to.time_limit_ms = from.time_limit_ms();
  to.alternatives = from.alternatives();
  if (from.has_search()) FromProto(from.search(), to.search);
  if (from.has_strength()) to.strength = from.strength();
  FromProto(from.style(), to.style);
}
inline void ToProto(const msg::ChooseMoveRequest& from, ::sequence::v1::ChooseMoveRequest& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
  if (from.level) to.set_level(ToProto(*from.level));
  to.set_seed(from.seed);
  to.set_time_limit_ms(from.time_limit_ms);
  to.set_alternatives(from.alternatives);
  ToProto(from.search, *to.mutable_search());
  if (from.strength) to.set_strength(*from.strength);
  if (from.style) to.set_style(ToProto(*from.style));
}

template <>
struct ProtoOf<msg::AssessPositionRequest> {
  using Type = ::sequence::v1::AssessPositionRequest;
};
inline void FromProto(const ::sequence::v1::AssessPositionRequest& from, msg::AssessPositionRequest& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
}
inline void ToProto(const msg::AssessPositionRequest& from, ::sequence::v1::AssessPositionRequest& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
}

template <>
struct ProtoOf<msg::ValidatePositionRequest> {
  using Type = ::sequence::v1::ValidatePositionRequest;
};
inline void FromProto(const ::sequence::v1::ValidatePositionRequest& from, msg::ValidatePositionRequest& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
}
inline void ToProto(const msg::ValidatePositionRequest& from, ::sequence::v1::ValidatePositionRequest& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
}

template <>
struct ProtoOf<msg::ValidatePositionResponse> {
  using Type = ::sequence::v1::ValidatePositionResponse;
};
inline void FromProto(const ::sequence::v1::ValidatePositionResponse& from, msg::ValidatePositionResponse& to) {
  to.valid = from.valid();
  for (const auto& each : from.problems()) FromProto(each, to.problems.emplace_back());
  if (from.has_position()) FromProto(from.position(), to.position.emplace());
  if (from.has_outcome()) FromProto(from.outcome(), to.outcome.emplace());
}
inline void ToProto(const msg::ValidatePositionResponse& from, ::sequence::v1::ValidatePositionResponse& to) {
  to.set_valid(from.valid);
  for (const auto& each : from.problems) ToProto(each, *to.add_problems());
  if (from.position) ToProto(*from.position, *to.mutable_position());
  if (from.outcome) ToProto(*from.outcome, *to.mutable_outcome());
}

template <>
struct ProtoOf<msg::ListMovesRequest> {
  using Type = ::sequence::v1::ListMovesRequest;
};
inline void FromProto(const ::sequence::v1::ListMovesRequest& from, msg::ListMovesRequest& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
}
inline void ToProto(const msg::ListMovesRequest& from, ::sequence::v1::ListMovesRequest& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
}

template <>
struct ProtoOf<msg::RatedMove> {
  using Type = ::sequence::v1::RatedMove;
};
inline void FromProto(const ::sequence::v1::RatedMove& from, msg::RatedMove& to) {
  if (from.has_move()) FromProto(from.move(), to.move);
  to.score = from.score();
  to.win_probability = from.win_probability();
  FromProto(from.reason(), to.reason);
  if (from.has_explanation()) FromProto(from.explanation(), to.explanation);
}
inline void ToProto(const msg::RatedMove& from, ::sequence::v1::RatedMove& to) {
  ToProto(from.move, *to.mutable_move());
  to.set_score(from.score);
  to.set_win_probability(from.win_probability);
  if (from.reason) to.set_reason(ToProto(*from.reason));
  ToProto(from.explanation, *to.mutable_explanation());
}

template <>
struct ProtoOf<msg::ReviewMoveRequest> {
  using Type = ::sequence::v1::ReviewMoveRequest;
};
inline void FromProto(const ::sequence::v1::ReviewMoveRequest& from, msg::ReviewMoveRequest& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
  if (from.has_move()) FromProto(from.move(), to.move.emplace());
  FromProto(from.level(), to.level);
  to.time_limit_ms = from.time_limit_ms();
}
inline void ToProto(const msg::ReviewMoveRequest& from, ::sequence::v1::ReviewMoveRequest& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
  if (from.move) ToProto(*from.move, *to.mutable_move());
  if (from.level) to.set_level(ToProto(*from.level));
  to.set_time_limit_ms(from.time_limit_ms);
}

template <>
struct ProtoOf<msg::Game> {
  using Type = ::sequence::v1::Game;
};
inline void FromProto(const ::sequence::v1::Game& from, msg::Game& to) {
  to.version = from.version();
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  for (const auto& each : from.seats()) FromProto(each, to.seats.emplace_back());
  to.teams = from.teams();
  to.first = from.first();
  if (from.has_seed()) to.seed = from.seed();
  to.deck.assign(from.deck().begin(), from.deck().end());
  for (const auto& each : from.moves()) FromProto(each, to.moves.emplace_back());
}
inline void ToProto(const msg::Game& from, ::sequence::v1::Game& to) {
  to.set_version(from.version);
  ToProto(from.rules, *to.mutable_rules());
  for (const auto& each : from.seats) ToProto(each, *to.add_seats());
  to.set_teams(from.teams);
  to.set_first(from.first);
  if (from.seed) to.set_seed(*from.seed);
  to.mutable_deck()->Add(from.deck.begin(), from.deck.end());
  for (const auto& each : from.moves) ToProto(each, *to.add_moves());
}

template <>
struct ProtoOf<msg::Step> {
  using Type = ::sequence::v1::Step;
};
inline void FromProto(const ::sequence::v1::Step& from, msg::Step& to) {
  if (from.has_move()) FromProto(from.move(), to.move.emplace());
  to.hand.assign(from.hand().begin(), from.hand().end());
  if (from.has_player()) to.player = from.player();
  to.reshuffled = from.reshuffled();
}
inline void ToProto(const msg::Step& from, ::sequence::v1::Step& to) {
  if (from.move) ToProto(*from.move, *to.mutable_move());
  to.mutable_hand()->Add(from.hand.begin(), from.hand.end());
  if (from.player) to.set_player(*from.player);
  to.set_reshuffled(from.reshuffled);
}

template <>
struct ProtoOf<msg::ListMovesResponse> {
  using Type = ::sequence::v1::ListMovesResponse;
};
inline void FromProto(const ::sequence::v1::ListMovesResponse& from, msg::ListMovesResponse& to) {
  for (const auto& each : from.moves()) FromProto(each, to.moves.emplace_back());
  to.dead_cards.assign(from.dead_cards().begin(), from.dead_cards().end());
  for (const auto& each : from.warnings()) FromProto(each, to.warnings.emplace_back());
}
inline void ToProto(const msg::ListMovesResponse& from, ::sequence::v1::ListMovesResponse& to) {
  for (const auto& each : from.moves) ToProto(each, *to.add_moves());
  to.mutable_dead_cards()->Add(from.dead_cards.begin(), from.dead_cards.end());
  for (const auto& each : from.warnings) ToProto(each, *to.add_warnings());
}

template <>
struct ProtoOf<msg::ApplyMoveRequest> {
  using Type = ::sequence::v1::ApplyMoveRequest;
};
inline void FromProto(const ::sequence::v1::ApplyMoveRequest& from, msg::ApplyMoveRequest& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
  if (from.has_move()) FromProto(from.move(), to.move.emplace());
}
inline void ToProto(const msg::ApplyMoveRequest& from, ::sequence::v1::ApplyMoveRequest& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
  if (from.move) ToProto(*from.move, *to.mutable_move());
}

template <>
struct ProtoOf<msg::ApplyMoveResponse> {
  using Type = ::sequence::v1::ApplyMoveResponse;
};
inline void FromProto(const ::sequence::v1::ApplyMoveResponse& from, msg::ApplyMoveResponse& to) {
  to.legal = from.legal();
  if (from.has_violation()) FromProto(from.violation(), to.violation.emplace());
  if (from.has_move()) FromProto(from.move(), to.move);
  if (from.has_position()) FromProto(from.position(), to.position);
  to.hand.assign(from.hand().begin(), from.hand().end());
  if (from.has_outcome()) FromProto(from.outcome(), to.outcome);
  for (const auto& each : from.warnings()) FromProto(each, to.warnings.emplace_back());
}
inline void ToProto(const msg::ApplyMoveResponse& from, ::sequence::v1::ApplyMoveResponse& to) {
  to.set_legal(from.legal);
  if (from.violation) ToProto(*from.violation, *to.mutable_violation());
  ToProto(from.move, *to.mutable_move());
  ToProto(from.position, *to.mutable_position());
  to.mutable_hand()->Add(from.hand.begin(), from.hand.end());
  ToProto(from.outcome, *to.mutable_outcome());
  for (const auto& each : from.warnings) ToProto(each, *to.add_warnings());
}

template <>
struct ProtoOf<msg::PlayedMove> {
  using Type = ::sequence::v1::PlayedMove;
};
inline void FromProto(const ::sequence::v1::PlayedMove& from, msg::PlayedMove& to) {
  to.seat = from.seat();
  if (from.has_move()) FromProto(from.move(), to.move);
  if (from.has_explanation()) FromProto(from.explanation(), to.explanation.emplace());
}
inline void ToProto(const msg::PlayedMove& from, ::sequence::v1::PlayedMove& to) {
  to.set_seat(from.seat);
  ToProto(from.move, *to.mutable_move());
  if (from.explanation) ToProto(*from.explanation, *to.mutable_explanation());
}

template <>
struct ProtoOf<msg::ChooseMoveResponse> {
  using Type = ::sequence::v1::ChooseMoveResponse;
};
inline void FromProto(const ::sequence::v1::ChooseMoveResponse& from, msg::ChooseMoveResponse& to) {
  if (from.has_move()) FromProto(from.move(), to.move);
  to.score = from.score();
  to.win_probability = from.win_probability();
  FromProto(from.reason(), to.reason);
  for (const auto& each : from.alternatives()) FromProto(each, to.alternatives.emplace_back());
  if (from.has_stats()) FromProto(from.stats(), to.stats);
  for (const auto& each : from.warnings()) FromProto(each, to.warnings.emplace_back());
  if (from.has_explanation()) FromProto(from.explanation(), to.explanation);
}
inline void ToProto(const msg::ChooseMoveResponse& from, ::sequence::v1::ChooseMoveResponse& to) {
  ToProto(from.move, *to.mutable_move());
  to.set_score(from.score);
  to.set_win_probability(from.win_probability);
  if (from.reason) to.set_reason(ToProto(*from.reason));
  for (const auto& each : from.alternatives) ToProto(each, *to.add_alternatives());
  ToProto(from.stats, *to.mutable_stats());
  for (const auto& each : from.warnings) ToProto(each, *to.add_warnings());
  ToProto(from.explanation, *to.mutable_explanation());
}

template <>
struct ProtoOf<msg::ReviewMoveResponse> {
  using Type = ::sequence::v1::ReviewMoveResponse;
};
inline void FromProto(const ::sequence::v1::ReviewMoveResponse& from, msg::ReviewMoveResponse& to) {
  if (from.has_played()) FromProto(from.played(), to.played);
  if (from.has_best()) FromProto(from.best(), to.best);
  to.loss = from.loss();
  FromProto(from.grade(), to.grade);
  if (from.has_stats()) FromProto(from.stats(), to.stats);
  for (const auto& each : from.warnings()) FromProto(each, to.warnings.emplace_back());
  if (from.has_then()) FromProto(from.then(), to.then.emplace());
}
inline void ToProto(const msg::ReviewMoveResponse& from, ::sequence::v1::ReviewMoveResponse& to) {
  ToProto(from.played, *to.mutable_played());
  ToProto(from.best, *to.mutable_best());
  to.set_loss(from.loss);
  if (from.grade) to.set_grade(ToProto(*from.grade));
  ToProto(from.stats, *to.mutable_stats());
  for (const auto& each : from.warnings) ToProto(each, *to.add_warnings());
  if (from.then) ToProto(*from.then, *to.mutable_then());
}

template <>
struct ProtoOf<msg::PlayRequest> {
  using Type = ::sequence::v1::PlayRequest;
};
inline void FromProto(const ::sequence::v1::PlayRequest& from, msg::PlayRequest& to) {
  if (from.has_game()) FromProto(from.game(), to.game.emplace());
  if (from.has_move()) FromProto(from.move(), to.move.emplace());
  if (from.has_seat()) to.seat = from.seat();
  to.max_moves = from.max_moves();
}
inline void ToProto(const msg::PlayRequest& from, ::sequence::v1::PlayRequest& to) {
  if (from.game) ToProto(*from.game, *to.mutable_game());
  if (from.move) ToProto(*from.move, *to.mutable_move());
  if (from.seat) to.set_seat(*from.seat);
  to.set_max_moves(from.max_moves);
}

template <>
struct ProtoOf<msg::ViewRequest> {
  using Type = ::sequence::v1::ViewRequest;
};
inline void FromProto(const ::sequence::v1::ViewRequest& from, msg::ViewRequest& to) {
  if (from.has_game()) FromProto(from.game(), to.game.emplace());
  if (from.has_seat()) to.seat = from.seat();
  if (from.has_after_moves()) to.after_moves = from.after_moves();
}
inline void ToProto(const msg::ViewRequest& from, ::sequence::v1::ViewRequest& to) {
  if (from.game) ToProto(*from.game, *to.mutable_game());
  if (from.seat) to.set_seat(*from.seat);
  if (from.after_moves) to.set_after_moves(*from.after_moves);
}

template <>
struct ProtoOf<msg::ReviewGameRequest> {
  using Type = ::sequence::v1::ReviewGameRequest;
};
inline void FromProto(const ::sequence::v1::ReviewGameRequest& from, msg::ReviewGameRequest& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
  for (const auto& each : from.steps()) FromProto(each, to.steps.emplace_back());
  FromProto(from.level(), to.level);
  to.time_limit_ms = from.time_limit_ms();
  if (from.has_game()) FromProto(from.game(), to.game.emplace());
}
inline void ToProto(const msg::ReviewGameRequest& from, ::sequence::v1::ReviewGameRequest& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
  for (const auto& each : from.steps) ToProto(each, *to.add_steps());
  if (from.level) to.set_level(ToProto(*from.level));
  to.set_time_limit_ms(from.time_limit_ms);
  if (from.game) ToProto(*from.game, *to.mutable_game());
}

template <>
struct ProtoOf<msg::PlayResponse> {
  using Type = ::sequence::v1::PlayResponse;
};
inline void FromProto(const ::sequence::v1::PlayResponse& from, msg::PlayResponse& to) {
  if (from.has_game()) FromProto(from.game(), to.game);
  for (const auto& each : from.turns()) FromProto(each, to.turns.emplace_back());
  if (from.has_seat_to_move()) to.seat_to_move = from.seat_to_move();
  if (from.has_outcome()) FromProto(from.outcome(), to.outcome);
  if (from.has_stats()) FromProto(from.stats(), to.stats);
  for (const auto& each : from.warnings()) FromProto(each, to.warnings.emplace_back());
}
inline void ToProto(const msg::PlayResponse& from, ::sequence::v1::PlayResponse& to) {
  ToProto(from.game, *to.mutable_game());
  for (const auto& each : from.turns) ToProto(each, *to.add_turns());
  if (from.seat_to_move) to.set_seat_to_move(*from.seat_to_move);
  ToProto(from.outcome, *to.mutable_outcome());
  ToProto(from.stats, *to.mutable_stats());
  for (const auto& each : from.warnings) ToProto(each, *to.add_warnings());
}

template <>
struct ProtoOf<msg::ViewResponse> {
  using Type = ::sequence::v1::ViewResponse;
};
inline void FromProto(const ::sequence::v1::ViewResponse& from, msg::ViewResponse& to) {
  if (from.has_rules()) FromProto(from.rules(), to.rules);
  if (from.has_position()) FromProto(from.position(), to.position);
  for (const auto& each : from.moves()) FromProto(each, to.moves.emplace_back());
  if (from.has_seat_to_move()) to.seat_to_move = from.seat_to_move();
  to.hand_sizes.assign(from.hand_sizes().begin(), from.hand_sizes().end());
  to.deck_size = from.deck_size();
  if (from.has_outcome()) FromProto(from.outcome(), to.outcome);
  to.dead_cards.assign(from.dead_cards().begin(), from.dead_cards().end());
  for (const auto& each : from.seats()) FromProto(each, to.seats.emplace_back());
  for (const auto& each : from.history()) FromProto(each, to.history.emplace_back());
  to.turns_taken = from.turns_taken();
}
inline void ToProto(const msg::ViewResponse& from, ::sequence::v1::ViewResponse& to) {
  ToProto(from.rules, *to.mutable_rules());
  ToProto(from.position, *to.mutable_position());
  for (const auto& each : from.moves) ToProto(each, *to.add_moves());
  if (from.seat_to_move) to.set_seat_to_move(*from.seat_to_move);
  to.mutable_hand_sizes()->Add(from.hand_sizes.begin(), from.hand_sizes.end());
  to.set_deck_size(from.deck_size);
  ToProto(from.outcome, *to.mutable_outcome());
  to.mutable_dead_cards()->Add(from.dead_cards.begin(), from.dead_cards.end());
  for (const auto& each : from.seats) ToProto(each, *to.add_seats());
  for (const auto& each : from.history) ToProto(each, *to.add_history());
  to.set_turns_taken(from.turns_taken);
}

template <>
struct ProtoOf<msg::StepReview> {
  using Type = ::sequence::v1::StepReview;
};
inline void FromProto(const ::sequence::v1::StepReview& from, msg::StepReview& to) {
  to.step = from.step();
  to.team = from.team();
  if (from.has_review()) FromProto(from.review(), to.review);
  if (from.has_luck()) to.luck = from.luck();
  to.seat = from.seat();
}
inline void ToProto(const msg::StepReview& from, ::sequence::v1::StepReview& to) {
  to.set_step(from.step);
  to.set_team(from.team);
  ToProto(from.review, *to.mutable_review());
  if (from.luck) to.set_luck(*from.luck);
  to.set_seat(from.seat);
}

template <>
struct ProtoOf<msg::ReviewGameResponse> {
  using Type = ::sequence::v1::ReviewGameResponse;
};
inline void FromProto(const ::sequence::v1::ReviewGameResponse& from, msg::ReviewGameResponse& to) {
  for (const auto& each : from.moves()) FromProto(each, to.moves.emplace_back());
  for (const auto& each : from.teams()) FromProto(each, to.teams.emplace_back());
  if (from.has_outcome()) FromProto(from.outcome(), to.outcome);
  if (from.has_stats()) FromProto(from.stats(), to.stats);
  for (const auto& each : from.warnings()) FromProto(each, to.warnings.emplace_back());
  FromProto(from.decided_by(), to.decided_by);
}
inline void ToProto(const msg::ReviewGameResponse& from, ::sequence::v1::ReviewGameResponse& to) {
  for (const auto& each : from.moves) ToProto(each, *to.add_moves());
  for (const auto& each : from.teams) ToProto(each, *to.add_teams());
  ToProto(from.outcome, *to.mutable_outcome());
  ToProto(from.stats, *to.mutable_stats());
  for (const auto& each : from.warnings) ToProto(each, *to.add_warnings());
  if (from.decided_by) to.set_decided_by(ToProto(*from.decided_by));
}

}  // namespace sequence::service
