#include "engine/search/hand_weights.h"

#include <algorithm>
#include <optional>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/rules/last_turn.h"
#include "engine/rules/moves.h"
#include "engine/rules/sequences.h"

namespace sequence {
namespace {

// How often a card is held, in percent of how often an idle card is, as counted in HARD's self-play.
// `sequence-calibrate positions` checks the chances that follow from them.
constexpr int kIdle = 100;
constexpr int kDead = 16;
constexpr int kWild = 135;
constexpr int kRemover = 110;

// By the most that the card would have gained its holder before the last chip was placed.
int WeightOfPlain(LogOdds gain) {
  struct Step {
    LogOdds below;
    int weight;
  };
  constexpr std::array<Step, 7> kSteps = {
      {{3000, kIdle}, {4200, 88}, {6000, 74}, {8500, 61}, {12000, 46}, {17000, 36}, {24000, 28}}};
  const auto step = std::ranges::find_if(kSteps, [&](Step each) { return gain < each.below; });
  return step == kSteps.end() ? 25 : step->weight;
}

// When the team got the four that a card would complete, as far as the last card shows.
enum class Age : uint8_t {
  kNew,         // by the last card, which was a plain one
  kAfterJack,   // perhaps by the last card, which was a wild jack
  kPassedOver,  // before that, and the player who is meant let it go by
  kUnknown,     // perhaps before that player's last turn
  kShared,      // it says little about one hand, as a partner may have built it
};

// What the sequence would be to its team. Where one wins among three teams, jacks are kept for it.
enum class Stake : uint8_t { kAnother, kTheGame, kAmongThreeTeams };

Stake StakeOf(const Rules& rules, const Position& position, Team team) {
  if (position.teams > 2 && rules.sequences_to_win == 1) return Stake::kAmongThreeTeams;
  return SequencesNeeded(rules, position, team) > 1 ? Stake::kAnother : Stake::kTheGame;
}

// For a card that would make a sequence. A player is likelier to build a four when it can finish it.
struct FinisherWeights {
  int wild, one_of_two, last_copy;
};

// By age and then by stake, fitted by maximum likelihood together with WildJackDivisor.
constexpr std::array<std::array<FinisherWeights, 3>, 5> kFinishers = {{
    {{{160, 38, 123}, {174, 28, 87}, {472, 71, 114}}},
    {{{202, 85, 254}, {120, 56, 155}, {977, 80, 146}}},
    {{{103, 21, 43}, {34, 14, 22}, {36, 20, 29}}},
    {{{123, 28, 97}, {84, 16, 58}, {486, 45, 61}}},
    {{{99, 30, 50}, {84, 30, 41}, {109, 55, 99}}},
}};

// In percent. Other fours that stand, and a game that drags on, show that the wild jacks have not come.
int WildJackDivisor(const Rules& rules, const Position& position, Stake stake) {
  constexpr std::array<int, 3> kPerFour = {15, 27, 31};
  constexpr std::array<int, 3> kAtTwiceTheChips = {61, 110, 149};
  int other_fours = -1;
  for (Team team = 0; team < position.teams; ++team)
    other_fours += CellsThatMakeSequences(rules, position, team).size();
  const int mid_game = 10 * rules.sequences_to_win * (position.teams - 1);
  const int late_chips = std::max(position.Taken().size() - mid_game, 0);
  return 100 + kPerFour[static_cast<int>(stake)] * other_fours +
         kAtTwiceTheChips[static_cast<int>(stake)] * late_chips * late_chips / (mid_game * mid_game);
}

// For the previous player, where it left the mover a sequence that the card would have stopped.
std::optional<int> WeightOfBlocker(const Rules& rules, const Position& position, const LastTurn& turn,
                                   Card card) {
  if (card == kRemovingJack && !turn.not_blocked.empty())
    return SequencesNeeded(rules, position, position.to_move) == 1 ? 22 : 40;
  if (rules.layout.CellsOf(card).Intersects(turn.not_blocked)) return 16;
  return std::nullopt;
}

// Hands start as a fair sample, and have drifted all the way after this many turns each.
constexpr int kTurnsToDrift = 3;

// What a player of `team` saw before the last chip was placed, but for its hand.
View EarlierViewOf(Team team, const View& view, const LastTurn& turn) {
  View earlier = WithoutHand(view);
  earlier.last_card = kNoCard;
  for (CellSet& chips : earlier.position.chips) chips -= turn.placed - view.position.locked;
  earlier.position.to_move = team;
  return earlier;
}

}  // namespace

HandWeights::HandWeights(const Cards& unseen) : unseen_(unseen) {
  for (const Card card : unseen.distinct()) Set(card, kIdle);
}

HandWeights::HandWeights(const Rules& rules, const View& view, Team team) : unseen_(view.unseen) {
  const Position& position = view.position;
  const LastTurn turn = LastTurnOf(rules, view);
  const View earlier = EarlierViewOf(team, view, turn);
  const CellValueEvaluator evaluator(rules, earlier);
  const bool exchanges =
      rules.dead_cards == DeadCards::kOnePerTurn || rules.dead_cards == DeadCards::kUnlimited;
  const auto usual_weight = [&](Card card) {
    if (IsJack(card)) return card == kWildJack ? kWild : kRemover;
    if (exchanges && IsDead(rules, earlier.position, card)) return kDead;
    LogOdds gain = 0;
    for (const Cell cell : TargetsOf(rules, earlier.position, card))
      gain = std::max(gain, evaluator.GainOfPlacing(team, cell));
    return WeightOfPlain(gain);
  };

  const bool has_partner = Seating{view.players, position.teams}.PlayersOf(team) > 1;
  const bool played_last = team == position.Before(position.to_move) && !has_partner;
  const auto age_of = [&](const CellSet& cells) {
    if (!played_last) return has_partner ? Age::kShared : Age::kUnknown;
    if (cells.Intersects(turn.not_completed)) return Age::kPassedOver;
    if (view.last_card == kWildJack) return Age::kAfterJack;
    return turn.placed.empty() ? Age::kUnknown : Age::kNew;
  };
  const CellSet threats = CellsThatMakeSequences(rules, position, team);
  const Stake stake = StakeOf(rules, position, team);
  const auto finishers_weight = [&](Card card, const CellSet& cells) {
    const FinisherWeights weights = kFinishers[static_cast<int>(age_of(cells))][static_cast<int>(stake)];
    if (card == kWildJack) return 100 * weights.wild / WildJackDivisor(rules, position, stake);
    return unseen_.Count(card) > 1 ? weights.one_of_two : weights.last_copy;
  };

  const int turns = std::min(position.Taken().size() / view.players, kTurnsToDrift);
  for (const Card card : unseen_.distinct()) {
    const CellSet finished = card == kWildJack ? threats : threats & rules.layout.CellsOf(card);
    int weight = finished.empty() ? usual_weight(card) : finishers_weight(card, finished);
    if (played_last && finished.empty())
      weight = WeightOfBlocker(rules, position, turn, card).value_or(weight);
    Set(card, kIdle + (weight - kIdle) * turns / kTurnsToDrift);
  }
}

HandWeights HandWeights::OfOtherPlayers(const Rules& rules, const View& view) {
  const Seating seating = {view.players, view.position.teams};
  std::array<int, kCards> sums{};
  for (Team team = 0; team < seating.teams; ++team) {
    const int hands = seating.PlayersOf(team) - (team == view.position.to_move ? 1 : 0);
    if (hands == 0) continue;
    const HandWeights own(rules, view, team);
    for (const Card card : view.unseen.distinct()) sums[card] += hands * own.Of(card);
  }
  HandWeights mean(view.unseen);
  for (const Card card : view.unseen.distinct()) mean.Set(card, sums[card] / (view.players - 1));
  return mean;
}

void HandWeights::Set(Card card, int weight) {
  total_ += (weight - weights_[card]) * unseen_.Count(card);
  weights_[card] = weight;
}

double HandWeights::ChanceOfAny(const CardSet& cards, int hand_size) const {
  double none = 1;
  int rest = total_;
  for (const Card card : cards) {
    for (int copy = 0; copy < unseen_.Count(card); ++copy) {
      none *= std::max(0.0, 1 - static_cast<double>(hand_size * weights_[card]) / rest);
      rest -= weights_[card];
    }
  }
  return 1 - none;
}

}  // namespace sequence
