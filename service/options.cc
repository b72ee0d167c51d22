#include "service/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/time/time.h"
#include "engine/api/text.h"

namespace sequence::service {
namespace {

constexpr size_t kMaxErrorBytes = 400;
constexpr int kMaxPort = 65535;
constexpr Milliseconds kZero{0};
constexpr Milliseconds kShortest{10};
constexpr Milliseconds kLongest = std::chrono::hours(24);

std::string Show(Milliseconds duration) {
  return duration == kZero ? "0s" : absl::FormatDuration(absl::FromChrono(duration));
}

// A browser sends scheme://host[:port] and no more, so anything else could never match.
bool IsOrigin(const std::string& text) {
  const std::pair<std::string, std::string> parts = absl::StrSplit(text, absl::MaxSplits("://", 1));
  const auto& [scheme, host] = parts;
  const bool default_port =
      (scheme == "http" && host.ends_with(":80")) || (scheme == "https" && host.ends_with(":443"));
  return !scheme.empty() && !host.empty() && host.find_first_of("/*?# ") == std::string::npos &&
         !default_port;
}

// CLI11 would take 010 for eight, and refuse the line end that a variable from a file often has.
std::string AsDecimal(const std::string& text) {
  int number = 0;
  return absl::SimpleAtoi(text, &number) ? absl::StrCat(number) : text;
}

// The flags that set `options`, and the kinds of value that they take.
class Flags : public CLI::App {
 public:
  explicit Flags(Options& options);

 private:
  // `read` takes the value, and says whether it is what is `expected`.
  CLI::Option* Add(const char* name, const std::string& shown, const std::string& expected,
                   std::function<bool(const std::string&)> read, const char* help) {
    const auto take = [=](const std::string& text) {
      if (!read(text)) throw CLI::ValidationError(name, "must be " + expected + ", not " + api::Quote(text));
    };
    return add_option_function<std::string>(name, take, help)->default_str(shown);
  }

  // The flag alone means true, and a value may follow it.
  void AddSwitch(const char* name, bool& value, const char* help) {
    Add(
        name, value ? "true" : "false", "true or false",
        [&value](const std::string& text) { return absl::SimpleAtob(text, &value); }, help)
        ->expected(0)
        ->expected(0, 1);
  }

  void AddNumber(const char* name, int& value, int least, int most, const char* help) {
    add_option(name, value, help)
        ->capture_default_str()
        ->check(CLI::Range(least, most))
        ->transform(AsDecimal);
  }

  void AddDuration(const char* name, Milliseconds& value, Milliseconds least, const char* help) {
    const auto read = [least, &value](const std::string& text) {
      absl::Duration duration;
      if (!absl::ParseDuration(text, &duration)) return false;
      value = absl::ToChronoMilliseconds(duration);
      return value >= least && value <= kLongest;
    };
    Add(name, Show(value), "a time with its unit, such as 5s, from " + Show(least) + " to " + Show(kLongest),
        read, help);
  }

  // An empty path is refused: --keys_file=$UNSET must not quietly start a server without keys.
  void AddPath(const char* name, std::string& value, const char* help) {
    Add(
        name, value, "the path of a file",
        [&value](const std::string& text) { return !(value = text).empty(); }, help);
  }

  void AddHost(const char* name, std::string& value, const char* help) {
    const auto read = [&value](const std::string& text) {
      value = text.starts_with('[') && text.ends_with(']') ? text.substr(1, text.size() - 2) : text;
      return !value.empty() && std::ranges::all_of(value, absl::ascii_isgraph);
    };
    Add(name, value, "an address or a host name, such as 0.0.0.0 or ::", read, help);
  }

  void AddPortOrOff(const char* name, std::optional<int>& value, const char* help) {
    const auto read = [&value](const std::string& text) {
      return text == "off" || (absl::SimpleAtoi(text, &value.emplace()) && *value >= 0 && *value <= kMaxPort);
    };
    Add(name, "off", absl::StrCat("off, or a whole number from 0 to ", kMaxPort), read, help);
  }

  void AddOrigins(const char* name, std::vector<std::string>& value, const char* help) {
    const auto read = [&value](const std::string& text) {
      value = absl::StrSplit(text, absl::ByAnyChar(", "), absl::SkipEmpty());
      return std::ranges::all_of(value, [](const std::string& one) { return one == "*" || IsOrigin(one); });
    };
    Add(name, "",
        "* or a list such as https://example.com,http://localhost:3000, with no path or default port", read,
        help);
  }

