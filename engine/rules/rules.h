// What a table agrees on before the game. The defaults are the printed game for two teams.
#pragma once

#include <cstdint>

#include "engine/rules/layout.h"

namespace sequence {

enum class DeadCards : uint8_t {
  kOnePerTurn,
  kUnlimited,
  kEndsTurn,  // the exchange is the turn
  kKept,      // no exchange
};

// What two sequences of a team may have in common.
enum class Sharing : uint8_t { kOneCell, kCornerOnly };

inline constexpr int kMaxSequencesToWin = 4;

constexpr int PrintedSequencesToWin(int teams) { return teams == 2 ? 2 : 1; }

struct Rules {
  Layout layout = Layout::Classic();
  int sequences_to_win = 2;
  DeadCards dead_cards = DeadCards::kOnePerTurn;
  Sharing sharing = Sharing::kOneCell;
  // A removing jack may take a locked chip, which ends the sequences through it.
  bool breakable_sequences = false;
};

}  // namespace sequence
