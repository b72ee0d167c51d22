#include "tests/engine/model/model_evaluation.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "engine/eval/cell_value_evaluator.h"
#include "tests/engine/model/model_rules.h"

namespace sequence::model {
namespace {

struct Square {
  bool corner = false;
  Team owner = kNoTeam;
  bool locked = false;
  bool held = false;
  int unseen = 0;
};
using Board = std::vector<Square>;

// A corner that only some teams may still use is a locked chip of the first of them, counting from `us`.
Square CornerSquare(const Rules& rules, const Position& position, Team us, Cell corner) {
  std::vector<Team> may_use;
  for (int place = 0; place < position.teams; ++place) {
    const Team team = (us + place) % position.teams;
    const bool used = std::ranges::any_of(WayOf(position.sequences[team]),
                                          [&](const Five& line) { return Has(line, corner); });
    if (!used || rules.sharing != Sharing::kNone) may_use.push_back(team);
  }
  if (may_use.empty() || std::ssize(may_use) == position.teams) return {.corner = true};
  return {.owner = may_use.front(), .locked = true};
}

bool IsDeadLine(const Rules& rules, const Position& position, const Five& line) {
  if (rules.corners == Corners::kBlocked && std::ranges::any_of(line, IsCorner)) return true;
  std::set<Team> barred;
  for (Team team = 0; team < position.teams; ++team) {
    for (const Five& made : WayOf(position.sequences[team])) {
      if (!MayCoexist(rules, line, made)) barred.insert(team);
    }
  }
  return std::ssize(barred) == position.teams || std::ranges::any_of(line, [&](Cell cell) {
           return position.locked.Has(cell) && barred.contains(position.OwnerOf(cell));
         });
}

Board BoardOf(const Rules& rules, const View& view, Team us) {
  Board board(100);
  for (Cell cell = 0; cell < 100; ++cell) {
    if (IsCorner(cell)) {
      board[cell] = CornerSquare(rules, view.position, us, cell);
      continue;
    }
    const Card card = rules.layout.CardAt(cell);
    board[cell] = {false, view.position.OwnerOf(cell), view.position.locked.Has(cell), view.hand.Has(card),
                   view.unseen.Count(card)};
  }
  return board;
}

int64_t Thousandths(int64_t value, int parts) { return value * parts / 1000; }

int ProgressOfEmpty(const SideWeights& side, bool ours, const Square& square) {
  const int scarcity = square.unseen == 0 ? side.gone : square.unseen == 1 ? side.one_unseen : 0;
  if (!square.held) return scarcity;
  return ours ? side.held : side.held + scarcity;
}

int64_t WorthTo(const Rules& rules, const Position& position, const Board& board, Team us, Team team,
                const Five& line) {
  const Weights& weights = TunedWeights();
  const SideWeights& side = team == us ? weights.ours : weights.rivals;
  int chips = 0;
  int corners = 0;
  int in_the_way = 0;
  int progress = 0;
  for (const Cell cell : line) {
    const Square& square = board[cell];
    if (square.corner) {
      ++corners;
    } else if (square.owner == team) {
      ++chips;
    } else if (square.owner == kNoTeam) {
      progress += ProgressOfEmpty(side, team == us, square);
    } else {
      in_the_way += square.locked ? 2 : 1;
    }
  }
  const bool third = team != us && team != position.After(us);
  if (in_the_way > 1 || (third && chips == 0)) return 0;

  progress = std::clamp(progress + 1000 * (chips + corners), 0, 4999);
  const LogOdds below = side.curve[progress / 1000];
  int64_t worth = below + Thousandths(side.curve[progress / 1000 + 1] - below, progress % 1000);
  const bool one_short = SequencesNeeded(rules, position, team) == 1;
  if (chips + corners == 5) worth = weights.sequence + (one_short ? weights.wild_jack : 0);
  if (one_short) worth = Thousandths(worth, side.last_sequence);
  if (in_the_way == 1) worth = Thousandths(worth, side.blocked);
  if (third) worth = Thousandths(worth, weights.third_team);
  return position.teams == 3 && team != us && !one_short ? Thousandths(worth, weights.distant_rival) : worth;
}

// Of the lines and chips, or of just those at `only`.
LogOdds BoardWorth(const Rules& rules, const Position& position, const Board& board, Team us,
                   Cell only = kNoCell) {
  int64_t total = 0;
  for (Line index = 0; index < kLines; ++index) {
    const Five& line = AllLines()[index];
    if (only != kNoCell && !Has(line, only)) continue;
    if (IsDeadLine(rules, position, line)) continue;
    int64_t worth = 0;
    for (Team team = 0; team < position.teams; ++team) {
      worth += (team == us ? 1 : -1) * WorthTo(rules, position, board, us, team, line);
    }
    total += worth * LineWeights::Default().lines[index] >> LineWeights::kBits;
  }
  for (Cell cell = 0; cell < 100; ++cell) {
    if (IsCorner(cell) || board[cell].owner == kNoTeam || (only != kNoCell && cell != only)) continue;
    total += int64_t{board[cell].owner == us ? 1 : -1} * LineWeights::Default().chips[cell];
  }
  return static_cast<LogOdds>(total);
}

}  // namespace

LogOdds JackWorth(Card card) {
  if (card == kWildJack) return TunedWeights().wild_jack;
  return card == kRemovingJack ? TunedWeights().removing_jack : 0;
}

LogOdds Evaluate(const Rules& rules, const View& view, Team us) {
  LogOdds score = BoardWorth(rules, view.position, BoardOf(rules, view, us), us);
  for (Team team = 0; team < view.position.teams; ++team) {
    score += (team == us ? 1 : -1) * view.position.sequences[team].size() * TunedWeights().sequence;
  }
  for (Card card = 0; card < kCards; ++card) score += view.hand.Count(card) * JackWorth(card);
  return score;
}

LogOdds Gain(const Rules& rules, const View& view, Team us, Card card, Cell cell) {
  const Position& position = view.position;
  Board board = BoardOf(rules, view, us);
  LogOdds gain = -BoardWorth(rules, position, board, us, cell);
  const Team owner = board[cell].owner;
  if (card == kRemovingJack) {
    for (const Five& line : WayOf(position.sequences[owner])) {
      if (Has(line, cell))
        gain += (owner == us ? -1 : 1) * (TunedWeights().sequence - TunedWeights().ours.curve[4]);
    }
  }
  board[cell] = card == kRemovingJack ? Square{.unseen = 1} : Square{.owner = position.to_move};
  return gain + BoardWorth(rules, position, board, us, cell);
}

}  // namespace sequence::model
