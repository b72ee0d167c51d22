// What the coach says of moves, checked against a naive scan of the board.
#include "engine/player/explain.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/player/choice.h"
#include "engine/player/sentences.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_lines.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

using enum FactKind;
using Kinds = std::set<std::string_view>;

// What the slow model says of a move.
struct Scan {
  Scan(const Rules& rules, const Position& before, const model::Play& play)
      : kind(std::get<0>(play)), jack(IsJack(std::get<1>(play))), after(model::After(rules, before, play)) {
    const Cell cell = std::get<2>(play);
    const Team mover = before.to_move;
    if (kind == MoveKind::kPlace) builds = model::Fullest(rules, before, mover, cell, 1);
    if (kind == MoveKind::kRemove) frees = model::Fullest(rules, after, mover, cell);
    made = after.sequences[mover].size() - before.sequences[mover].size();
    for (Team team = 0; team < before.teams; ++team) {
      const std::vector<Cell> had = model::Finishers(rules, before, team);
      const std::vector<Cell> has = model::Finishers(rules, after, team);
      (team == mover ? wins : loses) |= after.sequences[team].size() >= rules.sequences_to_win;
      if (team == mover) {
        threats = static_cast<int>(has.size());
        double_threat = has.size() > 1 && !std::ranges::includes(had, has);
        continue;
      }
      if (!has.empty()) rivals_with_fours.insert(team);
      if (std::ranges::find_first_of(has, had) != has.end()) rivals_left.insert(team);
      const bool owns = kind == MoveKind::kRemove && before.OwnerOf(cell) == team;
      opens |= kind == MoveKind::kRemove && !owns && std::ranges::count(has, cell) > 0;
      if (kind == MoveKind::kPlace || owns)
        blocks = std::max(blocks, model::Fullest(rules, before, team, cell));
      if (owns && before.sequences[team].Intersects(rules.board().LineSetThrough(cell)))
        blocks = rules.board().line_length();
    }
    starts_line = builds == 1;
    builds = builds < 2 ? 0 : builds;
    blocks = blocks < 2 ? 0 : blocks;
  }

  bool StopsAsMuchAs(const Scan& other) const {
    return std::ranges::includes(other.rivals_with_fours, rivals_with_fours);
  }

  MoveKind kind;
  bool jack;
  Position after;
  int builds = 0;
  int blocks = 0;
  int frees = 0;
  int made = 0;
  int threats = 0;
  bool starts_line = false;
  bool double_threat = false;
  bool opens = false;
  bool wins = false;
  bool loses = false;
  std::set<Team> rivals_with_fours;
  std::set<Team> rivals_left;  // with a four that they had before
};

Kinds Those(const std::map<FactKind, bool>& claims) {
  Kinds kinds;
  for (const auto& [kind, is_so] : claims) {
    if (is_so) kinds.insert(InfoOf(kind).label);
  }
  return kinds;
}

Kinds PublicKinds(const Rules& rules, Team mover, const Scan& it) {
  const bool places = it.kind == MoveKind::kPlace;
  const bool removes = it.kind == MoveKind::kRemove;
  if (it.wins) return Those({{kWins, true}});
  const int four = rules.board().line_length() - 1;
  const bool idle = places && it.builds == 0 && it.blocks == 0;
  return Those(
      {{kLoses, it.loses},
       {kMakesSequences, it.made > 1},
       {kMakesSequence, it.made == 1},
       {kOneFromWinning, it.made > 0 && it.after.sequences[mover].size() + 1 == rules.sequences_to_win},
       {kMakesFour, it.builds == four},
       {kBuilds, it.builds >= 2 && it.builds < four},
       {kBlocksFour, places && it.blocks == four},
       {kBlocks, places && it.blocks >= 2 && it.blocks < four},
       {kBreaksSequence, it.blocks > four},
       {kBreaksFour, removes && it.blocks == four},
       {kTakesChip, removes && it.blocks < four},
       {kFreesLine, it.frees >= 3},
       {kOpensFour, it.opens},
       {kDoubleThreat, it.double_threat},
       {kStartsLine, idle && it.starts_line},
       {kWaits, idle && !it.starts_line},
       {kSpendsJack, it.jack},
       {kExchanges, it.kind == MoveKind::kExchange},
       {kPasses, it.kind == MoveKind::kPass}});
}

