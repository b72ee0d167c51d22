#include "engine/api/reading/violation.h"

#include <fmt/ranges.h>

#include <utility>

#include "engine/api/text.h"
#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

using Verdict = std::optional<msg::Violation>;

template <typename... Args>
msg::Violation Broken(ViolationKind kind, fmt::format_string<Args...> format, Args&&... args) {
  return {kind, fmt::format(format, std::forward<Args>(args)...)};
}

class Judge {
 public:
  Judge(const Reading& reading, const Attempt& attempt)
      : reading_(reading),
        rules_(reading.rules),
        board_(reading.board()),
        position_(reading.view.position),
        attempt_(attempt),
        move_(attempt.move),
        card_(attempt.spelling) {}

  Verdict Decide() const {
    if (const std::optional<Team> winner = Winner(rules_, position_)) {
      return Broken(ViolationKind::kGameOver, "the game is over: {} has won", reading_.NameTeam(*winner));
    }
    if (move_.kind != MoveKind::kPass && attempt_.hand_index < 0) {
      return Broken(ViolationKind::kCardNotHeld, "{} is not in the hand of the player to move", Quote(card_));
    }
    if (Verdict verdict = OfKind()) return verdict;
    return OfSequences();
  }

 private:
  int Number() const { return board_.NumberOf(move_.cell); }

  Verdict OfKind() const {
    if (move_.kind == MoveKind::kPass) return OfPass();
    if (move_.kind == MoveKind::kExchange) return OfExchange();
    const bool removes = move_.card == kRemovingJack;
    if (removes != (move_.kind == MoveKind::kRemove)) {
      return Broken(
          ViolationKind::kWrongKind, "{} can only {} a chip{}", Quote(card_), removes ? "remove" : "place",
          IsJack(move_.card) && !reading_.labels.custom() ? "; rules.removingJacks says which jacks remove"
                                                          : "");
    }
    if (board_.corners().Has(move_.cell)) {
      return Broken(ViolationKind::kCorner, "cell {} is a corner, which never has a chip", Number());
    }
    return removes ? OfRemoval() : OfPlacement();
  }

  Verdict OfPlacement() const {
    const Card shown = rules_.layout.CardAt(move_.cell);
    if (move_.card != kWildJack && move_.card != shown) {
      const CellSet& own = rules_.layout.CellsOf(move_.card);
      return Broken(ViolationKind::kWrongCell, "cell {} shows {}, and {} is on {}", Number(),
                    reading_.labels.Mention(shown), Quote(card_),
                    own.empty() ? "no cell" : NameCells(board_, own));
    }
    if (position_.Taken().Has(move_.cell)) {
      return Broken(ViolationKind::kCellTaken, "cell {} already has a chip of {}", Number(),
                    reading_.NameTeam(position_.OwnerOf(move_.cell)));
    }
    return std::nullopt;
  }

  Verdict OfRemoval() const {
    const Team owner = position_.OwnerOf(move_.cell);
    if (owner == kNoTeam) return Broken(ViolationKind::kNoChip, "cell {} has no chip to remove", Number());
    if (owner == position_.to_move) {
      return Broken(ViolationKind::kOwnChip, "the chip on cell {} is the mover's own; only a rival's can go",
                    Number());
    }
    if (position_.locked.Has(move_.cell) && !rules_.breakable_sequences) {
      return Broken(ViolationKind::kLockedChip, "the chip on cell {} is locked in a sequence of {}", Number(),
                    reading_.NameTeam(owner));
    }
    return std::nullopt;
  }

  Verdict OfExchange() const {
    if (IsJack(move_.card)) {
      return Broken(ViolationKind::kCardNotDead, "{} is {}, which is never dead; to play it, name a cell",
                    Quote(card_), reading_.labels.Jack());
    }
    if (!IsDead(rules_, position_, move_.card)) {
      return Broken(ViolationKind::kCardNotDead, "{} is not dead, as it can be played on {}", Quote(card_),
                    NameCells(board_, TargetsOf(rules_, position_, move_.card)));
    }
    if (MayExchange(rules_, position_)) return std::nullopt;
    return Broken(ViolationKind::kNoExchange, "{}",
                  rules_.dead_cards == DeadCards::kKept
                      ? "these rules keep dead cards in the hand"
                      : "a dead card has already been exchanged in this turn");
  }

  Verdict OfPass() const {
    for (int index = 0; index < std::ssize(reading_.hand.faces); ++index) {
      const CellSet targets = TargetsOf(rules_, position_, reading_.CardAt(index));
      if (targets.empty()) continue;
      return Broken(ViolationKind::kMustPlay,
                    "only a player with no move may pass, and {} can be played on cell {}",
                    Quote(reading_.SpellingAt(index)), board_.NumberOf(targets.First()));
    }
    return std::nullopt;
  }

  Verdict OfSequences() const {
    const bool places = move_.kind == MoveKind::kPlace;
    const bool right =
        places ? IsWayToLock(rules_, position_, move_.cell, move_.sequences) : move_.sequences.empty();
    if (right && !attempt_.bad_sequence) return std::nullopt;
    const LineSet made = places ? SequencesMadeAt(rules_, position_, move_.cell) : LineSet();
    if (made.empty()) {
      return Broken(ViolationKind::kWrongSequence, "the move makes no sequence; leave move.sequences out");
    }
    std::string example;
    for (const Line line : made) {
      example += fmt::format("{}[{}]", example.empty() ? "" : " and ",
                             fmt::join(ListCells(board_, board_.CellSetOf(line)), ", "));
    }
    return Broken(ViolationKind::kWrongSequence,
                  "those are not the sequences that the move makes; name all of them, such as {}, or leave "
                  "move.sequences out",
                  example);
  }

  const Reading& reading_;
  const Rules& rules_;
  const Board& board_;
  const Position& position_;
  const Attempt& attempt_;
  const Move& move_;
  const std::string_view card_;
};

}  // namespace

std::optional<msg::Violation> FindViolation(const Reading& reading, const Attempt& attempt) {
  return Judge(reading, attempt).Decide();
}

std::optional<Error> RefuseIfIllegal(const Reading& reading, const Attempt& attempt, const Field& field) {
  const std::optional<msg::Violation> violation = FindViolation(reading, attempt);
  if (!violation) return std::nullopt;
  return BadRequest(kIllegalMove, field.Path(), "illegal, as " + violation->message);
}

}  // namespace sequence::api
