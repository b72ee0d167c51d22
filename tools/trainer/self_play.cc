#include "tools/trainer/self_play.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "engine/eval/learned_evaluator.h"
#include "engine/rules/static_vector.h"
#include "engine/search/candidates.h"
#include "engine/search/exchange.h"
#include "tools/habits/habits.h"
#include "tools/table/random_rules.h"

namespace sequence::trainer {
namespace {

constexpr CandidateLimits kCandidateLimits = {.plain = 6, .wild = 3, .removals = 2, .total = kCells};
// In percent of the games: those that start with habits.
constexpr int kHabitShare = 28;
// And those in which the order of the discards is not known, as a caller need not send them.
constexpr int kForgetfulShare = 8;
// In percent of the turns: those after which a waiting seat's view is a sample too.
constexpr int kOnlookerShare = 6;
// In percent of the rounds: those with a branch. A branch takes a round, so it costs each table alike.
constexpr int kBranchShare = 60;
// In percent of the branches: those that start with a habit's move, and not one of the network's next best.
constexpr int kHabitBranchShare = 30;
// Of a plain card's gain, what drawing it is worth: it takes the place of another move.
constexpr float kWorthOfDrawing = 0.55F;
// The estimate of a move that makes a sequence is far above what it gains.
constexpr LogOdds kMostGain = kLogOddsUnit * 3 / 2;

using State = SearchState<LearnedEvaluator>;

// One player a team is the commonest game by far, and gets most of the practice.
Seating DrawSeating(int teams, Random& random) {
  if (random.Chance(teams == 2 ? 80 : 45)) return {teams, teams};
  if (random.Chance(40)) return {2 * teams, teams};
  return {teams + 1 + random.Below(random.Chance(50) ? 4 : kMaxPlayers - teams), teams};
}

Rules DrawRules(int teams, Random& random) {
  Rules rules = PrintedRules(teams);
  if (random.Chance(teams == 2 ? 16 : 40)) {
    // A table seldom has more than a house rule or two.
    const Rules house = RandomHouseRules(random);
    if (random.Chance(25)) rules.sequences_to_win = house.sequences_to_win;
    if (teams > 2 && random.Chance(65)) rules.sequences_to_win = 2;
    if (random.Chance(45)) rules.dead_cards = house.dead_cards;
    if (random.Chance(55)) rules.sharing = house.sharing;
    if (random.Chance(40)) rules.breakable_sequences = house.breakable_sequences;
    if (random.Chance(40)) rules.corners = house.corners;
  }
  if (random.Chance(20)) rules.layout = ShuffledLayout(random);
  return rules;
}

// The boards that people have get most of the practice.
Rules DrawOtherBoard(Seating seating, Random& random) {
  Rules rules = DrawRules(seating.teams, random);
  if (seating.teams == kMaxTeams && random.Chance(50)) return rules;
  if (random.Chance(40)) rules.sequences_to_win = 1;
  const int draw = random.Below(100);
  if (draw >= 45) return OnRandomBoard(rules, seating.players, random);
  if (draw < 5) rules.corners = Corners::kOrdinary;
  rules = draw < 5    ? RulesOn({6, 8, kMinLineLength + random.Below(2)}, rules)
          : draw < 20 ? RulesOn({8, 8}, rules)
                      : ChildrensRules(seating.teams);
  rules.layout = ShuffledLayout(random, rules.board());
  return rules;
}

Sample SampleOf(LearnedEvaluator& evaluator, const View& view, const HiddenHands& hands, int seat, int turn) {
  const auto chance = static_cast<float>(WinProbabilityOf(ScoreOf(evaluator.Evaluate(view, hands))));
  return {evaluator.sums(), evaluator.input(), chance, seat, turn};
}

// In log-odds and roughly: how much better the top card of the deck is than its average card.
float RoughLuckOfDraw(const State& state, const Table& table) {
  if (table.deck().size() == 0) return 0;
  std::array<LogOdds, kCards> worths{};
  for (const Card card : state.view().unseen.distinct()) {
    worths[card] = state.evaluator().JackWorth(card);
    if (IsJack(card) || state.view().hand.Has(card)) continue;
    for (const Cell cell : TargetsOf(state.rules(), state.position(), card))
      worths[card] = std::max(
          worths[card],
          static_cast<LogOdds>(
              kWorthOfDrawing *
              static_cast<float>(std::min(state.evaluator().GainOfPlacing(state.team(), cell), kMostGain))));
  }
  float sum = 0;
  for (const Card card : table.deck().distinct())
    sum += static_cast<float>(table.deck().Count(card) * worths[card]);
  return (static_cast<float>(worths[table.top()]) - sum / static_cast<float>(table.deck().size())) /
         kLogOddsUnit;
}

// Plays `move` at the table, whose mover `state` is of.
void PlayAndRecord(State& state, const Move& move, Table& table, Trace& trace) {
  state.After(move, Source::kHand, [&] {
    if (state.Result(0)) return false;
    Sample& sample = trace.samples.emplace_back(
        SampleOf(state.evaluator(), state.view(), state.hands(), table.seat(), table.turns()));
    if (move.kind != MoveKind::kPass)
      sample.luck = sample.chance * (1 - sample.chance) * RoughLuckOfDraw(state, table);
    return true;
  });
  table.Play(move);
  trace.finished = table.over();
  trace.winner = table.winner();
}

void ExchangeDeadCards(Table& table) {
  while (const std::optional<Move> exchange = FreeExchange(table.rules(), table.MoverView()))
    table.Play(*exchange);
}

class SelfPlay {
 public:
  SelfPlay(network::Parameters weights, LogOdds noise, Random& random)
      : weights_(weights), noise_(noise), random_(random) {}

