// Translates between the public structs, which must stay as they are, and the engine's own types.
#include "sequence/opponent.h"

#include <algorithm>
#include <utility>

#include "engine/player/opponent.h"
#include "engine/reading/reader.h"

namespace sequence::opponent {
namespace {

template <typename Public, typename Private>
constexpr bool Same(Public ours, Private theirs) {
  return static_cast<int>(ours) == static_cast<int>(theirs);
}

// Enums cross by number.
static_assert(Same(RemovingJacks::kBlack, reading::RemovingJacks::kBlack));
static_assert(Same(DeadCards::kKept, sequence::DeadCards::kKept));
static_assert(Same(Sharing::kCornerOnly, sequence::Sharing::kCornerOnly));
static_assert(Same(Level::kExpert, sequence::Level::kExpert));
static_assert(Same(MoveKind::kPass, sequence::MoveKind::kPass));
static_assert(Same(Reason::kBuilds, sequence::Reason::kBuilds));

// A binding from another language can put any number in an enum.
reading::Problems CheckRanges(const Request& request) {
  reading::Problems problems;
  const auto check = [&problems](std::string_view field, auto value, auto most) {
    problems.CheckRange({field}, static_cast<int>(value), 0, static_cast<int>(most));
  };
  check("rules.removing_jacks", request.rules.removing_jacks, RemovingJacks::kBlack);
  check("rules.dead_cards", request.rules.dead_cards, DeadCards::kKept);
  check("rules.sharing", request.rules.sharing, Sharing::kCornerOnly);
  check("level", request.level, Level::kExpert);
  check("alternatives", request.alternatives, kMaxAlternatives);
  return problems;
}

reading::SentRules AsSent(const Rules& rules) {
  return {.layout = {rules.layout.begin(), rules.layout.end()},
          .removing_jacks = static_cast<reading::RemovingJacks>(rules.removing_jacks),
          .sequences_to_win = rules.sequences_to_win,
          .dead_cards = static_cast<sequence::DeadCards>(rules.dead_cards),
          .sharing = static_cast<sequence::Sharing>(rules.sharing),
          .breakable_sequences = rules.breakable_sequences};
}

reading::SentPosition AsSent(const Position& position) {
  reading::SentPosition sent = {.to_move = position.to_move,
                                .players = position.players,
                                .hand = {position.hand.begin(), position.hand.end()},
                                .discards = {position.discards.begin(), position.discards.end()},
                                .reshuffled = position.reshuffled,
                                .exchanged = position.exchanged};
  for (const Team& team : position.teams) {
    sent.teams.push_back({.chips = team.chips,
                          .sequences = {team.sequences.begin(), team.sequences.end()},
                          .locked = team.locked});
  }
  return sent;
}

std::vector<Problem> Publish(const std::vector<reading::Problem>& problems) {
  std::vector<Problem> published;
  published.reserve(problems.size());
  for (const reading::Problem& problem : problems) published.push_back({problem.field, problem.message});
  return published;
}

RatedMove Publish(const sequence::RatedMove& rated, const reading::Reading& read, const Position& position) {
  Move move = {.kind = static_cast<MoveKind>(rated.move.kind)};
  if (rated.move.card != kNoCard) {
    move.hand_index = read.HandIndexOf(rated.move.card);
    move.card = position.hand[move.hand_index];
  }
  if (rated.move.cell != kNoCell) {
    move.cell = rated.move.cell;
    move.row = RowOf(move.cell);
    move.column = ColumnOf(move.cell);
  }
  for (const Line line : rated.move.sequences) {
    std::ranges::copy(CellsOf(line), move.sequences.emplace_back().begin());
  }
  return {std::move(move), rated.score, rated.win_probability};
}

}  // namespace

Reply ChooseMove(const Request& request) {
  Reply reply;
  reply.errors = Publish(CheckRanges(request).errors());
  if (!reply.ok()) return reply;

  const reading::Reading read =
      reading::Read(AsSent(request.rules), AsSent(request.position), reading::Purpose::kFindMove);
  reply.errors = Publish(read.problems.errors());
  if (!reply.ok()) return reply;
  reply.warnings = Publish(read.problems.warnings());

  const Options options = {.level = static_cast<sequence::Level>(request.level),
                           .seed = request.seed,
                           .alternatives = request.alternatives};
  const auto stop = [&request] { return request.should_stop && request.should_stop(); };
  const Choice choice = sequence::ChooseMove(read.rules, read.view, options, stop);

  static_cast<RatedMove&>(reply) = Publish(choice.best, read, request.position);
  reply.reason = static_cast<Reason>(choice.reason);
  for (const sequence::RatedMove& other : choice.alternatives) {
    reply.alternatives.push_back(Publish(other, read, request.position));
  }
  reply.cut_short = choice.stats.cut_short;
  return reply;
}

}  // namespace sequence::opponent
