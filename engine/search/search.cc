#include "engine/search/search.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <functional>
#include <span>
#include <tuple>
#include <type_traits>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/learned_evaluator.h"
#include "engine/rules/random.h"
#include "engine/search/elimination.h"
#include "engine/search/exchange.h"
#include "engine/search/first_ply.h"
#include "engine/search/minimax.h"
#include "engine/search/variety.h"

namespace sequence {
namespace {

// What follows the rating of the moves: the best one's win probability, and the worth of an exchange.
constexpr int kClosingNodes = 1 + kExchangeNodes;
// A seventh of a point of win probability in an even game.
constexpr LogOdds kCloseCall = kLogOddsUnit * 6 / 1000;

int64_t NodesToChoose(const SearchSettings& settings) {
  int64_t nodes = kFirstPlyNodes + settings.rollout_nodes;
  for (int depth = settings.depth; depth > 1; depth -= 2)
    nodes += settings.root_moves * MostNodes(settings.breadth, depth);
  return nodes;
}

// One node gives the move's win probability. The first ply has its own allowance.
int64_t NodesPerExtraMove(const SearchSettings& settings) {
  return 1 + settings.rollout_nodes / 4 +
         (settings.depth > 1 ? MostNodes(settings.breadth, settings.depth) : 0);
}

Score JustBelow(Score score) { return std::clamp(score - 1, -kWon, kWon - 1); }

template <typename Evaluator>
class RootSearch {
 public:
  RootSearch(SearchState<Evaluator>& state, const SearchSettings& settings, int64_t seed,
             const ExtraMoves& extras, const ShouldStop& stop)
      : state_(state),
        settings_(settings),
        varies_(seed != 0),
        seed_(MixWithView(seed, state.view())),
        extras_(extras),
        budget_(NodesToChoose(settings), stop),
        first_ply_(state, budget_) {}

  Ratings Run() {
    moves_ = first_ply_.Shortlisted(settings_.limits);
    // Each way chooses the best move, and then rates the extra moves by the same method.
    if (moves_.front().score == kWon || (settings_.depth == 1 && settings_.rollout_nodes == 0)) {
      VaryChoice(moves_);
      ListExtraMoves();
    } else if (settings_.rollout_nodes > 0) {
      RollOut();
    } else {
      Deepen();
    }
    // A move that was rated after the choice, or on fewer deals, may have come out ahead of it.
    const Score best = moves_.front().score;
    for (ScoredMove& other : Others())
      other.score = std::min(other.score, best == kWon ? kWon : JustBelow(best));
    SortBestFirst(Others());

    budget_.Grant(kClosingNodes);
    Ratings ratings;
    const Score chance = ChanceOf(moves_.front());
    ratings.moves.push_back(Rated(moves_.front().move, best, chance));
    for (const ScoredMove& other : Others())
      ratings.moves.push_back(Rated(other.move, other.score, ChanceOf(other)));
    AddExchange(chance, ratings);
    // One dead card is as good as another to exchange.
    for (RatedMove& each : ratings.moves) {
      if (each.move.kind == MoveKind::kExchange && AsksAboutExchange()) each.move = *extras_.move;
    }
    assert(std::ranges::is_sorted(ratings.moves, std::greater(), &RatedMove::score));
    assert(budget_.spent() <= NodeBudget(settings_, extras_.alternatives + (extras_.move ? 1 : 0)));
    ratings.stats = {depth_, budget_.spent(), budget_.cut_short()};
    return ratings;
  }

 private:
  static RatedMove Rated(const Move& move, Score score, Score chance) {
    assert(std::abs(score) <= kWon && std::abs(chance) <= kWon);
    return {move, static_cast<double>(score) / kWon, WinProbabilityOf(chance)};
  }

  bool AsksAboutExchange() const { return extras_.move && extras_.move->kind == MoveKind::kExchange; }
  std::span<ScoredMove> Others() { return std::span(moves_).subspan(1); }

  // The moves that go deeper.
  std::span<ScoredMove> Leaders() {
    size_t count = std::min<size_t>(settings_.root_moves, moves_.size());
    // In log-odds, since a point of probability says more in a game that is nearly decided.
    const LogOdds least = LogOddsOf(moves_.front().score) - settings_.root_margin;
    while (LogOddsOf(moves_[count - 1].score) < least) --count;
    return std::span(moves_).first(count);
  }

