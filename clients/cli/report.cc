#include "clients/cli/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "clients/cli/board.h"
#include "engine/api/reading/card_spelling.h"
#include "engine/api/reading/reader.h"
#include "engine/api/text.h"

namespace sequence::cli {
namespace {

using api::Reading;

std::string Show(const std::string& text) { return api::Printable(text, api::kMaxStringBytes); }

// A faulty layout is not in the reading, and is shown cell by cell as it was sent.
std::array<std::string, kCells> NameCards(const Reading& reading) {
  const Board& board = reading.board();
  const std::vector<std::string>& sent = reading.sent_rules->layout;
  const CellSet& cells = std::ssize(sent) == board.size() ? board.cells() : board.card_cells();
  std::array<std::string, kCells> names;
  for (int index = 0; const Cell cell : cells) {
    if (sent.empty() || reading.labels.custom()) {
      if (board.card_cells().Has(cell))
        names[cell] = Show(reading.labels.NameOf(reading.rules.layout.CardAt(cell)));
    } else {
      const Face face = std::ssize(sent) == cells.size() ? api::ReadCard(sent[index++]) : kNoFace;
      names[cell] = face != kNoFace && face < kSuitlessWild ? NameOfFace(face) : "??";
    }
  }
  for (const Cell corner : board.corners()) names[corner] = "**";
  return names;
}

std::string ListTeamsAndHand(const Reading& reading, bool colour) {
  const Position& position = reading.view.position;
  std::string out;
  for (Team team = 0; team < position.teams; ++team) {
    out += fmt::format(
        "{}  {}: {} of {} sequences{}\n", DrawChip(team, false, colour), reading.NameTeam(team),
        position.sequences[team].size(), reading.rules.sequences_to_win,
        team == position.to_move && reading.problems.ok() && !Winner(reading.rules, position) ? ", to move"
                                                                                              : "");
  }
  std::vector<std::string> hand(reading.hand.spellings.begin(), reading.hand.spellings.end());
  if (hand.empty() || hand.size() > kMaxHandSize) return out;
  std::ranges::transform(hand, hand.begin(), Show);
  return out + fmt::format("hand: {}\n", fmt::join(hand, ", "));
}

std::string ListProblems(const std::vector<msg::Problem>& problems) {
  std::string out;
  for (const msg::Problem& problem : problems) {
    out += fmt::format("{}: {}: {}\n", InfoOf(*problem.severity).label, problem.field, problem.message);
  }
  return out;
}

CellSet CellsWithProblems(const Reading& reading) {
  CellSet cells;
  for (const msg::Problem& problem : reading.problems.List()) {
    for (const Cell cell : problem.cells) cells.Add(cell);
  }
  return cells;
}

// The cells to mark on the board, by the caller's numbers, and the text to go under it.
struct Summary {
  CellSet marked;
  std::string text;
};

Summary Summarise(const Reading& /*reading*/, const msg::ChooseMoveResponse& reply) {
  std::string reason(InfoOf(*reply.reason).label);
  std::ranges::replace(reason, '_', ' ');
  std::string text = ListProblems(reply.warnings);
  text += fmt::format("move: {}\nreason: {}\n{}\nscore {:+.3f}, {:.0f}% to win (depth {}, {} nodes{})\n",
                      Describe(reply.move), reason, reply.explanation.advice, reply.score,
                      100 * reply.win_probability, reply.stats.depth, reply.stats.nodes,
                      reply.stats.cut_short ? ", cut short" : "");
  for (const msg::RatedMove& other : reply.alternatives) {
    text += fmt::format("  or  {:+.3f}, {:.0f}%: {}. {}\n", other.score, 100 * other.win_probability,
                        Describe(other.move), other.explanation.advice);
  }
  return {reply.move.cell ? CellSet{*reply.move.cell} : CellSet(), text};
}

Summary Summarise(const Reading& /*reading*/, const msg::ListMovesResponse& reply) {
  Summary summary = {.text = ListProblems(reply.warnings)};
  summary.text += fmt::format("{} legal move{}:\n", reply.moves.size(), reply.moves.size() == 1 ? "" : "s");
  for (const msg::Move& move : reply.moves) {
    if (move.cell) summary.marked.Add(*move.cell);
    summary.text += "  " + Describe(move) + "\n";
  }
  for (const std::string& card : reply.dead_cards) summary.text += "dead card: " + Show(card) + "\n";
  return summary;
}

Summary Summarise(const Reading& reading, const msg::ValidatePositionResponse& reply) {
  std::string verdict = reply.valid ? "valid" : "invalid";
  if (reply.outcome && reply.outcome->winner)
    verdict += ": " + reading.NameTeam(*reply.outcome->winner) + " has won";
  return {CellsWithProblems(reading), ListProblems(reply.problems) + verdict + "\n"};
}

Summary Summarise(const Reading& reading, const msg::AssessPositionResponse& reply) {
  Summary summary = {.text = ListProblems(reply.warnings)};
  for (Team team = 0; const double chance : reply.win_probabilities)
    summary.text += fmt::format("{}: {:.0f}% to win\n", reading.NameTeam(team++), 100 * chance);
  for (const msg::Threat& threat : reply.threats) {
    summary.marked.Add(threat.cell);
    summary.text +=
        fmt::format("{} threatens to {} on cell {}, and is {:.0f}% likely to hold a card for it\n",
                    reading.NameTeam(threat.team), threat.wins ? "win" : "make a sequence", threat.cell,
                    100 * threat.chance);
  }
  return summary;
}

Summary Summarise(const Reading& reading, const msg::ReviewGameResponse& reply) {
  const auto points = [](std::optional<double> luck) {
    return luck ? fmt::format("{:+.1f}", 100 * *luck) : "?";
  };
  std::string text = ListProblems(reply.warnings) + "step  team   luck   loss  grade       move\n";
  for (const auto& [step, team, review, luck, seat] : reply.moves) {
    text += fmt::format("{:4}  {:4}  {:>5}  {:5.1f}  {:10}  {}\n", step, team, points(luck),
                        100 * review.loss, InfoOf(*review.grade).label, Describe(review.played.move));
    if (review.grade < Grade::kInaccuracy) continue;
    const msg::RatedMove& best = review.then ? *review.then : review.best;
    text += fmt::format("{:38}{}\n{:38}better: {}{}\n", "", review.played.explanation.advice, "",
                        review.then ? Describe(review.best.move) + ", then " : "", Describe(best.move));
  }
  text += '\n';
  for (Team team = 0; const msg::TeamReview& each : reply.teams) {
    text += reading.NameTeam(team++) + ": ";
    text += each.accuracy
                ? fmt::format("accuracy {:.0f}, played like {}, loss {:.1f} points, luck {} points\n",
                              *each.accuracy, *each.strength, 100 * *each.loss, points(each.luck))
                : "no step has a hand\n";
  }
  if (reply.outcome.winner) text += reading.NameTeam(*reply.outcome.winner) + " won\n";
  if (reply.decided_by) {
    const bool both = reply.decided_by == DecidedBy::kBoth;
    text += fmt::format("decided by {}\n", both ? "both luck and play" : InfoOf(*reply.decided_by).label);
  }
  if (reply.outcome.drawn) text += "the game is drawn\n";
  return {{}, reply.stats.cut_short ? text + "cut short\n" : text};
}

}  // namespace

std::string Describe(const msg::Move& move) {
  if (move.kind == MoveKind::kPass) return "pass";
  if (move.kind == MoveKind::kExchange) return "exchange " + Show(move.card);
  std::string out = fmt::format("{} {} cell {} (row {}, column {})", Show(move.card),
                                move.kind == MoveKind::kPlace ? "places on" : "removes from", *move.cell,
                                *move.row, *move.column);
  for (const msg::Line& line : move.sequences) out += fmt::format(", locking {}", fmt::join(line.cells, "-"));
  return out;
}

std::string DrawTable(const Reading& reading, const CellSet& marked, bool colour) {
  if (reading.problems.closed()) return "";
  Picture picture = {reading.board(), NameCards(reading), reading.view.position};
  for (const int number : marked) picture.marked.Add(reading.board().CellNumbered(number));
  return DrawBoard(picture, colour) + "\n" + ListTeamsAndHand(reading, colour);
}

std::string Report(const api::Call& call, const api::Result& result, bool colour) {
  const Reading& reading = *call.reading();
  Summary summary = {CellsWithProblems(reading)};
  if (const auto* response = std::get_if<api::Response>(&result)) {
    std::visit(
        [&](const auto& reply) {
          if constexpr (requires { Summarise(reading, reply); }) summary = Summarise(reading, reply);
        },
        *response);
  }
  return DrawTable(reading, summary.marked, colour) + "\n" + summary.text;
}

}  // namespace sequence::cli
