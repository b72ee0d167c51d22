#include <csignal>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/synchronization/mutex.h"
#include "absl/time/time.h"
#include "service/check.h"
#include "service/http/page.h"
#include "service/options.h"
#include "service/runtime/log.h"
#include "service/server.h"
#include "service/startup.h"

namespace sequence::service {
namespace {

constexpr int kFailed = 1;
constexpr int kBadUsage = 2;
constexpr Milliseconds kReloadInterval{1000};

int PrintError(const absl::Status& status, int exit_code) {
  std::cerr << "sequence-server: " << status.message() << '\n';
  return exit_code;
}

// The addresses, and a first call to paste. Scripts read the ports from the first line, so its form is fixed.
std::string Greeting(const Options& options, const Ports& ports) {
  constexpr char kRequest[] = R"('{"position": {"hand": ["2H", "5C", "9D", "10S", "QH", "KC", "JD"]}}')";
  constexpr char kMethod[] = "sequence.v1.OpponentService/ChooseMove";
  const bool tls = !options.tls_cert_file.empty();
  const std::string host = ReachableHost(options.host);
  const std::string site = absl::StrCat(tls ? "https://" : "http://", JoinHostPort(host, ports.http));
  const std::string probes = ports.admin ? "http://" + JoinHostPort(host, *ports.admin) : site;
  const char* key = options.keys_file.empty() ? "" : R"( -H "Authorization: Bearer $KEY")";

  std::string text = absl::StrCat("sequence-server " SEQUENCE_VERSION " listening: grpc_port=", ports.grpc,
                                  " http_port=", ports.http);
  if (ports.admin) absl::StrAppend(&text, " admin_port=", *ports.admin);
  text += '\n';
  if (!options.greeting) return text;
  text += '\n';
  if (options.page && !PageFiles().empty()) absl::StrAppend(&text, "Play:     ", site, "/\n");
  absl::StrAppend(&text, "Metrics:  ", probes, "/metrics\n\nAsk for a move, as JSON or over gRPC:\n");
  absl::StrAppend(&text, "  curl", key, " -d ", kRequest, " ", site, "/", kMethod, "\n");
  absl::StrAppend(&text, "  grpcurl", tls ? "" : " -plaintext", key, " -d ", kRequest, " ",
                  JoinHostPort(host, ports.grpc), " ", kMethod, "\n\n");
  return text;
}

// Must be made before any thread, so that all of them leave these signals to it.
class StopSignals {
 public:
  StopSignals() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGTERM);
    sigaddset(&signals_, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  }

  // False if none came in time.
  bool Wait(Milliseconds time) const {
    const timespec timeout = absl::ToTimespec(absl::FromChrono(time));
    return sigtimedwait(&signals_, nullptr, &timeout) > 0;
  }

 private:
  sigset_t signals_{};
};

int Serve(const Options& options) {
  const StopSignals signals;
  ExitOnShortage(/*starting=*/true);
  const Logging logging(options.log_level);
  if (const absl::Status status = RaiseFileLimit(options.max_connections); !status.ok())
    return PrintError(status, kFailed);
  CaptureLibraryLogs();
  // Debian builds Abseil with its deadlock detector, which takes a stack trace whenever gRPC takes a lock.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);

  absl::StatusOr<std::unique_ptr<Server>> started = Server::Start(options);
  if (!started.ok()) return PrintError(started.status(), kFailed);
  std::unique_ptr<Server> server = *std::move(started);
  ExitOnShortage(/*starting=*/false);
  {
    const Ports& ports = server->ports();
    LogLine line(Severity::kInfo, "listening");
    line.With("version", SEQUENCE_VERSION).With("host", options.host);
    line.With("grpc_port", ports.grpc).With("http_port", ports.http);
    if (ports.admin) line.With("admin_port", *ports.admin);
    std::cout << Greeting(options, ports) << std::flush;
  }

  while (!signals.Wait(kReloadInterval)) server->ReloadChangedFiles();

  LogLine(Severity::kInfo, "draining").With("delay_seconds", SecondsOf(options.drain_delay));
  server->ReportDraining();
  signals.Wait(options.drain_delay);  // a second signal ends the delay
  server.reset();
  LogLine(Severity::kInfo, "stopped");
  return 0;
}

int Main(const std::vector<std::string>& arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  const absl::StatusOr<Options> options =
      ReadOptions(arguments, [](const char* name) { return std::getenv(name); });
  if (!options.ok()) return PrintError(options.status(), kBadUsage);
  switch (options->command) {
    case Command::kServe:
      return Serve(*options);
    case Command::kCheck:
      if (const absl::Status status = CheckServer(*options); !status.ok()) return PrintError(status, kFailed);
      std::cout << "ready\n";
      break;
    case Command::kHelp:
      std::cout << HelpText();
      break;
    case Command::kVersion:
      std::cout << "sequence-server " SEQUENCE_VERSION "\n";
      break;
  }
  return 0;
}

}  // namespace
}  // namespace sequence::service

int main(int argc, char** argv) { return sequence::service::Main({argv + 1, argv + argc}); }
