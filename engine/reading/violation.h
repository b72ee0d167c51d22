// Says why a move is illegal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/reading/read_move.h"
#include "engine/reading/reader.h"
#include "engine/reading/sent.h"

namespace sequence::reading {

// Numbered as ViolationKind in rules.proto, which describes each. A move gets the first that applies.
enum class ViolationKind : uint8_t {
  kGameOver = 1,
  kCardNotHeld,
  kWrongKind,
  kCorner,
  kWrongCell,
  kCellTaken,
  kNoChip,
  kOwnChip,
  kLockedChip,
  kCardNotDead,
  kNoExchange,
  kMustPlay,
  kWrongSequence,
};

struct Violation {
  ViolationKind kind;
  std::string message;
};

// Nothing if the move is legal. What was sent is only quoted; its reading must be free of errors.
std::optional<Violation> FindViolation(const Reading& reading, const Attempt& attempt,
                                       const SentPosition& sent_position, const SentMove& sent_move);

}  // namespace sequence::reading
