// The flags that say who plays, on which board and by which rules.
#pragma once

#include "engine/rules/sequences.h"
#include "tools/support/flags.h"
#include "tools/table/random_rules.h"

namespace sequence {

class TableFlags {
 public:
  explicit TableFlags(CLI::App& app) {
    app.add_option("--players", seating_.players, "Players at the table; 0 for one a team")
        ->check(CLI::Range(0, kMaxPlayers));
    app.add_option("--teams", seating_.teams, "Teams at the table")->check(CLI::Range(2, kMaxTeams));
    app.add_option("--rows", shape_.rows, "Of the board")->check(CLI::Range(kMinSide, kMaxSide));
    app.add_option("--columns", shape_.columns, "Of the board")->check(CLI::Range(kMinSide, kMaxSide));
    app.add_option("--line_length", shape_.line_length, "The chips in a sequence")
        ->check(CLI::Range(kMinLineLength, kMaxLineLength));
    app.add_option("--hand_size", rules_.hand_size, "0 for the printed rule")
        ->check(CLI::Range(0, kMaxHandSize));
    app.add_option("--sequences_to_win", rules_.sequences_to_win, "0 for the printed rule")
        ->check(CLI::Range(0, kMaxSequencesToWin));
    AddChoice(app, "--dead_cards", rules_.dead_cards, "What may be done with a dead card");
    AddChoice(app, "--sharing", rules_.sharing, "What two sequences may have in common");
    AddChoice(app, "--corners", rules_.corners, "What the four corners are");
    app.add_flag("--breakable", rules_.breakable_sequences, "A removing jack may break a sequence");
  }

  Seating seating() const {
    if (seating_.players == 0) return {seating_.teams, seating_.teams};
    if (seating_.players < seating_.teams)
      throw CLI::ValidationError("--players", "each team needs a player");
    return seating_;
  }

  Rules rules() const {
    const Rules rules = RulesOn(shape_, rules_, seating_.teams);
    const int players = seating().players;
    if (players * HandSizeFor(rules, players) > rules.layout.deck().size())
      throw CLI::ValidationError("--hand_size", "the deck is too small for these hands");
    if (!HasRoomToWin(rules))
      throw CLI::ValidationError("--sequences_to_win", "the board has no room for so many");
    return rules;
  }

 private:
  Seating seating_ = {.players = 0};
  Shape shape_;
  HouseRules rules_;
};

}  // namespace sequence