  // Nothing is learned from these turns, so that a chance always means good play from there on. Returns the
  // habits of the team that is then to move.
  Habits PlayByHabit(Table& table) {
    const int teams = table.position().teams;
    const int turns = 1 + random_.Below((teams == 2 ? 56 : 50) * table.rules().board().size() / kCells);
    std::array<std::optional<Habits>, kMaxTeams> habits;
    for (Team team = 0; team < teams; ++team) {
      if (team == turns % teams || random_.Chance(35)) habits[team] = RandomHabits(random_);
    }
    while (!table.over() && table.turns() < turns) {
      if (const std::optional<Habits>& own = habits[table.position().to_move]) {
        table.Play(MoveByHabit(*own, table.rules(), table.MoverView(), random_));
      } else {
        ExchangeDeadCards(table);
        State state = MoverState(table);
        table.Play(RateMoves(state).front().move);
      }
    }
    return *habits[turns % teams];
  }

  // `habits` give the first turn a branch.
  void PlayMainLine(Table& table, std::optional<Habits> habits, Game& game) {
    std::array<std::optional<PastTurn>, kMaxPlayers> last_turns;
    while (!table.over()) {
      ExchangeDeadCards(table);
      State state = MoverState(table);
      const Moves moves = RateMoves(state);
      const Move& best = moves.front().move;
      if (habits || random_.Below(100 * PliesPerRound(state.view())) < kBranchShare) {
        const Move other = OtherMove(state, moves, std::exchange(habits, std::nullopt));
        if (other != best) game.branches.push_back(PlayBranch(state, other, table));
      }
      last_turns[table.seat()] = {state.view(), best.card};
      PlayAndRecord(state, best, table, game.main);

      if (table.over() || !random_.Chance(kOnlookerShare)) continue;
      const int turn = table.turns() - 1;
      const int plies_ago = 1 + random_.Below(std::min(table.players() - 1, 2));
      const int seat = game.seating.SeatAt(std::max(turn - plies_ago, 0));
      if (last_turns[seat] && seat != game.seating.SeatAt(turn))
        game.onlookers.push_back(Onlooker(table, seat, *last_turns[seat]));
    }
  }

 private:
  struct PastTurn {
    View view;
    Card card;
  };
  struct Rated {
    Move move;
    Score score;
  };
  using Moves = StaticVector<Rated, 16>;

