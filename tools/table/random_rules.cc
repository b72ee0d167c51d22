#include "tools/table/random_rules.h"

#include <algorithm>
#include <initializer_list>
#include <span>

#include "engine/rules/sequences.h"

namespace sequence {

Rules PrintedRules(int teams) { return Rules({}, teams); }

Layout ShuffledLayout(Random& random, const Board& board) {
  const int cells = board.card_cells().size();
  std::array<Card, kCells> shuffled{};
  for (int i = 0; i < cells; ++i) shuffled[i] = cells == kBoardCards ? i : i / 2 % kBoardCards;
  random.Shuffle(std::span(shuffled.data(), cells));
  std::array<Card, kCells> cards{};
  int dealt = 0;
  for (const Cell cell : board.card_cells()) cards[cell] = shuffled[dealt++];
  if (cells == kBoardCards || cells >= 2 * kBoardCards) return {board, cards};
  const int jacks = std::clamp(cells / 18, 1, kMaxJacks);
  return {board, cards, Jacks{jacks, jacks}};
}

Rules RulesOn(Shape shape, const HouseRules& house_rules, int teams) {
  Rules rules(house_rules, teams);
  shape.has_corners = rules.corners != Corners::kOrdinary;
  Random random(0);
  rules.layout = shape == Shape{.line_length = shape.line_length}
                     ? rules.layout.WithLineLength(shape.line_length)
                     : ShuffledLayout(random, Board::Of(shape));
  return rules;
}

Rules ChildrensRules(int teams) { return RulesOn({6, 7, 4}, {.sequences_to_win = 1, .hand_size = 3}, teams); }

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

Rules OnRandomBoard(HouseRules house_rules, int players, Random& random) {
  const Shape shape = {kMinSide + random.Below(Board::kSides), kMinSide + random.Below(Board::kSides),
                       kMinLineLength + random.Below(2)};
  if (random.Chance(25)) house_rules.corners = Corners::kOrdinary;
  if (random.Chance(50)) house_rules.hand_size = 3 + random.Below(3);
  Rules rules = RulesOn(shape, house_rules);
  rules.layout = ShuffledLayout(random, rules.board());
  rules.hand_size = std::min(HandSizeFor(rules, players), rules.layout.deck().size() / players);
  while (!HasRoomToWin(rules)) --rules.sequences_to_win;
  return rules;
}

}  // namespace sequence
