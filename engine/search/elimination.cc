#include "engine/search/elimination.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <tuple>

#include "engine/rules/sort.h"

namespace sequence {
namespace {

constexpr int kDealsPerBatch = Dealer::kDealsPerBatch;
// How much the gap between two moves usually varies from deal to deal, and for how many deals that counts.
constexpr int64_t kUsualSpread = kWon * 6LL / 100;
constexpr int kSpreadDeals = 6;
// A lead that is not worth another batch to find: a fifth of a point of win probability.
constexpr Score kNegligible = kWon / 250;
// A move that is asked about meets at least this many deals, budget allowing.
constexpr int kRatingDeals = 4 * kDealsPerBatch;

// How many deals the one-ply score counts as: eight for two players. With more turns in a round, each deal
// holds more luck and says less about the first move.
int PriorDeals(int plies) { return 2 * plies * plies; }

}  // namespace

Score Elimination::Contender::ScoreOver(int first_deals) const {
  const int64_t prior = int64_t{at_one_ply.score} * prior_deals;
  return static_cast<Score>(std::accumulate(scores.begin(), scores.begin() + first_deals, prior) /
                            (prior_deals + first_deals));
}

// Whether a lead worth having is within two standard errors. Quiet moves differ little from deal to deal and
// are soon told apart, which leaves the deals for the sharp ones.
bool Elimination::Contender::CanCatchUp(const Contender& leader) const {
  int64_t sum = 0;
  int64_t squares = 0;
  for (int deal = 0; deal < deals(); ++deal) {
    const int64_t gap = leader.scores[deal] - scores[deal];
    sum += gap;
    squares += gap * gap;
  }
  const int64_t variance =
      (squares - sum / deals() * sum + kSpreadDeals * kUsualSpread * kUsualSpread) / (deals() + kSpreadDeals);
  const int64_t needed = leader.ScoreOver(deals()) - ScoreOver(deals()) + kNegligible;
  return needed * needed <= 4 * variance / (prior_deals + deals());
}

Elimination::Contender* Elimination::ContenderFor(const ScoredMove& at_one_ply) {
  const auto known =
      std::ranges::find(contenders_, at_one_ply.move, [](const Contender& c) { return c.at_one_ply.move; });
  if (known != contenders_.end()) return &*known;
  return &contenders_.emplace_back(Contender{at_one_ply, PriorDeals(rollouts_.plies())});
}

// For those of `field` that have not met it yet. A batch counts only when it is whole.
bool Elimination::PlayBatch(int first_deal, const Field& field) {
  Field due;
  StaticVector<ScoredMove, kMaxRolloutMoves> moves;
  for (Contender* contender : field) {
    if (contender->deals() != first_deal) continue;
    due.push_back(contender);
    moves.push_back(contender->at_one_ply);
  }
  for (int played = 0; played < kDealsPerBatch && !due.empty(); ++played) {
    if (!budget_.Allows((kDealsPerBatch - played) * std::ssize(due) * rollouts_.most_nodes())) {
      for (Contender* contender : due) contender->scores.Truncate(first_deal);
      return false;
    }
    rollouts_.Play(first_deal + played, moves, budget_);
    for (size_t i = 0; i < due.size(); ++i) due[i]->scores.push_back(moves[i].score);
  }
  return true;
}

bool Elimination::Choose(std::span<ScoredMove> moves) {
  const auto standing = [](const Contender* c) {
    const Move& move = c->at_one_ply.move;
    return std::tuple(-c->deals(), -c->ScoreOver(c->deals()), move.card, move.cell);
  };
  Field all;
  for (const ScoredMove& move : moves) all.push_back(ContenderFor(move));

  // At a large table, fewer moves are better than no batch. One with no rival gets a batch too, for its
  // score.
  Field field = all;
  while (field.size() > 1 && !budget_.Allows(kDealsPerBatch * std::ssize(field) * rollouts_.most_nodes()))
    field.pop_back();
  for (int deals = 0; deals < kMaxDeals && PlayBatch(deals, field); deals += kDealsPerBatch) {
    SortBy(field, standing);
    const auto is_out = [&](const Contender* contender) { return !contender->CanCatchUp(*field.front()); };
    field.Truncate(std::remove_if(field.begin() + 1, field.end(), is_out) - field.begin());
    if (field.size() == 1) break;
  }

  SortBy(all, standing);
  std::ranges::transform(all, moves.begin(), &Contender::at_one_ply);
  winner_ = all.front();
  moves.front().score = winning_score_ = winner_->ScoreOver(winner_->deals());
  return winner_->deals() > 0;
}

void Elimination::Rate(std::span<ScoredMove> others) {
  if (others.empty()) return;
  Field field;
  field.push_back(winner_);
  for (const ScoredMove& other : others) field.push_back(ContenderFor(other));
  for (int deals = 0; deals < kRatingDeals && PlayBatch(deals, field);) deals += kDealsPerBatch;

  for (size_t i = 0; i < others.size(); ++i) {
    const Contender& other = *field[i + 1];
    const int deals = std::min(winner_->deals(), other.deals());
    const Score gap = winner_->ScoreOver(deals) - other.ScoreOver(deals);
    if (others[i].score != -kWon) others[i].score = std::clamp(winning_score_ - gap, -kAlmostWon, kAlmostWon);
  }
}

}  // namespace sequence
