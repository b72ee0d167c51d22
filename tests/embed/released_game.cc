// A game written against the first release of sequence/opponent.h, in C++17, that uses every name in it. It
// must keep building as it is. It plays itself under each rule and level, and prints each request and its
// reply as a line of JSON in the service's form, for test_embedded.py to hold against the server.
#include <algorithm>
#include <array>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "sequence/opponent.h"

namespace {

namespace game = sequence::opponent;

template <typename Enum>
using Names = std::vector<std::pair<Enum, std::string>>;

const Names<game::RemovingJacks> kJacks = {{game::RemovingJacks::kOneEyed, "REMOVING_JACKS_ONE_EYED"},
                                           {game::RemovingJacks::kRed, "REMOVING_JACKS_RED"},
                                           {game::RemovingJacks::kBlack, "REMOVING_JACKS_BLACK"}};
const Names<game::DeadCards> kDeadCards = {{game::DeadCards::kOnePerTurn, "DEAD_CARDS_ONE_PER_TURN"},
                                           {game::DeadCards::kUnlimited, "DEAD_CARDS_UNLIMITED"},
                                           {game::DeadCards::kEndsTurn, "DEAD_CARDS_ENDS_TURN"},
                                           {game::DeadCards::kKept, "DEAD_CARDS_KEPT"}};
const Names<game::Sharing> kSharings = {{game::Sharing::kOneCell, "SHARING_ONE_CELL"},
                                        {game::Sharing::kCornerOnly, "SHARING_CORNER_ONLY"}};
const Names<game::Level> kLevels = {{game::Level::kBeginner, "LEVEL_BEGINNER"},
                                    {game::Level::kEasy, "LEVEL_EASY"},
                                    {game::Level::kMedium, "LEVEL_MEDIUM"},
                                    {game::Level::kHard, "LEVEL_HARD"},
                                    {game::Level::kExpert, "LEVEL_EXPERT"}};
const Names<game::MoveKind> kKinds = {{game::MoveKind::kPlace, "MOVE_KIND_PLACE"},
                                      {game::MoveKind::kRemove, "MOVE_KIND_REMOVE"},
                                      {game::MoveKind::kExchange, "MOVE_KIND_EXCHANGE"},
                                      {game::MoveKind::kPass, "MOVE_KIND_PASS"}};
const Names<game::Reason> kReasons = {{game::Reason::kWins, "REASON_WINS"},
                                      {game::Reason::kMakesSequence, "REASON_MAKES_SEQUENCE"},
                                      {game::Reason::kDeadCard, "REASON_DEAD_CARD"},
                                      {game::Reason::kNoMove, "REASON_NO_MOVE"},
                                      {game::Reason::kBreaksLine, "REASON_BREAKS_LINE"},
                                      {game::Reason::kBlocks, "REASON_BLOCKS"},
                                      {game::Reason::kBuilds, "REASON_BUILDS"}};

template <typename Enum>
std::string NameOf(const Names<Enum>& names, Enum value) {
  return std::find_if(names.begin(), names.end(), [&](const auto& name) { return name.first == value; })
      ->second;
}

// No string here needs an escape.
std::string Json(const std::string& text) { return '"' + text + '"'; }
std::string Json(bool value) { return value ? "true" : "false"; }
std::string Json(int number) { return std::to_string(number); }
std::string Json(double number) {
  std::ostringstream text;
  text.precision(17);
  text << number;
  return text.str();
}
std::string Json(const game::Team& team);
std::string Json(const game::RatedMove& rated);
std::string Json(const game::Problem& problem) { return Json(problem.field); }

template <typename List>
std::string JsonList(const List& list) {
  std::string text;
  for (const auto& entry : list) text += (text.empty() ? "" : ",") + Json(entry);
  return "[" + text + "]";
}

std::string JsonObject(const std::vector<std::pair<std::string, std::string>>& members) {
  std::string text;
  for (const auto& [name, value] : members) text += (text.empty() ? "" : ",") + Json(name) + ":" + value;
  return "{" + text + "}";
}

template <typename Lines>
std::string JsonLines(const Lines& lines) {
  std::string text;
  for (const auto& cells : lines)
    text += (text.empty() ? "" : ",") + JsonObject({{"cells", JsonList(cells)}});
  return "[" + text + "]";
}

std::string Json(const game::Team& team) {
  return JsonObject({{"chips", JsonList(team.chips)},
                     {"sequences", JsonLines(team.sequences)},
                     {"locked", JsonList(team.locked)}});
}

std::string Json(const game::RatedMove& rated) {
  const game::Move& move = rated.move;
  return JsonObject({{"kind", Json(NameOf(kKinds, move.kind))},
                     {"card", Json(move.card)},
                     {"handIndex", Json(move.hand_index)},
                     {"cell", Json(move.cell)},
                     {"row", Json(move.row)},
                     {"column", Json(move.column)},
                     {"sequences", JsonLines(move.sequences)},
                     {"score", Json(rated.score)},
                     {"winProbability", Json(rated.win_probability)}});
}

void Print(const game::Request& request, const game::Reply& reply) {
  const game::Rules& rules = request.rules;
  const game::Position& position = request.position;
  const std::string sent =
      JsonObject({{"rules", JsonObject({{"layout", JsonList(rules.layout)},
                                        {"removingJacks", Json(NameOf(kJacks, rules.removing_jacks))},
                                        {"sequencesToWin", Json(rules.sequences_to_win)},
                                        {"deadCards", Json(NameOf(kDeadCards, rules.dead_cards))},
                                        {"sharing", Json(NameOf(kSharings, rules.sharing))},
                                        {"breakableSequences", Json(rules.breakable_sequences)}})},
                  {"position", JsonObject({{"teams", JsonList(position.teams)},
                                           {"toMove", Json(*position.to_move)},
                                           {"players", Json(position.players)},
                                           {"hand", JsonList(position.hand)},
                                           {"discards", JsonList(position.discards)},
                                           {"reshuffled", Json(position.reshuffled)},
                                           {"exchanged", Json(position.exchanged)}})},
                  {"level", Json(NameOf(kLevels, request.level))},
                  {"seed", Json(std::to_string(request.seed))},
                  {"alternatives", Json(request.alternatives)}});
  std::cout << JsonObject({{"request", sent},
                           {"errors", JsonList(reply.errors)},
                           {"warnings", JsonList(reply.warnings)},
                           {"best", Json(static_cast<const game::RatedMove&>(reply))},
                           {"alternatives", JsonList(reply.alternatives)},
                           {"reason", Json(NameOf(kReasons, reply.reason))},
                           {"cutShort", Json(reply.cut_short)}})
            << '\n';
}

void MakeMove(const game::Rules& rules, const game::Move& move, game::Position& position) {
  game::Team& mover = position.teams[*position.to_move];
  if (move.kind == game::MoveKind::kPlace) mover.chips.push_back(move.cell);
  for (const std::array<int, 5>& cells : move.sequences) {
    mover.sequences.emplace_back(cells.begin(), cells.end());
    mover.locked.push_back(move.cell);
  }
  // A sequence that this breaks is left in its list, and draws a warning from then on.
  for (game::Team& team : position.teams) {
    if (move.kind == game::MoveKind::kRemove)
      team.chips.erase(std::remove(team.chips.begin(), team.chips.end(), move.cell), team.chips.end());
  }
  position.exchanged =
      move.kind == game::MoveKind::kExchange && rules.dead_cards != game::DeadCards::kEndsTurn;
  if (!position.exchanged)
    position.to_move = (*position.to_move + 1) % static_cast<int>(position.teams.size());
}

// All seats share one hand. The game ends with the error of a request after the win, or with the deck.
void Play(int number) {
  std::minstd_rand random(number + 1);
  std::vector<std::string> deck;
  for (const char rank : std::string("A23456789TJQKA23456789TJQK")) {
    for (const char suit : {'S', 'H', 'D', 'C'})
      deck.insert(deck.begin() + static_cast<int>(random() % (deck.size() + 1)), {rank, suit});
  }
  game::Request request;
  if (number % 4 == 1) {
    std::copy_if(deck.rbegin(), deck.rend(), std::back_inserter(request.rules.layout),
                 [](const std::string& card) { return card[0] != 'J'; });
  }
  request.rules.removing_jacks = kJacks[number % kJacks.size()].first;
  request.rules.dead_cards = kDeadCards[number % kDeadCards.size()].first;
  request.rules.sharing = kSharings[number / 2 % kSharings.size()].first;
  request.rules.sequences_to_win = number % 5;
  request.rules.breakable_sequences = number % 3 == 1;
  request.level = kLevels[number % kLevels.size()].first;
  request.seed = (std::int64_t{1} << 60) + number;
  request.alternatives = number % 3;
  request.should_stop = [] { return false; };
  game::Position& position = request.position;
  position.teams.resize(number % 5 == 3 ? 3 : 2);
  position.players = number % 2 * 6;
  position.to_move = 0;
  position.reshuffled = number == 2;

  for (const std::string& drawn : deck) {
    position.hand.push_back(drawn);
    if (position.hand.size() < 4) continue;
    const game::Reply reply = game::ChooseMove(request);
    Print(request, reply);
    if (!reply.ok() || reply.move.kind == game::MoveKind::kPass) return;
    MakeMove(request.rules, reply.move, position);
    position.discards.push_back(reply.move.card);
    position.hand.erase(position.hand.begin() + reply.move.hand_index);
  }
}

}  // namespace

int main() {
  for (int number = 0; number < 9; ++number) Play(number);
}
