#include "engine/eval/learned_evaluator.h"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "engine/rules/last_turn.h"
#include "engine/rules/moves.h"
#include "engine/rules/once.h"
#include "engine/rules/sequences.h"
#include "engine/rules/static_vector.h"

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
  return kByKind[network::KindOf(state)];
}

// How many of `steps` the value has reached.
int StepOf(float value, std::initializer_list<float> steps) {
  return static_cast<int>(std::ranges::count_if(steps, [&](float step) { return value >= step; }));
}

// In the printed game a line is dead just when it has two locked chips of one team, so its pattern says so.
bool HasPrintedLines(const Rules& rules) {
  return rules.sharing == Sharing::kOneCell && rules.corners != Corners::kBlocked &&
         rules.sequences_to_win <= 2;
}

// For each pattern, the nearest that says so of a line under other rules: if it is live, and if it is dead.
// With these the network has no line to learn anew.
const std::array<Pattern, 2>* AsPrinted() {
  const auto make = [] {
    const PatternIndex& index = AllPatterns();
    auto table = std::make_unique<std::vector<std::array<Pattern, 2>>>();
    for (KindCounts counts : index.counts) {
      bool looks_dead = false;
      for (int place = 0; place < kPlaces; ++place) {
        for (; counts[kLockedKind[place]] > 1; --counts[kLockedKind[place]]) {
          ++counts[kChipKind[place]];
          looks_dead = true;
        }
      }
      const Pattern as_live =
          index.by_key[std::inner_product(counts.begin(), counts.end(), kKindKey.begin(), 0)];
      const Pattern closed = index.by_key[kKindKey[kOursLocked] + kKindKey[kNextTeamsLocked]];
      table->push_back({as_live, looks_dead ? static_cast<Pattern>(table->size()) : closed});
    }
    return table;
  };
  return Once(make).data();
}

}  // namespace

LearnedEvaluator::LearnedEvaluator(const Rules& rules, const View& view, network::Parameters weights,
                                   const CellValueEvaluator& cell_values)
    : rules_(&rules),
      team_(view.position.to_move),
      weights_(weights),
      cell_values_(cell_values),
      as_printed_(HasPrintedLines(rules) ? nullptr : AsPrinted()) {
  if (as_printed_ != nullptr) FindDeadLines(view.position);
  ReadBoard(view.position.teams);
  ReadLastTurn(view);
  const CellSet empty = EmptyCells(*rules_, view.position);
  for (Line line = 0, lines = rules.board().lines(); line < lines; ++line)
    input_.patterns[line] = PatternOf(line);
  input_.states.fill(network::StateOf(kFreeCorner));
  for (const Cell cell : rules_->board().card_cells()) {
    input_.states[cell] = StateOf(cell, empty);
    input_.groups[GroupOf(input_.states[cell])].Add(cell);
  }
  kernels_->accumulate(weights_, input_, sums_);
}

void LearnedEvaluator::ReadBoard(int teams) {
  const Board& board = rules_->board();
  const int size = StepOf(static_cast<float>(board.size()), {37, 50, 71, kCells});
  const int sort = (board.line_length() == kMinLineLength ? 2 : 0) + (teams == kMaxTeams ? 1 : 0);
  SetContext(network::kBoard, size, sort);
  input_.board = &board;
  input_.head = board.line_length() == kMinLineLength ? network::kFoursHead
                : board.size() == kCells && sort == 0 ? network::kPrintedHead
                                                      : network::kFivesHead;
}

void LearnedEvaluator::BeginTurn(const View& view) {
  const auto marked = [&] { return passed_over_ | (view.position.Taken() - old_chips_); };
  stale_ |= marked();
  ReadLastTurn(view);
  stale_ |= marked();
}

void LearnedEvaluator::ReadLastTurn(const View& view) {
  const LastTurn turn = LastTurnOf(*rules_, view);
  const bool has_partners = view.players > view.position.teams;
  old_chips_ = view.position.Taken() - turn.placed;
  passed_over_ = turn.not_completed | turn.not_blocked;
  mark_ = has_partners ? network::kMarkedAmongPartners : network::kMarked;
  int played = IsJack(LastCardPlayed(view)) ? 1 : 0;
  if (!turn.placed.empty()) played = turn.not_completed.empty() ? 2 : 3;
  SetContext(network::kLastTurn, played, (has_partners ? 2 : 0) + (turn.not_blocked.empty() ? 0 : 1));
}

void LearnedEvaluator::FindDeadLines(const Position& position) {
  sequences_ = position.sequences;
  dead_lines_ = DeadLines(*rules_, position);
}

