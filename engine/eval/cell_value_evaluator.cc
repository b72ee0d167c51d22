#include "engine/eval/cell_value_evaluator.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <memory>

#include "engine/rules/once.h"
#include "engine/rules/sequences.h"

namespace sequence {

namespace {

// With a mean of LineWeights::kNormal, so that the scale of a caller's table does not matter.
CellValues Normalised(const Board& board, const CellValues& values) {
  int64_t sum = 0;
  for (const Cell cell : board.cells()) sum += values[cell];
  CellValues normalised{};
  for (const Cell cell : board.cells()) {
    normalised[cell] =
        sum == 0 ? LineWeights::kNormal
                 : static_cast<int>(int64_t{values[cell]} * board.size() * LineWeights::kNormal / sum);
  }
  return normalised;
}

// In thousandths. The default table is applied lightly, as the lines already favour the centre. A caller's is
// meant to steer: the further it is from the default, the more it counts, and in full once cells differ by a
// half on average.
int ShareOf(const Board& board, const CellValues& normalised) {
  constexpr int kLightly = 100;
  const int far_off = board.size() * LineWeights::kNormal / 2;
  const CellValues usual = Normalised(board, DefaultCellValues(board));
  int distance = 0;
  for (Cell cell = 0; cell < kCells; ++cell) distance += std::abs(normalised[cell] - usual[cell]);
  return kLightly + (1000 - kLightly) * std::min(distance, far_off) / far_off;
}

int Share(int whole, int thousandths) { return static_cast<int>(int64_t{whole} * thousandths / 1000); }
int Thousandths(float chance) { return static_cast<int>(1000 * chance); }

bool CanFill(const Rules& rules, const Cards& hand, const CellSet& cells) {
  return hand.Has(kWildJack) ||
         std::ranges::any_of(cells, [&](Cell cell) { return hand.Has(rules.layout.CardAt(cell)); });
}

bool CanStop(const Rules& rules, const Cards& hand, const CellSet& fours) {
  return hand.Has(kRemovingJack) || (fours.size() == 1 && CanFill(rules, hand, fours));
}

// In thousandths: that a team which can finish its winning four, `turn` turns from now, does win.
int SurenessOfOurWin(const Weights& weights, int turn, const CellSet& fours) {
  const int sure = weights.our_win[WeighedPlace(turn)];
  return turn > 0 && fours.size() > 1 ? Share(sure, weights.two_ways_to_win) : sure;
}

int SurenessOfRivalWin(const Weights& weights, int turn, bool can_stop) {
  const int sure = weights.rival_win[WeighedPlace(turn)];
  return can_stop ? Share(sure, weights.can_stop_win) : sure;
}

}  // namespace

LineWeights::LineWeights(const Board& board, const CellValues& values) {
  constexpr int kCap = 8 * kNormal;  // keeps the sums in range
  const CellValues normalised = Normalised(board, values);
  const int share = ShareOf(board, normalised);
  chips = normalised;
  for (Line line = 0; line < board.lines(); ++line) {
    int sum = 0;
    for (const Cell cell : board.CellsOf(line)) sum += normalised[cell];
    lines[line] = kNormal + (std::min(sum / board.line_length(), kCap) - kNormal) * share / 1000;
  }
}

const LineWeights& LineWeights::Default(const Board& board) {
  return OnceEach<Board::kShapes>(
      board.index(), [&] { return std::make_unique<LineWeights>(board, DefaultCellValues(board)); });
}

CellValueEvaluator::CellValueEvaluator(const Rules& rules, const View& view, const LineWorth& worth,
                                       const LineWeights& line_weights)
    : rules_(&rules),
      worth_(&worth),
      weights_(&worth.weights()),
      line_weights_(&line_weights),
      team_(view.position.to_move),
      patterns_(rules, view, view.position.to_move) {
  Recount(view.position);
}

void CellValueEvaluator::Update(const View& view, const CellSet& cells) {
  LogOdds total = total_;
  for (const Cell cell : cells) {
    total -= ChipWorthAt(cell);
    patterns_.Update(view, cell, [&](Line line) {
      const LogOdds worth = Worth(line, patterns_.PatternOf(line));
      total += worth - worths_[line];
      worths_[line] = worth;
    });
    total += ChipWorthAt(cell);
  }
  total_ = total;
  if (view.position.sequences != sequences_) Recount(view.position);
}

std::optional<LogOdds> CellValueEvaluator::EvaluateAfter(const View& view, const HiddenHands& hands,
                                                         const Move& move) const {
  if (move.kind != MoveKind::kPlace || !move.sequences.empty()) return std::nullopt;
  LogOdds board = total_ + GainOfPlacing(team_, move.cell);
  if (view.hand.Count(move.card) == 1) {
    CellSet twins = rules_->layout.CellsOf(move.card) - view.position.Taken();
    twins.Remove(move.cell);
    LineSet changed = rules_->board().LineSetThrough(move.cell);
    for (const Cell twin : twins) {
      if (changed.Intersects(rules_->board().LineSetThrough(twin))) return std::nullopt;
      changed |= rules_->board().LineSetThrough(twin);
      board += GainOfChanging(twin, LinePatterns::EmptyKind(/*held=*/false, view.unseen.Count(move.card)));
    }
  }
  Position position = view.position;
  MakeMove(*rules_, position, move);
  Cards hand = view.hand;
  hand.Remove(move.card);
  return WithHands(board, position, hand, view, hands);
}

LogOdds CellValueEvaluator::WithHands(LogOdds board, const Position& position, const Cards& hand,
                                      const View& view, const HiddenHands& hands) const {
  const Weights& weights = *weights_;
  const auto jacks = [&](Card jack) {
    const int count = hand.Count(jack);
    return count == 0 ? 0 : JackWorth(jack) + Share(JackWorth(jack), (count - 1) * weights.spare_jack);
  };
  const bool has_partner = Seating{view.players, position.teams}.PlayersOf(team_) > 1;
  const int our_turn = (position.teams - patterns_.PlaceOf(position.to_move)) % position.teams;

  LogOdds worth = board + weights.turn[WeighedPlace(patterns_.PlaceOf(position.to_move))] + jacks(kWildJack) +
                  jacks(kRemovingJack);
  // In thousandths: the shares of the game that winning fours decide, for us and against us.
  int won = 0;
  int lost = 0;
  Team team = position.to_move;
  for (int turn = 0; turn < position.teams; ++turn, team = position.After(team)) {
    const bool ours = team == team_;
    const int sign = ours ? 1 : -1;
    const bool is_hidden = !ours || has_partner;
    if (is_hidden) {
      worth += sign * Share(weights.hidden_wild_jack[ours ? 0 : 1],
                            Thousandths(hands.ChanceOf(team, kWildJack, view.unseen)));
    }
    const CellSet fours = CellsThatMakeSequences(*rules_, position, team);
    if (fours.empty()) continue;
    int chance = is_hidden ? Thousandths(hands.ChanceToFill(team, fours, view.unseen)) : 0;
    // Where a partner plays first, the rivals have another turn before ours.
    if (ours && CanFill(*rules_, hand, fours)) chance = has_partner ? (chance + 1000) / 2 : 1000;
    if (!needs_one_[team]) {
      worth += sign * Share(weights.four[(ours ? 0 : 2) + std::min(turn, 1)], chance);
      continue;
    }
    const int sure =
        ours ? SurenessOfOurWin(weights, turn, fours)
             : SurenessOfRivalWin(weights, turn, our_turn < turn && CanStop(*rules_, hand, fours));
    const int decided = Share(Share(1000 - won - lost, chance), std::clamp(sure, 0, 1000));
    (ours ? won : lost) += decided;
  }
  assert(won >= 0 && lost >= 0 && won + lost <= 1000);
  if (won + lost == 0) return worth;
  return LogOddsOf(Share(kAlmostWon, won - lost) + Share(ScoreOf(worth), 1000 - won - lost));
}

LogOdds CellValueEvaluator::GainOfRemoving(const View& view, Cell cell) const {
  const Team owner = view.position.OwnerOf(cell);
  LogOdds gain = GainOfChanging(cell, kOneUnseen) - ChipWorthAt(cell);
  if (view.position.locked.Has(cell)) {
    // A broken sequence leaves a line of four, so only part of its worth is lost.
    const int broken = (view.position.sequences[owner] & rules_->board().LineSetThrough(cell)).size();
    gain += (owner == team_ ? -broken : broken) * weights_->sequence[owner == team_ ? 0 : 1] * 3 / 4;
  }
  return gain;
}

LogOdds CellValueEvaluator::ChipWorthAt(Cell cell) const {
  static constexpr std::array<int, kCellKinds> kSign = [] {
    std::array<int, kCellKinds> sign{};
    for (int place = 0; place < kMaxTeams; ++place)
      sign[kChipKind[place]] = sign[kLockedKind[place]] = place == 0 ? 1 : -1;
    return sign;
  }();
  return kSign[patterns_.KindAt(cell)] * ChipWorth(0, cell);
}

void CellValueEvaluator::Recount(const Position& position) {
  sequences_ = position.sequences;
  patterns_.UpdateCorners(*rules_, position);
  line_factors_ = line_weights_->lines;
  for (const Line line : DeadLines(*rules_, position)) line_factors_[line] = 0;
  LogOdds total = 0;
  int one_short_places = 0;  // a bit for each
  for (Team team = 0; team < position.teams; ++team) {
    const int place = patterns_.PlaceOf(team);
    const int side = std::min(place, 1);
    const bool one_short = needs_one_[team] = SequencesNeeded(*rules_, position, team) == 1;
    if (one_short) one_short_places |= 1 << WeighedPlace(place);
    for (const Cell cell : position.chips[team]) total += ChipWorth(place, cell);
    total += (place == 0 ? 1 : -1) * (position.sequences[team].size() * weights_->sequence[side] +
                                      (one_short ? weights_->one_short[side] : 0));
  }
  table_ = worth_->Table(one_short_places);
  wild_jack_ = weights_->wild_jack[one_short_places & 1];
  removing_jack_ = weights_->removing_jack[one_short_places > 1 ? 1 : 0];
  for (Line line = 0, lines = rules_->board().lines(); line < lines; ++line) {
    worths_[line] = Worth(line, patterns_.PatternOf(line));
    total += worths_[line];
  }
  total_ = total;
}

}  // namespace sequence