  // Best first. The noise is the same in a branch as in the main line.
  Moves RateMoves(State& state) {
    Moves moves;
    const auto rate = [&](const Move& move) {
      const LogOdds noise =
          Random(Mix(noise_seed_ + state.view().unseen.size(), move.cell)).Below(noise_ + 1);
      const Score score = state.StaticScore(move);
      moves.push_back({move, std::abs(score) == kWon ? score : ScoreOf(LogOddsOf(score) + noise)});
    };
    const Shortlist candidates = HandCandidates(state, kCandidateLimits);
    for (const Candidate candidate : candidates.best())
      rate(PlayAt(state.rules(), state.position(), candidate.card(), candidate.cell()));
    // Where an exchange is a turn, it is one more move.
    const Move idle = IdleMove(state.rules(), state.view());
    if (moves.empty() || idle.kind == MoveKind::kExchange) rate(idle);
    std::ranges::sort(moves, std::greater(), &Rated::score);
    return moves;
  }

  // A move that ends the turn. It may be the best one after all.
  Move OtherMove(const State& state, const Moves& moves, std::optional<Habits> habits) {
    if (!habits && random_.Chance(kHabitBranchShare)) habits = RandomHabits(random_);
    if (habits) {
      habits->exchanges &= state.rules().dead_cards == DeadCards::kEndsTurn;
      return MoveByHabit(*habits, state.rules(), state.view(), random_);
    }
    size_t rank = 1;
    while (random_.Chance(55)) ++rank;
    return moves[std::min(rank, moves.size() - 1)].move;
  }

  Trace PlayBranch(State& start, const Move& first, Table table) {
    Trace branch{.last_turn = table.turns() + PliesPerRound(start.view())};
    branch.samples.reserve(branch.last_turn + 1 - table.turns());
    PlayAndRecord(start, first, table, branch);
    while (!table.over() && table.turns() <= branch.last_turn) {
      ExchangeDeadCards(table);
      State state = MoverState(table);
      PlayAndRecord(state, RateMoves(state).front().move, table, branch);
    }
    return branch;
  }

  // The table as a search by `seat` would reach it from its last turn: the cards drawn since are still
  // unseen.
  Sample Onlooker(const Table& table, int seat, const PastTurn& turn) const {
    View view = table.ViewFrom(seat);
    Cards hand = turn.view.hand;
    if (turn.card != kNoCard) hand.Remove(turn.card);
    for (const Card card : view.hand.distinct())
      view.unseen.Add(card, view.hand.Count(card) - hand.Count(card));
    view.hand = hand;
    LearnedEvaluator evaluator(table.rules(), turn.view, weights_);
    evaluator.Update(view, table.rules().board().card_cells());
    return SampleOf(evaluator, view, HiddenHands(table.rules(), view), seat, table.turns() - 1);
  }

  State MoverState(const Table& table) const {
    View view = table.MoverView();
    if (forgets_discards_) view.discards.clear();
    return {table.rules(), view, HiddenHands::OfOthers(table.rules(), view), weights_};
  }

  network::Parameters weights_;
  LogOdds noise_;
  Random& random_;
  const uint64_t noise_seed_ = random_.Next();
  const bool forgets_discards_ = random_.Chance(kForgetfulShare);
};

}  // namespace

Game PlayGame(network::Parameters weights, int teams, LogOdds noise, uint64_t seed, bool other_boards) {
  Random random(seed);
  if (other_boards && teams > 2 && random.Chance(65)) teams = kMaxTeams;
  Game game{.seating = DrawSeating(teams, random)};
  game.main.samples.reserve(100);
  const Rules rules = other_boards ? DrawOtherBoard(game.seating, random) : DrawRules(teams, random);
  Table table(rules, game.seating, random.Next());
  SelfPlay play(weights, noise, random);
  std::optional<Habits> habits;
  if (random.Chance(kHabitShare)) habits = play.PlayByHabit(table);
  play.PlayMainLine(table, habits, game);
  return game;
}

}  // namespace sequence::trainer
