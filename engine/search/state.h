// A view that moves can be made on and taken back, with its evaluator kept up to date.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "engine/eval/score.h"
#include "engine/hands/hidden_hands.h"
#include "engine/rules/moves.h"
#include "engine/rules/view.h"

namespace sequence {

struct ScoredMove {
  Move move;
  Score score = 0;
};

// Whose card a move plays.
enum class Source : uint8_t { kHand, kUnseen };

template <typename Evaluator>
class SearchState {
 public:
  // `hands` are those of the view. `extra` goes to the evaluator.
  template <typename... Extra>
  SearchState(const Rules& rules, const View& view, const HiddenHands& hands, const Extra&... extra)
      : rules_(rules),
        view_(view),
        team_(view.position.to_move),
        hands_(hands),
        evaluator_(rules, view, extra...) {}
  SearchState(const Rules& rules, const View& view)
      : SearchState(rules, view, HiddenHands::OfOthers(rules, view)) {}

  // For a player of `team`, whoever is to move.
  template <typename... Extra>
  static SearchState ForTeam(Team team, const Rules& rules, View view, const Extra&... extra) {
    const Team mover = std::exchange(view.position.to_move, team);
    SearchState state(rules, view, extra...);
    state.view_.position.to_move = mover;
    return state;
  }

  // Makes `move` for good. No card is drawn: what comes is unknown. The hands are not told of it.
  void Play(const Move& move, Source source) {
    evaluator_.Update(view_, Make(move, source));
    if (move.card != kNoCard) Discard(move.card, view_);
  }

  // After the moves that lead to the player's turn, which `hands` have observed: evaluates from here on as a
  // state made now would.
  void BeginTurn(const HiddenHands& hands) {
    hands_ = hands;
    evaluator_.BeginTurn(view_);
  }

  // Takes an unseen card into the hand.
  void Draw(Card card) {
    view_.unseen.Remove(card);
    view_.hand.Add(card);
    evaluator_.Update(view_, rules_.layout.CellsOf(card));
  }

  // Makes `move`, returns `visit()`, and takes the move back.
  template <typename Visit>
  auto After(const Move& move, Source source, Visit visit) {
    const Position before = view_.position;
    const CellSet changed = Make(move, source);
    evaluator_.Update(view_, changed);
    const auto result = visit();
    view_.position = before;
    if (move.card != kNoCard) CardsOf(source).Add(move.card);
    evaluator_.Update(view_, changed);
    return result;
  }

  // The same, with the hands told of the move, as HiddenHands::Supposing tells them.
  template <typename Visit>
  auto AfterObserved(const Move& move, Source source, bool goes_on, Visit visit) {
    const Position before = view_.position;
    return After(move, source,
                 [&] { return hands_.Supposing(before, move, view_.position, goes_on, visit); });
  }

  // The score for the root's team if the game is over. A win `ply` plies away is worth a little less.
  std::optional<Score> Result(int ply) const {
    const std::optional<Team> winner = Winner(rules_, view_.position);
    if (!winner) return std::nullopt;
    return *winner == team_ ? kWon - ply : ply - kWon;
  }

  LogOdds Evaluate() { return evaluator_.Evaluate(view_, hands_); }

  // The score right after a move from the hand, `ply` plies from the root.
  Score StaticScore(const Move& move, int ply = 0) {
    if constexpr (requires { evaluator_.EvaluateAfter(view_, hands_, move); }) {
      if (const std::optional<LogOdds> quick = evaluator_.EvaluateAfter(view_, hands_, move))
        return ScoreOf(*quick);
    }
    return After(move, Source::kHand, [&] {
      const std::optional<Score> result = Result(ply);
      return result ? *result : ScoreOf(Evaluate());
    });
  }

  const Rules& rules() const { return rules_; }
  const View& view() const { return view_; }
  const Position& position() const { return view_.position; }
  Team team() const { return team_; }
  const HiddenHands& hands() const { return hands_; }
  const Evaluator& evaluator() const { return evaluator_; }
  Evaluator& evaluator() { return evaluator_; }

 private:
  Cards& CardsOf(Source source) { return source == Source::kHand ? view_.hand : view_.unseen; }

  // Returns the cells that the evaluator must look at again.
  CellSet Make(const Move& move, Source source) {
    const CellSet locked = view_.position.locked;
    MakeMove(rules_, view_.position, move);
    CellSet changed = (locked - view_.position.locked) | (view_.position.locked - locked);
    if (move.cell != kNoCell) changed.Add(move.cell);
    if (move.card != kNoCard) {
      CardsOf(source).Remove(move.card);
      changed |= rules_.layout.CellsOf(move.card);
    }
    return changed;
  }

  const Rules& rules_;
  View view_;
  Team team_;
  HiddenHands hands_;
  Evaluator evaluator_;
};

}  // namespace sequence
