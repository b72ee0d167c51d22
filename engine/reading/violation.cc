#include "engine/reading/violation.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/reading/text.h"
#include "engine/rules/sequences.h"

namespace sequence::reading {
namespace {

using Verdict = std::optional<Violation>;

template <typename... Args>
Violation Broken(ViolationKind kind, const absl::FormatSpec<Args...>& format, const Args&... args) {
  return {kind, absl::StrFormat(format, args...)};
}

class Judge {
 public:
  Judge(const Reading& reading, const Attempt& attempt, const SentPosition& sent_position,
        const SentMove& sent_move)
      : reading_(reading),
        rules_(reading.rules),
        position_(reading.view.position),
        attempt_(attempt),
        move_(attempt.move),
        sent_(sent_position),
        card_(sent_move.card) {}

  Verdict Decide() const {
    if (const std::optional<Team> winner = Winner(rules_, position_)) {
      return Broken(ViolationKind::kGameOver, "the game is over: %s has won", NameTeam(sent_, *winner));
    }
    if (move_.kind != MoveKind::kPass && attempt_.hand_index < 0) {
      return Broken(ViolationKind::kCardNotHeld, "%s is not in the hand of the player to move", Quote(card_));
    }
    if (Verdict verdict = OfKind()) return verdict;
    return OfSequences();
  }

 private:
  Verdict OfKind() const {
    if (move_.kind == MoveKind::kPass) return OfPass();
    if (move_.kind == MoveKind::kExchange) return OfExchange();
    const bool removes = move_.card == kRemovingJack;
    if (removes != (move_.kind == MoveKind::kRemove)) {
      return Broken(ViolationKind::kWrongKind, "%s can only %s a chip%s", Quote(card_),
                    removes ? "remove" : "place",
                    IsJack(move_.card) ? "; rules.removingJacks says which jacks remove" : "");
    }
    if (kCorners.Has(move_.cell)) {
      return Broken(ViolationKind::kCorner, "cell %d is a free corner, which never has a chip", move_.cell);
    }
    return removes ? OfRemoval() : OfPlacement();
  }

  Verdict OfPlacement() const {
    const Card shown = rules_.layout.CardAt(move_.cell);
    if (move_.card != kWildJack && move_.card != shown) {
      const CellSet& own = rules_.layout.CellsOf(move_.card);
      return Broken(ViolationKind::kWrongCell, "cell %d shows %s, and %s is on %s", move_.cell, NameOf(shown),
                    Quote(card_), own.empty() ? "no cell" : NameCells(own));
    }
    if (position_.Taken().Has(move_.cell)) {
      return Broken(ViolationKind::kCellTaken, "cell %d already has a chip of %s", move_.cell,
                    NameTeam(sent_, position_.OwnerOf(move_.cell)));
    }
    return std::nullopt;
  }

  Verdict OfRemoval() const {
    const Team owner = position_.OwnerOf(move_.cell);
    if (owner == kNoTeam) return Broken(ViolationKind::kNoChip, "cell %d has no chip to remove", move_.cell);
    if (owner == position_.to_move) {
      return Broken(ViolationKind::kOwnChip, "the chip on cell %d is the mover's own; only a rival's can go",
                    move_.cell);
    }
    if (position_.locked.Has(move_.cell) && !rules_.breakable_sequences) {
      return Broken(ViolationKind::kLockedChip, "the chip on cell %d is locked in a sequence of %s",
                    move_.cell, NameTeam(sent_, owner));
    }
    return std::nullopt;
  }

  Verdict OfExchange() const {
    if (IsJack(move_.card)) {
      return Broken(ViolationKind::kCardNotDead, "%s is a jack, which is never dead; to play it, name a cell",
                    Quote(card_));
    }
    if (!IsDead(rules_, position_, move_.card)) {
      return Broken(ViolationKind::kCardNotDead, "%s is not dead, as it can be played on %s", Quote(card_),
                    NameCells(TargetsOf(rules_, position_, move_.card)));
    }
    if (MayExchange(rules_, position_)) return std::nullopt;
    return Broken(ViolationKind::kNoExchange, "%s",
                  rules_.dead_cards == DeadCards::kKept
                      ? "these rules keep dead cards in the hand"
                      : "a dead card has already been exchanged in this turn");
  }

  Verdict OfPass() const {
    for (int index = 0; index < static_cast<int>(reading_.hand.size()); ++index) {
      const CellSet targets = TargetsOf(rules_, position_, reading_.CardAt(index));
      if (targets.empty()) continue;
      return Broken(ViolationKind::kMustPlay,
                    "only a player with no move may pass, and %s can be played on cell %d",
                    Quote(sent_.hand[index]), targets.First());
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
      absl::StrAppend(&example, example.empty() ? "[" : " and [", absl::StrJoin(CellSetOf(line), ", "), "]");
    }
    return Broken(ViolationKind::kWrongSequence,
                  "those are not the sequences that the move makes; name all of them, such as %s, or leave "
                  "move.sequences out",
                  example);
  }

  const Reading& reading_;
  const Rules& rules_;
  const Position& position_;
  const Attempt& attempt_;
  const Move& move_;
  const SentPosition& sent_;
  const std::string_view card_;
};

}  // namespace

std::optional<Violation> FindViolation(const Reading& reading, const Attempt& attempt,
                                       const SentPosition& sent_position, const SentMove& sent_move) {
  return Judge(reading, attempt, sent_position, sent_move).Decide();
}

}  // namespace sequence::reading
