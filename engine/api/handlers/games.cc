// The calls that carry a whole game.
#include <algorithm>
#include <utility>

#include "engine/api/handlers/handlers.h"
#include "engine/api/handlers/replies.h"
#include "engine/api/reading/read_game.h"
#include "engine/player/choice.h"

namespace sequence::api {
namespace {

// The place of a card in a hand is no business of the table's.
msg::PlayedMove WritePlayed(const Reading& reading, int seat, const Move& move, int hand_index) {
  msg::PlayedMove played = {seat, WriteMove(reading, move, hand_index)};
  played.move.hand_index.reset();
  return played;
}

// Makes the moves of one call of Play.
class Round {
 public:
  Round(GameReplay game, Reading& reading, const msg::PlayRequest& request)
      : game_(std::move(game)),
        reading_(&reading),
        seed_(*request.game->seed),
        max_moves_(request.max_moves == 0 ? kMaxMoves : request.max_moves) {}

  std::optional<Error> PlayPersonsMove(const msg::PlayRequest& request) {
    const int seat = table().seat();
    if (!table().over() && request.seat && request.seat != seat) {
      return BadRequest(kIllegalMove, "seat",
                        fmt::format("it is the turn of seat {}, not of seat {}", seat, *request.seat));
    }
    if (ComputerIsToMove()) {
      return BadRequest(
          kIllegalMove, "move",
          fmt::format("it is the turn of seat {}, the computer's; call Play with no move", seat));
    }
    Attempt attempt;
    if (std::optional<Error> error = game_.ReadNew(*request.move, {"move"}, attempt)) return error;
    Play(attempt.move, attempt.hand_index);
    return std::nullopt;
  }

  // In nodes of MEDIUM, up to the next person's turn. An exchange is rare, and is not counted.
  int64_t Cost() const {
    int64_t cost = 0;
    for (int turn = 0; !table().over() && turn < std::min(MovesLeft(), kMaxTurns); ++turn) {
      const std::optional<Options>& computer = game_.ComputerAt(table().SeatIn(turn));
      if (!computer) break;
      cost += NodeBudget(*computer);
    }
    return cost;
  }

  // Makes one move, and gives the response after the last.
  std::optional<Response> Step(const ShouldStop& stop) {
    if (HasMoveToMake()) {
      PlayComputersMove(stop);
      if (HasMoveToMake() && !stop()) return std::nullopt;
    }
    response_.stats.cut_short |= HasMoveToMake();
    if (!table().over()) response_.seat_to_move = table().seat();
    response_.outcome = WriteOutcome(table());
    response_.warnings = reading_->problems.warnings();
    response_.game = game_.TakeRecord();
    return std::move(response_);
  }

 private:
  const Table& table() const { return game_.table(); }
  int MovesLeft() const { return max_moves_ - static_cast<int>(response_.turns.size()); }
  bool ComputerIsToMove() const { return !table().over() && game_.ComputerAt(table().seat()); }
  bool HasMoveToMake() const { return MovesLeft() > 0 && ComputerIsToMove(); }

  void PlayComputersMove(const ShouldStop& stop) {
    Options options = *game_.ComputerAt(table().seat());
    // Never 0, which would always play the same of two equal moves.
    options.seed = static_cast<int64_t>(Mix(seed_, game_.played()) | 1);
    const Choice choice = ChooseMove(table().rules(), table().MoverView(), options, stop);
    msg::SearchStats& stats = response_.stats;
    stats = WriteStats({stats.nodes == 0 ? choice.stats.depth : std::min(stats.depth, choice.stats.depth),
                        stats.nodes + choice.stats.nodes, stats.cut_short || choice.stats.cut_short});
    Play(choice.best.move, reading_->HandIndexOf(choice.best.move.card));
  }

  void Play(const Move& move, int hand_index) {
    msg::PlayedMove& played =
        response_.turns.emplace_back(WritePlayed(*reading_, table().seat(), move, hand_index));
    played.explanation =
        WriteExplanation(table().rules(), ExplainToTable(table().rules(), table().MoverView(), move));
    game_.PlayNew(move, hand_index);
  }

