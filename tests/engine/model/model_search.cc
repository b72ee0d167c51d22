#include "tests/engine/model/model_search.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "engine/eval/learned_evaluator.h"
#include "engine/search/minimax.h"
#include "tests/engine/model/model_evaluation.h"

namespace sequence::model {
namespace {

constexpr Play kPass = {MoveKind::kPass, kNoCard, kNoCell};

struct Option {
  LogOdds gain;  // for the mover
  Play play;
  Card card() const { return std::get<1>(play); }
  Cell cell() const { return std::get<2>(play); }
};

struct Search {
  const Rules& rules;
  const Breadth& breadth;
  Team us;
  int depth;
  Hypergeometric hidden;
  int round;

  int SignOf(const View& view) const { return view.position.to_move == us ? 1 : -1; }

  // Every placement and removal of `cards`, best first.
  std::vector<Option> Options(const View& view, const Cards& cards) const {
    std::vector<Option> options;
    for (const Play& play : LegalPlays(rules, view.position, cards)) {
      const auto [kind, card, cell] = play;
      if (cell != kNoCell)
        options.push_back({SignOf(view) * Gain(rules, view, us, card, cell) - JackWorth(card), play});
    }
    std::ranges::sort(options, {}, [](const Option& o) { return std::tuple(-o.gain, o.card(), o.cell()); });
    return options;
  }

  bool Completes(const View& view, Cell cell) const {
    const CellSet owned = view.position.chips[us] | FreeCells(rules) | CellSet{cell};
    return std::ranges::any_of(LinesThrough(cell),
                               [&](Line line) { return owned.Contains(CellSetOf(line)); });
  }

  std::vector<Play> OwnPlays(const View& view, CandidateLimits limits) const {
    std::vector<Play> plays;
    for (const Option& option : Options(view, view.hand)) {
      if (option.card() == kWildJack && view.hand.Has(rules.layout.CardAt(option.cell()))) continue;
      if (option.card() == kWildJack && limits.wild_must_complete && !Completes(view, option.cell()))
        continue;
      int& left = option.card() == kWildJack       ? limits.wild
                  : option.card() == kRemovingJack ? limits.removals
                                                   : limits.plain;
      if (left-- > 0 && limits.total-- > 0) plays.push_back(option.play);
    }
    return plays.empty() ? std::vector{kPass} : plays;
  }

  Score ScoreAfter(View view, const Play& play, int ply, LogOdds bias) const {
    const LogOdds before = ply == 0 ? Evaluate(rules, view, us) : 0;
    view.position = After(rules, view.position, play);
    if (play != kPass) (ply % round == 0 ? view.hand : view.unseen).Remove(std::get<1>(play));
    if (const auto winner = Winner(rules, view.position)) return (*winner == us ? 1 : -1) * (kWon - ply);
    if (++ply == depth) return ScoreOf(Evaluate(rules, view, us) + bias);
    if (ply == 1) bias += Evaluate(rules, view, us) - before;
    if (ply % round != 0) return HiddenTurn(view, ply, bias);
    Score best = -kWon;
    for (const Play& next : OwnPlays(view, {kCells, 1, 1, breadth.own[ply], true}))
      best = std::max(best, ScoreAfter(view, next, ply, bias));
    return best;
  }

  // The mean of the first of `outcomes` (worth, copies) that the hand holds, or else of `otherwise`, for a
  // hand that holds none of `excluded` cards.
  int64_t Expectation(const std::vector<std::pair<int, int>>& outcomes, int otherwise, int excluded) const {
    const Probability given = hidden.ChanceOfNone(excluded);
    int64_t sum = 0;
    for (const auto& [worth, copies] : outcomes) {
      sum += worth * (hidden.ChanceOfNone(excluded) - hidden.ChanceOfNone(excluded + copies));
      excluded += copies;
    }
    return given == 0 ? 0 : (sum + otherwise * hidden.ChanceOfNone(excluded)) / given;
  }

  Score HiddenTurn(const View& view, int ply, LogOdds bias) const {
    const int sign = SignOf(view);
    std::vector<std::pair<int, int>> searched;
    std::vector<std::pair<int, int>> estimated;
    int searched_copies = 0;
    std::set<Card> met;
    for (const Option& option : Options(view, view.unseen)) {
      if (!met.insert(option.card()).second) continue;
      const int copies = view.unseen.Count(option.card());
      if (std::ssize(searched) < breadth.hidden[ply]) {
        searched.emplace_back(
            sign * ScoreAfter(view, option.play, ply, bias - sign * JackWorth(option.card())), copies);
        searched_copies += copies;
      } else if (std::ssize(estimated) < kEstimatedReplies) {
        estimated.emplace_back(option.gain, copies);
      }
    }
    const auto typical = static_cast<LogOdds>(
        estimated.empty() ? 0 : Expectation(estimated, estimated.back().first, searched_copies));
    const Score otherwise = sign * ScoreAfter(view, kPass, ply, bias + sign * typical);
    for (auto& reply : searched) reply.first = std::max(reply.first, otherwise);
    std::ranges::sort(searched, std::greater());
    return sign * static_cast<Score>(Expectation(searched, otherwise, 0));
  }
};

struct ExactSearch {
  const Rules& rules;
  Team us;
  int depth;
  int hand_size;

