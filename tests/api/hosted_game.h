// A backend that keeps only the cards, and leaves all the rules to the engine's calls.
#pragma once

#include <string>
#include <vector>

#include "engine/gen/methods.h"
#include "tools/table/table.h"

namespace sequence::api {

class HostedGame {
 public:
  HostedGame(msg::Rules rules, Seating seating, uint64_t seed)
      : rules_(std::move(rules)), seating_(seating), random_(seed), hands_(seating.players) {
    for (const char rank : std::string_view("A23456789TJQK")) {
      for (const char suit : kSuits) deck_.insert(deck_.end(), 2, {rank, suit});
    }
    random_.Shuffle<std::string>(deck_);
    for (Hand& hand : hands_) {
      while (std::ssize(hand) < HandSizeFor(seating.players)) hand.push_back(Draw());
    }
    position_ = {
        .teams = std::vector<msg::Team>(seating.teams), .players = seating.players, .hand = MoversHand()};
  }

  // `played` is the reply to a legal move in position().
  void Advance(const msg::ApplyMoveResponse& played) {
    position_ = played.position;
    won_ = played.outcome.winner.has_value();
    MoversHand() = played.hand;
    if (played.move.kind != MoveKind::kPass) MoversHand().push_back(Draw());
    if (!position_.exchanged) ++turns_;
    position_.hand = MoversHand();
  }

  const msg::Rules& rules() const { return rules_; }
  // With the mover's hand.
  const msg::Position& position() const { return position_; }
  int turns() const { return turns_; }
  bool over() const { return won_ || turns_ >= kMaxTurns; }

 private:
  using Hand = std::vector<std::string>;

  Hand& MoversHand() { return hands_[seating_.SeatAt(turns_)]; }

  std::string Draw() {
    if (deck_.empty()) {
      deck_.swap(position_.discards);
      random_.Shuffle<std::string>(deck_);
      position_.reshuffled = true;
    }
    std::string card = std::move(deck_.back());
    deck_.pop_back();
    return card;
  }

  msg::Rules rules_;
  Seating seating_;
  Random random_;
  msg::Position position_;
  std::vector<std::string> deck_;
  std::vector<Hand> hands_;
  int turns_ = 0;
  bool won_ = false;
};

}  // namespace sequence::api
