#include "engine/search/ranking.h"

#include <algorithm>
#include <array>
#include <span>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/learned_evaluator.h"
#include "engine/rules/random.h"
#include "engine/search/attention.h"
#include "engine/search/elimination.h"
#include "engine/search/minimax.h"
#include "engine/search/rollouts.h"
#include "engine/search/root_moves.h"

namespace sequence {
namespace {

uint64_t MixWithPosition(int64_t seed, const View& view) {
  uint64_t hash = Mix(static_cast<uint64_t>(seed), view.hand.distinct().words()[0]);
  for (const CellSet& chips : view.position.chips) {
    for (const uint64_t word : chips.words()) hash = Mix(hash, word);
  }
  return hash;
}

template <typename Evaluator>
class Ranker {
 public:
  Ranker(SearchState<Evaluator>& state, const Style& style, uint64_t seed, const ShouldStop& stop)
      : state_(state),
        style_(style),
        seed_(seed),
        noise_(style.flaws, seed),
        budget_(style.node_budget, stop),
        moves_(ShortlistedMoves(state, style, noise_)) {}

  Ranking Run(const ExtraMoves& extras) {
    int64_t nodes = 0;
    if (moves_.front().value == kWon || (style_.depth == 1 && style_.rollout_rounds == 0)) {
      KeepExtras(extras);
      nodes = state_.nodes();
    } else {
      nodes = style_.rollout_rounds > 0 ? RollOut(extras) : Deepen(extras);
    }
    SortBestFirst(Others());
    return {moves_.front(), {moves_.begin() + 1, moves_.end()}, {depth_, nodes, budget_.cut_short()}};
  }

 private:
  std::span<ScoredMove> Leaders() {
    return std::span(moves_).first(std::min<size_t>(style_.root_moves, moves_.size()));
  }
  std::span<ScoredMove> Others() { return std::span(moves_).subspan(1); }

  // Leaves the best move and the ones that were asked for.
  void KeepExtras(const ExtraMoves& extras) {
    if (extras.move) {
      moves_.resize(1);
      moves_.push_back({*extras.move, state_.StaticScore(*extras.move, noise_.Of(*extras.move))});
    } else {
      const size_t wanted = 1 + extras.alternatives;
      AddMoreMoves(state_, noise_, wanted, moves_);
      moves_.resize(std::min(wanted, moves_.size()));
    }
    budget_.set_limit(style_.node_budget + std::ssize(Others()) * NodesPerExtraMove(style_));
  }

  // Iterative deepening: a depth counts only once every leader has been searched to it.
  int64_t Deepen(const ExtraMoves& extras) {
    Minimax<Evaluator> minimax(state_, style_.breadth, budget_);
    const std::span<ScoredMove> leaders = Leaders();
    const auto search_leaders = [&](int depth) {
      std::array<Score, kCells> values;
      for (size_t i = 0; i < leaders.size(); ++i) {
        const std::optional<Score> value = minimax.Search(leaders[i].move, depth, noise_.Of(leaders[i].move));
        if (!value) return false;
        values[i] = *value;
      }
      for (size_t i = 0; i < leaders.size(); ++i) leaders[i].value = values[i];
      SortBestFirst(leaders);
      return true;
    };
    // Two plies at a time: the depths between would cost a fifth more, only to be thrown away.
    for (int depth = 2 + style_.depth % 2; depth <= style_.depth && search_leaders(depth); depth += 2)
      depth_ = depth;

    const size_t searched = extras.move ? 1 : leaders.size();
    KeepExtras(extras);
    for (size_t i = searched; i < moves_.size(); ++i) {
      // With no time left to search it, an alternative stays behind those that looked better at one ply.
      const Score unsearched = std::min(
          moves_[i].value, std::ranges::min(std::span(moves_).first(i), {}, &ScoredMove::value).value);
      moves_[i].value =
          minimax.Search(moves_[i].move, depth_, noise_.Of(moves_[i].move)).value_or(unsearched);
    }
    return state_.nodes();
  }

  int64_t RollOut(const ExtraMoves& extras) {
    const int64_t glances = state_.nodes();
    Rollouts rollouts(state_.rules(), state_.view(),
                      style_.weights.value_or(network::Trained(state_.position().teams)),
                      style_.rollout_rounds, seed_, glances);
    if (EliminateSuccessively(rollouts, budget_, Leaders())) depth_ = rollouts.depth();

    KeepExtras(extras);
    if (!Others().empty()) {
      // The winner is played out again beside them, so each has half of its allowance for itself.
      const auto deals = static_cast<int>(NodesPerExtraMove(style_) / 2 / rollouts.most_nodes()) - 1;
      RateAgainst(rollouts, budget_, moves_.front(), state_.StaticScore(moves_.front().move), deals,
                  Others());
    }
    return rollouts.nodes() + state_.nodes() - glances;
  }

  SearchState<Evaluator>& state_;
  const Style& style_;
  const uint64_t seed_;
  const Noise noise_;
  Budget budget_;
  RootMoves moves_;
  int depth_ = 1;
};

}  // namespace

Ranking RankMoves(const Rules& rules, const View& view, const Style& style, int64_t seed,
                  const ExtraMoves& extras, const ShouldStop& stop) {
  const uint64_t mixed = MixWithPosition(seed, view);
  if (style.evaluation == Evaluation::kLearned) {
    SearchState<LearnedEvaluator> state(rules, view,
                                        style.weights.value_or(network::Trained(view.position.teams)));
    return Ranker(state, style, mixed, stop).Run(extras);
  }
  const LineWorth& worth = LineWorthFor(style);
  const LineWeights line_weights = LineWeightsFor(style, worth, mixed);
  SearchState<CellValueEvaluator> state(rules, view, worth, line_weights);
  return Ranker(state, style, mixed, stop).Run(extras);
}

}  // namespace sequence
