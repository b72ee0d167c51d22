#include "engine/hands/hidden_hands.h"

#include <algorithm>

#include "engine/rules/sequences.h"

namespace sequence {
namespace {

constexpr Tells kFittedHands = {
#include "engine/fitted/hands.inc"
};
constexpr Tells kFittedHandsElsewhere = {
#include "engine/fitted/hands_other_tables.inc"
};

// In 1024ths: how a player weighs its rivals' prospects on a cell beside its own. With more than two teams, a
// block helps the other rivals too.
constexpr std::array<int, 2> kBlocking = {720, 400};

// Hands start as a fair sample, and have drifted all the way after this many turns each.
constexpr int kTurnsToDrift = 3;

constexpr float Factor(int thousandths) { return static_cast<float>(thousandths) * 0.001F; }

// In four lanes, in an order that is fixed, so that it is both quick and the same on every machine.
float Dot(const HandOdds& a, const HandOdds& b) {
  std::array<float, 4> sums{};
  for (size_t at = 0; at < a.size(); at += sums.size()) {
    for (size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[at + lane] * b[at + lane];
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

// Makes a turn of the history, with those of the `present` sequences that it completes.
Move Retrace(const Board& board, const PastTurn& turn, const Position& present, Position& position) {
  const Team team = position.to_move;
  position.to_move = position.After(team);
  if (turn.cell == kNoCell) return {.card = turn.card};
  if (turn.card == kRemovingJack) {
    const Team owner = position.OwnerOf(turn.cell);
    if (owner == kNoTeam) return {.card = turn.card};
    position.chips[owner].Remove(turn.cell);
    position.sequences[owner] -= board.LineSetThrough(turn.cell);
    return {MoveKind::kRemove, turn.card, turn.cell};
  }
  // A guess at a removal can leave the cell taken.
  if (position.Taken().Has(turn.cell)) return {.card = turn.card};
  position.chips[team].Add(turn.cell);
  Move move = {MoveKind::kPlace, turn.card, turn.cell};
  for (const Line line : present.sequences[team] & board.LineSetThrough(turn.cell)) {
    if ((position.chips[team] | board.corners()).Contains(board.CellSetOf(line))) move.sequences.Add(line);
  }
  position.sequences[team] |= move.sequences;
  return move;
}

}  // namespace

const Tells& FittedTells(const Board& board, int teams) {
  const bool is_crowded = board.line_length() == kMaxLineLength && board.size() <= kCells * 4 / 5;
  return teams == kMaxTeams || is_crowded ? kFittedHandsElsewhere : kFittedHands;
}

HiddenHands::HiddenHands(const Rules& rules, const View& view, const Tells& tells)
    : HiddenHands(rules, view, tells, HistoryOf(rules, view), /*reads_mover=*/true) {}

HiddenHands HiddenHands::OfOthers(const Rules& rules, const View& view) {
  return {rules, view, FittedTells(rules.board(), view.position.teams), HistoryOf(rules, view),
          /*reads_mover=*/false};
}

HiddenHands::HiddenHands(const Rules& rules, const View& view, const Tells& tells, const History& history,
                         bool reads_mover)
    : rules_(&rules),
      tells_(&tells),
      seating_{view.players, view.position.teams},
      hand_size_(view.hand.size() > 0 ? OtherHandSize(view) : HandSizeFor(rules, view.players)),
      saturation_(Factor(tells.saturation) * static_cast<float>(hand_size_)),
      blocking_(kBlocking[seating_.teams == 2 ? 0 : 1]),
      prospects_(rules, history.start) {
  // Seats are numbered so that after the history each team's first is next.
  const int turns = static_cast<int>(history.turns.size());
  for (Team team = 0; team < seating_.teams; ++team) {
    const int since_last = (view.position.to_move - team - 1 + seating_.teams) % seating_.teams;
    const int taken = (turns - since_last + seating_.teams - 1) / seating_.teams;
    next_[team] = team;
    next_[team] = SeatOf(team, seating_.PlayersOf(team) - taken % seating_.PlayersOf(team));
  }
  if (!reads_mover) unread_seat_ = view.position.to_move;

  for (Card card = 0; card < kCards; ++card)
    copies_[card] = static_cast<float>(view.unseen.Count(card) + view.hand.Count(card));
  for (const PastTurn& turn : history.turns) ++copies_[turn.card];
  std::fill_n(odds_.begin(), seating_.players, kEvenOdds);
  if (!history.start.Taken().empty()) ReadUnknownPast(history.start);
  Position position = history.start;
  for (int at = turns - 1; at >= 0; --at) {
    const Position before = position;
    const Move move = Retrace(rules.board(), history.turns[at], view.position, position);
    Follow(before, move, position, /*fours_only=*/false, history.turns[at].exchanged);
  }
}

float HiddenHands::ChanceOf(Team team, Card card, const Cards& unseen) const {
  float none = 1;
  for (int copy = 0; copy < unseen.Count(card); ++copy)
    none *= 1 - ChanceOfCopy(team, card, unseen.size() - copy);
  return 1 - none;
}

float HiddenHands::ChanceToFill(Team team, const CellSet& cells, const Cards& unseen) const {
  CardSet cards = {kWildJack};
  for (const Cell cell : cells) cards.Add(rules_->layout.CardAt(cell));
  float none = 1;
  int rest = unseen.size();
  for (const Card card : cards) {
    for (int copy = 0; copy < unseen.Count(card); ++copy) none *= 1 - ChanceOfCopy(team, card, rest--);
  }
  return 1 - none;
}

void HiddenHands::Observe(const Position& before, const Move& move, const Position& after) {
  Follow(before, move, after, /*fours_only=*/false, before.exchanged);
}

Stake HiddenHands::StakeOf(const Position& position, Team team) const {
  const bool is_last = SequencesNeeded(*rules_, position, team) <= 1;
  if (seating_.teams > 2) return is_last ? kTheLastAmongThreeTeams : kAnotherAmongThreeTeams;
  if (seating_.players > 2) return is_last ? kTheLastWithPartners : kAnotherWithPartners;
  return is_last ? kTheLast : rules_->sequences_to_win > 2 ? kAnotherInALongGame : kAnother;
}

int HiddenHands::SeatOf(Team team, int later) const {
  int seat = next_[team];
  for (; later > 0; --later) seat = seat + seating_.teams < seating_.players ? seat + seating_.teams : team;
  return seat;
}

// All that is known is that these chips got there.
void HiddenHands::ReadUnknownPast(const Position& start) {
  const int chips = start.Taken().size();
  for (Team team = 0; team < seating_.teams; ++team) {
    const HandOdds kept = WhatWasKept(start, team, tells_->usual_prospect, /*exchanged=*/false);
    HandOdds odds = kEvenOdds;
    for (int turn = std::min(chips / seating_.players, kTurnsToDrift); turn > 0; --turn)
      KeepAndDraw(kept, odds);

    const Stake stake = StakeOf(start, team);
    const CellSet fours = CellsThatMakeSequences(*rules_, start, team);
    for (const Cell cell : fours) odds[rules_->layout.CardAt(cell)] = Factor(tells_->plain_unknown[stake]);
    if (!fours.empty()) {
      odds[kWildJack] = Factor(tells_->wild_unknown[stake]) /
                        (1 + Factor(tells_->wild_per_ten_chips) * static_cast<float>(chips) / 10);
    }
    for (int seat = team; seat < seating_.players; seat += seating_.teams) odds_[seat] = odds;
  }
}

void HiddenHands::Follow(const Position& before, const Move& move, const Position& after, bool fours_only,
                         bool exchanged) {
  if (move.card != kNoCard) copies_[move.card] = std::max(copies_[move.card] - 1, 0.0F);
  ReadTurn(before, move, after, exchanged, fours_only);
  if (move.kind == MoveKind::kRemove && before.sequences != after.sequences) {
    prospects_ = Prospects(*rules_, after);
    return;
  }
  MoveChip(before, move, 1);
  for (const Line line : move.sequences)
    prospects_.Bar(before.to_move, rules_->board().LinesClashingWith(rules_->sharing, line));
}

void HiddenHands::MoveChip(const Position& before, const Move& move, int direction) {
  if (move.kind == MoveKind::kPlace) prospects_.Change(before.to_move, move.cell, direction);
  if (move.kind == MoveKind::kRemove) prospects_.Change(before.OwnerOf(move.cell), move.cell, -direction);
}

void HiddenHands::ReadTurn(const Position& before, const Move& move, const Position& after, bool exchanged,
                           bool fours_only) {
  const Team team = before.to_move;
  const int seat = SeatOf(team);
  next_[team] = SeatOf(team, 1);
  if (seat == unread_seat_) return;
  const int appeal = move.kind == MoveKind::kPlace ? AppealOf(team, move.cell) : tells_->usual_prospect;
  HandOdds kept = fours_only ? kEvenOdds : WhatWasKept(before, team, appeal, exchanged);
  if (move.card == kWildJack) {
    kept[kWildJack] = Factor(tells_->second_wild);
    if (move.cell != kNoCell) kept[rules_->layout.CardAt(move.cell)] = Factor(tells_->plain_under_jack);
  }
  ReadFours(before, move, after, kept);
  KeepAndDraw(kept, odds_[seat]);
}

// By card, how likely a player who held it was to play what it did.
HandOdds HiddenHands::WhatWasKept(const Position& before, Team team, int appeal_played,
                                  bool exchanged) const {
  std::array<int, HandOdds().size()> appeals;
  appeals.fill(-1);
  for (const Cell cell : EmptyCells(*rules_, before)) {
    int& best = appeals[rules_->layout.CardAt(cell)];
    best = std::max(best, AppealOf(team, cell));
  }
  const bool keeps_dead =
      exchanged || rules_->dead_cards == DeadCards::kKept || rules_->dead_cards == DeadCards::kEndsTurn;
  const float dead = keeps_dead ? 1 : Factor(tells_->dead);
  const float scale = 1 / static_cast<float>(appeal_played + 1);
  const float haste = Factor(tells_->haste);
  const float oversight = Factor(tells_->oversight);
  HandOdds kept;
  for (size_t card = 0; card < kept.size(); ++card) {
    const float ratio = static_cast<float>(appeals[card] + 1) * scale;
    kept[card] = oversight + (1 - oversight) / (1 + haste * ratio * ratio * ratio);
  }
  for (size_t card = 0; card < kept.size(); ++card) kept[card] = appeals[card] < 0 ? dead : kept[card];
  const Stake stake = StakeOf(before, team);
  kept[kWildJack] = Factor(tells_->wild[stake]);
  kept[kRemovingJack] = Factor(tells_->remover[stake]);
  return kept;
}

void HiddenHands::ReadFours(const Position& before, const Move& move, const Position& after,
                            HandOdds& kept) const {
  const Tells& tells = *tells_;
  const Team team = before.to_move;
  const auto set = [&](const CellSet& cells, int thousandths) {
    for (const Cell cell : cells) kept[rules_->layout.CardAt(cell)] = Factor(thousandths);
  };

  // Whoever makes a sequence may well have had a block in hand too.
  const CellSet unblocked = CellsThatMakeSequences(*rules_, after, after.to_move);
  if (!unblocked.empty() && move.sequences.empty()) {
    const Stake stake = StakeOf(after, after.to_move);
    set(unblocked, tells.plain_unblocked[stake]);
    kept[kWildJack] *= Factor(tells.wild_unblocked[stake]);
    kept[kRemovingJack] *= Factor(tells.remover_unblocked[stake]);
  }

  const CellSet fours = CellsThatMakeSequences(*rules_, after, team);
  if (fours.empty()) return;
  const Stake stake = StakeOf(before, team);
  const CellSet passed = fours & CellsThatMakeSequences(*rules_, before, team);
  const bool by_jack = IsJack(move.card);
  const float empty =
      static_cast<float>(EmptyCells(*rules_, after).size()) / static_cast<float>(rules_->board().size());
  const float early = 1 + Factor(tells.early_four) * (empty * empty) * (empty * empty);
  for (const Cell cell : fours - passed) {
    const Card card = rules_->layout.CardAt(cell);
    kept[card] = Factor((by_jack ? tells.plain_built_by_jack : tells.plain_built)[stake]) *
                 (copies_[card] == 1 ? Factor(tells.last_copy) : 1) * early;
  }
  if (passed.empty()) {
    kept[kWildJack] *= Factor((by_jack ? tells.wild_built_by_jack : tells.wild_built)[stake]) * early;
  } else if (move.sequences.empty()) {
    set(passed, tells.plain_passed[stake]);
    kept[kWildJack] *= Factor(tells.wild_passed[stake]);
  } else {
    kept[kWildJack] *= Factor(tells.wild_after_sequence);
  }
}

void HiddenHands::KeepAndDraw(const HandOdds& kept, HandOdds& odds) const {
  for (size_t card = 0; card < odds.size(); ++card) odds[card] *= kept[card];
  const float drawn = 1 / static_cast<float>(HandSizeFor(*rules_, seating_.players));
  const float weight = Dot(odds, copies_);
  const float scale = weight > 0 ? (1 - drawn) * Dot(kEvenOdds, copies_) / weight : 0;
  for (float& each : odds) each = each * scale + drawn;
}

}  // namespace sequence
