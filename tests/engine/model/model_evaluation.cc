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
using Squares = std::vector<Square>;

// A corner that only some teams may still use is a locked chip of the first of them, counting from `us`.
Square CornerSquare(const Rules& rules, const Position& position, Team us, Cell corner) {
  std::vector<Team> may_use;
  for (int place = 0; place < position.teams; ++place) {
    const Team team = (us + place) % position.teams;
    const bool used = std::ranges::any_of(WayOf(rules, position.sequences[team]),
                                          [&](const Five& line) { return Has(line, corner); });
    if (!used || rules.sharing != Sharing::kNone) may_use.push_back(team);
  }
  if (may_use.empty() || std::ssize(may_use) == position.teams) return {.corner = true};
  return {.owner = may_use.front(), .locked = true};
}

bool IsDeadLine(const Rules& rules, const Position& position, const Five& line) {
  if (rules.corners == Corners::kBlocked && CornersOn(rules, line) > 0) return true;
  std::set<Team> barred;
  for (Team team = 0; team < position.teams; ++team) {
    for (const Five& made : WayOf(rules, position.sequences[team])) {
      if (!MayCoexist(rules, line, made)) barred.insert(team);
    }
  }
  return std::ssize(barred) == position.teams || std::ranges::any_of(line, [&](Cell cell) {
           return position.locked.Has(cell) && barred.contains(position.OwnerOf(cell));
         });
}