Kinds SecretKinds(const Rules& rules, const Scan& it, const std::vector<Scan>& all) {
  if (it.wins || it.loses || (it.kind == MoveKind::kExchange && rules.dead_cards != DeadCards::kEndsTurn))
    return {};
  const auto does_as_much = [&](const Scan& plain) {
    return plain.kind == MoveKind::kPlace && !plain.jack && plain.made >= it.made &&
           plain.builds >= it.builds && plain.blocks >= it.blocks && plain.threats >= it.threats &&
           plain.StopsAsMuchAs(it);
  };
  const bool could_stop = std::ranges::any_of(all, [&](const Scan& other) {
    return other.StopsAsMuchAs(it) && !std::ranges::includes(other.rivals_with_fours, it.rivals_left);
  });
  return Those({{kKeepsJack, !it.jack && std::ranges::any_of(all, &Scan::jack)},
                {kWastesJack, it.jack && std::ranges::any_of(all, does_as_much)},
                {kLeavesFour, could_stop},
                {kCannotBlock, !could_stop && !it.rivals_left.empty()}});
}

Kinds KindsIn(const Facts& facts, bool secret) {
  Kinds kinds;
  for (const Fact& fact : facts) {
    if (IsSecret(fact.kind) == secret) kinds.insert(InfoOf(fact.kind).label);
  }
  return kinds;
}

// A fact's line has the chips that it says: before the move if the move hinders it, and else after.
void ExpectLines(const Rules& rules, const Position& before, const Position& after, const Facts& facts) {
  for (const auto& [kind, line] : facts) {
    if (line.chips == 0 || kind >= kBestWins) continue;
    const bool hindered =
        std::set{kBreaksSequence, kBlocksFour, kBreaksFour, kBlocks, kTakesChip}.contains(kind);
    const Position& position = hindered ? before : after;
    const int chips = position.sequences[line.team].Has(line.line)
                          ? rules.board().line_length()
                          : model::ChipsIfOpen(rules, position, line.team, model::AllLines(rules)[line.line]);
    EXPECT_EQ(chips, line.chips) << InfoOf(kind).label;
    EXPECT_EQ(line.team != before.to_move, hindered || kind == kOpensFour || IsSecret(kind));
  }
}

model::Play PlayOf(const Move& move) { return {move.kind, move.card, move.cell}; }

// The same table, where the mover holds `card` and others at random.
View WithOtherHand(const View& view, Card card, Random& random) {
  View other = WithoutHand(view);
  const auto take = [&](Card taken) {
    other.unseen.Remove(taken);
    other.hand.Add(taken);
  };
  for (take(card); other.hand.size() < view.hand.size();) {
    if (const Card drawn = random.Below(kCards); other.unseen.Has(drawn)) take(drawn);
  }
  return other;
}

TEST(Explain, GivesEveryFactThatIsSoAndNoOtherAndItsTextIsTheSameForAnyHand) {
  Random random(1);
  Kinds met;
  ForRandomPositions(60, 21, [&](const Table& table) {
    const Rules& rules = table.rules();
    const View view = table.MoverView();
    const std::vector<Move> moves = LegalMoves(rules, view.position, view.hand);
    if (!random.Chance(view.hand.Has(kWildJack) ? 4 : 25)) return;
    std::vector<Scan> scans;
    scans.reserve(moves.size());
    for (const Move& move : moves) scans.emplace_back(rules, view.position, PlayOf(move));
    for (size_t i = 0; i < moves.size(); ++i) {
      const auto [reason, lines, facts] = Explain(rules, view, moves[i]);
      SCOPED_TRACE(AdviceOf(rules, facts));
      ASSERT_EQ(KindsIn(facts, false), PublicKinds(rules, view.position.to_move, scans[i]));
      ASSERT_EQ(KindsIn(facts, true), SecretKinds(rules, scans[i], scans));
      ExpectLines(rules, view.position, scans[i].after, facts);
      EXPECT_EQ(std::pair(lines.builds.chips, lines.blocks.chips),
                std::pair(scans[i].builds, scans[i].blocks));
      EXPECT_EQ(reason == Reason::kWins, scans[i].wins);
      EXPECT_THAT(TextOf(rules, facts), testing::MatchesRegex("[A-Z][a-z', ]+\\."));
      EXPECT_EQ(TextOf(rules, ExplainToTable(rules, view, moves[i]).facts), TextOf(rules, facts));
      met.merge(KindsIn(facts, false));
      met.merge(KindsIn(facts, true));
      if (moves[i].card == kNoCard) continue;
      const Explanation other = Explain(rules, WithOtherHand(view, moves[i].card, random), moves[i]);
      EXPECT_EQ(TextOf(rules, other.facts), TextOf(rules, facts));
      EXPECT_EQ(std::pair(other.lines.builds.line, other.lines.blocks.line),
                std::pair(lines.builds.line, lines.blocks.line));
    }
  });
  EXPECT_GE(met.size(), 21);
}

