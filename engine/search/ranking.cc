#include "engine/search/ranking.h"

#include <algorithm>
#include <array>
#include <span>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/learned_evaluator.h"
#include "engine/rules/random.h"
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
class Ranker {
 public:
  Ranker(SearchState<Evaluator>& state, const SearchSettings& settings, uint64_t seed, const ShouldStop& stop)
      : state_(state),
        settings_(settings),
        seed_(seed),
        noise_(settings.handicap, seed),
        budget_(settings.node_budget, stop),
        moves_(ShortlistedMoves(state, settings, noise_)) {}

  Ranking Run(const ExtraMoves& extras) {
    int64_t nodes = 0;
    if (moves_.front().score == kWon || (settings_.depth == 1 && settings_.rollout_rounds == 0)) {
      KeepExtras(extras);
      nodes = state_.nodes();
    } else {
      nodes = settings_.rollout_rounds > 0 ? RollOut(extras) : Deepen(extras);
    }
    SortBestFirst(Others());
    return {moves_.front(), {moves_.begin() + 1, moves_.end()}, {depth_, nodes, budget_.cut_short()}};
  }

 private:
  std::span<ScoredMove> Leaders() {
    return std::span(moves_).first(std::min<size_t>(settings_.root_moves, moves_.size()));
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
    budget_.set_limit(settings_.node_budget + std::ssize(Others()) * NodesPerExtraMove(settings_));
  }

  // Iterative deepening: a depth counts only once every leader has been searched to it.
  int64_t Deepen(const ExtraMoves& extras) {
    Minimax<Evaluator> minimax(state_, settings_.breadth, budget_);
    const std::span<ScoredMove> leaders = Leaders();
    const auto search_leaders = [&](int depth) {
      std::array<Score, kCells> scores;
      for (size_t i = 0; i < leaders.size(); ++i) {
        const std::optional<Score> score = minimax.Search(leaders[i].move, depth, noise_.Of(leaders[i].move));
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

    const size_t searched = extras.move ? 1 : leaders.size();
    KeepExtras(extras);
    for (size_t i = searched; i < moves_.size(); ++i) {
      // With no time left to search it, an alternative stays behind those that looked better at one ply.
      const Score unsearched = std::min(
          moves_[i].score, std::ranges::min(std::span(moves_).first(i), {}, &ScoredMove::score).score);
      moves_[i].score =
          minimax.Search(moves_[i].move, depth_, noise_.Of(moves_[i].move)).value_or(unsearched);
    }
    return state_.nodes();
  }

  int64_t RollOut(const ExtraMoves& extras) {
    const int64_t first_ply_nodes = state_.nodes();
    Rollouts rollouts(state_.rules(), state_.view(), settings_.NetworkFor(state_.position().teams),
                      settings_.rollout_rounds, seed_, first_ply_nodes);
    if (EliminateSuccessively(rollouts, budget_, Leaders())) depth_ = rollouts.depth();

    KeepExtras(extras);
    if (!Others().empty()) {
      // The winner is played out again beside them, so each has half of its allowance for itself.
      const auto deals = static_cast<int>(NodesPerExtraMove(settings_) / 2 / rollouts.most_nodes()) - 1;
      RateAgainst(rollouts, budget_, moves_.front(), state_.StaticScore(moves_.front().move), deals,
                  Others());
    }
    return rollouts.nodes() + state_.nodes() - first_ply_nodes;
  }

  SearchState<Evaluator>& state_;
  const SearchSettings& settings_;
  const uint64_t seed_;
  const Noise noise_;
  Budget budget_;
  RootMoves moves_;
  int depth_ = 1;
};

}  // namespace

int64_t NodesPerExtraMove(const SearchSettings& settings) {
  // A move is first evaluated once for each way to lock.
  return kMaxWaysToLock + (settings.rollout_rounds > 0 ? settings.node_budget / 10
                                                       : MostNodes(settings.breadth, settings.depth));
}

Ranking RankMoves(const Rules& rules, const View& view, const SearchSettings& settings, int64_t seed,
                  const ExtraMoves& extras, const ShouldStop& stop) {
  const uint64_t mixed = MixWithPosition(seed, view);
  if (settings.evaluation == Evaluation::kLearned) {
    SearchState<LearnedEvaluator> state(rules, view, settings.NetworkFor(view.position.teams));
    return Ranker(state, settings, mixed, stop).Run(extras);
  }
  const LineWeights line_weights = LinesNoticed(settings, mixed);
  SearchState<CellValueEvaluator> state(rules, view, *settings.line_worth, line_weights);
  return Ranker(state, settings, mixed, stop).Run(extras);
}

}  // namespace sequence
