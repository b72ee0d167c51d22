// `sequence`: plays a game or tries a request with no server, through the engine's one entry.
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "clients/cli/input.h"
#include "clients/cli/play.h"
#include "clients/cli/report.h"
#include "engine/api/call.h"
#include "engine/api/json/json.h"
#include "engine/api/text.h"
#include "engine/player/dial.h"

namespace sequence::cli {
namespace {

constexpr const char* kAbout = R"(Plays a game, or tries a request, with no server.

Commands:
  play      play in the terminal: a new game, or the one whose record is in FILE
  move      choose a move (ChooseMove)
  validate  list what is wrong or odd in a position (ValidatePosition)
  moves     list the legal moves (ListMoves)
  assess    say who is ahead and what threatens (AssessPosition)
  review    grade the moves of a game, and measure its luck (ReviewGame)
)";

constexpr const char* kFooter =
    R"(Exit status: 0 for success, 1 for an invalid position, 2 for any other failure.

Example:
  echo '{"position": {"hand": ["5H", "JD"]}}' | sequence move)";

constexpr int kSuccess = 0;
constexpr int kInvalidPosition = 1;
constexpr int kFailure = 2;
constexpr size_t kMaxLineBytes = 4096;

struct Arguments {
  std::string command;
  std::string path = "-";
  bool json = false;
  std::string colour = "auto";
  std::optional<int> strength;
  std::string save;
};

bool WantsColour(const Arguments& arguments) {
  if (arguments.colour != "auto") return arguments.colour == "always";
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread
    return std::string_view(value == nullptr ? "" : value);
  };
  return isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

void Complain(const Arguments& arguments, std::string_view message) {
  const std::string source =
      arguments.path == "-" ? "standard input" : api::Printable(arguments.path, kMaxLineBytes);
  std::cerr << "sequence: " << source << ": " << message << '\n';
}

int Refuse(const Arguments& arguments, const api::Error& error) {
  if (arguments.json) std::cout << api::ErrorJson(error) << '\n';
  Complain(arguments, error.message);
  return error.code == api::Code::kInvalidArgument && error.kind != api::kMalformed ? kInvalidPosition
                                                                                    : kFailure;
}

// The fields of these requests are among ChooseMove's, so one file serves every command that takes a
// position.
api::Request RequestFor(const std::string& command, msg::ChooseMoveRequest file) {
  if (command == "validate")
    return msg::ValidatePositionRequest{std::move(file.rules), std::move(file.position)};
  if (command == "moves") return msg::ListMovesRequest{std::move(file.rules), std::move(file.position)};
  if (command == "assess") return msg::AssessPositionRequest{std::move(file.rules), std::move(file.position)};
  return file;
}

// The file may hold the whole request, or just a game's record.
std::optional<api::Error> ReadReview(std::string_view text, api::Request& request) {
  request = msg::ReviewGameRequest();
  std::optional<api::Error> error = api::ReadJson(text, request);
  const std::set<std::string> only_in_records = {"version", "seats", "teams", "first",
                                                 "seed",    "deck",  "moves"};
  if (!error || !only_in_records.contains(error->violations.front().field)) return error;
  return api::ReadGameJson(text, request.emplace<msg::ReviewGameRequest>().game.emplace());
}

int PlayGame(const Arguments& arguments) {
  const bool is_new = arguments.path == "-";
  if (!is_new && arguments.strength)
    throw CLI::ValidationError("--strength", "is for a new game; a record has its own seats");
  msg::Game game = is_new ? NewGame(arguments.strength) : msg::Game();
  if (!is_new) {
    const std::optional<std::string> text = ReadText(arguments.path, api::kMaxRequestBytes);
    if (const auto error = text ? api::ReadGameJson(*text, game) : api::RequestTooLong())
      return Refuse(arguments, *error);
  }
  if (std::filesystem::exists(arguments.save) &&
      (is_new || !std::filesystem::equivalent(arguments.save, arguments.path))) {
    throw CLI::ValidationError("--save", "that file exists; to play on with it, give it as FILE too");
  }
  const std::optional<api::Error> error =
      PlayInTerminal(std::move(game), arguments.save, WantsColour(arguments));
  return error ? Refuse(arguments, *error) : kSuccess;
}

int Run(const Arguments& arguments) {
  if (arguments.command == "play") {
    if (arguments.json) throw CLI::ValidationError("--json", "is not for play; --save keeps the record");
    return PlayGame(arguments);
  }
  if (arguments.strength || !arguments.save.empty())
    throw CLI::ValidationError(arguments.strength ? "--strength" : "--save", "is only for play");
  if (arguments.path == "-" && isatty(STDIN_FILENO) != 0)
    std::cerr << "Type the request's JSON, then Ctrl-D.\n";
  api::Request request = msg::ChooseMoveRequest();
  const auto read = arguments.command == "review" ? ReadReview : api::ReadJson;
  const std::optional<std::string> text = ReadText(arguments.path, api::kMaxRequestBytes);
  if (const auto error = text ? read(*text, request) : api::RequestTooLong())
    return Refuse(arguments, *error);
  if (auto* file = std::get_if<msg::ChooseMoveRequest>(&request))
    request = RequestFor(arguments.command, std::move(*file));

  api::Call call(std::move(request), {.now = [] { return std::chrono::steady_clock::now(); }});
  const api::Result result = call.Answer();
  if (!arguments.json) std::cout << Report(call, result, WantsColour(arguments));
  if (const auto* error = std::get_if<api::Error>(&result)) return Refuse(arguments, *error);

  const auto& response = std::get<api::Response>(result);
  if (arguments.json) std::cout << api::WriteJson(response) << '\n';
  const auto* verdict = std::get_if<msg::ValidatePositionResponse>(&response);
  return verdict != nullptr && !verdict->valid ? kInvalidPosition : kSuccess;
}

int Main(int argc, char** argv) {
  Arguments arguments;
  CLI::App app(kAbout, "sequence");
  app.footer(kFooter)->option_defaults()->take_last();
  app.set_version_flag("--version", "sequence " SEQUENCE_VERSION);
  app.add_option("COMMAND", arguments.command)
      ->required()
      ->check(CLI::IsMember({"play", "move", "validate", "moves", "assess", "review"}));
  app.add_option("FILE", arguments.path,
                 "Holds the request's JSON; without it, or with -, standard input does");
  app.add_flag("--json", arguments.json, "Print the reply as JSON, and draw no board");
  app.add_option("--strength", arguments.strength, "For play: the computer's, in place of the default level")
      ->check(CLI::Range(kMinStrength, kMaxStrength));
  app.add_option("--save", arguments.save, "For play: the file that keeps the game's record after each move");
  app.add_option("--color", arguments.colour, "auto, the default, is on a terminal unless NO_COLOR is set")
      ->check(CLI::IsMember({"always", "never", "auto"}));
  try {
    app.parse(argc, argv);
    const int exit_code = Run(arguments);
    if (std::cout.flush()) return exit_code;
    std::cerr << "sequence: cannot write to standard output\n";
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    std::cerr << "sequence: " << api::Printable(error.what(), kMaxLineBytes) << " (see sequence --help)\n";
  } catch (const std::filesystem::filesystem_error& error) {
    std::cerr << "sequence: --save: " << error.code().message() << '\n';
  } catch (const std::runtime_error& error) {
    Complain(arguments, error.what());
  }
  return kFailure;
}

}  // namespace
}  // namespace sequence::cli

int main(int argc, char** argv) { return sequence::cli::Main(argc, argv); }
