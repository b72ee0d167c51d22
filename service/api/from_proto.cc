#include "service/api/from_proto.h"

#include <optional>

namespace sequence::api {
namespace {

using google::protobuf::RepeatedField;
using google::protobuf::RepeatedPtrField;

static_assert(EngineValue(v1::REMOVING_JACKS_BLACK, reading::RemovingJacks{}) ==
              reading::RemovingJacks::kBlack);
static_assert(EngineValue(v1::DEAD_CARDS_KEPT, DeadCards{}) == DeadCards::kKept);
static_assert(EngineValue(v1::SHARING_CORNER_ONLY, Sharing{}) == Sharing::kCornerOnly);
static_assert(EngineValue(v1::MOVE_KIND_PASS, MoveKind{}) == MoveKind::kPass);

std::vector<std::string_view> ViewsOf(const RepeatedPtrField<std::string>& strings) {
  return {strings.begin(), strings.end()};
}

std::span<const int> SpanOf(const RepeatedField<int32_t>& cells) {
  return cells.empty() ? std::span<const int>() : std::span(cells.data(), cells.size());
}

std::vector<std::span<const int>> SpansOf(const RepeatedPtrField<v1::Line>& lines) {
  std::vector<std::span<const int>> spans;
  spans.reserve(lines.size());
  for (const v1::Line& line : lines) spans.push_back(SpanOf(line.cells()));
  return spans;
}

std::optional<int> Optional(bool present, int value) { return present ? std::optional(value) : std::nullopt; }

}  // namespace

reading::SentRules FromProto(const v1::Rules& rules) {
  return {.layout = ViewsOf(rules.layout()),
          .removing_jacks = EngineValue(rules.removing_jacks(), reading::RemovingJacks::kOneEyed),
          .sequences_to_win = rules.sequences_to_win(),
          .dead_cards = EngineValue(rules.dead_cards(), DeadCards::kOnePerTurn),
          .sharing = EngineValue(rules.sharing(), Sharing::kOneCell),
          .breakable_sequences = rules.breakable_sequences()};
}

reading::SentPosition FromProto(const v1::Position& position) {
  reading::SentPosition sent{.to_move = Optional(position.has_to_move(), position.to_move()),
                             .players = position.players(),
                             .hand = ViewsOf(position.hand()),
                             .discards = ViewsOf(position.discards()),
                             .reshuffled = position.reshuffled(),
                             .exchanged = position.exchanged()};
  sent.teams.reserve(position.teams_size());
  for (const v1::Team& team : position.teams()) {
    sent.teams.push_back(
        {team.name(), SpanOf(team.chips()), SpansOf(team.sequences()), SpanOf(team.locked())});
  }
  return sent;
}

reading::SentMove FromProto(const v1::Move& move) {
  reading::SentMove sent{.card = move.card(),
                         .cell = Optional(move.has_cell(), move.cell()),
                         .row = Optional(move.has_row(), move.row()),
                         .column = Optional(move.has_column(), move.column()),
                         .sequences = SpansOf(move.sequences())};
  if (move.kind() != v1::MOVE_KIND_UNSPECIFIED) sent.kind = EngineValue(move.kind(), MoveKind::kPass);
  return sent;
}

}  // namespace sequence::api
