#include "clients/cli/play.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "clients/cli/report.h"
#include "engine/api/call.h"
#include "engine/api/json/writer.h"
#include "engine/api/reading/reader.h"
#include "engine/api/text.h"

namespace sequence::cli {
namespace {

constexpr std::string_view kHelp =
    "Type a card and a cell's number, or a dead card alone to exchange it. Or: hint, undo, pass, quit.\n";

struct Refusal {
  api::Error error;
};

template <typename Response>
Response Ask(api::Request request) {
  api::Result result =
      api::Call(std::move(request), {.now = [] { return std::chrono::steady_clock::now(); }}).Answer();
  if (auto* error = std::get_if<api::Error>(&result)) throw Refusal{std::move(*error)};
  return std::get<Response>(std::get<api::Response>(std::move(result)));
}

// "7H 53", "seven of hearts 53", "7H", or "53" for that cell's own card.
msg::Move ParseMove(std::vector<std::string> words, const msg::ViewResponse& view) {
  // A custom card's name may be a number, or end in one.
  const std::string whole = fmt::to_string(fmt::join(words, " "));
  for (const msg::Move& legal : view.moves) {
    if (legal.kind == MoveKind::kExchange && api::EqualIgnoringCase(legal.card, whole)) return legal;
  }
  const std::vector<std::string>& layout = view.rules.layout;
  msg::Move move;
  const std::string_view last = words.back();
  int cell = 0;
  if (const auto [end, fault] = std::from_chars(last.begin(), last.end(), cell);
      fault == std::errc() && end == last.end()) {
    move.cell = cell;
    words.pop_back();
  }
  move.card = fmt::to_string(fmt::join(words, " "));
  if (words.empty() && cell >= 0 && cell < std::ssize(layout)) move.card = layout[cell];
  return move;
}

class Terminal {
 public:
  Terminal(msg::Game game, std::filesystem::path save, bool colour)
      : game_(std::move(game)), save_(std::move(save)), colour_(colour) {}

  void Run() {
    Play(std::nullopt);
    std::cout << kHelp;
    for (std::string line; view_.seat_to_move;) {
      if (!(std::cout << NameOf(*view_.seat_to_move) << "> " << std::flush) || !std::getline(std::cin, line))
        return;
      std::istringstream text(line);
      const std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
      if (Is(words, "quit")) return;
      try {
        Obey(words);
      } catch (const Refusal& refusal) {
        std::cout << refusal.error.message << '\n';
      }
    }
    const std::optional<int> winner = view_.outcome.winner;
    std::cout << (winner ? NameOfTeam(*winner) + " won." : "The game is drawn.") << '\n';
  }

 private:
  static bool Is(const std::vector<std::string>& words, std::string_view command) {
    return words.size() == 1 && api::EqualIgnoringCase(words[0], command);
  }

  void Obey(const std::vector<std::string>& words) {
    if (words.empty() || Is(words, "help") || Is(words, "?")) {
      std::cout << kHelp;
    } else if (Is(words, "hint")) {
      const auto hint =
          Ask<msg::ChooseMoveResponse>(msg::ChooseMoveRequest{view_.rules, view_.position, Level::kHard});
      std::cout << Describe(hint.move) << ". " << hint.explanation.advice << '\n';
    } else if (Is(words, "undo")) {
      Undo();
    } else {
      Play(Is(words, "pass") ? msg::Move() : ParseMove(words, view_));
    }
  }

  void Undo() {
    std::vector<msg::PlayedMove> history = view_.history;
    while (!history.empty() && game_.seats[history.back().seat].computer) history.pop_back();
    if (history.empty()) {
      std::cout << "There is no move to take back.\n";
      return;
    }
    game_.moves.resize(history.size() - 1);
    Play(std::nullopt);
  }

  void Play(std::optional<msg::Move> move) {
    auto reply = Ask<msg::PlayResponse>(msg::PlayRequest{game_, std::move(move)});
    game_ = std::move(reply.game);
    if (!save_.empty()) Save();
    view_ = Ask<msg::ViewResponse>(msg::ViewRequest{game_, reply.seat_to_move});
    CellSet played;
    for (const msg::PlayedMove& turn : reply.turns) {
      if (turn.move.cell) played.Add(*turn.move.cell);
      std::cout << NameOf(turn.seat) << ": " << Describe(turn.move) << ". " << turn.explanation->text << '\n';
    }
    api::Reading reading;
    api::Read(view_.rules, view_.position, api::Purpose::kValidate, reading);
    std::cout << '\n' << DrawTable(reading, played, colour_) << '\n';
  }

  // By way of another file, so that a full disk leaves the last record whole.
  void Save() const {
    const std::filesystem::path draft = save_.string() + ".draft";
    std::ofstream file(draft, std::ios::binary);
    file << api::ToJson(game_) << '\n';
    file.close();
    if (!file)
      throw std::filesystem::filesystem_error("cannot save", save_, {errno, std::generic_category()});
    std::filesystem::rename(draft, save_);
  }

  std::string NameOf(int seat) const {
    const std::string& name = game_.seats[seat].name;
    return name.empty() ? fmt::format("Seat {}", seat) : api::Printable(name, api::kMaxStringBytes);
  }
  std::string NameOfTeam(Team team) const {
    return view_.position.teams[team].name.empty() ? fmt::format("Team {}", team) : NameOf(team);
  }

  msg::Game game_;
  const std::filesystem::path save_;
  const bool colour_;
  msg::ViewResponse view_;
};

}  // namespace

msg::Game NewGame(std::optional<int> strength) {
  std::random_device source;
  return {.seats = {{"You"}, {"Computer", msg::Computer{.strength = strength}}},
          .seed = std::uniform_int_distribution<int64_t>()(source)};
}

std::optional<api::Error> PlayInTerminal(msg::Game game, const std::filesystem::path& save, bool colour) {
  try {
    Terminal(std::move(game), save, colour).Run();
    return std::nullopt;
  } catch (Refusal& refusal) {
    return std::move(refusal.error);
  }
}

}  // namespace sequence::cli