  void AddLogLevel(const char* name, Severity& value, const char* help) {
    const auto read = [&value](const std::string& text) {
      const std::map<std::string, Severity> levels = {{"debug", Severity::kDebug},
                                                      {"info", Severity::kInfo},
                                                      {"warning", Severity::kWarning},
                                                      {"error", Severity::kError}};
      const auto found = levels.find(absl::AsciiStrToLower(text));
      if (found != levels.end()) value = found->second;
      return found != levels.end();
    };
    Add(name, "info", "debug, info, warning or error", read, help);
  }
};

Flags::Flags(Options& options) {
  set_help_flag();
  option_defaults()->take_last();
  AddHost("--host", options.host, "The address to listen on; 0.0.0.0 or :: for all.");
  AddNumber("--grpc_port", options.grpc_port, 0, kMaxPort, "The port for gRPC; 0 picks a free one.");
  AddNumber("--http_port", options.http_port, 0, kMaxPort,
            "The port for JSON and the page; 0 picks a free one.");
  AddPortOrOff("--admin_port", options.admin_port,
               "A port for the probes that takes over /metrics, without TLS; 0 picks a free one.");
  AddSwitch("--page", options.page, "Serve the playable page at /.");

  AddOrigins("--allowed_origins", options.allowed_origins,
             "Origins of other web pages that may call, with commas between; * for any.");
  AddPath("--keys_file", options.keys_file, "A file of bearer keys, one a line. Every call then needs one.");
  AddPath("--tls_cert_file", options.tls_cert_file,
          "A PEM certificate chain. It turns on TLS for both ports.");
  AddPath("--tls_key_file", options.tls_key_file, "The PEM private key of that certificate.");
  AddPath("--tls_client_ca_file", options.tls_client_ca_file,
          "PEM authorities. Every client then needs a certificate from one of them.");

  AddNumber("--slow_workers", options.slow_workers, 0, 1024,
            "Threads for costly searches; 0 for one less than the usable cores, and at least one.");
  AddNumber("--slow_queue", options.slow_queue, 0, 100'000,
            "Calls that may wait in the slow lane, for each worker.");

  AddNumber("--max_connections", options.max_connections, 1, 1'000'000,
            "Open connections on each port. Their buffers' memory follows from it.");
  AddDuration("--request_timeout", options.request_timeout, kShortest,
              "The time allowed for a handshake, to send a request, or to take a reply.");
  AddDuration("--max_connection_age", options.max_connection_age, kShortest,
              "An older connection is closed between calls, so that new replicas get traffic.");

  AddDuration("--drain_delay", options.drain_delay, kZero,
              "After SIGTERM, how long to keep serving while reporting not ready.");
  AddDuration("--drain_timeout", options.drain_timeout, kZero,
              "After that, how long accepted calls have to finish.");

  AddLogLevel("--log_level", options.log_level,
              "The least severe lines to log: debug, info, warning or error.");
  AddSwitch("--access_log", options.access_log, "Log every call.");
  AddSwitch("--greeting", options.greeting,
            "After the line with the ports, print the addresses and a first call.");
}

// As CLI11 takes them: last first. It would not take --http-port for --http_port, nor --name= for an empty
// value.
std::vector<std::string> ForParser(std::span<const std::string> arguments) {
  std::vector<std::string> words;
  for (std::string word : arguments) {
    if (word == "--") continue;
    const size_t equals = std::min(word.find('='), word.size());
    const bool is_flag = word.starts_with("--");
    if (is_flag) std::replace(word.begin() + 2, word.begin() + static_cast<int>(equals), '-', '_');
    const bool empty_value = is_flag && equals + 1 == word.size();
    words.push_back(empty_value ? word.substr(0, equals) : word);
    if (empty_value) words.emplace_back();
  }
  return {words.rbegin(), words.rend()};
}

// CLI11's own envname() skips a value that is empty or, in later versions, invalid. Either is a mistake here.
absl::Status ReadVariable(CLI::Option& flag, const std::string& variable, const Environment& environment) {
  const char* text = environment(variable.c_str());
  if (text == nullptr || flag.count() > 0) return absl::OkStatus();
  try {
    flag.add_result(std::string(text))->run_callback();
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(variable + " sets " + api::Printable(error.what(), kMaxErrorBytes));
  }
  return absl::OkStatus();
}

absl::Status ReadVariables(const std::vector<CLI::Option*>& flags, const Environment& environment) {
  for (CLI::Option* flag : flags) {
    const std::string variable = "SEQUENCE_" + absl::AsciiStrToUpper(flag->get_single_name());
    if (absl::Status status = ReadVariable(*flag, variable, environment); !status.ok()) return status;
  }
  return absl::OkStatus();
}

// Platforms such as Cloud Run and Heroku name the port that they send traffic to in PORT. That is the HTTP
// port, unless the operator has pointed them at another of the server's.
absl::Status ReadPlatformPort(Flags& flags, Options& options, const Environment& environment) {
  CLI::Option& flag = *flags.get_option("--http_port");
  const char* text = environment("PORT");
  if (text == nullptr || *text == '\0' || flag.count() > 0) return absl::OkStatus();
  const auto is_taken = [&](int port) { return port == options.grpc_port || port == options.admin_port; };
  const int usual = options.http_port;
  absl::Status status = ReadVariable(flag, "PORT", environment);
  if (options.http_port != 0 && is_taken(options.http_port)) options.http_port = is_taken(usual) ? 0 : usual;
  return status;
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
  Flags flags(options);
  const std::vector<CLI::Option*> settings = flags.get_options();
  flags.add_flag_callback("--check", [&] { options.command = Command::kCheck; });
  flags.set_help_flag("-h,--help");
  flags.set_version_flag("--version");
  try {
    flags.allow_extras()->parse(ForParser(arguments));
  } catch (const CLI::CallForHelp&) {
    return Options{.command = Command::kHelp};
  } catch (const CLI::CallForVersion&) {
    return Options{.command = Command::kVersion};
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(api::Printable(error.what(), kMaxErrorBytes));
  }
  if (const std::vector<std::string> unknown = flags.remaining(); !unknown.empty()) {
    return absl::InvalidArgumentError(
        "unknown flag " + api::Quote(unknown[0].substr(0, unknown[0].find('='))) + "; see --help");
  }
  if (absl::Status status = ReadVariables(settings, environment); !status.ok()) return status;
  if (absl::Status status = ReadPlatformPort(flags, options, environment); !status.ok()) return status;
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
Without either of those two, the HTTP port is PORT, if that is set.

)";
  Options defaults;
  const Flags flags(defaults);
  for (const CLI::Option* flag : flags.get_options()) {
    absl::StrAppend(&text, "  ", flag->get_name(), "=", flag->get_default_str(), "\n      ",
                    flag->get_description(), "\n");
  }
  return text;
}

}  // namespace sequence::service