  // Lets the seed choose among the moves of the same sort that are too close to the best to tell apart.
  void VaryChoice(std::span<ScoredMove> moves) const {
    const ScoredMove& best = moves.front();
    if (!varies_ || std::abs(best.score) >= kAlmostWon) return;
    const auto sort_of = [](const Move& move) {
      return std::tuple(move.kind, IsJack(move.card), move.sequences.size());
    };
    const Score least = ScoreOf(LogOddsOf(best.score) - kCloseCall);
    const auto is_apart = [&](const ScoredMove& other) {
      return other.score < least || sort_of(other.move) != sort_of(best.move);
    };
    const auto close =
        static_cast<int>(std::find_if(moves.begin() + 1, moves.end(), is_apart) - moves.begin());
    const auto chosen = moves.begin() + Random(seed_).Below(close);
    std::rotate(moves.begin(), chosen, chosen + 1);
  }

  // Leaves the best move and the ones that were asked for, adding those that the shortlist lacks.
  void ListExtraMoves() {
    const bool has_move = extras_.move && !KeepsTurn(state_.rules(), *extras_.move);
    const Move move =
        AsksAboutExchange() ? IdleMove(state_.rules(), state_.view()) : extras_.move.value_or(Move{});
    const auto listed = [&] { return std::ranges::find(moves_, move, &ScoredMove::move); };
    const size_t wanted = 1 + extras_.alternatives;
    if (const size_t varied = PutRepeatsLast<ScoredMove>(moves_, wanted); varied < wanted) {
      first_ply_.Add(kEveryPlainCard, moves_.size() + wanted - varied, moves_);
      PutRepeatsLast<ScoredMove>(moves_, wanted);
      first_ply_.Add(kEveryMove, wanted, moves_);
    }
    if (has_move && listed() == moves_.end()) moves_.push_back(first_ply_.Scored(move));
    size_t kept = std::min(wanted, moves_.size());
    if (has_move && listed() >= moves_.begin() + kept) std::iter_swap(listed(), moves_.begin() + kept++);
    moves_.Truncate(kept);
    budget_.Grant(std::ssize(Others()) * NodesPerExtraMove(settings_));
  }

  // Iterative deepening: a depth counts only once every leader has been searched to it.
  void Deepen() {
    Minimax<Evaluator> minimax(state_, settings_.breadth, budget_);
    const std::span<ScoredMove> leaders = Leaders();
    const auto search_leaders = [&](int depth) {
      std::array<Score, kMaxRootMoves> scores;
      for (size_t i = 0; i < leaders.size(); ++i) {
        const std::optional<Score> score = minimax.Search(leaders[i].move, depth);
        if (!score) return false;
        scores[i] = *score;
      }
      for (size_t i = 0; i < leaders.size(); ++i) leaders[i].score = scores[i];
      SortBestFirst(leaders);
      return true;
    };
    // Two plies at a time: the depths between would cost a fifth more, only to be thrown away.
    for (int depth = 2 + settings_.depth % 2; depth <= settings_.depth && search_leaders(depth); depth += 2)
      depth_ = depth;

    VaryChoice(leaders);
    const size_t searched = PutRepeatsLast(leaders, 1 + extras_.alternatives);
    ListExtraMoves();
    for (size_t i = searched; i < moves_.size() && depth_ > 1; ++i) {
      // With no time left to search it, a move stays behind those that looked better at one ply.
      const Score unsearched = std::ranges::min(std::span(moves_).first(i + 1), {}, &ScoredMove::score).score;
      moves_[i].score = minimax.Search(moves_[i].move, depth_).value_or(unsearched);
    }
  }

  // Not inlined, or its large frame would lie under every deep minimax as well.
  [[gnu::noinline]] void RollOut() {
    const Rollouts rollouts(state_.rules(), state_.view(), state_.hands(), Network(), seed_);
    Elimination elimination(rollouts, budget_);
    if (elimination.Choose(Leaders())) depth_ = rollouts.depth();
    ListExtraMoves();
    elimination.Rate(Others());
  }

  network::Parameters Network() const { return settings_.NetworkFor(state_.position().teams); }

