#include "engine/api/reading/read_teams.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "engine/api/reading/inference.h"
#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

class TeamReader {
 public:
  TeamReader(Team team, Reading& reading)
      : reading_(reading),
        sent_(reading.sent->teams[team]),
        team_(team),
        field_{"position.teams", team},
        rules_(reading.rules),
        board_(reading.board()),
        position_(reading.view.position),
        problems_(reading.problems),
        chips_(position_.chips[team]) {}

  void Read(Purpose purpose) {
    problems_.CheckString(Child("name"), sent_.name);
    if (reading_.sent->board.empty()) {
      for (int i = 0; const int cell : sent_.chips) ReadChip(cell, Child("chips", i++));
    }
    position_.chips[team_] = chips_ - contested_;
    for (int i = 0; const msg::Line& line : sent_.sequences)
      ReadSequence(line.cells, Child("sequences", i++));
    for (int i = 0; const int cell : sent_.locked) ReadFlag(cell, Child("locked", i++));
    Infer(purpose);
  }

 private:
  Field Child(std::string_view name, int index = -1) const { return {name, index, &field_}; }

  void ReadChip(int number, const Field& field) {
    const Cell cell = problems_.ReadCell(field, number);
    if (cell == kNoCell) return;
    if (board_.corners().Has(cell)) {
      problems_.AddAt({cell}, ProblemKind::kChipOnCorner, field,
                      "cell {} is a corner, which takes no chip; it is ignored, so leave it out", number);
    } else if (chips_.Has(cell)) {
      problems_.AddAt({cell}, ProblemKind::kRepeatedChip, field,
                      "cell {} is listed twice; the repeat is ignored, so list each chip once", number);
    } else {
      chips_.Add(cell);
      if (!position_.Taken().Has(cell)) return;
      contested_.Add(cell);
      problems_.AddAt(
          {cell}, ProblemKind::kContestedCell, field,
          "cell {} has chips of both {} and {}; list it only for the team whose chip is there now", number,
          reading_.NameTeam(position_.OwnerOf(cell)), reading_.NameTeam(team_));
    }
  }

  void ReadSequence(std::span<const int> sent_cells, const Field& field) {
    const std::optional<CellSet> cells = ReadLineCells(sent_cells, field, problems_);
    if (!cells) return;
    const CellSet missing = *cells - board_.corners() - chips_;
    if (std::ssize(sent_cells) > board_.line_length()) {
      flags_ |= *cells & chips_;
      ReportMissing(missing, field, "they are not locked");
    } else if (const std::optional<Line> line = LineOf(board_, *cells); !line) {
      problems_.AddAt(*cells, ProblemKind::kNotALine, field,
                      "[{}] is not a straight line; send {} neighbouring cells of a row, a column or a "
                      "diagonal, though a free corner may be left out",
                      fmt::join(sent_cells, ", "), board_.line_length());
    } else if (const CellSet blocked = (board_.CellSetOf(*line) & board_.corners()) - FreeCells(rules_);
               !blocked.empty()) {
      problems_.AddAt(
          blocked, ProblemKind::kMissingChip, field,
          "it needs the corner on cell {}, which rules.corners blocks, so the sequence is dropped",
          board_.NumberOf(blocked.First()));
    } else if (!missing.empty()) {
      ReportMissing(missing, field, "the sequence is dropped");
    } else if (Fits(rules_, *line, declared_)) {
      declared_.Add(*line);
    } else {
      flags_ |= *cells & chips_;
      if (!problems_.HasRoomFor(ProblemKind::kOverlappingSequence)) return;
      problems_.AddAt(*cells, ProblemKind::kOverlappingSequence, field,
                      "{} share more with an earlier sequence than rules.sharing allows, which is {}; the "
                      "chips stay locked but do not count as another sequence",
                      NameCells(board_, *cells), InfoOf(rules_.sharing).name);
    }
  }

  // A front end that flags the cells of a sequence flags its corner too, and that is no fault.
  void ReadFlag(int number, const Field& field) {
    const Cell cell = problems_.ReadCell(field, number);
    if (cell == kNoCell || board_.corners().Has(cell)) return;
    if (chips_.Has(cell)) {
      flags_.Add(cell);
    } else {
      ReportMissing({cell}, field, "the flag is dropped");
    }
  }

  void ReportMissing(const CellSet& missing, const Field& field, const char* consequence) {
    if (missing.empty() || !problems_.HasRoomFor(ProblemKind::kMissingChip)) return;
    problems_.AddAt(missing, ProblemKind::kMissingChip, field,
                    "{} has no chip on {}, so {}; if the chip is there, send it as a chip as well",
                    reading_.NameTeam(team_), NameCells(board_, missing), consequence);
  }

  void Infer(Purpose purpose) {
    const int to_win = rules_.sequences_to_win;
    const bool may_win = purpose == Purpose::kValidate || purpose == Purpose::kAssess;
    const Inference inferred =
        InferSequences(rules_, chips_, flags_, declared_, may_win ? kMaxLines : to_win - 1);
    Lock(rules_, position_, team_, declared_ | inferred.sequences);
    const CellSet in_question = board_.CellsCoveredBy(inferred.candidates);
    position_.locked |= flags_.empty() ? in_question - board_.corners() : flags_;

    const bool would_win = inferred.stopped_short || position_.sequences[team_].size() >= to_win;
    if (would_win && declared_.size() < to_win) {
      problems_.AddAt(
          in_question, ProblemKind::kUndeclaredWin, Child("sequences"),
          "the chips of {} make undeclared sequences that {}; list its finished sequences here to "
          "settle it",
          reading_.NameTeam(team_),
          inferred.stopped_short ? "would win, but the game is taken to go on" : "win the game");
    } else if (inferred.ambiguous && !inferred.stopped_short) {
      problems_.AddAt(
          in_question, ProblemKind::kAmbiguousSequences, Child("sequences"),
          "the chips of {} make undeclared sequences in more than one way, and those on the lowest "
          "cells are taken; list its finished sequences here to settle it",
          reading_.NameTeam(team_));
    }
  }

  const Reading& reading_;
  const msg::Team& sent_;
  const Team team_;
  const Field field_;
  const Rules& rules_;
  const Board& board_;
  Position& position_;
  Problems& problems_;

  CellSet chips_;  // at first, those that the board gave it
  CellSet contested_;
  CellSet flags_;
  LineSet declared_;
};

}  // namespace

void ReadTeams(Purpose purpose, Reading& reading) {
  const int teams = std::min(static_cast<int>(reading.sent->teams.size()), kMaxTeams);
  for (Team team = 0; team < teams; ++team) TeamReader(team, reading).Read(purpose);
}

std::optional<Line> LineOf(const Board& board, const CellSet& cells) {
  if (cells.empty()) return std::nullopt;
  for (const Line line : board.LinesThrough(cells.First())) {
    if (cells == board.CellSetOf(line) || cells == board.CellSetOf(line) - board.corners()) return line;
  }
  return std::nullopt;
}

std::optional<CellSet> ReadLineCells(std::span<const int> cells, const Field& field, Problems& problems) {
  CellSet read;
  bool on_board = true;
  for (int i = 0; const int number : cells) {
    if (const Cell cell = problems.ReadCell({"cells", i++, &field}, number); cell != kNoCell) {
      read.Add(cell);
    } else {
      on_board = false;
    }
  }
  return on_board ? std::optional(read) : std::nullopt;
}

}  // namespace sequence::api
