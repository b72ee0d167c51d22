#include "engine/api/reading/read_rules.h"

#include <optional>

#include "engine/api/reading/read_layout.h"
#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

// Whether the rest of a request can be judged on the printed board, though its own layout has an error.
bool IsLikePrinted(const msg::Rules& sent) {
  return (sent.columns == 0 || (sent.columns == kMaxSide && sent.layout.size() > kCells - kMaxSide)) &&
         (sent.line_length == 0 || sent.line_length == kMaxLineLength) && !sent.custom_cards &&
         sent.corners != Corners::kOrdinary;
}

void CheckHandSize(Rules& rules, int players, const Field& field, Problems& problems) {
  if (rules.hand_size != 0 && !problems.CheckRange(field, rules.hand_size, 1, kMaxHandSize))
    rules.hand_size = 0;
  const int deck = rules.layout.deck().size();
  if (players * HandSizeFor(rules, players) <= deck) return;
  problems.Add(ProblemKind::kOutOfRange, field, "{} cards cannot deal {} hands of {}; send {} at most", deck,
               players, HandSizeFor(rules, players), deck / players);
  rules.hand_size = deck / players;
}

}  // namespace

void ReadRules(const msg::Rules& sent, const Field& field, Seating seating, Reading& reading) {
  Problems& problems = reading.problems;
  reading.sent_rules = &sent;
  const std::optional<Layout> layout = ReadLayout(sent, field, reading.labels, problems);
  if (!layout && !IsLikePrinted(sent)) return problems.Close();

  HouseRules house_rules = sent;
  const Field to_win = {"sequencesToWin", -1, &field};
  if (sent.sequences_to_win != 0 &&
      !problems.CheckRange(to_win, sent.sequences_to_win, 1, kMaxSequencesToWin))
    house_rules.sequences_to_win = 0;
  Rules& rules = reading.rules = Rules(house_rules, seating.teams);
  if (layout) rules.layout = *layout;
  CheckHandSize(rules, seating.players, {"handSize", -1, &field}, problems);
  if (rules.board().size() < kCells && !HasRoomToWin(rules)) {
    problems.Add(ProblemKind::kOutOfRange, to_win,
                 "a board of {} by {} has no room for {} sequences under these rules; send fewer",
                 rules.board().columns(), rules.board().rows(), rules.sequences_to_win);
  }
}

}  // namespace sequence::api
