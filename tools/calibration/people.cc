#include "tools/calibration/people.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "engine/player/choice.h"
#include "tools/arena/baselines.h"
#include "tools/habits/habits.h"

namespace sequence::calibration {
namespace {

Person With(std::string name, const Habits& habits) {
  return {std::move(name), [habits](const Rules& rules, const View& view, Random& random) {
            return MoveByHabit(habits, rules, view, random);
          }};
}

Move BeginnersMove(const Rules& rules, const View& view, Random& random) {
  return ChooseMove(rules, view, {.level = Level::kBeginner, .seed = static_cast<int64_t>(random.Next())})
      .best.move;
}

Move FirstMove(const Rules& rules, const View& view, Random& /*random*/) {
  return LegalMoves(rules, view.position, view.hand).front();
}

// Next to as many of its own chips as it can, in a line or not.
Move ClumpingMove(const Rules& rules, const View& view, Random& /*random*/) {
  const auto neighbours = [&](const Move& move) {
    return std::ranges::count_if(view.position.chips[view.position.to_move], [&](Cell chip) {
      return move.cell != kNoCell && std::abs(RowOf(chip) - RowOf(move.cell)) <= 1 &&
             std::abs(ColumnOf(chip) - ColumnOf(move.cell)) <= 1;
    });
  };
  return std::ranges::max(LegalMoves(rules, view.position, view.hand), {}, neighbours);
}

}  // namespace

const std::vector<Person>& People() {
  constexpr int kNever = Habits::kNever;
  static const auto* const kPeople = new std::vector<Person>{
      With("hoards jacks", {.wild_price = kNever, .remover_price = kNever}),
      With("spends jacks at once", {.wild_price = -kNever, .remover_price = -kNever}),
      With("is careless", {.noise = 20, .careless = 25}),
      With("never blocks", {.blocking = 0}),
      With("only blocks", {.building = 0}),
      With("keeps to the edges", {.edge_bonus = 40}),
      With("completes no sequence", {.completes_sequences = false}),
      With("keeps dead cards", {.exchanges = false}),
      {"is greedy*", arena::GreedyMove},
      {"is BEGINNER*", BeginnersMove},
      {"plays its lowest card*", FirstMove},
      {"plays in clumps*", ClumpingMove},
  };
  return *kPeople;
}

}  // namespace sequence::calibration
