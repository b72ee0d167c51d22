#include "service/options.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "service/flag.h"

namespace sequence::service {
namespace {

struct Flag {
  std::string name;
  FlagValue value;
  const char* help;
};

std::vector<Flag> FlagsOf(Options& o) {
  constexpr Milliseconds kZero{0};
  constexpr Milliseconds kShortest{10};
  return {
      {"host", Host(o.host), "The address to listen on; 0.0.0.0 or :: for all."},
      {"grpc_port", Number(o.grpc_port, 0, 65535), "The port for gRPC; 0 picks a free one."},
      {"http_port", Number(o.http_port, 0, 65535), "The port for JSON and the page; 0 picks a free one."},
      {"admin_port", PortOrOff(o.admin_port),
       "A port that takes over /healthz, /readyz and /metrics, without TLS; 0 picks a free one."},
      {"page", Switch(o.page), "Serve the playable page at /."},

      {"allowed_origins", Origins(o.allowed_origins),
       "Origins of other web pages that may call, with commas between; * for any."},
      {"keys_file", Path(o.keys_file), "A file of bearer keys, one a line. Every call then needs one."},
      {"tls_cert_file", Path(o.tls_cert_file), "A PEM certificate chain. It turns on TLS for both doors."},
      {"tls_key_file", Path(o.tls_key_file), "The PEM private key of that certificate."},
      {"tls_client_ca_file", Path(o.tls_client_ca_file),
       "PEM authorities. Every client then needs a certificate from one of them."},
      {"reload_interval", Duration(o.reload_interval, kShortest),
       "How often those files are checked for a change."},

      {"quick_workers", Number(o.quick_workers, 0, 1024),
       "Threads for cheap calls; 0 for the usable cores, rounded up."},
      {"slow_workers", Number(o.slow_workers, 0, 1024),
       "Threads for costly searches; 0 for one less than that, and at least one."},
      {"quick_queue", Number(o.quick_queue, 0, 100'000),
       "Calls that may wait in the quick lane, for each worker."},
      {"slow_queue", Number(o.slow_queue, 0, 100'000),
       "Calls that may wait in the slow lane, for each worker."},
      {"quick_node_limit", Number(o.quick_node_limit, 0, 1'000'000'000),
       "A search that may visit more nodes than this takes the slow lane."},
      {"slow_niceness", Number(o.slow_niceness, 0, 19),
       "How far slow workers give way to other threads, as for nice."},
      {"retry_after", Duration(o.retry_after, kZero), "How long a refused caller is asked to wait."},

      {"max_connections", Number(o.max_connections, 1, 1'000'000), "Open connections on each door."},
      {"max_header_bytes", Number(o.max_header_bytes, 1024, 1 << 20),
       "The size of a request's headers or metadata."},
      {"grpc_max_streams", Number(o.grpc_max_streams, 1, 100'000), "Calls at once on one gRPC connection."},
      {"grpc_max_stalled", Number(o.grpc_max_stalled, 16, 1'000'000),
       "gRPC calls that may be waiting for their clients, health watches included."},
      {"grpc_memory_mb", Number(o.grpc_memory_mb, 8, 65'536), "MiB for the buffers of all gRPC connections."},
      {"request_timeout", Duration(o.request_timeout, kShortest),
       "The time allowed for a handshake, to send a request, or to take a reply."},
      {"idle_timeout", Duration(o.idle_timeout, kShortest),
       "A connection with no call for this long is closed."},
      {"max_connection_age", Duration(o.max_connection_age, kShortest),
       "An older connection is closed between calls, so that new replicas get traffic."},

      {"drain_delay", Duration(o.drain_delay, kZero),
       "After SIGTERM, how long to keep serving while reporting not ready."},
      {"drain_timeout", Duration(o.drain_timeout, kZero),
       "After that, how long accepted calls have to finish."},

      {"log_level", LogLevel(o.log_level), "The least severe lines to log: debug, info, warning or error."},
      {"access_log", Switch(o.access_log), "Log every call."},
      {"greeting", Switch(o.greeting), "Print the addresses and a first call on standard output."},
  };
}

std::string VariableOf(const Flag& flag) { return "SEQUENCE_" + absl::AsciiStrToUpper(flag.name); }

std::string Quoted(const std::string& text) { return absl::StrCat("\"", absl::Utf8SafeCEscape(text), "\""); }

absl::Status Set(const Flag& flag, const std::string& source, const std::string& text) {
  if (flag.value.set(text)) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat(source, " must be ", flag.value.expected, ", not ", Quoted(text)));
}

std::optional<Command> CommandOf(const std::string& argument) {
  if (argument == "--help" || argument == "-h") return Command::kHelp;
  if (argument == "--version") return Command::kVersion;
  if (argument == "--check") return Command::kCheck;
  return std::nullopt;
}

// Takes a flag, and its value if that is the next argument, off the front. The result is the flag's name.
absl::StatusOr<std::string> TakeFlag(std::span<const std::string>& arguments,
                                     const std::vector<Flag>& flags) {
  const std::string& argument = arguments.front();
  arguments = arguments.subspan(1);
  const size_t equals = argument.find('=');
  const std::string spelling = argument.substr(0, equals);
  std::string name = spelling.starts_with("--") ? spelling.substr(2) : "";
  std::ranges::replace(name, '-', '_');
  const auto flag = std::ranges::find(flags, name, &Flag::name);
  if (flag == flags.end())
    return absl::InvalidArgumentError("unknown flag " + Quoted(spelling) + "; see --help");

  std::string text = "true";
  if (equals != std::string::npos) {
    text = argument.substr(equals + 1);
  } else if (!arguments.empty() && !arguments.front().starts_with("--")) {
    text = arguments.front();
    arguments = arguments.subspan(1);
  } else if (!flag->value.is_switch) {
    return absl::InvalidArgumentError(absl::StrCat("--", name, " needs a value: ", flag->value.expected));
  }
  if (absl::Status status = Set(*flag, "--" + name, text); !status.ok()) return status;
  return name;
}

absl::Status CheckTogether(const Options& options) {
  if (options.tls_cert_file.empty() != options.tls_key_file.empty()) {
    return absl::InvalidArgumentError("--tls_cert_file and --tls_key_file go together");
  }
  if (!options.tls_client_ca_file.empty() && options.tls_cert_file.empty()) {
    return absl::InvalidArgumentError("--tls_client_ca_file needs --tls_cert_file and --tls_key_file");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Options> ReadOptions(std::span<const std::string> arguments, const Environment& environment) {
  Options options;
  const std::vector<Flag> flags = FlagsOf(options);
  std::set<std::string> given;
  while (!arguments.empty()) {
    if (const std::optional<Command> command = CommandOf(arguments.front())) {
      options.command = *command;
      if (command != Command::kCheck) return options;
      arguments = arguments.subspan(1);
      continue;
    }
    const absl::StatusOr<std::string> name = TakeFlag(arguments, flags);
    if (!name.ok()) return name.status();
    given.insert(*name);
  }
  for (const Flag& flag : flags) {
    const char* text = environment(VariableOf(flag).c_str());
    if (text == nullptr || given.contains(flag.name)) continue;
    if (absl::Status status = Set(flag, VariableOf(flag), text); !status.ok()) return status;
  }
  if (absl::Status status = CheckTogether(options); !status.ok()) return status;
  return options;
}

std::string HelpText() {
  std::string text = R"(Usage: sequence-server [FLAG...]

Serves a computer player for Sequence and tic-tac-toe, over gRPC and as JSON over HTTP.

  --check      Ask the server that these flags describe whether it is ready; exit with 0 if so.
  --version    Print the version.
  --help       Print this.

Each flag below, shown with its default, is also an environment variable: --http_port is SEQUENCE_HTTP_PORT.

)";
  Options defaults;
  for (const Flag& flag : FlagsOf(defaults)) {
    absl::StrAppend(&text, "  --", flag.name, "=", flag.value.shown, "\n      ", flag.help, "\n");
  }
  return text;
}

}  // namespace sequence::service
