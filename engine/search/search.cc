#include "engine/search/search.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <type_traits>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/learned_evaluator.h"
#include "engine/rules/random.h"
#include "engine/search/elimination.h"
#include "engine/search/exchange.h"
#include "engine/search/first_ply.h"
#include "engine/search/minimax.h"

namespace sequence {
namespace {

// What follows the rating of the moves: the best one's win probability, and the worth of an exchange.
constexpr int kClosingNodes = 1 + kExchangeNodes;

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

uint64_t MixWithPosition(int64_t seed, const View& view) {
  uint64_t hash = Mix(static_cast<uint64_t>(seed), view.hand.distinct().words()[0]);
  for (const CellSet& chips : view.position.chips) {
    for (const uint64_t word : chips.words()) hash = Mix(hash, word);
  }
  return hash;
}

// `seed` decides which diagonals are overlooked in this turn.
LineWeights LinesNoticed(const SearchSettings& settings, uint64_t seed) {
  LineWeights line_weights = settings.line_weights;
  Random random(seed);
  for (const Direction overlooked : {Direction::kDownLeft, Direction::kDownRight}) {
    if (!random.Chance(settings.handicap.overlooks_diagonal)) continue;
    for (Line line = 0; line < kLines; ++line) {
      if (DirectionOf(line) == overlooked) line_weights.lines[line] = 0;
    }
  }
  return line_weights;
}

template <typename Evaluator>
class Search {
 public:
  Search(SearchState<Evaluator>& state, const SearchSettings& settings, uint64_t seed,
         const ExtraMoves& extras, const ShouldStop& stop)
      : state_(state),
        settings_(settings),
        seed_(seed),
        extras_(extras),
        budget_(NodesToChoose(settings), stop),
        first_ply_(state, settings, seed, budget_),
        moves_(first_ply_.Shortlisted()) {}

  Ratings Run() {
    if (moves_.front().score == kWon || (settings_.depth == 1 && settings_.rollout_nodes == 0)) {
      KeepExtras();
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
    ratings.stats = {depth_, budget_.spent(), budget_.cut_short()};
    return ratings;
  }

 private:
  static RatedMove Rated(const Move& move, Score score, Score chance) {
    return {move, static_cast<double>(score) / kWon, WinProbabilityOf(chance)};
  }

  bool AsksAboutExchange() const { return extras_.move && extras_.move->kind == MoveKind::kExchange; }
  std::span<ScoredMove> Others() { return std::span(moves_).subspan(1); }

  // The moves that go deeper.
  std::span<ScoredMove> Leaders() {
    size_t count = std::min<size_t>(settings_.root_moves, moves_.size());
    while (moves_[count - 1].score < moves_.front().score - settings_.root_margin) --count;
    return std::span(moves_).first(count);
  }

  // Leaves the best move and the ones that were asked for, in their order.
  void KeepExtras() {
    const bool has_move = extras_.move && !KeepsTurn(state_.rules(), *extras_.move);
    const Move move =
        AsksAboutExchange() ? IdleMove(state_.rules(), state_.view()) : extras_.move.value_or(Move{});
    const auto listed = [&] { return std::ranges::find(moves_, move, &ScoredMove::move); };
    const size_t wanted = 1 + extras_.alternatives;
    first_ply_.AddMore(wanted, moves_);
    if (has_move && listed() == moves_.end()) moves_.push_back(first_ply_.Scored(move));
    size_t kept = std::min(wanted, moves_.size());
    if (has_move && listed() >= moves_.begin() + kept) std::iter_swap(listed(), moves_.begin() + kept++);
    moves_.resize(kept);
    budget_.Grant(std::ssize(Others()) * NodesPerExtraMove(settings_));
  }

  // Iterative deepening: a depth counts only once every leader has been searched to it.
  void Deepen() {
    Minimax<Evaluator> minimax(state_, settings_.breadth, budget_);
    const auto search = [&](const Move& move, int depth) {
      return minimax.Search(move, depth, first_ply_.NoiseOf(move));
    };
    const std::span<ScoredMove> leaders = Leaders();
    const auto search_leaders = [&](int depth) {
      std::array<Score, kCells> scores;
      for (size_t i = 0; i < leaders.size(); ++i) {
        const std::optional<Score> score = search(leaders[i].move, depth);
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

    const size_t searched = std::min<size_t>(leaders.size(), 1 + extras_.alternatives);
    KeepExtras();
    for (size_t i = searched; i < moves_.size() && depth_ > 1; ++i) {
      // With no time left to search it, a move stays behind those that looked better at one ply.
      const Score unsearched = std::ranges::min(std::span(moves_).first(i + 1), {}, &ScoredMove::score).score;
      moves_[i].score = search(moves_[i].move, depth_).value_or(unsearched);
    }
  }

  void RollOut() {
    const Rollouts rollouts(state_.rules(), state_.view(), Network(), seed_);
    Elimination elimination(rollouts, budget_);
    if (elimination.Choose(Leaders())) depth_ = rollouts.depth();
    KeepExtras();
    elimination.Rate(Others());
  }

  network::Parameters Network() const { return settings_.NetworkFor(state_.position().teams); }

  // Whichever evaluation chooses the moves, their win probabilities are the network's.
  SearchState<LearnedEvaluator>& Judge() {
    if constexpr (kLearned) {
      return state_;
    } else {
      return judge_ ? *judge_ : judge_.emplace(state_.rules(), state_.view(), Network(), state_.evaluator());
    }
  }

  // The network's score is a probability after one ply and after rollouts, but not after minimax, which draws
  // no cards and counts the first move twice.
  Score ChanceOf(const ScoredMove& scored) {
    if (kLearned && settings_.depth == 1 && settings_.handicap == Handicap()) return scored.score;
    budget_.Spend(1);
    return Judge().StaticScore(scored.move);
  }

  // An exchange that keeps the turn leaves the best move there to be played, and may draw a better one.
  // `chance` is that of the best move.
  void AddExchange(Score chance, Ratings& ratings) {
    const ScoredMove& then = moves_.front();
    const std::optional<Move> wanted =
        then.score == kWon ? std::nullopt : FreeExchange(state_.rules(), state_.view());
    if (wanted) {
      const Score gain = GainOfExchange(Judge(), *wanted, then.move, budget_);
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
  const uint64_t seed_;
  const ExtraMoves& extras_;
  Budget budget_;
  FirstPly<Evaluator> first_ply_;
  RootMoves moves_;
  std::optional<SearchState<LearnedEvaluator>> judge_;
  int depth_ = 1;
};

}  // namespace

Ratings RateMoves(const Rules& rules, const View& view, const SearchSettings& settings, int64_t seed,
                  const ExtraMoves& extras, const ShouldStop& stop) {
  const uint64_t mixed = MixWithPosition(seed, view);
  if (settings.evaluation == Evaluation::kLearned) {
    SearchState<LearnedEvaluator> state(rules, view, settings.NetworkFor(view.position.teams));
    return Search(state, settings, mixed, extras, stop).Run();
  }
  const LineWeights line_weights = LinesNoticed(settings, mixed);
  SearchState<CellValueEvaluator> state(rules, view, *settings.line_worth, line_weights);
  return Search(state, settings, mixed, extras, stop).Run();
}

int64_t NodeBudget(const SearchSettings& settings, int extra_moves) {
  return NodesToChoose(settings) + extra_moves * NodesPerExtraMove(settings) + kClosingNodes;
}

}  // namespace sequence
