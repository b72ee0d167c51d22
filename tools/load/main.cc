// sequence-load: replays mid-game positions at a server.

#include <google/protobuf/util/json_util.h>

#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/synchronization/mutex.h"
#include "absl/time/time.h"
#include "sequence/client.h"
#include "tools/load/driver.h"
#include "tools/load/positions.h"
#include "tools/support/flags.h"

namespace sequence::load {
namespace {

constexpr int kPositions = 200;  // a multiple of 100, for the shares

struct Flags {
  Plan plan = {.concurrency = 64, .duration = std::chrono::seconds(10)};
  ClientOptions client = {
      .target = "127.0.0.1:50051", .timeout = std::chrono::seconds(10), .max_attempts = 1};
  std::string method = "ChooseMove";
  std::vector<std::string> levels = {"medium"};
  int depth = 0;
  int alternatives = 0;
  int time_limit_ms = 0;
  int connections = 1;
  int bad_percent = 0;
  int cancel_percent = 0;
  std::string key_file;
  std::string tls_ca_file;
  std::string tls_cert_file;
  std::string tls_key_file;
  bool json = false;
  bool print_requests = false;
};

template <typename Duration>
void AddDuration(CLI::App& app, const std::string& name, Duration& duration, const std::string& help) {
  const auto read = [name, &duration](const std::string& text) {
    absl::Duration parsed;
    if (!absl::ParseDuration(text, &parsed) || parsed <= absl::ZeroDuration())
      throw CLI::ValidationError(name, text + " is not a time such as 10s or 500ms");
    duration = std::chrono::duration_cast<Duration>(absl::ToChronoNanoseconds(parsed));
  };
  app.add_option_function<std::string>(name, read, help)
      ->type_name("TIME")
      ->default_str(absl::FormatDuration(absl::FromChrono(duration)));
}

void AddFlags(CLI::App& app, Flags& flags) {
  std::vector<std::string> levels = LabelsOf<Level>();
  levels.emplace_back("health");
  const CLI::Range positive(1, 1'000'000);
  const CLI::Range percent(0, 100);
  app.add_option("--target", flags.client.target, "The server's gRPC address");
  app.add_option("--method", flags.method, "The call to make")
      ->check(CLI::IsMember({"ChooseMove", "ListMoves", "ApplyMove"}));
  app.add_option("--level", flags.levels,
                 "Levels to take in turn, with commas between, or health for empty calls")
      ->delimiter(',')
      ->take_all()
      ->check(CLI::IsMember(levels));
  app.add_option("--depth", flags.depth, "Plies, in place of the level's own");
  app.add_option("--alternatives", flags.alternatives, "Other moves for each reply to list");
  app.add_option("--time_limit_ms", flags.time_limit_ms, "Each request's time limit");
  app.add_option("--concurrency", flags.plan.concurrency, "Calls kept in flight, when there is no --rate")
      ->check(positive);
  app.add_option("--rate", flags.plan.rate, "Calls started a second, whatever became of the earlier ones")
      ->check(CLI::Range(0.001, 1e6) | CLI::Range(0.0, 0.0));
  app.add_option("--connections", flags.connections, "Connections to each address of the target")
      ->check(positive);
  AddDuration(app, "--duration", flags.plan.duration, "Stop after this long");
  app.add_option("--calls", flags.plan.calls, "Stop after this many calls, if that is sooner")
      ->check(CLI::NonNegativeNumber);
  AddDuration(app, "--timeout", flags.client.timeout, "Each call's deadline");
  app.add_option("--attempts", flags.client.max_attempts, "Tries for each call; with 1, every refusal shows");
  app.add_option("--bad_percent", flags.bad_percent, "The share of calls that have an unreadable card")
      ->check(percent);
  app.add_option("--cancel_percent", flags.cancel_percent, "The share of calls that are cancelled once sent")
      ->check(percent);
  app.add_option("--key_file", flags.key_file, "A file that holds one bearer key")->check(CLI::ExistingFile);
  app.add_option("--tls_ca_file", flags.tls_ca_file, "PEM authorities to trust; it turns on TLS")
      ->check(CLI::ExistingFile);
  app.add_option("--tls_cert_file", flags.tls_cert_file, "A PEM client certificate")
      ->check(CLI::ExistingFile);
  app.add_option("--tls_key_file", flags.tls_key_file, "Its PEM private key")->check(CLI::ExistingFile);
  app.add_flag("--json", flags.json, "Report in JSON");
  app.add_flag("--print_requests", flags.print_requests,
               "Call nothing: print the requests as lines of JSON, for an HTTP load tool");
}

std::string ReadFile(const std::string& path) {
  if (path.empty()) return "";
  std::ifstream file(path);
  if (!file) throw CLI::ValidationError("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

v1::Level LevelNamed(const std::string& name) {
  v1::Level level = v1::LEVEL_UNSPECIFIED;
  if (!v1::Level_Parse("LEVEL_" + absl::AsciiStrToUpper(name), &level))
    throw CLI::ValidationError("--level", name + " has no requests to print or to mix with others");
  return level;
}

using Message = std::unique_ptr<google::protobuf::Message>;

template <typename Type>
std::unique_ptr<Type> RequestAbout(const v1::Position& position) {
  auto request = std::make_unique<Type>();
  *request->mutable_position() = position;
  return request;
}

Message RequestFor(const Turn& turn, const std::string& level, const Flags& flags) {
  if (flags.method == "ListMoves") return RequestAbout<v1::ListMovesRequest>(turn.position);
  if (flags.method == "ApplyMove") {
    auto request = RequestAbout<v1::ApplyMoveRequest>(turn.position);
    *request->mutable_move() = turn.move;
    return request;
  }
  auto request = RequestAbout<v1::ChooseMoveRequest>(turn.position);
  request->set_level(LevelNamed(level));
  request->set_alternatives(flags.alternatives);
  request->set_time_limit_ms(flags.time_limit_ms);
  if (flags.depth != 0) request->mutable_search()->set_depth(flags.depth);
  return request;
}

std::vector<Message> Requests(const Flags& flags) {
  std::vector<Message> requests;
  for (Turn& turn : MidGameTurns(kPositions)) {
    if (std::ssize(requests) % 100 < flags.bad_percent) turn.position.set_hand(0, "joker");
    requests.push_back(RequestFor(turn, flags.levels[requests.size() % flags.levels.size()], flags));
  }
  return requests;
}

Plan MakePlan(const Flags& flags) {
  if (flags.bad_percent + flags.cancel_percent > 100)
    throw CLI::ValidationError("--bad_percent and --cancel_percent must add up to at most 100");
  Plan plan = flags.plan;
  if (plan.calls == 0) plan.calls = INT64_MAX;
  if (flags.levels == std::vector<std::string>{"health"}) {
    plan.method = kHealthCheck;
    plan.requests = {{}};
    return plan;
  }
  plan.method = flags.method == "ChooseMove" ? kChooseMove : "/sequence.v1.RulesService/" + flags.method;
  for (const Message& request : Requests(flags)) {
    const bool cancel = std::ssize(plan.requests) % 100 >= 100 - flags.cancel_percent;
    plan.requests.push_back({request->SerializeAsString(), cancel});
  }
  return plan;
}

std::vector<Client> Connect(const Flags& flags) {
  ClientOptions options = flags.client;
  options.key = ReadFile(flags.key_file);
  absl::StripAsciiWhitespace(&options.key);
  if (!flags.tls_ca_file.empty() || !flags.tls_cert_file.empty()) {
    options.tls = {.root_certificates = ReadFile(flags.tls_ca_file),
                   .certificate = ReadFile(flags.tls_cert_file),
                   .private_key = ReadFile(flags.tls_key_file)};
  }
  std::vector<Client> clients;
  while (std::ssize(clients) < flags.connections) {
    const absl::StatusOr<Client> client = Client::Create(options);
    Require(client.status());
    clients.push_back(*client);
  }
  return clients;
}

void PrintRequests(const Flags& flags) {
  for (const Message& request : Requests(flags)) {
    std::string json;
    if (!google::protobuf::util::MessageToJsonString(*request, &json).ok())
      throw CLI::ValidationError("cannot write a request as JSON");
    std::cout << json << '\n';
  }
}

// Whether any call was answered.
bool Run(const Flags& flags) {
  // As in the server: Debian's Abseil would spend much of this program's time looking for deadlocks.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  const Plan plan = MakePlan(flags);
  const Report report = Drive(Connect(flags), plan);
  std::cout << (flags.json ? AsJson(report) : AsTable(report));
  return report.latencies.contains(absl::StatusCode::kOk);
}

}  // namespace
}  // namespace sequence::load

int main(int argc, char** argv) {
  CLI::App app("Replays mid-game positions at a server, and prints throughput, percentiles and errors.");
  app.option_defaults()->always_capture_default()->take_last();
  sequence::load::Flags flags;
  AddFlags(app, flags);
  app.callback([&] {
    if (flags.print_requests) return PrintRequests(flags);
    if (!Run(flags)) throw CLI::RuntimeError(1);
  });
  CLI11_PARSE(app, argc, argv);
}
