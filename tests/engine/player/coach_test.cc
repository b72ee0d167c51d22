// What the coach says of moves and positions, checked against a naive scan of the board.
#include <algorithm>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "engine/player/assess.h"
#include "engine/player/explain.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_rules.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

using model::Five;

Five FiveOf(Line line) { return *model::WayOf({line}).begin(); }

// The team's chips on a line, with a free corner; -1 if the line is not open to it.
int ChipsIfOpen(const Rules& rules, const Position& position, Team team, const Five& line) {
  for (const Five& sequence : model::WayOf(position.sequences[team])) {
    if (sequence == line || !model::MayCoexist(rules, sequence, line)) return -1;
  }
  int chips = 0;
  for (const Cell cell : line) {
    const Team owner = position.OwnerOf(cell);
    if (model::IsCorner(cell) ? rules.corners == Corners::kBlocked : owner != team && owner != kNoTeam)
      return -1;
    chips += model::IsCorner(cell) || owner == team ? 1 : 0;
  }
  return chips;
}

// With `placed` chips more. A lone chip beside a corner is not yet a line of two.
int Fullest(const Rules& rules, const Position& position, Team team, Cell cell, int placed = 0) {
  int most = 0;
  for (const Five& line : model::AllLines()) {
    const int chips = model::Has(line, cell) ? ChipsIfOpen(rules, position, team, line) : -1;
    const bool is_lone = chips + placed == 2 && std::ranges::any_of(line, model::IsCorner);
    if (chips >= 0) most = std::max(most, is_lone ? 1 : chips + placed);
  }
  return most;
}

// Every cell on which a chip of the team would make a sequence.
std::vector<Cell> Finishers(const Rules& rules, const Position& position, Team team) {
  std::set<Cell> cells;
  for (const Five& line : model::AllLines()) {
    if (ChipsIfOpen(rules, position, team, line) != 4) continue;
    for (const Cell cell : line) {
      if (!model::IsCorner(cell) && position.OwnerOf(cell) == kNoTeam) cells.insert(cell);
    }
  }
  return {cells.begin(), cells.end()};
}

// What a scan of the board says of a move.
struct Facts {
  int builds = 0;
  int blocks = 0;
  int frees = 0;
  bool wins = false;
  bool loses = false;
  bool leaves_four = false;
  bool keeps_jack = false;
};

Facts Scan(const Rules& rules, const View& view, const Move& move) {
  const Position& before = view.position;
  const Team mover = before.to_move;
  const Position after = model::After(rules, before, {move.kind, move.card, move.cell});
  Facts facts;
  if (move.kind == MoveKind::kPlace) facts.builds = Fullest(rules, before, mover, move.cell, 1);
  if (move.kind == MoveKind::kRemove) facts.frees = Fullest(rules, after, mover, move.cell);
  for (Team team = 0; team < before.teams; ++team) {
    (team == mover ? facts.wins : facts.loses) |= after.sequences[team].size() >= rules.sequences_to_win;
    if (team == mover) continue;
    facts.leaves_four |= !Finishers(rules, after, team).empty();
    if (move.kind == MoveKind::kPlace ||
        (move.kind == MoveKind::kRemove && before.OwnerOf(move.cell) == team))
      facts.blocks = std::max(facts.blocks, Fullest(rules, before, team, move.cell));
    for (const Five& sequence : model::WayOf(before.sequences[team])) {
      if (move.kind == MoveKind::kRemove && model::Has(sequence, move.cell)) facts.blocks = 5;
    }
  }
  for (const auto& [kind, card, cell] : model::LegalPlays(rules, before, view.hand))
    facts.keeps_jack |= IsJack(card) && cell != kNoCell && !IsJack(move.card);
  return facts;
}

void ExpectLine(const Rules& rules, const Position& position, const Move& move, const OpenLine& told,
                int chips, int placed) {
  ASSERT_EQ(told.chips, chips < 2 ? 0 : chips);
  if (told.chips == 0) return;
  EXPECT_TRUE(model::Has(FiveOf(told.line), move.cell));
  if (!position.sequences[told.team].Has(told.line)) {
    EXPECT_EQ(ChipsIfOpen(rules, position, told.team, FiveOf(told.line)) + placed, chips);
  }
}

