#include "engine/api/call.h"
#include "engine/api/handlers/handlers.h"
#include "engine/api/handlers/replies.h"
#include "engine/api/reading/read_steps.h"
#include "engine/api/reading/reader.h"
#include "engine/api/text.h"
#include "engine/player/levels.h"
#include "engine/rules/sequences.h"

namespace sequence::api {

Plan Handle(const msg::GetInfoRequest& /*request*/) {
  msg::GetInfoResponse response = {.version = SEQUENCE_VERSION,
                                   .limits = msg::Limits{.max_request_bytes = kMaxRequestBytes,
                                                         .max_hand_cards = kMaxHandSize,
                                                         .max_discards = kMaxDiscards,
                                                         .max_string_bytes = kMaxStringBytes,
                                                         .max_alternatives = kMaxAlternatives,
                                                         .max_depth = kMaxDepth,
                                                         .max_players = kMaxPlayers,
                                                         .max_sequences_to_win = kMaxSequencesToWin,
                                                         .max_problems = kMaxProblems,
                                                         .max_sequence_choices = kMaxWaysToLock,
                                                         .max_steps = kMaxSteps}};
  for (const EnumValue<Level>& level : EnumInfo<Level>::kValues) {
    response.levels.push_back(
        {level.value, std::string(DescriptionOf(level.value)), StrengthOf(level.value)});
  }
  response.layout = ListLayout(Layout::Classic(), {});
  const CellValues values = DefaultCellValues(Board::Printed());
  response.cell_values = {values.begin(), values.end()};
  return response;
}

}  // namespace sequence::api
