#include "clients/cli/report.h"

#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "clients/cli/board.h"
#include "engine/reading/text.h"
#include "service/api/read_request.h"

namespace sequence::cli {
namespace {

using google::protobuf::RepeatedPtrField;
using reading::Purpose;

std::string Show(const std::string& text) { return reading::Printable(text, reading::kMaxStringBytes); }

// The layout is read here cell by cell, so that a faulty one can be shown as it was sent.
std::array<std::string, kCells> NameCards(const RepeatedPtrField<std::string>& layout) {
  std::array<std::string, kCells> names;
  names.fill("??");
  const bool with_corners = layout.size() == kCells;
  int index = 0;
  for (const Cell cell : with_corners ? kCardCells | kCorners : kCardCells) {
    if (layout.empty()) {
      names[cell] = NameOf(Layout::Classic().CardAt(cell));
    } else if (with_corners || layout.size() == kCardCells.size()) {
      const reading::Face face = reading::ReadCard(layout[index++]);
      if (face != reading::kNoFace && face < reading::kSuitlessWild) names[cell] = reading::NameOfFace(face);
    }
  }
  for (const Cell corner : kCorners) names[corner] = "**";
  return names;
}

template <typename Request>
std::string DrawPosition(const Request& request, Purpose purpose, const CellSet& marked, bool colour) {
  const reading::Reading reading = api::ReadPosition(request, purpose);
  const Position& position = reading.view.position;
  const reading::SentPosition sent = api::FromProto(request.position());
  std::string out = DrawBoard({NameCards(request.rules().layout()), position, marked}, colour) + "\n";
  for (Team team = 0; team < position.teams; ++team) {
    absl::StrAppendFormat(&out, "%s  %s: %d of %d sequences%s\n", DrawChip(team, false, colour),
                          reading::NameTeam(sent, team), position.sequences[team].size(),
                          reading.rules.sequences_to_win,
                          team == position.to_move && reading.problems.ok() ? ", to move" : "");
  }
  if (!sent.hand.empty() && sent.hand.size() <= kMaxHandSize) {
    std::vector<std::string> hand;
    for (const std::string& card : request.position().hand()) hand.push_back(Show(card));
    absl::StrAppend(&out, "hand: ", absl::StrJoin(hand, ", "), "\n");
  }
  return out + "\n";
}

std::string ListProblems(const RepeatedPtrField<v1::Problem>& problems) {
  std::string out;
  for (const v1::Problem& problem : problems) {
    absl::StrAppend(&out, problem.severity() == v1::SEVERITY_ERROR ? "error: " : "warning: ", problem.field(),
                    ": ", problem.message(), "\n");
  }
  return out;
}

std::string Describe(const v1::Move& move) {
  if (move.kind() == v1::MOVE_KIND_PASS) return "pass";
  if (move.kind() == v1::MOVE_KIND_EXCHANGE) return "exchange " + Show(move.card());
  std::string out = absl::StrFormat("%s %s cell %d (row %d, column %d)", Show(move.card()),
                                    move.kind() == v1::MOVE_KIND_PLACE ? "places on" : "removes from",
                                    move.cell(), move.row(), move.column());
  for (const v1::Line& line : move.sequences())
    absl::StrAppend(&out, ", locking ", absl::StrJoin(line.cells(), "-"));
  return out;
}

}  // namespace

std::string Report(const v1::ChooseMoveRequest& request, const v1::ChooseMoveResponse& reply, bool colour) {
  const CellSet marked = reply.move().has_cell() ? CellSet{reply.move().cell()} : CellSet();
  const std::string reason =
      absl::StrReplaceAll(v1::Reason_Name(reply.reason()), {{"REASON_", ""}, {"_", " "}});
  std::string out =
      DrawPosition(request, Purpose::kFindMove, marked, colour) + ListProblems(reply.warnings());
  absl::StrAppendFormat(&out, "move: %s\nreason: %s\nscore %+.3f, %.0f%% to win (depth %d, %d nodes%s)\n",
                        Describe(reply.move()), absl::AsciiStrToLower(reason), reply.score(),
                        100 * reply.win_probability(), reply.stats().depth(), reply.stats().nodes(),
                        reply.stats().cut_short() ? ", cut short" : "");
  for (const v1::RatedMove& other : reply.alternatives()) {
    absl::StrAppendFormat(&out, "  or  %+.3f, %.0f%%: %s\n", other.score(), 100 * other.win_probability(),
                          Describe(other.move()));
  }
  return out;
}

std::string Report(const v1::ListMovesRequest& request, const v1::ListMovesResponse& reply, bool colour) {
  CellSet marked;
  std::string list;
  for (const v1::Move& move : reply.moves()) {
    if (move.has_cell()) marked.Add(move.cell());
    absl::StrAppend(&list, "  ", Describe(move), "\n");
  }
  for (const std::string& card : reply.dead_cards()) absl::StrAppend(&list, "dead card: ", Show(card), "\n");
  return absl::StrCat(DrawPosition(request, Purpose::kFindMove, marked, colour),
                      ListProblems(reply.warnings()), reply.moves_size(),
                      reply.moves_size() == 1 ? " legal move:\n" : " legal moves:\n", list);
}

std::string Report(const v1::ValidatePositionRequest& request, const v1::ValidatePositionResponse& reply,
                   bool colour) {
  std::string verdict = reply.valid() ? "valid" : "invalid";
  if (reply.outcome().has_winner()) {
    absl::StrAppend(&verdict, ": ",
                    reading::NameTeam(api::FromProto(request.position()), reply.outcome().winner()),
                    " has won");
  }
  return absl::StrCat(DrawProblems(request, reply, colour), ListProblems(reply.problems()), verdict, "\n");
}

std::string DrawProblems(const v1::ValidatePositionRequest& request,
                         const v1::ValidatePositionResponse& reply, bool colour) {
  CellSet marked;
  for (const v1::Problem& problem : reply.problems()) {
    for (const Cell cell : problem.cells()) marked.Add(cell);
  }
  return DrawPosition(request, Purpose::kValidate, marked, colour);
}

}  // namespace sequence::cli
