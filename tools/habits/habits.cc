#include "tools/habits/habits.h"

#include <array>
#include <cstdint>
#include <iterator>
#include <limits>

#include "engine/rules/sequences.h"

namespace sequence {
namespace {

// Of one more chip on a line, by the chips that it has.
constexpr std::array<int, kMaxLineLength + 1> kPoints = {1, 2, 6, 20, 100, 0};

// How full each line is, for each team that could still finish it.
class LineCounts {
 public:
  LineCounts(const Rules& rules, const Position& position) : board_(rules.board()) {
    for (Team team = 0; team < position.teams; ++team) {
      closed_[team] = LinesBarredTo(rules, position, team) |
                      board_.LinesTouching(position.Taken() - position.chips[team]);
      chips_[team].fill(kMaxLineLength - board_.line_length());
      for (const Cell cell : position.chips[team] | FreeCells(rules)) {
        for (const Line line : board_.LinesThrough(cell)) ++chips_[team][line];
      }
    }
  }

  // What a chip of `team` on `cell` is worth to it, be the chip there or not.
  int Points(Team team, Cell cell, bool is_there) const {
    int points = 0;
    for (const Line line : board_.LineSetThrough(cell) - closed_[team])
      points += kPoints[chips_[team][line] - (is_there ? 1 : 0)];
    return points;
  }

  bool IsOnEdge(Cell cell) const {
    return RowOf(cell) % (board_.rows() - 1) == 0 || ColumnOf(cell) % (board_.columns() - 1) == 0;
  }

 private:
  const Board& board_;
  std::array<LineSet, kMaxTeams> closed_;
  std::array<std::array<uint8_t, kMaxLines>, kMaxTeams> chips_{};
};

int PointsFor(const Habits& habits, const Position& position, const LineCounts& lines, Card card, Cell cell) {
  if (card == kRemovingJack)
    return lines.Points(position.OwnerOf(cell), cell, true) * habits.blocking / 100 - habits.remover_price;
  int hundredths = 0;
  for (Team team = 0; team < position.teams; ++team)
    hundredths +=
        lines.Points(team, cell, false) * (team == position.to_move ? habits.building : habits.blocking);
  return hundredths / 100 + (lines.IsOnEdge(cell) ? habits.edge_bonus : 0) -
         (card == kWildJack ? habits.wild_price : 0);
}

}  // namespace

Habits RandomHabits(Random& random) {
  Habits habits;
  const auto eager = [&] { return random.Chance(50) ? -Habits::kNever : 10 - random.Below(20); };
  do {
    switch (random.Below(12)) {
      case 0:
        habits.wild_price = Habits::kNever;
        break;
      case 1:
        habits.wild_price = habits.remover_price = Habits::kNever;
        break;
      case 2:
        habits.remover_price = Habits::kNever;
        break;
      case 3:
        habits.wild_price = eager();
        break;
      case 4:
        habits.wild_price = habits.remover_price = eager();
        break;
      case 5:
        habits.remover_price = eager();
        break;
      case 6:
        habits.careless = 10 + random.Below(91);
        break;
      case 7:
        habits.noise = 10 + random.Below(100);
        break;
      case 8:
        habits.blocking = random.Below(30);
        break;
      case 9:
        habits.building = random.Below(30);
        break;
      case 10:
        habits.edge_bonus = 10 + random.Below(50);
        break;
      default:
        (random.Chance(50) ? habits.completes_sequences : habits.exchanges) = false;
    }
  } while (random.Chance(40));
  return habits;
}

Move MoveByHabit(const Habits& habits, const Rules& rules, const View& view, Random& random) {
  const Position& position = view.position;
  const LineCounts lines(rules, position);
  const bool careless = random.Chance(habits.careless);
  Move best;
  int most = std::numeric_limits<int>::min();
  for (const Card card : view.hand.distinct()) {
    // Once a turn, so that the turn comes to an end.
    if (habits.exchanges && !position.exchanged && IsDead(rules, position, card) &&
        MayExchange(rules, position))
      return {MoveKind::kExchange, card};
    const int whim = careless ? random.Below(1000) * 1000 : 0;
    for (const Cell cell : TargetsOf(rules, position, card)) {
      int points = careless ? whim + random.Below(1000)
                            : PointsFor(habits, position, lines, card, cell) + random.Below(habits.noise + 1);
      if (points <= most) continue;
      const Move move = PlayAt(rules, position, card, cell);
      if (!habits.completes_sequences && !move.sequences.empty()) points -= 3 * Habits::kNever;
      if (points <= most) continue;
      most = points;
      best = move;
    }
  }
  return best;
}

}  // namespace sequence