Squares BoardOf(const Rules& rules, const View& view, Team us) {
  Squares board(100);
  for (const Cell cell : AllCells(rules)) {
    if (IsCorner(rules, cell)) {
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

int PlaceOf(const Position& position, Team us, Team team) {
  return (team - us + position.teams) % position.teams;
}

// The evaluation knows lines of five, with one corner at most and three teams. Any other is seen as the
// nearest of those. From here on a square's owner is a place after ours.
Squares AsPattern(const Position& position, const Squares& board, Team us, const Five& line) {
  Squares squares(5, {.corner = true});
  std::ranges::transform(line, squares.begin(), [&](Cell cell) { return board[cell]; });
  for (Square& square : squares)
    square.owner = square.owner == kNoTeam ? kNoTeam : PlaceOf(position, us, square.owner);
  const auto chips = [&](int place) { return std::ranges::count(squares, place, &Square::owner); };
  const auto rename = [&](int from, int to) {
    for (Square& square : squares) square.owner = square.owner == from ? to : square.owner;
  };
  if (chips(2) > 0 && chips(3) > 0) rename(chips(2) < chips(3) ? 2 : 3, 1);
  rename(3, 2);
  if (std::ranges::count(squares, true, &Square::corner) == 2) {
    Square second = {.unseen = 2};
    for (int place = 0; place < 3; ++place) {
      if (2 * chips(place) > chips(0) + chips(1) + chips(2)) second = {.owner = place};
    }
    *std::ranges::find(squares, true, &Square::corner) = second;
  }
  return squares;
}

int64_t WorthTo(const Rules& rules, const Position& position, Team us, int place, const Squares& line) {
  const Weights& weights = FittedWeights(position.teams);
  const int side = std::min(place, 1);
  int chips = 0;
  bool anchored = false;
  int in_the_way = 0;
  int held = 0;
  std::array<int, 3> with_copies{};
  for (const Square& square : line) {
    if (square.corner || square.owner == place) {
      ++chips;
      anchored |= square.corner || square.locked;
    } else if (square.owner != kNoTeam) {
      in_the_way += square.locked ? 2 : 1;
    } else {
      held += static_cast<int>(square.held);
      if (!square.held) ++with_copies[std::min(square.unseen, 2)];
      if (square.held && place > 0) ++with_copies[std::min(square.unseen, 1)];
    }
  }
  if (in_the_way > 1) return 0;
  bool last = false;
  for (Team team = 0; team < position.teams; ++team)
    last |= std::min(PlaceOf(position, us, team), 2) == place && SequencesNeeded(rules, position, team) == 1;
  if (chips == 5) return (last ? 6 : 3) * int64_t{kLogOddsUnit};

  const auto& ours = last ? weights.our_last_lines : weights.our_lines;
  const auto& rivals = last ? weights.rival_last_lines : weights.rival_lines;
  int64_t worth = place == 0 ? ours[3 * chips + std::min(held, 2)] : rivals[chips];
  std::vector<int> factors(with_copies[1], weights.one_unseen[side]);
  factors.insert(factors.end(), with_copies[0], weights.gone[side]);
  factors.insert(factors.end(), side == 1 ? held : 0, weights.blockable);
  if (in_the_way == 1) factors.push_back(weights.blocked[side]);
  if (anchored) factors.push_back(weights.anchored[side]);
  if (place == 2) factors.push_back(weights.third_team[last ? 1 : 0]);
  for (const int factor : factors) worth = Thousandths(worth, factor);
  return worth;
}

// Of the lines and chips, or of just those at `only`.
LogOdds BoardWorth(const Rules& rules, const Position& position, const Squares& board, Team us,
                   Cell only = kNoCell) {
  int64_t total = 0;
  for (Line index = 0; index < rules.board().lines(); ++index) {
    const Five& line = AllLines(rules)[index];
    if (only != kNoCell && !Has(line, only)) continue;
    if (IsDeadLine(rules, position, line)) continue;
    int64_t worth = 0;
    for (int place = 0; place < std::min(position.teams, 3); ++place)
      worth +=
          (place == 0 ? 1 : -1) * WorthTo(rules, position, us, place, AsPattern(position, board, us, line));
    total += worth * LineWeights::Default(rules.board()).lines[index] >> LineWeights::kBits;
  }
  for (const Cell cell : AllCells(rules)) {
    if (IsCorner(rules, cell) || board[cell].owner == kNoTeam || (only != kNoCell && cell != only)) continue;
    const int64_t chip =
        FittedWeights(position.teams).chip * LineWeights::Default(rules.board()).chips[cell] >>
        LineWeights::kBits;
    total += board[cell].owner == us ? chip : -chip;
  }
  return static_cast<LogOdds>(total);
}

bool CanFill(const Rules& rules, const Cards& hand, const CellSet& cells) {
  return std::ranges::any_of(
      cells, [&](Cell cell) { return hand.Has(kWildJack) || hand.Has(rules.layout.CardAt(cell)); });
}

// Of the board, the sequences, whose turn it is, and the jacks that we hold.
int64_t KnownWorth(const Rules& rules, const View& view, Team us) {
  const Position& position = view.position;
  const Weights& weights = FittedWeights(position.teams);
  int64_t worth = BoardWorth(rules, position, BoardOf(rules, view, us), us) +
                  weights.turn[std::min(PlaceOf(position, us, position.to_move), 2)];
  for (Team team = 0; team < position.teams; ++team) {
    const int side = team == us ? 0 : 1;
    const int64_t made = position.sequences[team].size() * weights.sequence[side] +
                         (SequencesNeeded(rules, position, team) == 1 ? weights.one_short[side] : 0);
    worth += team == us ? made : -made;
  }
  for (const Card jack : {kWildJack, kRemovingJack}) {
    const LogOdds first = JackWorth(rules, position, us, jack);
    if (view.hand.Has(jack))
      worth += first + Thousandths(first, (view.hand.Count(jack) - 1) * weights.spare_jack);
  }
  return worth;
}

}  // namespace

CellSet FoursOf(const Rules& rules, Position position, Team team) {
  position.to_move = team;
  const CellSet owned = position.chips[team] | rules.board().corners();
  CellSet cells;
  for (Line line = 0; line < rules.board().lines(); ++line) {
    const CellSet missing = rules.board().CellSetOf(line) - owned;
    if (missing.size() == 1 && position.OwnerOf(missing.First()) == kNoTeam &&
        !WaysToLock(rules, position, missing.First()).begin()->empty())
      cells |= missing;
  }
  return cells;
}

LogOdds JackWorth(const Rules& rules, const Position& position, Team us, Card card) {
  const Weights& weights = FittedWeights(position.teams);
  if (card == kWildJack) return weights.wild_jack[SequencesNeeded(rules, position, us) == 1 ? 1 : 0];
  if (card != kRemovingJack) return 0;
  for (Team team = 0; team < position.teams; ++team) {
    if (team != us && SequencesNeeded(rules, position, team) == 1) return weights.removing_jack[1];
  }
  return weights.removing_jack[0];
}

LogOdds Evaluate(const Rules& rules, const View& view, const HiddenHands& hands, Team us) {
  const Position& position = view.position;
  const Weights& weights = FittedWeights(position.teams);
  const bool has_partner = Seating{view.players, position.teams}.PlayersOf(us) > 1;
  int64_t worth = KnownWorth(rules, view, us);
  int64_t open = 1000;
  int lead = 0;
  bool we_have_moved = false;
  for (int turn = 0; turn < position.teams; ++turn) {
    const Team team = (position.to_move + turn) % position.teams;
    const int side = team == us ? 0 : 1;
    const int sign = 1 - 2 * side;
    const CellSet fours = FoursOf(rules, position, team);
    int chance = 0;
    if (team != us || has_partner) {
      worth += sign * Thousandths(weights.hidden_wild_jack[side],
                                  static_cast<int>(1000 * hands.ChanceOf(team, kWildJack, view.unseen)));
      if (!fours.empty()) chance = static_cast<int>(1000 * hands.ChanceToFill(team, fours, view.unseen));
    }
    if (team == us && CanFill(rules, view.hand, fours)) chance = has_partner ? (chance + 1000) / 2 : 1000;
    we_have_moved |= team == us;
    if (SequencesNeeded(rules, position, team) != 1) {
      worth += sign * Thousandths(weights.four[2 * side + std::min(turn, 1)], chance);
      continue;
    }
    int64_t sure = team == us ? weights.our_win[std::min(turn, 2)] : weights.rival_win[std::min(turn, 2)];
    if (team == us && turn > 0 && fours.size() > 1) sure = Thousandths(sure, weights.two_ways_to_win);
    const bool can_stop =
        view.hand.Has(kRemovingJack) || (fours.size() == 1 && CanFill(rules, view.hand, fours));
    if (team != us && we_have_moved && can_stop) sure = Thousandths(sure, weights.can_stop_win);
    const int64_t decided =
        Thousandths(Thousandths(open, chance), static_cast<int>(std::min<int64_t>(sure, 1000)));
    open -= decided;
    lead += sign * static_cast<int>(decided);
  }
  if (open == 1000) return static_cast<LogOdds>(worth);
  return LogOddsOf(
      static_cast<Score>(Thousandths(kAlmostWon, lead) +
                         Thousandths(ScoreOf(static_cast<LogOdds>(worth)), static_cast<int>(open))));
}

LogOdds Gain(const Rules& rules, const View& view, Team us, Card card, Cell cell) {
  const Position& position = view.position;
  Squares board = BoardOf(rules, view, us);
  LogOdds gain = -BoardWorth(rules, position, board, us, cell);
  const Team owner = board[cell].owner;
  if (card == kRemovingJack) {
    const auto broken = static_cast<int>(std::ranges::count_if(
        WayOf(rules, position.sequences[owner]), [&](const Five& line) { return Has(line, cell); }));
    gain += (owner == us ? -broken : broken) * FittedWeights(position.teams).sequence[owner == us ? 0 : 1] *
            3 / 4;
  }
  board[cell] = card == kRemovingJack ? Square{.unseen = 1} : Square{.owner = position.to_move};
  return gain + BoardWorth(rules, position, board, us, cell);
}

}  // namespace sequence::model
