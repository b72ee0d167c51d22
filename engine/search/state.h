// A view that moves can be made on and taken back, with its evaluator kept up to date.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "engine/eval/score.h"
#include "engine/rules/moves.h"
#include "engine/rules/view.h"

namespace sequence {

// Whose card a move plays.
enum class Source : uint8_t { kHand, kUnseen };

template <typename Evaluator>
class SearchState {
 public:
  // `extra` goes to the evaluator.
  template <typename... Extra>
  SearchState(const Rules& rules, const View& view, Extra&&... extra)
      : rules_(rules),
        view_(view),
        team_(view.position.to_move),
        evaluator_(rules, view, std::forward<Extra>(extra)...) {}

  // Makes `move`, returns `visit()`, and takes the move back. No card is drawn: what comes is unknown.
  template <typename Visit>
  auto After(const Move& move, Source source, Visit visit) {
    ++nodes_;
    const Position before = view_.position;
    Cards& cards = source == Source::kHand ? view_.hand : view_.unseen;
    MakeMove(rules_, view_.position, move);
    CellSet changed = (before.locked - view_.position.locked) | (view_.position.locked - before.locked);
    if (move.cell != kNoCell) changed.Add(move.cell);
    if (move.card != kNoCard) {
      cards.Remove(move.card);
      changed |= rules_.layout.CellsOf(move.card);
    }
    evaluator_.Update(view_, changed);

    const auto result = visit();

    view_.position = before;
    if (move.card != kNoCard) cards.Add(move.card);
    evaluator_.Update(view_, changed);
    return result;
  }

  // The score for the root's team if the game is over. A win `ply` plies away is worth a little less.
  std::optional<Score> Result(int ply) const {
    const std::optional<Team> winner = Winner(rules_, view_.position);
    if (!winner) return std::nullopt;
    return *winner == team_ ? kWon - ply : ply - kWon;
  }

  LogOdds Evaluate() { return evaluator_.Evaluate(view_); }

  // The score right after a move from the hand, with `bias` added to the evaluation.
  Score StaticScore(const Move& move, LogOdds bias = 0) {
    return After(move, Source::kHand, [&] {
      const std::optional<Score> result = Result(0);
      return result ? *result : ScoreOf(Evaluate() + bias);
    });
  }

  const Rules& rules() const { return rules_; }
  const View& view() const { return view_; }
  const Position& position() const { return view_.position; }
  Team team() const { return team_; }
  const Evaluator& evaluator() const { return evaluator_; }
  Evaluator& evaluator() { return evaluator_; }
  // How many moves have been made.
  int64_t nodes() const { return nodes_; }

 private:
  const Rules& rules_;
  View view_;
  Team team_;
  Evaluator evaluator_;
  int64_t nodes_ = 0;
};

}  // namespace sequence