LogOdds LearnedEvaluator::Evaluate(const View& view, const HiddenHands& hands) {
  LineSet lines;
  if (as_printed_ != nullptr && view.position.sequences != sequences_) {
    // A sequence also changes lines on which no chip has changed.
    const LineSet were_dead = dead_lines_;
    FindDeadLines(view.position);
    lines = (were_dead - dead_lines_) | (dead_lines_ - were_dead) |
            rules_->board().LinesTouching(rules_->board().corners());
  }
  CellSet cells;
  for (const Cell cell : stale_) {
    // A state does not tell the third team from the fourth.
    const CellKind kind = cell_values_.patterns().KindAt(cell);
    if (kind != network::KindOf(input_.states[cell]) || kind >= kThirdTeams)
      lines |= rules_->board().LineSetThrough(cell);
    cells |= rules_->layout.CellsOf(rules_->layout.CardAt(cell));
  }
  stale_ = {};

  StaticVector<network::Change, kMaxLines> new_patterns;
  for (const Line line : lines) {
    const Pattern before = std::exchange(input_.patterns[line], PatternOf(line));
    new_patterns.push_back({static_cast<uint16_t>(line), before, input_.patterns[line]});
  }
  StaticVector<network::Change, kCells> new_states;
  const CellSet empty = EmptyCells(*rules_, view.position);
  for (const Cell cell : cells) {
    const uint8_t before = std::exchange(input_.states[cell], StateOf(cell, empty));
    new_states.push_back({static_cast<uint16_t>(cell), before, input_.states[cell]});
    input_.groups[GroupOf(before)].Remove(cell);
    input_.groups[GroupOf(input_.states[cell])].Add(cell);
  }
  kernels_->replace(weights_, rules_->board(), {new_patterns.data(), new_patterns.size()},
                    {new_states.data(), new_states.size()}, sums_);
  SetContexts(view, hands);
  return kernels_->output(weights_, input_, sums_);
}

inline Pattern LearnedEvaluator::PatternOf(Line line) const {
  const Pattern pattern = cell_values_.patterns().PatternOf(line);
  return as_printed_ == nullptr ? pattern : as_printed_[pattern][dead_lines_.Has(line) ? 1 : 0];
}

inline uint8_t LearnedEvaluator::StateOf(Cell cell, const CellSet& empty) const {
  CellSet twins = rules_->layout.CellsOf(rules_->layout.CardAt(cell)) & empty;
  twins.Remove(cell);
  const bool marked = empty.Has(cell) ? passed_over_.Has(cell) : !old_chips_.Has(cell);
  return network::StateOf(cell_values_.patterns().KindAt(cell), !twins.empty(),
                          marked ? mark_ : network::kUnmarked);
}

// A number past the grid picks its last row.
inline void LearnedEvaluator::SetContext(network::Context context, int major, int minor) {
  const network::Grid grid = network::kContextGrids[context];
  input_.contexts[context] = network::kFirstRows[context] + std::min(major, grid.major - 1) * grid.minor +
                             std::min(minor, grid.minor - 1);
}

void LearnedEvaluator::SetContexts(const View& view, const HiddenHands& hands) {
  const Position& position = view.position;
  const auto needed = [&](Team team) { return std::max(SequencesNeeded(*rules_, position, team), 1) - 1; };
  const Team next = position.After(team_);
  int rivals_need = needed(next);
  for (Team rival = position.After(next); rival != team_; rival = position.After(rival))
    rivals_need = std::min(rivals_need, needed(rival));
  int dead = 0;
  for (const Card card : view.hand.distinct()) dead += IsDead(*rules_, position, card) ? 1 : 0;

  const Seating seating = {view.players, position.teams};
  const int own_size = seating.PlayersOf(team_);
  const int next_size = seating.PlayersOf(next);

  SetContext(network::kJacksHeld, view.hand.Count(kWildJack), view.hand.Count(kRemovingJack));
  SetContext(network::kWildsUnseen, view.unseen.Count(kWildJack));
  SetContext(network::kRemoversUnseen, view.unseen.Count(kRemovingJack));
  SetContext(network::kSequencesNeeded, needed(team_), rivals_need);
  SetContext(network::kTeamSize, own_size - 1, next_size == own_size ? 0 : next_size > own_size ? 1 : 2);
  SetContext(network::kTeamToMove, cell_values_.patterns().PlaceOf(position.to_move));
  SetContext(network::kCardsUnseen, view.unseen.size() / 8);
  SetContext(network::kDeadCardsHeld, dead, static_cast<int>(rules_->dead_cards));
  SetContext(network::kSharingRule, static_cast<int>(rules_->sharing), rules_->breakable_sequences ? 1 : 0);

  const auto chance_of_four = [&](Team team) {
    const CellSet fours = CellsThatMakeSequences(*rules_, position, team);
    return fours.empty() ? -1 : hands.ChanceToFill(team, fours, view.unseen);
  };
  float other = position.teams > 2 || own_size > 1 ? chance_of_four(position.After(next)) : -1;
  if (position.teams == kMaxTeams) other = std::max(other, chance_of_four(position.Before(team_)));
  SetContext(network::kFours, StepOf(chance_of_four(next), {0, 0.1F, 0.2F, 0.32F, 0.47F, 0.65F}),
             StepOf(other, {0, 0.15F, 0.32F, 0.55F}));
}

}  // namespace sequence