// The phrases that the text must have. It may have no other of kPhrases.
std::set<std::string> PhrasesFor(const Move& move, const Facts& facts, bool turn_goes_on) {
  if (facts.wins && move.kind == MoveKind::kPlace) return {"wins the game"};
  static const std::vector<std::string> kCounts = {"", "", "two", "three", "four", "sequence"};
  std::set<std::string> phrases;
  const auto add = [&](bool is_so, const std::string& phrase) {
    if (is_so) phrases.insert(phrase);
  };
  const bool places = move.kind == MoveKind::kPlace;
  add(move.kind == MoveKind::kPass, "no card to play");
  add(move.kind == MoveKind::kExchange, "dead card");
  add(places && facts.builds < 2 && facts.blocks < 2, "waiting move");
  add(places && facts.builds == 1 && facts.blocks < 2, "starts a new line");
  add(facts.builds == 5, "ompletes");
  add(facts.builds >= 2 && facts.builds < 5, kCounts[facts.builds] + " of five");
  add(places && facts.blocks >= 2, "locks a rival's " + kCounts[facts.blocks]);
  add(move.kind == MoveKind::kRemove && facts.blocks < 2, "rival's chip");
  add(!places && facts.blocks >= 2 && facts.blocks < 5, "from a rival's " + kCounts[facts.blocks]);
  add(facts.blocks == 5, "rival's sequence");
  add(facts.frees >= 3, "its own " + kCounts[facts.frees]);
  add(!turn_goes_on && facts.keeps_jack, "keeps a jack");
  add(facts.loses, "hands a rival the game");
  add(!turn_goes_on && !facts.loses && facts.leaves_four, "four open");
  return phrases;
}

std::set<std::string> PhrasesIn(const std::string& text) {
  std::set<std::string> found;
  for (const char* phrase : {"wins the game",         "no card to play",        "dead card",
                             "waiting move",          "starts a new line",      "two of five",
                             "three of five",         "four of five",           "locks a rival's two",
                             "locks a rival's three", "locks a rival's four",   "rival's chip",
                             "from a rival's two",    "from a rival's three",   "from a rival's four",
                             "rival's sequence",      "its own three",          "its own four",
                             "keeps a jack",          "hands a rival the game", "four open"}) {
    if (text.find(phrase) != std::string::npos) found.insert(phrase);
  }
  if (text.starts_with("Completes") && !found.contains("wins the game")) found.insert("ompletes");
  return found;
}

TEST(Explain, SaysAllThatIsSoAndNothingElse) {
  Random random(1);
  std::set<std::string> met;
  ForRandomPositions(60, 21, [&](const Table& table) {
    const Rules& rules = table.rules();
    const View view = table.MoverView();
    for (const Move& move : LegalMoves(rules, view.position, view.hand)) {
      if (move.sequences.empty() && move.cell != kNoCell && !random.Chance(IsJack(move.card) ? 3 : 10))
        continue;
      const auto [reason, lines, text] = Explain(rules, view, move);
      SCOPED_TRACE(text);
      const Facts facts = Scan(rules, view, move);
      ExpectLine(rules, view.position, move, lines.builds, facts.builds, 1);
      ExpectLine(rules, view.position, move, lines.blocks, facts.blocks, 0);
      EXPECT_EQ(lines.builds.team, lines.builds.chips == 0 ? kNoTeam : view.position.to_move);
      EXPECT_NE(lines.blocks.team, view.position.to_move);
      EXPECT_EQ(reason == Reason::kWins, facts.wins && move.kind == MoveKind::kPlace);
      EXPECT_TRUE(reason != Reason::kBlocks || facts.blocks >= 2);

      const bool turn_goes_on = move.kind == MoveKind::kExchange && rules.dead_cards != DeadCards::kEndsTurn;
      const std::set<std::string> phrases = PhrasesIn(text);
      EXPECT_EQ(phrases, PhrasesFor(move, facts, turn_goes_on));
      EXPECT_THAT(text, testing::MatchesRegex("[A-Z][a-z', ]+\\."));
      met.insert(phrases.begin(), phrases.end());
    }
  });
  EXPECT_GE(met.size(), 20);
}