  double ScoreAfter(View view, const Play& play, int ply, LogOdds bias) const {
    const LogOdds before = ply == 0 ? Evaluate(rules, view, us) : 0;
    view.position = After(rules, view.position, play);
    if (play != kPass) (ply % view.players == 0 ? view.hand : view.unseen).Remove(std::get<1>(play));
    if (const auto winner = Winner(rules, view.position)) return (*winner == us ? 1 : -1) * (kWon - ply);
    if (++ply == depth) return ScoreOf(Evaluate(rules, view, us) + bias);
    if (ply == 1) bias += Evaluate(rules, view, us) - before;
    if (ply % view.players != 0) return MeanOverHands(view, ply, bias);
    std::vector<double> scores;
    for (const Play& next : LegalPlays(rules, view.position, view.hand)) {
      if (std::get<0>(next) != MoveKind::kExchange) scores.push_back(ScoreAfter(view, next, ply, bias));
    }
    return std::ranges::max(scores);
  }

  double MeanOverHands(const View& view, int ply, LogOdds bias) const {
    const int sign = view.position.to_move == us ? 1 : -1;
    const double passing = sign * ScoreAfter(view, kPass, ply, bias);
    std::vector<double> by_copy;
    for (const Card card : view.unseen.distinct()) {
      Cards alone;
      alone.Add(card);
      double best = passing;
      for (const Play& play : LegalPlays(rules, view.position, alone)) {
        if (std::get<2>(play) != kNoCell) best = std::max(best, sign * ScoreAfter(view, play, ply, bias));
      }
      by_copy.insert(by_copy.end(), view.unseen.Count(card), best);
    }
    double sum = 0;
    int hands = 0;
    for (unsigned hand = 0; hand < 1U << by_copy.size(); ++hand) {
      if (std::popcount(hand) != hand_size) continue;
      double best = passing;
      for (size_t copy = 0; copy < by_copy.size(); ++copy) {
        if ((hand >> copy & 1) != 0) best = std::max(best, by_copy[copy]);
      }
      sum += best;
      ++hands;
    }
    return sign * sum / hands;
  }
};

Search SearchOf(const Rules& rules, const View& view, const Breadth& breadth, int depth) {
  return {rules,
          breadth,
          view.position.to_move,
          depth,
          Hypergeometric(view.unseen.size(), OtherHandSize(view)),
          PliesPerRound(view)};
}

}  // namespace

Score ScoreOfPlay(const Rules& rules, const View& view, const Breadth& breadth, int depth, const Play& play) {
  return SearchOf(rules, view, breadth, depth).ScoreAfter(view, play, 0, 0);
}

double ExactScoreOfPlay(const Rules& rules, const View& view, int depth, const Play& play) {
  return ExactSearch{rules, view.position.to_move, depth, OtherHandSize(view)}.ScoreAfter(view, play, 0, 0);
}

double WinProbabilityAfter(const Rules& rules, const View& view, const Move& move) {
  View after = view;
  MakeMove(rules, after.position, move);
  if (const auto winner = Winner(rules, after.position)) return *winner == view.position.to_move ? 1 : 0;
  if (move.kind != MoveKind::kPass) after.hand.Remove(move.card);
  LearnedEvaluator evaluator(rules, view);
  evaluator.Update(after, kCardCells);
  return WinProbabilityOf(ScoreOf(evaluator.Evaluate(after)));
}

Score BestScore(const Rules& rules, const View& view, const SearchSettings& settings) {
  std::vector<std::pair<Score, Play>> moves;
  for (const Play& play : SearchOf(rules, view, settings.breadth, 1).OwnPlays(view, settings.limits))
    moves.emplace_back(0, play);
  for (int depth = 1; depth <= settings.depth && moves.front().first != kWon; ++depth) {
    if (depth > 1 && depth % 2 != settings.depth % 2) continue;
    for (auto& [score, play] : moves) score = ScoreOfPlay(rules, view, settings.breadth, depth, play);
    std::ranges::sort(moves, std::greater());
    moves.resize(std::min<size_t>(moves.size(), settings.root_moves));
    const Score least = moves.front().first - settings.root_margin;
    if (depth == 1) std::erase_if(moves, [&](const auto& move) { return move.first < least; });
  }
  return moves.front().first;
}

}  // namespace sequence::model
