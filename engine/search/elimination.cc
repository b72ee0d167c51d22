#include "engine/search/elimination.h"

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>
#include <utility>

namespace sequence {
namespace {

constexpr int kDealsPerBatch = Dealer::kDealsPerShuffle;
// The network's own opinion counts as this many deals.
constexpr int kPriorDeals = 12;
// A move drops out when it trails by this over the root of the deals.
constexpr int64_t kHopeless = kWon * 26LL / 100;

std::optional<int64_t> SumOfDeals(Rollouts& rollouts, Budget& budget, const Move& move, int from, int to) {
  int64_t sum = 0;
  for (int deal = from; deal < to; ++deal) {
    if (budget.Spent(rollouts.nodes() + rollouts.most_nodes())) return std::nullopt;
    sum += rollouts.Play(move, deal);
  }
  return sum;
}

Score Blend(Score static_score, int64_t sum, int deals) {
  return static_cast<Score>((int64_t{static_score} * kPriorDeals + sum) / (kPriorDeals + deals));
}

}  // namespace

bool EliminateSuccessively(Rollouts& rollouts, Budget& budget, std::span<ScoredMove> moves) {
  struct Contender {
    size_t index;
    Score score;
    int64_t sum = 0;
  };
  boost::container::static_vector<Contender, kMaxContenders> contenders;
  for (size_t i = 0; i < moves.size(); ++i) contenders.push_back({i, moves[i].score});

  int deals = 0;
  const auto run_batch = [&] {
    auto next = contenders;
    for (Contender& contender : next) {
      const auto sum =
          SumOfDeals(rollouts, budget, moves[contender.index].move, deals, deals + kDealsPerBatch);
      if (!sum) return false;
      contender.sum += *sum;
      contender.score = Blend(moves[contender.index].score, contender.sum, deals + kDealsPerBatch);
    }
    std::ranges::sort(
        next, {}, [](const Contender& contender) { return std::pair(-contender.score, contender.index); });
    contenders = next;
    deals += kDealsPerBatch;
    return true;
  };
  const auto is_hopeless = [&](const Contender& contender) {
    const int64_t gap = contenders.front().score - contender.score;
    return gap * gap > kHopeless * kHopeless / (kPriorDeals + deals);
  };
  do {
    while (is_hopeless(contenders.back())) contenders.pop_back();
  } while ((deals == 0 || contenders.size() > 1) && run_batch());

  std::swap(moves.front(), moves[contenders.front().index]);
  moves.front().score = contenders.front().score;
  return deals > 0;
}

void RateAgainst(Rollouts& rollouts, Budget& budget, const ScoredMove& winner, Score static_score, int deals,
                 std::span<ScoredMove> others) {
  if (others.empty()) return;
  const std::optional<int64_t> winners_sum = SumOfDeals(rollouts, budget, winner.move, 0, deals);
  for (ScoredMove& other : others) {
    const std::optional<int64_t> sum = SumOfDeals(rollouts, budget, other.move, 0, deals);
    const Score gap = winners_sum && sum ? Blend(static_score - other.score, *winners_sum - *sum, deals)
                                         : static_score - other.score;
    other.score = std::clamp(winner.score - gap, -kAlmostWon, kAlmostWon);
  }
}

}  // namespace sequence