  // Whichever evaluation chooses the moves, their win probabilities are the network's.
  SearchState<LearnedEvaluator>& NetworkState() {
    if constexpr (kLearned) {
      return state_;
    } else {
      return network_state_ ? *network_state_
                            : network_state_.emplace(state_.rules(), state_.view(), state_.hands(), Network(),
                                                     state_.evaluator());
    }
  }

  // The network's score is a probability after one ply and after rollouts, but not after minimax, which draws
  // no cards.
  Score ChanceOf(const ScoredMove& scored) {
    if (kLearned && settings_.depth == 1) return scored.score;
    budget_.Spend(1);
    return NetworkState().StaticScore(scored.move);
  }

  // An exchange that keeps the turn leaves the best move there to be played, and may draw a better one.
  // `chance` is that of the best move.
  void AddExchange(Score chance, Ratings& ratings) {
    const ScoredMove& then = moves_.front();
    const std::optional<Move> wanted =
        then.score == kWon ? std::nullopt : FreeExchange(state_.rules(), state_.view());
    if (wanted) {
      const Score gain = GainOfExchange(NetworkState(), *wanted, then.move, budget_);
      const auto raised = [&](Score score) { return std::max(score, std::min(score + gain, kAlmostWon)); };
      ratings.moves.insert(ratings.moves.begin(), Rated(*wanted, raised(then.score), raised(chance)));
    } else if (extras_.move && KeepsTurn(state_.rules(), *extras_.move)) {
      const RatedMove idle = Rated(*extras_.move, JustBelow(then.score), JustBelow(chance));
      ratings.moves.insert(
          std::ranges::upper_bound(ratings.moves, idle.score, std::greater(), &RatedMove::score), idle);
    }
  }

  static constexpr bool kLearned = std::is_same_v<Evaluator, LearnedEvaluator>;

  SearchState<Evaluator>& state_;
  const SearchSettings& settings_;
  const bool varies_;
  const uint64_t seed_;
  const ExtraMoves& extras_;
  Budget budget_;
  FirstPly<Evaluator> first_ply_;
  RootMoves moves_;
  std::optional<std::conditional_t<kLearned, bool, SearchState<LearnedEvaluator>>>
      network_state_;  // if not `state_`
  int depth_ = 1;
};

// Not inlined, or the frames of both evaluations would lie on the stack at once.
template <typename Evaluator>
[[gnu::noinline]] Ratings RateWith(const Rules& rules, const View& view, const HiddenHands& hands,
                                   const SearchSettings& settings, int64_t seed, const ExtraMoves& extras,
                                   const ShouldStop& stop, const auto&... for_evaluator) {
  SearchState<Evaluator> state(rules, view, hands, for_evaluator...);
  return RootSearch(state, settings, seed, extras, stop).Run();
}

}  // namespace

Ratings RateMoves(const Rules& rules, const View& view, const SearchSettings& settings, int64_t seed,
                  const ExtraMoves& extras, const ShouldStop& stop) {
  // In a rollout the other seats guess at the mover's hand.
  const HiddenHands hands =
      settings.rollout_nodes > 0 ? HiddenHands(rules, view) : HiddenHands::OfOthers(rules, view);
  return RateMoves(rules, view, hands, settings, seed, extras, stop);
}

Ratings RateMoves(const Rules& rules, const View& view, const HiddenHands& hands,
                  const SearchSettings& settings, int64_t seed, const ExtraMoves& extras,
                  const ShouldStop& stop) {
  const int teams = view.position.teams;
  assert(view.players >= teams && !Winner(rules, view.position));
  if (settings.evaluation == Evaluation::kLearned)
    return RateWith<LearnedEvaluator>(rules, view, hands, settings, seed, extras, stop,
                                      settings.NetworkFor(teams));
  const LineWeights line_weights = settings.cell_values ? LineWeights(rules.board(), *settings.cell_values)
                                                        : LineWeights::Default(rules.board());
  return RateWith<CellValueEvaluator>(rules, view, hands, settings, seed, extras, stop,
                                      LineWorth::Fitted(teams), line_weights);
}

int64_t NodeBudget(const SearchSettings& settings, int extra_moves) {
  return NodesToChoose(settings) + extra_moves * NodesPerExtraMove(settings) + kClosingNodes;
}

}  // namespace sequence