TEST(Explain, PutsTheWeightierLineFirst) {
  const View view = Holding(FromDiagram(R"(
      * . . . O . . . . *
      . X X X . . . . . .
      . . . . O . . . . .
      . . . . O . . . . .)"),
                            "2C wild");
  const Move move = PlayAt({}, view.position, BoardCard('2', 'C'), 14);
  EXPECT_EQ(Explain({}, view, move).text, "Makes four of five, blocks a rival's three, and keeps a jack.");
  const View threatened = Holding(FromDiagram("* . . . . . . . . *  X O O O O . . . . .  . . . . . X"), "AH");
  EXPECT_EQ(Explain({}, threatened, PlayAt({}, threatened.position, BoardCard('A', 'H'), 15)).text,
            "Blocks a rival's four, and makes two of five.");
}

TEST(Explain, OfEquallyFullLinesNamesOneThatCanStillBeFinished) {
  View view = Holding({.chips = {CellSet{41, 42, 43}}}, "5H");
  const Move move = PlayAt({}, view.position, BoardCard('5', 'H'), 44);
  EXPECT_EQ(Explain({}, view, move).lines.builds.line, LineFrom(40, 44));
  view.unseen.Remove(Holding({}, "9C 9C").hand);  // the card of cell 40
  EXPECT_EQ(Explain({}, view, move).lines.builds.line, LineFrom(41, 45));
}

TEST(Explain, ABlockedCornerMakesNoLineToBlock) {
  const View view = Holding(FromDiagram("* O O O . X"), "5S");
  const Move move = PlayAt({}, view.position, BoardCard('5', 'S'), 4);
  EXPECT_EQ(Explain({}, view, move).reason, Reason::kBlocks);
  EXPECT_EQ(Explain(Rules({.corners = Corners::kBlocked}), view, move).reason, Reason::kBuilds);
}

TEST(Threats, AreTheCellsThatFinishAnOpenFour) {
  int wins = 0;
  int others = 0;
  ForRandomPositions(60, 22, [&](const Table& table) {
    const Rules& rules = table.rules();
    const View view = WithoutHand(table.MoverView());
    const std::vector<Threat> threats = ThreatsIn(rules, view);
    size_t next = 0;
    for (Team team = 0; team < view.position.teams; ++team) {
      for (const Cell cell : Finishers(rules, view.position, team)) {
        ASSERT_LT(next, threats.size());
        const Threat& threat = threats[next++];
        ASSERT_EQ(std::pair(threat.team, threat.cell), std::pair(team, cell));
        EXPECT_TRUE(model::Has(FiveOf(threat.line), cell));
        EXPECT_EQ(ChipsIfOpen(rules, view.position, team, FiveOf(threat.line)), 4);
        Position position = view.position;
        position.to_move = team;
        const Position after = model::After(rules, position, {MoveKind::kPlace, kWildJack, cell});
        EXPECT_EQ(threat.wins, after.sequences[team].size() >= rules.sequences_to_win);
        EXPECT_EQ(threat.chance > 0,
                  view.unseen.Has(rules.layout.CardAt(cell)) || view.unseen.Has(kWildJack));
        ++(threat.wins ? wins : others);
      }
    }
    EXPECT_EQ(next, threats.size());
  });
  EXPECT_GT(std::min(wins, others), 100);
}

TEST(Assess, TheChancesOfTheTeamsAreShares) {
  Random random(2);
  ForRandomPositions(10, 27, [&](const Table& table) {
    if (!random.Chance(10)) return;
    View view = WithoutHand(table.MoverView());
    if (random.Chance(10)) view.unseen = {};
    const std::vector<double> chances = PublicWinProbabilities(table.rules(), view);
    EXPECT_THAT(chances, testing::AllOf(testing::SizeIs(view.position.teams), testing::Each(testing::Ge(0))));
    EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-9);
  });
}

}  // namespace
}  // namespace sequence
