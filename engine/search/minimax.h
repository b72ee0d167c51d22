// Depth-limited, restricted minimax with hidden hands.
//
// At its own turns the player takes the best of a few moves from its hand. Another player's hand is hidden,
// and assuming the worst would put a jack in every hand. So the few most promising unseen cards are searched,
// and each counts by the chance that the player holds it and none better. One more branch, in which no chip
// moves, stands for all the other cards. Such a node is an average, where alpha-beta cuts would be unsound:
// the breadth is what keeps the tree small.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/eval/score.h"
#include "engine/search/budget.h"
#include "engine/search/candidates.h"
#include "engine/search/hypergeometric.h"
#include "engine/search/settings.h"
#include "engine/search/state.h"

namespace sequence {

inline constexpr int kMaxHiddenBreadth = 12;
// Past the searched replies, this many more cards give the typical gain of the rest.
inline constexpr int kEstimatedReplies = 5;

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
      : state_(state),
        breadth_(breadth),
        budget_(budget),
        hand_(state.view().unseen.size(), OtherHandSize(state.view())),
        round_(PliesPerRound(state.view())),
        root_evaluation_(state.Evaluate()) {}

  // The score of a root move, or nothing if the budget ran out first.
  std::optional<Score> Search(const Move& move, int depth) {
    depth_ = depth;
    spent_ = false;
    const Score score = After(move, Source::kHand, 0, 0);
    return spent_ ? std::nullopt : std::optional(score);
  }

 private:
  // `bias` is added to every evaluation below the move.
  Score After(const Move& move, Source source, int ply, LogOdds bias) {
    spent_ = spent_ || !budget_.Allows(1);
    if (spent_) return 0;
    budget_.Spend(1);
    if (ply + 1 == depth_ && source == Source::kHand) return state_.StaticScore(move, bias, ply);
    return state_.After(move, source, [&] {
      if (const std::optional<Score> result = state_.Result(ply)) return *result;
      if (ply + 1 == depth_) return ScoreOf(state_.Evaluate() + bias);
      // The root move's own gain counts twice, as a later move may never be played. Otherwise two cards would
      // seem as good in either order, and the better one could wait for ever.
      if (ply == 0) bias += state_.Evaluate() - root_evaluation_;
      return (ply + 1) % round_ == 0 ? OwnTurn(ply + 1, bias) : HiddenTurn(ply + 1, bias);
    });
  }

  Move MoveOf(Candidate candidate) const {
    return PlayAt(state_.rules(), state_.position(), candidate.card(), candidate.cell());
  }

  Score OwnTurn(int ply, LogOdds bias) {
    const int breadth = breadth_.own[ply];
    const Shortlist candidates = HandCandidates(
        state_, {.plain = breadth, .wild = 1, .removals = 1, .total = breadth, .wild_must_complete = true});
    if (candidates.best().empty()) return After(Move{}, Source::kHand, ply, bias);
    Score best = -kWon;
    for (const Candidate candidate : candidates.best()) {
      best = std::max(best, After(MoveOf(candidate), Source::kHand, ply, bias));
      if (best == kWon - ply) break;
    }
    return best;
  }

  Score HiddenTurn(int ply, LogOdds bias) {
    // Below, gains and scores are the mover's: ours if it is a partner, and their negatives if a rival.
    const int sign = state_.position().to_move == state_.team() ? 1 : -1;
    const Shortlist candidates = UnseenCandidates(state_, breadth_.hidden[ply] + kEstimatedReplies);
    const size_t searched = std::min<size_t>(breadth_.hidden[ply], candidates.best().size());

    struct Reply {
      Score score;
      int copies;
    };
    std::array<Reply, kMaxHiddenBreadth> replies;
    int copies = 0;
    for (size_t i = 0; i < searched; ++i) {
      const Candidate candidate = candidates.best()[i];
      // The evaluation cannot see the jack leave a hidden hand, so its price goes into the bias.
      const LogOdds price = state_.evaluator().JackWorth(candidate.card());
      const Reply reply = {sign * After(MoveOf(candidate), Source::kUnseen, ply, bias - sign * price),
                           state_.view().unseen.Count(candidate.card())};
      size_t slot = i;
      for (; slot > 0 && replies[slot - 1].score < reply.score; --slot) replies[slot] = replies[slot - 1];
      replies[slot] = reply;
      copies += reply.copies;
    }
    const LogOdds typical_gain = TypicalGain(candidates.best().subspan(searched), copies);
    const Score otherwise = sign * After(Move{}, Source::kUnseen, ply, bias + sign * typical_gain);

    int64_t expected = 0;
    int better = 0;
    for (const Reply& reply : std::span(replies.data(), searched)) {
      if (reply.score <= otherwise) break;
      expected += (hand_.ChanceOfNone(better) - hand_.ChanceOfNone(better + reply.copies)) * reply.score;
      better += reply.copies;
    }
    expected += hand_.ChanceOfNone(better) * otherwise;
    return sign * static_cast<Score>(expected / kCertain);
  }

  // The expected gain of the best card among `rest`, in a hand that has none of `better` cards.
  LogOdds TypicalGain(std::span<const Candidate> rest, int better) const {
    const Probability given = hand_.ChanceOfNone(better);
    if (rest.empty() || given == 0) return 0;
    int64_t expected = 0;
    for (const Candidate candidate : rest) {
      const int copies = state_.view().unseen.Count(candidate.card());
      expected += (hand_.ChanceOfNone(better) - hand_.ChanceOfNone(better + copies)) * candidate.gain();
      better += copies;
    }
    return static_cast<LogOdds>((expected + hand_.ChanceOfNone(better) * rest.back().gain()) / given);
  }

  SearchState<Evaluator>& state_;
  const Breadth& breadth_;
  Budget& budget_;
  // The root's odds serve at every ply: a few cards more or less hardly move them.
  const Hypergeometric hand_;
  const int round_;
  const LogOdds root_evaluation_;
  int depth_ = 0;
  bool spent_ = false;
};

}  // namespace sequence
