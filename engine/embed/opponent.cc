// Hosts ChooseMove behind the released structs, which must stay as they are.
#include "sequence/opponent.h"

#include <algorithm>
#include <chrono>
#include <exception>
#include <utility>

#include "engine/api/call.h"
#include "engine/player/choice.h"

namespace sequence::opponent {
namespace {

// Each public enumerator with the engine's.
template <typename Public, typename Engine, size_t kSize>
using Pairs = std::array<std::pair<Public, Engine>, kSize>;

constexpr Pairs<RemovingJacks, sequence::RemovingJacks, 3> kRemovingJacks = {
    {{RemovingJacks::kOneEyed, sequence::RemovingJacks::kOneEyed},
     {RemovingJacks::kRed, sequence::RemovingJacks::kRed},
     {RemovingJacks::kBlack, sequence::RemovingJacks::kBlack}}};
constexpr Pairs<DeadCards, sequence::DeadCards, 4> kDeadCards = {
    {{DeadCards::kOnePerTurn, sequence::DeadCards::kOnePerTurn},
     {DeadCards::kUnlimited, sequence::DeadCards::kUnlimited},
     {DeadCards::kEndsTurn, sequence::DeadCards::kEndsTurn},
     {DeadCards::kKept, sequence::DeadCards::kKept}}};
constexpr Pairs<Sharing, sequence::Sharing, 2> kSharings = {
    {{Sharing::kOneCell, sequence::Sharing::kOneCell},
     {Sharing::kCornerOnly, sequence::Sharing::kCornerOnly}}};
constexpr Pairs<Level, sequence::Level, 5> kLevels = {{{Level::kBeginner, sequence::Level::kBeginner},
                                                       {Level::kEasy, sequence::Level::kEasy},
                                                       {Level::kMedium, sequence::Level::kMedium},
                                                       {Level::kHard, sequence::Level::kHard},
                                                       {Level::kExpert, sequence::Level::kExpert}}};
constexpr Pairs<MoveKind, sequence::MoveKind, 4> kMoveKinds = {
    {{MoveKind::kPlace, sequence::MoveKind::kPlace},
     {MoveKind::kRemove, sequence::MoveKind::kRemove},
     {MoveKind::kExchange, sequence::MoveKind::kExchange},
     {MoveKind::kPass, sequence::MoveKind::kPass}}};
constexpr Pairs<Reason, sequence::Reason, 7> kReasons = {
    {{Reason::kWins, sequence::Reason::kWins},
     {Reason::kMakesSequence, sequence::Reason::kMakesSequence},
     {Reason::kDeadCard, sequence::Reason::kDeadCard},
     {Reason::kNoMove, sequence::Reason::kNoMove},
     {Reason::kBreaksLine, sequence::Reason::kBreaksLine},
     {Reason::kBlocks, sequence::Reason::kBlocks},
     {Reason::kBuilds, sequence::Reason::kBuilds}}};
static_assert(kMoveKinds.size() == EnumInfo<sequence::MoveKind>::kValues.size() &&
                  kReasons.size() == EnumInfo<sequence::Reason>::kValues.size(),
              "a reply may have no value that released callers do not know");

template <typename Public, typename Engine, size_t kSize>
Public ToPublic(const Pairs<Public, Engine, kSize>& pairs, Engine value) {
  return std::ranges::find(pairs, value, &std::pair<Public, Engine>::second)->first;
}

// A binding from another language can put any number in an enum.
template <typename Public, typename Engine, size_t kSize>
Engine ToEngine(const Pairs<Public, Engine, kSize>& pairs, Public value, const char* field,
                std::vector<Problem>& errors) {
  const auto found = std::ranges::find(pairs, value, &std::pair<Public, Engine>::first);
  if (found != pairs.end()) return found->second;
  errors.push_back({field, std::to_string(static_cast<int>(value)) + " is not a value of this enum"});
  return {};
}

msg::Rules ToMessage(const Rules& rules, std::vector<Problem>& errors) {
  msg::Rules message;
  message.layout = rules.layout;
  message.removing_jacks = ToEngine(kRemovingJacks, rules.removing_jacks, "rules.removing_jacks", errors);
  message.sequences_to_win = rules.sequences_to_win;
  message.dead_cards = ToEngine(kDeadCards, rules.dead_cards, "rules.dead_cards", errors);
  message.sharing = ToEngine(kSharings, rules.sharing, "rules.sharing", errors);
  message.breakable_sequences = rules.breakable_sequences;
  return message;
}

msg::Position ToMessage(const Position& position) {
  msg::Position message = {.to_move = position.to_move,
                           .players = position.players,
                           .hand = position.hand,
                           .discards = position.discards,
                           .reshuffled = position.reshuffled,
                           .exchanged = position.exchanged};
  for (const Team& team : position.teams) {
    message.teams.push_back({.chips = team.chips, .locked = team.locked});
    for (const std::vector<int>& cells : team.sequences) message.teams.back().sequences.push_back({cells});
  }
  return message;
}

// `rated` is a RatedMove or a ChooseMoveResponse.
RatedMove ToRatedMove(const auto& rated) {
  const msg::Move& sent = *rated.move;
  Move move = {.kind = ToPublic(kMoveKinds, *sent.kind),
               .card = sent.card,
               .hand_index = sent.hand_index.value_or(-1),
               .cell = sent.cell.value_or(-1),
               .row = sent.row.value_or(-1),
               .column = sent.column.value_or(-1)};
  for (const msg::Line& line : sent.sequences)
    std::ranges::copy(line.cells, move.sequences.emplace_back().begin());
  return {std::move(move), rated.score, rated.win_probability};
}

Reply ToReply(const api::Result& result) {
  Reply reply;
  if (const auto* error = std::get_if<api::Error>(&result)) {
    for (const auto& [field, description] : error->violations) reply.errors.push_back({field, description});
    if (reply.ok()) reply.errors.push_back({"", error->message});
    return reply;
  }
  const auto& response = std::get<msg::ChooseMoveResponse>(std::get<msg::Response>(result));
  static_cast<RatedMove&>(reply) = ToRatedMove(response);
  reply.reason = ToPublic(kReasons, *response.reason);
  reply.cut_short = response.stats->cut_short;
  for (const msg::RatedMove& other : response.alternatives) reply.alternatives.push_back(ToRatedMove(other));
  for (const msg::Problem& warning : response.warnings)
    reply.warnings.push_back({warning.field, warning.message});
  return reply;
}

}  // namespace

Reply ChooseMove(const Request& request) {
  Reply refusal;
  msg::ChooseMoveRequest message = {.rules = ToMessage(request.rules, refusal.errors),
                                    .position = ToMessage(request.position),
                                    .level = ToEngine(kLevels, request.level, "level", refusal.errors),
                                    .seed = request.seed,
                                    .alternatives = request.alternatives};
  // As released, a value out of its range is reported before the position is read.
  if (request.alternatives < 0 || request.alternatives > kMaxAlternatives) {
    refusal.errors.push_back({"alternatives", "send a number from 0 to " + std::to_string(kMaxAlternatives)});
  }
  if (!refusal.ok()) return refusal;

  // What the caller's own function throws goes back to the caller, and is no failure of the engine.
  std::exception_ptr thrown;
  const auto should_stop = [&] {
    try {
      return request.should_stop && request.should_stop();
    } catch (...) {
      thrown = std::current_exception();
      return true;
    }
  };
  // These structs have no time limit and report no time, so the clock may stand still.
  const api::Result result =
      api::Call(std::move(message), {.now = [] { return api::Time(); }, .should_stop = should_stop}).Answer();
  if (thrown) std::rethrow_exception(thrown);
  return ToReply(result);
}

}  // namespace sequence::opponent
