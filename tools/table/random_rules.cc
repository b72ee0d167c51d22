#include "tools/table/random_rules.h"

#include <initializer_list>

namespace sequence {

Rules PrintedRules(int teams) { return Rules({}, teams); }

Layout ShuffledLayout(Random& random) {
  std::array<Card, 2 * kBoardCards> shuffled{};
  for (int i = 0; i < 2 * kBoardCards; ++i) shuffled[i] = i / 2;
  random.Shuffle<Card>(shuffled);
  std::array<Card, kCells> cards{};
  int dealt = 0;
  for (const Cell cell : kCardCells) cards[cell] = shuffled[dealt++];
  return Layout(cards);
}

Rules RandomHouseRules(Random& random) {
  const auto one_of = [&]<typename Rule>(std::initializer_list<Rule> values) {
    return values.begin()[random.Below(static_cast<int>(values.size()))];
  };
  Rules rules;
  rules.sequences_to_win = 1 + random.Below(kMaxSequencesToWin);
  rules.dead_cards =
      one_of({DeadCards::kOnePerTurn, DeadCards::kUnlimited, DeadCards::kEndsTurn, DeadCards::kKept});
  rules.sharing =
      one_of({Sharing::kOneCell, Sharing::kCornerOnly, Sharing::kCrossing, Sharing::kNone, Sharing::kAny});
  rules.breakable_sequences = random.Chance(50);
  rules.corners = one_of({Corners::kFree, Corners::kBlocked});
  return rules;
}

}  // namespace sequence
