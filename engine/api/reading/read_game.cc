#include "engine/api/reading/read_game.h"

#include <algorithm>
#include <utility>

#include "engine/api/reading/read_options.h"
#include "engine/api/reading/read_rules.h"
#include "engine/api/reading/violation.h"
#include "engine/api/text.h"
#include "engine/rules/sequences.h"

namespace sequence::api {
namespace {

Seating ReadSeating(const msg::Game& game, Problems& problems) {
  const int teams = game.teams == 0 ? 2 : game.teams;
  const int players = static_cast<int>(game.seats.size());
  if (!problems.CheckRange({"game.teams"}, teams, 2, kMaxTeams)) return {};
  if (players < teams || players > kMaxPlayers) {
    problems.Add(players == 0 ? ProblemKind::kMissingField : ProblemKind::kOutOfRange, {"game.seats"},
                 "has {} seats; send {} to {} for {} teams, such as {}", players, teams, kMaxPlayers, teams,
                 R"({"name": "Ann"} for a person and {"computer": {}} for the computer)");
    return {};
  }
  problems.CheckRange({"game.first"}, game.first, 0, players - 1);
  return {players, teams};
}

std::vector<std::optional<Options>> ReadSeats(std::span<const msg::Seat> seats, Problems& problems) {
  std::vector<std::optional<Options>> computers;
  for (int index = 0; const msg::Seat& seat : seats.first(std::min<size_t>(seats.size(), kMaxPlayers))) {
    const Field field = {"game.seats", index++};
    problems.CheckString({"name", -1, &field}, seat.name);
    computers.emplace_back();
    if (seat.computer) computers.back() = ReadComputer(*seat.computer, {"computer", -1, &field}, problems);
  }
  return computers;
}

std::vector<Face> ReadDeck(std::span<const std::string> cards, const CardLabels& labels, Problems& problems) {
  std::vector<Face> faces;
  if (!problems.CheckLength({"game.deck"}, cards.size(), kMaxDeckSize + kMaxMoves, "cards")) return faces;
  for (int index = 0; const std::string& card : cards)
    faces.push_back(labels.Read(card, {"game.deck", index++}, problems));
  return faces;
}

void ReportMissingCard(const msg::Game& game, int index, Problems& problems) {
  problems.Add(ProblemKind::kContradiction, {"game.deck", index},
               "the deck has no {} left when this card is drawn; list a card as often as the deck has it, "
               "and again only "
               "after it was discarded and the deck ran out",
               Quote(game.deck[index]));
}

msg::Move ShortestForm(const Reading& reading, const Move& move, int hand_index) {
  if (move.kind == MoveKind::kPass) return {.kind = move.kind};
  msg::Move written = {.card = reading.SpellingAt(hand_index)};
  if (move.cell != kNoCell) written.cell = reading.board().NumberOf(move.cell);
  if (!move.sequences.empty() &&
      move.sequences != SequencesMadeAt(reading.rules, reading.view.position, move.cell)) {
    written.sequences = ListLines(reading.board(), move.sequences);
  }
  const Faces& hand = reading.hand.faces;
  if (std::ranges::find(hand, hand[hand_index]) != &hand[hand_index]) written.hand_index = hand_index;
  return written;
}

}  // namespace

std::optional<GameReplay> GameReplay::Start(const std::optional<msg::Game>& game, Reading& reading) {
  Problems& problems = reading.problems;
  if (!game) {
    problems.Add(ProblemKind::kMissingField, {"game"}, "is missing; send the record, such as {}",
                 R"({"seats": [{}, {"computer": {}}], "seed": 7})");
    return std::nullopt;
  }
  reading.sent_rules = &game->rules;
  if (game->version < 0 || game->version > kGameVersion) {
    problems.Add(
        ProblemKind::kOutOfRange, {"game.version"},
        "is {}, but this engine reads records up to version {}; a later record needs a later release",
        game->version, kGameVersion);
    return std::nullopt;
  }
  if (!game->seed) {
    problems.Add(ProblemKind::kMissingField, {"game.seed"},
                 "is missing; send a random number, and keep it from the players, as it decides every card");
  }
  const Seating seating = ReadSeating(*game, problems);
  ReadRules(game->rules, {"game.rules"}, seating, reading);
  std::vector<std::optional<Options>> computers = ReadSeats(game->seats, problems);
  std::vector<Face> stacked = ReadDeck(game->deck, reading.labels, problems);
  problems.CheckLength({"game.moves"}, game->moves.size(), kMaxMoves, "moves");
  if (!problems.ok()) return std::nullopt;

  Table table(reading.rules, seating, *game->seed, game->first, std::move(stacked));
  if (const std::optional<int> missing = table.missing_from_deck()) {
    ReportMissingCard(*game, *missing, problems);
    return std::nullopt;
  }
  return GameReplay(*game, reading, std::move(table), std::move(computers));
}

GameReplay::GameReplay(const msg::Game& sent, Reading& reading, Table table,
                       std::vector<std::optional<Options>> computers)
    : sent_(&sent),
      reading_(&reading),
      table_(std::move(table)),
      computers_(std::move(computers)),
      record_{kGameVersion, sent.rules, sent.seats, sent.teams, sent.first, sent.seed, sent.deck} {
  reading.view.players = table_.players();
  const Seating seating = {table_.players(), table_.position().teams};
  for (Team team = 0; team < seating.teams; ++team) {
    if (seating.PlayersOf(team) == 1) reading.team_names[team] = sent.seats[team].name;
  }
  ShowMoversHand();
}

std::optional<Error> GameReplay::ReadNext(Attempt& attempt) {
  return Read(sent_->moves[played_], {"game.moves", played_}, attempt);
}

std::optional<Error> GameReplay::PlayNext(const Attempt& attempt) {
  Play(attempt.move, attempt.hand_index);
  const std::optional<int> missing = table_.missing_from_deck();
  if (!missing) return std::nullopt;
  ReportMissingCard(*sent_, *missing, reading_->problems);
  return reading_->problems.ToError();
}

std::optional<Error> GameReplay::PlayToEnd() {
  while (!at_end()) {
    Attempt attempt;
    if (std::optional<Error> error = ReadNext(attempt)) return error;
    if (std::optional<Error> error = PlayNext(attempt)) return error;
  }
  return std::nullopt;
}

std::optional<Error> GameReplay::ReadNew(const msg::Move& move, const Field& field, Attempt& attempt) {
  if (table_.over() && !table_.winner())
    return BadRequest(kIllegalMove, field.Path(), "illegal, as the game is over: it is drawn");
  return Read(move, field, attempt);
}

// After an undo, a reshuffle may hold other cards than those that the caller listed. The game must go on.
void GameReplay::PlayNew(const Move& move, int hand_index) {
  Play(move, hand_index);
  const std::optional<int> missing = table_.missing_from_deck();
  if (!missing || std::ssize(record_.deck) == *missing) return;
  reading_->problems.Add(ProblemKind::kTooManyCopies, {"game.deck", *missing},
                         "the deck does not hold this card when it is drawn, so the list is cut here and the "
                         "seed decides the rest");
  record_.deck.resize(*missing);
}

// A record may go on after nobody could win, so that it stays valid if a later version sees that sooner.
std::optional<Error> GameReplay::Read(const msg::Move& move, const Field& field, Attempt& attempt) {
  attempt = ReadMove(move, field, *reading_);
  if (!reading_->problems.ok()) return reading_->problems.ToError();
  if (table_.at_limit() && !table_.winner())
    return BadRequest(kIllegalMove, field.Path(), "illegal, as the game is over: it is drawn");
  if (std::optional<Error> error = RefuseIfIllegal(*reading_, attempt, field)) return error;
  const Faces& hand = reading_->hand.faces;
  const int named = move.hand_index.value_or(-1);
  if (attempt.hand_index >= 0 && named >= 0 && named < std::ssize(hand) &&
      hand[named] == hand[attempt.hand_index]) {
    attempt.hand_index = named;
  }
  return std::nullopt;
}

void GameReplay::Play(const Move& move, int hand_index) {
  record_.moves.push_back(ShortestForm(*reading_, move, hand_index));
  table_.Play(move, hand_index);
  ++played_;
  ShowMoversHand();
}

// The rest of the view costs as much as the game is long, so it is left to those who need it.
void GameReplay::ShowMoversHand() {
  reading_->view.position = table_.position();
  reading_->view.hand = table_.hand();
  reading_->hand.faces = table_.FacesOf(table_.seat());
}

}  // namespace sequence::api