TEST(Explain, InAReviewSaysWhatTheBestMoveDoesThatThePlayedOneDoesNot) {
  Random random(2);
  Kinds met;
  ForRandomPositions(25, 28, [&](const Table& table) {
    const Rules& rules = table.rules();
    const View view = table.MoverView();
    const std::vector<Move> moves = LegalMoves(rules, view.position, view.hand);
    const Review review = ReviewMove(rules, view, moves[random.Below(std::ssize(moves))], Level::kHard);
    const Facts facts = ExplainPlayed(rules, view, review).facts;
    const Scan played(rules, view.position, PlayOf(review.played.move));
    const Scan best(rules, view.position, PlayOf(review.then.value_or(review.best).move));
    const bool stops_more = best.blocks > played.blocks || !played.StopsAsMuchAs(best);
    const Kinds allowed = Those({{kBestWins, best.wins},
                                 {kBestExchanges, review.best.move.kind == MoveKind::kExchange},
                                 {kBestMakesSequence, best.made > played.made},
                                 {kBestBlocks, stops_more && best.kind == MoveKind::kPlace},
                                 {kBestTakesChip, stops_more && best.kind == MoveKind::kRemove},
                                 {kBestDoubleThreat, best.double_threat && !played.double_threat},
                                 {kBestBuilds, best.builds > played.builds},
                                 {kBestKeepsJack, played.jack && !best.jack}});
    int told = 0;
    for (const Fact& fact : facts) {
      if (fact.kind < kBestWins) continue;
      ++told;
      met.insert(InfoOf(fact.kind).label);
      EXPECT_TRUE(fact.kind >= kBestHasMoreLines
                      ? best.builds <= played.builds && best.blocks <= played.blocks
                      : allowed.contains(InfoOf(fact.kind).label))
          << AdviceOf(rules, facts);
    }
    EXPECT_EQ(told > 0, review.played.move != review.best.move);
  });
  EXPECT_EQ(met.size(), 10);
}

std::string AdviceOn(const View& view, Card card, Cell cell) {
  return AdviceOf(
      {}, ExplainPlayed({}, view, ReviewMove({}, view, PlayAt({}, view.position, card, cell), Level::kHard))
              .facts);
}

TEST(Explain, PutsTheWeightierLineFirst) {
  const View view = Holding(FromDiagram(R"(
      * . . . O . . . . *
      . . X X . . . . . .
      . . . . O . . . . .
      . . . . O . . . . .)"),
                            "2C wild");
  const Facts facts = Explain({}, view, PlayAt({}, view.position, BoardCard('2', 'C'), 14)).facts;
  EXPECT_EQ(TextOf({}, facts), "Makes three of five, and blocks a rival's three.");
  EXPECT_EQ(AdviceOf({}, facts), "You make three of five, block a rival's three, and keep a jack.");
  const View threatened = Holding(FromDiagram("* . . . . . . . . *  X O O O . . . . . .  . . . . X"), "2C");
  EXPECT_EQ(
      TextOf({}, Explain({}, threatened, PlayAt({}, threatened.position, BoardCard('2', 'C'), 14)).facts),
      "Blocks a rival's three, and makes two of five.");
}

TEST(Explain, SaysThatSpendingTheJackWasTheErrorOfABlock) {
  const View view = Holding({.chips = {CellSet{12, 58, 77}, CellSet{41, 42, 43}}}, "wild 2D 9S");
  EXPECT_THAT(AdviceOn(view, kWildJack, 44),
              testing::AllOf(
                  testing::StartsWith("You block a rival's three, and make two of five, but waste a jack."),
                  testing::HasSubstr("keeps your jack")));
}

TEST(Explain, BlamesAnOpenFourOnlyOnAMoveThatCouldAndShouldHaveStoppedIt) {
  const Position position = {.chips = {CellSet{12, 58, 77}, CellSet{30, 31, 32, 33}}};
  EXPECT_THAT(AdviceOn(Holding(position, "9S 4C"), BoardCard('9', 'S'), 8),
              testing::HasSubstr("but leave a rival's four open. The best move blocks a rival's four"));
  EXPECT_THAT(AdviceOn(Holding(position, "9S"), BoardCard('9', 'S'), 8),
              testing::HasSubstr("but have no sure way to stop a rival's four."));
  const View view = Holding(position, "9S wild");
  EXPECT_THAT(
      AdviceOf({}, Explain({}, view, PlayAt({}, position, BoardCard('9', 'S'), 8), /*is_best=*/true).facts),
      testing::EndsWith("four open. That gives you more than stopping it would."));
}

TEST(Explain, ARemovalThatOpensAFourDoesNotLeaveIt) {
  const View view = Holding(FromDiagram("* . . . . . . . . *  X Z Z Z Z O", 3), "remove");
  EXPECT_EQ(AdviceOf({}, Explain({}, view, PlayAt({}, view.position, kRemovingJack, 15)).facts),
            "You take a rival's chip, and spend a jack, but open another rival's four.");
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

}  // namespace
}  // namespace sequence
