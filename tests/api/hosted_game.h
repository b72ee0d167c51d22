// A backend that keeps only the cards, and leaves the board to the calls of RulesService.
#pragma once

#include <utility>

#include "engine/api/reading/read_move.h"
#include "engine/api/reading/read_rules.h"
#include "tools/table/random_rules.h"

namespace sequence::api {

class HostedGame {
 public:
  HostedGame(msg::Rules rules, Seating seating, uint64_t seed)
      : rules_(std::move(rules)),
        reading_{.rules = ReadRules(rules_, {"rules"}, seating, problems_)},
        table_(reading_.rules, seating, seed),
        position_{.teams = std::vector<msg::Team>(seating.teams), .players = seating.players} {
    ShowCards();
  }

  // `played` is the reply to a legal move in position().
  void Advance(const msg::ApplyMoveResponse& played) {
    const Attempt attempt = ReadMove(played.move, {"move"}, reading_);
    table_.Play(attempt.move, attempt.hand_index);
    position_ = played.position;
    ShowCards();
  }

  const msg::Rules& rules() const { return rules_; }
  // With the mover's hand.
  const msg::Position& position() const { return position_; }
  int turns() const { return table_.turns(); }
  bool over() const { return table_.over(); }

 private:
  void ShowCards() {
    reading_.view.position = table_.position();
    reading_.hand.faces = table_.FacesOf(table_.seat());
    for (const Face face : reading_.hand.faces) position_.hand.push_back(NameOfFace(face));
    if (table_.discards().empty()) position_.discards.clear();
    position_.reshuffled = table_.reshuffled();
  }

  msg::Rules rules_;
  Problems problems_;
  Reading reading_;
  Table table_;
  msg::Position position_;
};

}  // namespace sequence::api
