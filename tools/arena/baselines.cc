#include "tools/arena/baselines.h"

#include <array>
#include <cstdint>
#include <iterator>
#include <limits>
#include <optional>
#include <tuple>

#include "engine/rules/sequences.h"
#include "engine/search/exchange.h"

namespace sequence::arena {
namespace {

// Of a line with that many chips of one team and none of another.
constexpr std::array<int, kMaxLineLength + 1> kWorth = {0, 1, 4, 14, 45, 200};
constexpr int kWildPrice = 90;
constexpr int kRemovalPrice = 45;
constexpr int kWinBonus = 10'000;
constexpr int kLastSequenceFactor = 3;

// A line through a move's cell, without that cell.
struct Stretch {
  int length = 0;  // chips and corners
  Team owner = kNoTeam;
};

class Greedy {
 public:
  Greedy(const Rules& rules, const Position& position)
      : board_(rules.board()),
        position_(position),
        counts_locks_(rules.sharing == Sharing::kOneCell || rules.sharing == Sharing::kCornerOnly),
        dead_(counts_locks_ ? board_.LinesTouching(board_.corners() - FreeCells(rules))
                            : DeadLines(rules, position)) {
    for (Cell cell = 0; cell < kCells; ++cell) owners_[cell] = position.OwnerOf(cell);
    for (Team team = 0; team < position.teams; ++team)
      one_short_[team] = SequencesNeeded(rules, position, team) == 1;
  }

  int Gain(Card card, Cell cell) const {
    int gain = card == kWildJack ? -kWildPrice : card == kRemovingJack ? -kRemovalPrice : 0;
    for (const Line line : board_.LinesThrough(cell)) {
      if (const std::optional<Stretch> stretch = StretchOf(line, cell)) {
        gain += card == kRemovingJack ? GainOfRemoving(*stretch, owners_[cell]) : GainOfPlacing(*stretch);
      }
    }
    return gain;
  }

 private:
  // Nothing if two teams are on it, or it can be no sequence.
  std::optional<Stretch> StretchOf(Line line, Cell without) const {
    if (dead_.Has(line)) return std::nullopt;
    // A line of four counts as one of five with a corner.
    Stretch stretch = {kMaxLineLength - board_.line_length()};
    int locked = 0;
    for (const Cell cell : board_.CellsOf(line)) {
      if (board_.corners().Has(cell)) ++stretch.length;
      if (cell == without || owners_[cell] == kNoTeam) continue;
      if (stretch.owner != kNoTeam && stretch.owner != owners_[cell]) return std::nullopt;
      stretch = {stretch.length + 1, owners_[cell]};
      locked += position_.locked.Has(cell) ? 1 : 0;
    }
    return counts_locks_ && locked > 1 ? std::nullopt : std::optional(stretch);
  }

  static bool OpenTo(Stretch stretch, Team team) { return stretch.owner == kNoTeam || stretch.owner == team; }
  static int Growth(Stretch stretch) { return kWorth[stretch.length + 1] - kWorth[stretch.length]; }
  bool Wins(Stretch stretch, Team team) const {
    return stretch.length == kMaxLineLength - 1 && one_short_[team];
  }

  int GainOfPlacing(Stretch stretch) const {
    const Team mover = position_.to_move;
    int gain = 0;
    if (OpenTo(stretch, mover)) gain += Growth(stretch) + (Wins(stretch, mover) ? kWinBonus : 0);
    if (stretch.owner != mover) {
      const Team rival = stretch.owner == kNoTeam ? position_.After(mover) : stretch.owner;
      gain += kWorth[stretch.length] * (Wins(stretch, rival) ? kLastSequenceFactor : 1);
    }
    return gain;
  }

  int GainOfRemoving(Stretch stretch, Team victim) const {
    return (OpenTo(stretch, position_.to_move) ? kWorth[stretch.length] : 0) +
           (OpenTo(stretch, victim) ? Growth(stretch) : 0);
  }

  const Board& board_;
  const Position& position_;
  // It gives up a line with two locked chips. That is rough, but the figures for these sharings rest on it.
  const bool counts_locks_;
  const LineSet dead_;
  std::array<Team, kCells> owners_{};
  std::array<bool, kMaxTeams> one_short_{};
};

std::optional<Move> ForcedMove(const Rules& rules, const View& view) {
  if (const std::optional<Move> exchange = FreeExchange(rules, view)) return exchange;
  return MayPass(rules, view.position, view.hand) ? std::optional(IdleMove(rules, view)) : std::nullopt;
}

template <int kSize>
int AnyOf(const BitSet<kSize>& set, Random& random) {
  return *std::next(set.begin(), random.Below(set.size()));
}

}  // namespace

Move RandomMove(const Rules& rules, const View& view, Random& random) {
  if (const std::optional<Move> forced = ForcedMove(rules, view)) return *forced;
  CardSet playable;
  for (const Card card : view.hand.distinct()) {
    if (!TargetsOf(rules, view.position, card).empty()) playable.Add(card);
  }
  const Card card = AnyOf(playable, random);
  return PlayAt(rules, view.position, card, AnyOf(TargetsOf(rules, view.position, card), random));
}

Move GreedyMove(const Rules& rules, const View& view, Random& random) {
  if (const std::optional<Move> forced = ForcedMove(rules, view)) return *forced;
  constexpr int kTieBreaks = 1 << 16;
  const Greedy greedy(rules, view.position);
  int64_t best = std::numeric_limits<int64_t>::min();
  Card best_card = kNoCard;
  Cell best_cell = kNoCell;
  for (const Card card : view.hand.distinct()) {
    for (const Cell cell : TargetsOf(rules, view.position, card)) {
      const int64_t gain = int64_t{greedy.Gain(card, cell)} * kTieBreaks + random.Below(kTieBreaks);
      if (gain > best) std::tie(best, best_card, best_cell) = std::tuple(gain, card, cell);
    }
  }
  return PlayAt(rules, view.position, best_card, best_cell);
}

}  // namespace sequence::arena
