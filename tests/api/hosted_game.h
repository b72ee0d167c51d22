// A backend that keeps only the cards, and leaves all the rules to the handlers.
#pragma once

#include <string>
#include <vector>

#include "service/api/handlers.h"
#include "tools/table/table.h"

namespace sequence::api {

template <typename Request>
Request RequestFor(const v1::Rules& rules, const v1::Position& position) {
  Request request;
  *request.mutable_rules() = rules;
  *request.mutable_position() = position;
  return request;
}

inline v1::ApplyMoveResponse Apply(const v1::Rules& rules, const v1::Position& position,
                                   const v1::Move& move) {
  auto request = RequestFor<v1::ApplyMoveRequest>(rules, position);
  *request.mutable_move() = move;
  return ApplyMove(request, {}).value();
}

class HostedGame {
 public:
  HostedGame(v1::Rules rules, Seating seating, uint64_t seed)
      : rules_(std::move(rules)), random_(seed), hands_(seating.players) {
    for (const char rank : std::string_view("A23456789TJQK")) {
      for (const char suit : kSuits) deck_.insert(deck_.end(), 2, {rank, suit});
    }
    random_.Shuffle<std::string>(deck_);
    for (Hand& hand : hands_) {
      while (hand.size() < HandSizeFor(seating.players)) hand.Add(Draw());
    }
    for (Team team = 0; team < seating.teams; ++team) position_.add_teams();
    position_.set_players(seating.players);
    *position_.mutable_hand() = hands_[0];
  }

  // `played` is the reply to a legal move in position().
  void Advance(const v1::ApplyMoveResponse& played) {
    position_ = played.position();
    won_ = played.outcome().has_winner();
    Hand& hand = hands_[turns_ % hands_.size()];
    hand = played.hand();
    if (played.move().kind() != v1::MOVE_KIND_PASS) hand.Add(Draw());
    if (!position_.exchanged()) ++turns_;
    *position_.mutable_hand() = hands_[turns_ % hands_.size()];
  }

  const v1::Rules& rules() const { return rules_; }
  // With the mover's hand.
  const v1::Position& position() const { return position_; }
  int turns() const { return turns_; }
  bool won() const { return won_; }
  bool over() const { return won_ || turns_ >= kMaxTurns; }

 private:
  using Hand = google::protobuf::RepeatedPtrField<std::string>;

  std::string Draw() {
    if (deck_.empty()) {
      deck_.assign(position_.discards().begin(), position_.discards().end());
      random_.Shuffle<std::string>(deck_);
      position_.clear_discards();
      position_.set_reshuffled(true);
    }
    std::string card = std::move(deck_.back());
    deck_.pop_back();
    return card;
  }

  v1::Rules rules_;
  Random random_;
  v1::Position position_;
  std::vector<std::string> deck_;
  std::vector<Hand> hands_;
  int turns_ = 0;
  bool won_ = false;
};

}  // namespace sequence::api