  GameReplay game_;
  Reading* reading_;
  uint64_t seed_;
  int max_moves_;
  msg::PlayResponse response_;
};

msg::Rules SpellOut(const Table& table, const Reading& reading) {
  msg::Rules rules = {static_cast<const HouseRules&>(table.rules()),
                      ListLayout(table.rules().layout, reading.labels), reading.board().columns(),
                      reading.board().line_length(), reading.sent_rules->custom_cards};
  rules.hand_size = HandSizeFor(table.rules(), table.players());
  return rules;
}

void WriteView(const Table& table, const Reading& reading, std::optional<int> seat, msg::ViewResponse& view) {
  view.rules = SpellOut(table, reading);
  view.position = WriteBoard(reading, table.position());
  view.position.reshuffled = table.reshuffled();
  for (const Face face : table.discards()) view.position.discards.push_back(reading.labels.NameOf(face));
  for (int each = 0; each < table.players(); ++each)
    view.hand_sizes.push_back(static_cast<int>(table.FacesOf(each).size()));
  view.deck_size = table.deck().size();
  view.turns_taken = table.turns();
  view.outcome = WriteOutcome(table);
  if (!table.over()) view.seat_to_move = table.seat();
  if (!seat) return;
  const Reading seen = {.rules = reading.rules,
                        .labels = reading.labels,
                        .view = table.ViewFrom(*seat),
                        .hand = {.faces = table.FacesOf(*seat)}};
  for (const Face face : seen.hand.faces) view.position.hand.push_back(reading.labels.NameOf(face));
  view.dead_cards = WriteDeadCards(seen);
  if (view.seat_to_move == seat) view.moves = WriteLegalMoves(seen);
}

void CheckSeat(std::optional<int> seat, const Table& table, Problems& problems) {
  if (seat) problems.CheckRange({"seat"}, *seat, 0, table.players() - 1);
}

}  // namespace

Plan Handle(const msg::PlayRequest& request, Reading& reading) {
  std::optional<GameReplay> game = GameReplay::Start(request.game, reading);
  if (game) CheckSeat(request.seat, game->table(), reading.problems);
  if (request.max_moves != 0) reading.problems.CheckRange({"maxMoves"}, request.max_moves, 1, kMaxMoves);
  if (!reading.problems.ok()) return reading.problems.ToError();
  if (std::optional<Error> error = game->PlayToEnd()) return *std::move(error);
  Round round(*std::move(game), reading, request);
  if (request.move) {
    if (std::optional<Error> error = round.PlayPersonsMove(request)) return *std::move(error);
  }
  int64_t cost = round.Cost();
  if (cost == 0) return *round.Step(NeverStop);
  // There a turn may be all exchanges.
  const bool unbounded = reading.rules.dead_cards == DeadCards::kUnlimited && request.max_moves != 1;
  if (unbounded) cost *= kMaxHandSize;
  return Search{
      .cost = cost,
      .step = [round = std::move(round)](const ShouldStop& stop) mutable { return round.Step(stop); },
      .in_steps = unbounded || cost > NodeBudget({.level = Level::kExpert})};
}

Plan Handle(const msg::ViewRequest& request, Reading& reading) {
  std::optional<GameReplay> game = GameReplay::Start(request.game, reading);
  if (!game) return reading.problems.ToError();
  const int recorded = static_cast<int>(request.game->moves.size());
  const int moment = request.after_moves.value_or(recorded);
  CheckSeat(request.seat, game->table(), reading.problems);
  reading.problems.CheckRange({"afterMoves"}, moment, 0, recorded);
  if (!reading.problems.ok()) return reading.problems.ToError();

  msg::ViewResponse view = {.seats = request.game->seats};
  while (game->played() < moment) {
    Attempt attempt;
    if (std::optional<Error> error = game->ReadNext(attempt)) return *std::move(error);
    view.history.push_back(WritePlayed(reading, game->table().seat(), attempt.move, attempt.hand_index));
    if (std::optional<Error> error = game->PlayNext(attempt)) return *std::move(error);
  }
  WriteView(game->table(), reading, request.seat, view);
  // A damaged record is refused whichever moment is asked for.
  if (std::optional<Error> error = game->PlayToEnd()) return *std::move(error);
  return view;
}

}  // namespace sequence::api
