#include "engine/eval/learned_evaluator.h"

#include <algorithm>
#include <array>
#include <boost/container/static_vector.hpp>
#include <cassert>
#include <utility>

#include "engine/rules/moves.h"

namespace sequence {
namespace {

network::Group GroupOf(int state) {
  static constexpr std::array<network::Group, kCellKinds> kByKind = [] {
    std::array<network::Group, kCellKinds> groups{};
    groups.fill(network::kRivalChips);
    groups[kOurs] = groups[kOursLocked] = network::kOurChips;
    groups[kHeldOnly] = groups[kHeldOneUnseen] = network::kHeldCells;
    groups[kTwoUnseen] = groups[kOneUnseen] = groups[kGone] = network::kOtherCells;
    return groups;
  }();
  return kByKind[state / 2];
}

}  // namespace

LearnedEvaluator::LearnedEvaluator(const Rules& rules, const View& view, network::Parameters weights)
    : rules_(&rules), team_(view.position.to_move), weights_(weights), guide_(rules, view) {
  const CellSet empty = view.position.Empty();
  for (Line line = 0; line < kLines; ++line) input_.patterns[line] = PatternOf(line);
  for (const Cell cell : kCorners) input_.states[cell] = 2 * kFreeCorner;
  for (const Cell cell : kCardCells) {
    input_.states[cell] = StateOf(cell, empty);
    input_.groups[GroupOf(input_.states[cell])].Add(cell);
  }
  kernels_->accumulate(weights_, input_, sums_);
}

const network::Input& LearnedEvaluator::InputFor(const View& view) {
  LineSet lines = rules_->sharing == Sharing::kNone ? LinesTouching(kCorners) : LineSet();
  CellSet cells;
  for (const Cell cell : stale_) {
    if (guide_.patterns().KindAt(cell) != input_.states[cell] / 2) lines |= LineSetThrough(cell);
    cells |= rules_->layout.CellsOf(rules_->layout.CardAt(cell));
  }
  stale_ = {};

  boost::container::static_vector<network::Change, kLines> new_patterns;
  for (const Line line : lines) {
    const Pattern before = std::exchange(input_.patterns[line], PatternOf(line));
    new_patterns.push_back({static_cast<uint16_t>(line), before, input_.patterns[line]});
  }
  boost::container::static_vector<network::Change, kCells> new_states;
  const CellSet empty = view.position.Empty();
  for (const Cell cell : cells) {
    const uint8_t before = std::exchange(input_.states[cell], StateOf(cell, empty));
    new_states.push_back({static_cast<uint16_t>(cell), before, input_.states[cell]});
    input_.groups[GroupOf(before)].Remove(cell);
    input_.groups[GroupOf(input_.states[cell])].Add(cell);
  }
  kernels_->replace(weights_, {new_patterns.data(), new_patterns.size()},
                    {new_states.data(), new_states.size()}, sums_);
  SetContexts(view);
  return input_;
}

Pattern LearnedEvaluator::PatternOf(Line line) const {
  // The network knows no blocked corner, but it knows a line with a locked chip of each side.
  if (rules_->corners == Corners::kBlocked && CellSetOf(line).Intersects(kCorners))
    return AllPatterns().by_key[kKindKey[kOursLocked] + kKindKey[kNextTeamsLocked]];
  return guide_.patterns().PatternOf(line);
}

uint8_t LearnedEvaluator::StateOf(Cell cell, const CellSet& empty) const {
  CellSet twins = rules_->layout.CellsOf(rules_->layout.CardAt(cell)) & empty;
  twins.Remove(cell);
  return 2 * guide_.patterns().KindAt(cell) + (twins.empty() ? 0 : 1);
}

void LearnedEvaluator::SetContexts(const View& view) {
  const Position& position = view.position;
  const auto needed = [&](Team team) { return std::max(SequencesNeeded(*rules_, position, team), 1) - 1; };
  const Team next = position.After(team_);
  const int rivals_need =
      position.teams == 2 ? needed(next) : std::min(needed(next), needed(position.After(next)));
  int dead = 0;
  for (const Card card : view.hand.distinct()) dead += IsDead(*rules_, position, card) ? 1 : 0;

  // Each context picks one of its own run of rows; a number past the run picks the last.
  int context = 0;
  int first_row = 0;
  const auto pick = [&](int number, int rows) {
    input_.contexts[context++] = first_row + std::min(number, rows - 1);
    first_row += rows;
  };
  pick(view.hand.Count(kWildJack), 5);
  pick(view.hand.Count(kRemovingJack), 5);
  pick(view.unseen.Count(kWildJack), 5);
  pick(view.unseen.Count(kRemovingJack), 5);
  pick(kMaxSequencesToWin * needed(team_) + rivals_need, kMaxSequencesToWin * kMaxSequencesToWin);
  pick(view.players / position.teams - 1, 6);
  pick(guide_.patterns().PlaceOf(position.to_move), kMaxTeams);
  pick(view.unseen.size() / 8, 13);
  pick(4 * static_cast<int>(rules_->dead_cards) + std::min(dead, 3), 16);
  const bool shares_no_chip = rules_->sharing == Sharing::kCornerOnly || rules_->sharing == Sharing::kNone;
  pick((shares_no_chip ? 2 : 0) + (rules_->breakable_sequences ? 1 : 0), 4);
  assert(context == network::kContexts && first_row <= network::kContextRows);
}

}  // namespace sequence
