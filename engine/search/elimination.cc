#include "engine/search/elimination.h"

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>
#include <utility>

namespace sequence {
namespace {

constexpr int kDealsPerLap = Dealer::kDealsPerShuffle;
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

Score Blend(Score first_look, int64_t sum, int deals) {
  return static_cast<Score>((int64_t{first_look} * kPriorDeals + sum) / (kPriorDeals + deals));
}

}  // namespace

bool EliminateSuccessively(Rollouts& rollouts, Budget& budget, std::span<ScoredMove> moves) {
  struct Racer {
    size_t index;
    Score value;
    int64_t sum = 0;
  };
  boost::container::static_vector<Racer, kMaxRacers> racers;
  for (size_t i = 0; i < moves.size(); ++i) racers.push_back({i, moves[i].value});

  int deals = 0;
  const auto run_lap = [&] {
    auto next = racers;
    for (Racer& racer : next) {
      const auto sum = SumOfDeals(rollouts, budget, moves[racer.index].move, deals, deals + kDealsPerLap);
      if (!sum) return false;
      racer.sum += *sum;
      racer.value = Blend(moves[racer.index].value, racer.sum, deals + kDealsPerLap);
    }
    std::ranges::sort(next, {}, [](const Racer& racer) { return std::pair(-racer.value, racer.index); });
    racers = next;
    deals += kDealsPerLap;
    return true;
  };
  const auto is_hopeless = [&](const Racer& racer) {
    const int64_t gap = racers.front().value - racer.value;
    return gap * gap > kHopeless * kHopeless / (kPriorDeals + deals);
  };
  do {
    while (is_hopeless(racers.back())) racers.pop_back();
  } while ((deals == 0 || racers.size() > 1) && run_lap());

  std::swap(moves.front(), moves[racers.front().index]);
  moves.front().value = racers.front().value;
  return deals > 0;
}

void RateAgainst(Rollouts& rollouts, Budget& budget, const ScoredMove& winner, Score first_look, int deals,
                 std::span<ScoredMove> others) {
  if (others.empty()) return;
  const std::optional<int64_t> winners_sum = SumOfDeals(rollouts, budget, winner.move, 0, deals);
  for (ScoredMove& other : others) {
    const std::optional<int64_t> sum = SumOfDeals(rollouts, budget, other.move, 0, deals);
    const Score gap = winners_sum && sum ? Blend(first_look - other.value, *winners_sum - *sum, deals)
                                         : first_look - other.value;
    other.value = std::clamp(winner.value - gap, -kAlmostWon, kAlmostWon);
  }
}

}  // namespace sequence
