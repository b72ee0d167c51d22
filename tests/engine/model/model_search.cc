#include "tests/engine/model/model_search.h"

#include <algorithm>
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
  int rank;
  Play play;
  Card card() const { return std::get<1>(play); }
  Cell cell() const { return std::get<2>(play); }
};

void SortBestFirst(std::vector<Option>& options) {
  std::ranges::sort(options, {}, [](const Option& o) { return std::tuple(-o.rank, o.card(), o.cell()); });
}

// A position in a search. The model of the hands is the engine's own: hidden_hands_test.cc checks that.
struct Node {
  View view;
  HiddenHands hands;
};

// With no `breadth` it leaves no move out, and takes each mean over every hand in turn.
struct Search {
  const Rules& rules;
  const Breadth* breadth;
  Team us;
  int depth;
  int round;

  std::vector<Play> OwnPlays(const View& view, CandidateLimits limits) const {
    std::vector<Option> options;
    for (const Play& play : LegalPlays(rules, view.position, view.hand)) {
      const auto [kind, card, cell] = play;
      if (cell != kNoCell)
        options.push_back(
            {Gain(rules, view, us, card, cell) - JackWorth(rules, view.position, us, card), play});
    }
    SortBestFirst(options);
    std::vector<Play> plays;
    for (const Option& option : options) {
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

  bool Completes(const View& view, Cell cell) const {
    const CellSet owned = view.position.chips[us] | FreeCells(rules) | CellSet{cell};
    return std::ranges::any_of(rules.board().LinesThrough(cell),
                               [&](Line line) { return owned.Contains(rules.board().CellSetOf(line)); });
  }

  // Negative for a move that a hidden player is not expected to make.
  int RankOf(const Node& node, Card card, Cell cell, const CellSet& own_fours,
             const CellSet& next_fours) const {
    const Position& position = node.view.position;
    const Team next = position.After(position.to_move);
    const bool threatens_win = SequencesNeeded(rules, position, next) == 1;
    if (card == kRemovingJack) {
      if (position.OwnerOf(cell) != next) return -1;
      const bool in_four = std::ranges::any_of(rules.board().LinesThrough(cell), [&](Line line) {
        const CellSet missing =
            rules.board().CellSetOf(line) - position.chips[next] - rules.board().corners();
        return missing.size() == 1 && next_fours.Contains(missing);
      });
      if (in_four && threatens_win) return kStopsWin + 1;
      return in_four || position.locked.Has(cell) ? kHinders : -1;
    }
    const int plain = card == kWildJack ? 0 : 2;
    if (own_fours.Has(cell) && SequencesNeeded(rules, position, position.to_move) == 1)
      return kWinsGame + plain;
    if (next_fours.Has(cell) && threatens_win) return kStopsWin + plain;
    if (own_fours.Has(cell)) return kMakesSequence + plain;
    return card == kWildJack ? -1 : node.hands.AppealOf(position.to_move, cell);
  }

  // Each unseen card's likeliest move, likeliest first.
  std::vector<Option> Replies(const Node& node) const {
    const Position& position = node.view.position;
    const CellSet own_fours = FoursOf(rules, position, position.to_move);
    const CellSet next_fours = FoursOf(rules, position, position.After(position.to_move));
    std::vector<Option> options;
    for (const Play& play : LegalPlays(rules, position, node.view.unseen)) {
      const auto [kind, card, cell] = play;
      if (cell != kNoCell) options.push_back({RankOf(node, card, cell, own_fours, next_fours), play});
    }
    SortBestFirst(options);
    std::set<Card> met;
    std::erase_if(options, [&](const Option& o) { return o.rank < 0 || !met.insert(o.card()).second; });
    return options;
  }

  Score ScoreAfter(Node node, const Play& play, int ply) const {
    const auto [kind, card, cell] = play;
    const Position before = node.view.position;
    const bool own = ply % round == 0;
    node.view.position = After(rules, before, play);
    if (play != kPass) (own ? node.view.hand : node.view.unseen).Remove(card);
    if (const auto winner = Winner(rules, node.view.position)) return (*winner == us ? 1 : -1) * (kWon - ply);
    if (!own || ply + 1 < depth) {
      const Move move = cell == kNoCell ? Move{kind, card} : PlayAt(rules, before, card, cell);
      HiddenHands& hands = node.hands;
      hands = hands.Supposing(before, move, node.view.position, /*goes_on=*/true, [&] { return hands; });
    }
    const auto evaluated = [&] { return ScoreOf(Evaluate(rules, node.view, node.hands, us)); };
    if (++ply == depth) return evaluated();
    const Score searched = ply % round == 0 ? OwnTurn(node, ply) : HiddenTurn(node, ply);
    return own ? evaluated() + (searched - evaluated()) / (ply == 1 ? 8 : 2) : searched;
  }

  Score OwnTurn(const Node& node, int ply) const {
    Score best = -kWon;
    const CandidateLimits limits = {kCells, 1, 1, breadth == nullptr ? kCells : breadth->own[ply], true};
    for (const Play& next : OwnPlays(node.view, limits)) best = std::max(best, ScoreAfter(node, next, ply));
    return best;
  }

  // The mean of the first of `outcomes` (worth, card) that the mover holds, or else of `otherwise`.
  static int Expectation(const Node& node, const std::vector<std::pair<int, Card>>& outcomes, int otherwise) {
    double mean = otherwise;
    for (size_t i = outcomes.size(); i-- > 0;) {
      const auto [worth, card] = outcomes[i];
      const double chance = node.hands.ChanceOf(node.view.position.to_move, card, node.view.unseen);
      mean = chance * worth + (1 - chance) * mean;
    }
    return static_cast<int>(mean);
  }

  // For a rival of two teams, from the definition: over every set of those cards that it may hold.
  static int MeanOverHands(const Node& node, const std::vector<std::pair<int, Card>>& outcomes,
                           int otherwise) {
    double mean = 0;
    for (unsigned held = 0; held < 1U << outcomes.size(); ++held) {
      double chance = 1;
      std::optional<int> least;
      for (size_t i = 0; i < outcomes.size(); ++i) {
        const double holds =
            node.hands.ChanceOf(node.view.position.to_move, outcomes[i].second, node.view.unseen);
        chance *= (held >> i & 1) != 0 ? holds : 1 - holds;
        if ((held >> i & 1) != 0) least = std::min(least.value_or(kWon), outcomes[i].first);
      }
      mean += chance * least.value_or(otherwise);
    }
    return static_cast<int>(mean);
  }

  Score HiddenTurn(const Node& node, int ply) const {
    const Position& position = node.view.position;
    std::vector<std::pair<int, Card>> searched;
    std::vector<std::pair<int, Card>> estimated;
    for (int rank = 0; const Option& option : Replies(node)) {
      if (breadth == nullptr || rank < breadth->hidden[ply]) {
        searched.emplace_back(ScoreAfter(node, option.play, ply), option.card());
      } else if (rank < breadth->hidden[ply] + kEstimatedReplies && !IsJack(option.card())) {
        estimated.emplace_back(Gain(rules, node.view, us, option.card(), option.cell()), option.card());
      }
      ++rank;
    }
    const LogOdds gain = Expectation(node, estimated, estimated.empty() ? 0 : estimated.back().first);
    const Score otherwise = ScoreOf(LogOddsOf(ScoreAfter(node, kPass, ply)) + gain);
    if (breadth == nullptr) return MeanOverHands(node, searched, otherwise);
    if (position.to_move == us) {
      std::ranges::sort(searched, std::greater(), &std::pair<int, Card>::first);
    } else if (position.teams == 2) {
      std::ranges::sort(searched, std::less(), &std::pair<int, Card>::first);
    }
    return Expectation(node, searched, otherwise);
  }
};

Search SearchOf(const Rules& rules, const View& view, const Breadth* breadth, int depth) {
  return {rules, breadth, view.position.to_move, depth, PliesPerRound(view)};
}

Node RootOf(const Rules& rules, const View& view) { return {view, HiddenHands::OfOthers(rules, view)}; }

}  // namespace

Score ScoreOfPlay(const Rules& rules, const View& view, const Breadth& breadth, int depth, const Play& play) {
  return SearchOf(rules, view, &breadth, depth).ScoreAfter(RootOf(rules, view), play, 0);
}

Score ExactScoreOfPlay(const Rules& rules, const View& view, int depth, const Play& play) {
  return SearchOf(rules, view, nullptr, depth).ScoreAfter(RootOf(rules, view), play, 0);
}

double WinProbabilityAfter(const Rules& rules, const View& view, const Move& move) {
  View after = view;
  MakeMove(rules, after.position, move);
  if (const auto winner = Winner(rules, after.position)) return *winner == view.position.to_move ? 1 : 0;
  if (move.kind != MoveKind::kPass) after.hand.Remove(move.card);
  LearnedEvaluator evaluator(rules, view);
  evaluator.Update(after, rules.board().card_cells());
  return WinProbabilityOf(ScoreOf(evaluator.Evaluate(after, HiddenHands::OfOthers(rules, view))));
}

Score BestScore(const Rules& rules, const View& view, const SearchSettings& settings) {
  std::vector<std::pair<Score, Play>> moves;
  for (const Play& play : SearchOf(rules, view, &settings.breadth, 1).OwnPlays(view, settings.limits))
    moves.emplace_back(0, play);
  for (int depth = 1; depth <= settings.depth && moves.front().first != kWon; ++depth) {
    if (depth > 1 && depth % 2 != settings.depth % 2) continue;
    for (auto& [score, play] : moves) score = ScoreOfPlay(rules, view, settings.breadth, depth, play);
    std::ranges::sort(moves, std::greater());
    moves.resize(std::min<size_t>(moves.size(), settings.root_moves));
    const LogOdds least = LogOddsOf(moves.front().first) - settings.root_margin;
    if (depth == 1) std::erase_if(moves, [&](const auto& move) { return LogOddsOf(move.first) < least; });
  }
  return moves.front().first;
}

}  // namespace sequence::model
