// Depth-limited, restricted minimax with hidden hands. Every value is the expected result for the player's
// team, so a lost game weighs the same at any table.
//
// At its own turns the player takes the best of a few moves from its hand. Another player's hand is hidden,
// and assuming the worst would put a jack in every hand. So the few cards that it would most like to play are
// searched, and each counts by the chance that it holds that card and none better. Such a node is an average,
// where alpha-beta cuts would be unsound: the breadth is what keeps the tree small.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>

#include "engine/eval/score.h"
#include "engine/rules/static_vector.h"
#include "engine/search/budget.h"
#include "engine/search/candidates.h"
#include "engine/search/settings.h"
#include "engine/search/state.h"

namespace sequence {

inline constexpr int kMaxHiddenBreadth = 12;
// Past the searched replies, this many more are estimated. A hand is nearly sure to hold one of them.
inline constexpr int kEstimatedReplies = 16;

// The most nodes that one root move can take.
constexpr int64_t MostNodes(const Breadth& breadth, int depth) {
  int64_t nodes = 1;
  for (int ply = depth - 1; ply > 0; --ply)
    nodes = 1 + nodes * std::max(breadth.own[ply], breadth.hidden[ply] + 1);
  return nodes;
}

template <typename Evaluator>
class Minimax {
 public:
  Minimax(SearchState<Evaluator>& state, const Breadth& breadth, Budget& budget)
      : state_(state), breadth_(breadth), budget_(budget), round_(PliesPerRound(state.view())) {}

  // The score of a root move, or nothing if the budget ran out first.
  std::optional<Score> Search(const Move& move, int depth) {
    assert(depth >= 1 && depth <= kMaxDepth);
    depth_ = depth;
    spent_ = false;
    const Score score = After(move, 0);
    assert(std::abs(score) <= kWon);
    return spent_ ? std::nullopt : std::optional(score);
  }

 private:
  bool IsOwn(int ply) const { return ply % round_ == 0; }

  Score After(const Move& move, int ply) {
    spent_ = spent_ || !budget_.Allows(1);
    if (spent_) return 0;
    budget_.Spend(1);
    const bool is_leaf = ply + 1 == depth_;
    if (is_leaf && IsOwn(ply)) return state_.StaticScore(move, ply);
    const bool replies_follow = ply + (IsOwn(ply + 1) ? 2 : 1) < depth_;
    return state_.AfterObserved(move, IsOwn(ply) ? Source::kHand : Source::kUnseen, replies_follow, [&] {
      if (const std::optional<Score> result = state_.Result(ply)) return *result;
      if (is_leaf) return ScoreOf(state_.Evaluate());
      if (!IsOwn(ply)) return NextTurn(ply + 1);
      // The search draws no cards, so to it two moves seem as good in either order. The evaluation allows for
      // the draws, and sees no replies. So the search corrects the evaluation, and does not replace it.
      const Score evaluated = ScoreOf(state_.Evaluate());
      return evaluated + (NextTurn(ply + 1) - evaluated) / (ply == 0 ? 8 : 2);
    });
  }

  Score NextTurn(int ply) { return IsOwn(ply) ? OwnTurn(ply) : HiddenTurn(ply); }

  Move MoveOf(Candidate candidate) const {
    return PlayAt(state_.rules(), state_.position(), candidate.card(), candidate.cell());
  }

  Score OwnTurn(int ply) {
    const int breadth = breadth_.own[ply];
    const Shortlist candidates = HandCandidates(
        state_, {.plain = breadth, .wild = 1, .removals = 1, .total = breadth, .wild_must_complete = true});
    if (candidates.best().empty()) return After(Move{}, ply);
    Score best = -kWon;
    for (const Candidate candidate : candidates.best()) {
      best = std::max(best, After(MoveOf(candidate), ply));
      if (best == kWon - ply) break;
    }
    return best;
  }

  // The mean of outcomes that are each taken if the mover holds its card, and none of an earlier one.
  struct FirstHeld {
    void Add(int worth, double chance) {
      assert(chance >= 0 && chance <= 1);
      sum += none * chance * worth;
      none *= 1 - chance;
    }
    int Otherwise(int worth) const { return static_cast<int>(sum + none * worth); }

    double sum = 0;
    double none = 1;
  };

  float ChanceOf(Card card) const {
    return state_.hands().ChanceOf(state_.position().to_move, card, state_.view().unseen);
  }

  Score HiddenTurn(int ply) {
    const Shortlist candidates = LikelyReplies(state_, breadth_.hidden[ply] + kEstimatedReplies);
    const size_t searched = std::min<size_t>(breadth_.hidden[ply], candidates.best().size());
    struct Reply {
      Score score;
      Card card;
    };
    // Of two teams, a rival takes what is worst for us and a partner what is best. Of more, a rival's gain
    // is not our loss, so it keeps to its own order.
    const int sign = state_.position().to_move == state_.team() ? 1 : state_.position().teams == 2 ? -1 : 0;
    StaticVector<Reply, kMaxHiddenBreadth> replies;
    for (const Candidate candidate : candidates.best().first(searched)) {
      const Reply reply = {After(MoveOf(candidate), ply), candidate.card()};
      const auto is_worse = [&](const Reply& other) { return sign * other.score < sign * reply.score; };
      replies.insert(std::ranges::find_if(replies, is_worse), reply);
    }
    FirstHeld mean;
    for (const Reply& reply : replies) mean.Add(reply.score, ChanceOf(reply.card));
    // All other cards share one branch, in which no chip moves, and their estimates are added to it.
    const LogOdds passing = LogOddsOf(After(Move{}, ply));
    return mean.Otherwise(ScoreOf(passing + MeanGain(candidates.best().subspan(searched))));
  }

  LogOdds MeanGain(std::span<const Candidate> replies) const {
    FirstHeld mean;
    LogOdds gain = 0;
    for (const Candidate reply : replies) {
      if (IsJack(reply.card())) continue;
      gain = state_.evaluator().GainOfPlacing(state_.position().to_move, reply.cell());
      mean.Add(gain, ChanceOf(reply.card()));
    }
    return mean.Otherwise(gain);
  }

  SearchState<Evaluator>& state_;
  const Breadth& breadth_;
  Budget& budget_;
  const int round_;
  int depth_ = 0;
  bool spent_ = false;
};

}  // namespace sequence
