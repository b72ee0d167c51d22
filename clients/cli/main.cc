// `sequence`: tries a request with no server, through the handlers that the server uses.
#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "clients/cli/input.h"
#include "clients/cli/report.h"
#include "engine/reading/text.h"
#include "service/api/codec.h"
#include "service/api/errors.h"
#include "service/api/handlers.h"

namespace sequence::cli {
namespace {

constexpr std::string_view kUsage = R"(Usage: sequence COMMAND [FILE] [--json] [--color=WHEN]

Tries a request with no server. FILE holds the request's JSON; without it, or
with -, the request is read from standard input.

Commands:
  move      choose a move (ChooseMove)
  validate  list what is wrong or odd in a position (ValidatePosition)
  moves     list the legal moves (ListMoves)

Options:
  --json        print the reply as JSON, and draw no board
  --color=WHEN  always, never, or auto: on a terminal, unless NO_COLOR is set
  --help        print this text
  --version     print the version

Exit status: 0 for success, 1 for an invalid position, 2 for any other failure.

Example:
  echo '{"position": {"hand": ["5H", "JD"]}}' | sequence move
)";

constexpr int kSuccess = 0;
constexpr int kInvalidPosition = 1;
constexpr int kFailure = 2;

struct Arguments {
  std::string command;
  std::string path = "-";
  bool json = false;
  bool colour = false;
};

bool TerminalWantsColour() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread
    return std::string_view(value == nullptr ? "" : value);
  };
  return isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

absl::StatusOr<Arguments> Parse(const std::vector<std::string>& words) {
  Arguments arguments{.colour = TerminalWantsColour()};
  std::vector<std::string> operands;
  for (const std::string& word : words) {
    if (word == "--json") {
      arguments.json = true;
    } else if (word == "--color=always" || word == "--color=never" || word == "--color=auto") {
      arguments.colour = word == "--color=auto" ? TerminalWantsColour() : word == "--color=always";
    } else if (word.starts_with('-') && word != "-") {
      return absl::InvalidArgumentError("unknown option " + reading::Quote(word));
    } else {
      operands.push_back(word);
    }
  }
  if (operands.empty()) return absl::InvalidArgumentError("no command: give move, validate or moves");
  arguments.command = operands[0];
  if (arguments.command != "move" && arguments.command != "validate" && arguments.command != "moves") {
    return absl::InvalidArgumentError("unknown command " + reading::Quote(arguments.command) +
                                      ": give move, validate or moves");
  }
  if (operands.size() > 2) return absl::InvalidArgumentError("give one file at most");
  if (operands.size() == 2) arguments.path = operands[1];
  return arguments;
}

// As the HTTP door would send it. The message of a bad request has no control characters to escape.
std::string ErrorJson(const absl::Status& status) {
  std::string detail = absl::Base64Escape(api::BadRequestDetail(status).value_or(""));
  detail.erase(detail.find_last_not_of('=') + 1);
  return absl::StrCat(R"({"code":"invalid_argument","message":")",
                      absl::StrReplaceAll(status.message(), {{"\\", "\\\\"}, {"\"", "\\\""}}),
                      R"(","details":[{"type":"google.rpc.BadRequest","value":")", detail, "\"}]}");
}

int Complain(const Arguments& arguments, const absl::Status& status, int exit_code) {
  if (arguments.json && absl::IsInvalidArgument(status)) std::cout << ErrorJson(status) << '\n';
  const std::string source =
      arguments.path == "-" ? "standard input" : reading::Printable(arguments.path, 4096);
  std::cerr << "sequence: " << source << ": " << status.message() << '\n';
  return exit_code;
}

template <typename Request>
Request WithPositionOf(const v1::ChooseMoveRequest& from) {
  Request request;
  *request.mutable_rules() = from.rules();
  *request.mutable_position() = from.position();
  return request;
}

template <typename Request, typename Reply>
int Answer(const Arguments& arguments, const Request& request, const absl::StatusOr<Reply>& reply) {
  if (!reply.ok()) return Complain(arguments, reply.status(), kInvalidPosition);
  std::cout << (arguments.json ? api::WriteJson(*reply) + "\n" : Report(request, *reply, arguments.colour));
  return kSuccess;
}

int Run(const Arguments& arguments) {
  if (arguments.path == "-" && isatty(STDIN_FILENO) != 0)
    std::cerr << "Type the request's JSON, then Ctrl-D.\n";
  const absl::StatusOr<std::string> text = ReadText(arguments.path, api::kMaxRequestBytes);
  if (!text.ok()) return Complain(arguments, text.status(), kFailure);
  // The fields of the other two requests are among this one's, so one file serves all three commands.
  v1::ChooseMoveRequest request;
  if (const absl::Status read = api::ReadJson(*text, request); !read.ok())
    return Complain(arguments, read, kFailure);

  const auto validation = WithPositionOf<v1::ValidatePositionRequest>(request);
  const v1::ValidatePositionResponse verdict = api::ValidatePosition(validation, {}).value();
  if (arguments.command == "validate") {
    Answer(arguments, validation, absl::StatusOr<v1::ValidatePositionResponse>(verdict));
    return verdict.valid() ? kSuccess : kInvalidPosition;
  }
  if (!verdict.valid() && !arguments.json) std::cout << DrawProblems(validation, verdict, arguments.colour);
  if (arguments.command == "move") return Answer(arguments, request, api::ChooseMove(request, {}));
  const auto listing = WithPositionOf<v1::ListMovesRequest>(request);
  return Answer(arguments, listing, api::ListMoves(listing, {}));
}

int Main(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word != "--help" && word != "-h" && word != "--version") continue;
    std::cout << (word == "--version" ? "sequence " SEQUENCE_VERSION "\n" : kUsage);
    return kSuccess;
  }
  const absl::StatusOr<Arguments> arguments = Parse(words);
  if (!arguments.ok()) {
    std::cerr << "sequence: " << arguments.status().message() << " (see sequence --help)\n";
    return kFailure;
  }
  const int exit_code = Run(*arguments);
  if (std::cout.flush()) return exit_code;
  std::cerr << "sequence: cannot write to standard output\n";
  return kFailure;
}

}  // namespace
}  // namespace sequence::cli

int main(int argc, char** argv) { return sequence::cli::Main({argv + 1, argv + argc}); }
