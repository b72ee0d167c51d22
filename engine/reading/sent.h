// A request as the caller sent it, whether through the service or the library. Nothing here has been
// checked, and everything points into the caller's own data. game.proto describes the fields.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/reading/card_spelling.h"
#include "engine/rules/moves.h"
#include "engine/rules/rules.h"

namespace sequence::reading {

struct SentRules {
  std::vector<std::string_view> layout;
  RemovingJacks removing_jacks = RemovingJacks::kOneEyed;
  int sequences_to_win = 0;  // 0 for the default
  DeadCards dead_cards = DeadCards::kOnePerTurn;
  Sharing sharing = Sharing::kOneCell;
  bool breakable_sequences = false;
};

struct SentTeam {
  std::string_view name;
  std::span<const int> chips;
  std::vector<std::span<const int>> sequences;
  std::span<const int> locked;
};

struct SentPosition {
  std::vector<SentTeam> teams;
  std::optional<int> to_move;
  int players = 0;  // 0 for one a team
  std::vector<std::string_view> hand;
  std::vector<std::string_view> discards;
  bool reshuffled = false;
  bool exchanged = false;
};

struct SentMove {
  std::optional<MoveKind> kind;
  std::string_view card;
  std::optional<int> cell;
  std::optional<int> row;
  std::optional<int> column;
  std::vector<std::span<const int>> sequences;
};

}  // namespace sequence::reading
