// A backend that keeps only the cards, and leaves the board to the calls of RulesService.
#pragma once

#include <utility>

#include "engine/api/reading/read_move.h"
#include "engine/api/reading/read_rules.h"
#include "tools/table/random_rules.h"

namespace sequence::api {

// Custom cards are called as the ordinary ones of their numbers, and the special ones "JD" and "JS".
inline msg::Rules RequestFor(const Rules& rules) {
  msg::Rules sent = {rules, {}, rules.board().columns(), rules.board().line_length()};
  for (const Cell cell : rules.board().cells())
    sent.layout.push_back(rules.board().corners().Has(cell) ? "" : NameOf(rules.layout.CardAt(cell)));
  if (rules.layout.has_custom_cards()) sent.custom_cards = {"JD", "JS", rules.layout.deck().Count(kWildJack)};
  return sent;
}

class HostedGame {
 public:
  HostedGame(msg::Rules rules, Seating seating, uint64_t seed)
      : rules_(std::move(rules)),
        table_(Deal(seating, seed)),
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
  Table Deal(Seating seating, uint64_t seed) {
    ReadRules(rules_, {"rules"}, seating, reading_);
    return {reading_.rules, seating, seed};
  }

  void ShowCards() {
    reading_.view.position = table_.position();
    reading_.hand.faces = table_.FacesOf(table_.seat());
    for (const Face face : reading_.hand.faces) position_.hand.push_back(reading_.labels.NameOf(face));
    if (table_.discards().empty()) position_.discards.clear();
    position_.reshuffled = table_.reshuffled();
  }

  msg::Rules rules_;
  Reading reading_;
  Table table_;
  msg::Position position_;
};

}  // namespace sequence::api
