#include <google/protobuf/util/json_util.h>

#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/synchronization/mutex.h"
#include "absl/time/time.h"
#include "sequence/client.h"
#include "tools/load/driver.h"
#include "tools/load/positions.h"
#include "tools/support/command_line.h"

ABSL_FLAG(std::string, target, "127.0.0.1:50051", "the server's gRPC address");
ABSL_FLAG(std::string, level, "medium", "beginner, easy, medium, hard or expert; or health, for empty calls");
ABSL_FLAG(int, depth, 0, "plies, in place of the level's own");
ABSL_FLAG(int, concurrency, 64, "calls kept in flight, when there is no --rate");
ABSL_FLAG(double, rate, 0, "calls started a second, whatever became of the earlier ones");
ABSL_FLAG(int, connections, 1, "connections to each address of the target");
ABSL_FLAG(absl::Duration, duration, absl::Seconds(10), "stop after this long");
ABSL_FLAG(int64_t, calls, 0, "stop after this many calls, if that is sooner");
ABSL_FLAG(absl::Duration, timeout, absl::Seconds(10), "each call's deadline");
ABSL_FLAG(int, attempts, 1, "tries for each call; with 1, every refusal shows");
ABSL_FLAG(int, bad_percent, 0, "the share of calls that have an unreadable card");
ABSL_FLAG(int, cancel_percent, 0, "the share of calls that are cancelled once sent");
ABSL_FLAG(std::string, key_file, "", "a file that holds one bearer key");
ABSL_FLAG(std::string, tls_ca_file, "", "PEM authorities to trust; it turns on TLS");
ABSL_FLAG(std::string, tls_cert_file, "", "a PEM client certificate");
ABSL_FLAG(std::string, tls_key_file, "", "its PEM private key");
ABSL_FLAG(bool, json, false, "report in JSON");
ABSL_FLAG(bool, print_requests, false,
          "call nothing: print the requests as lines of JSON, for an HTTP load tool");

namespace sequence::load {
namespace {

using absl::GetFlag;

constexpr int kPositions = 200;  // a multiple of 100, for the shares

std::string ReadFile(const std::string& path) {
  if (path.empty()) return "";
  std::ifstream file(path);
  Require(file.good(), "cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<v1::ChooseMoveRequest> Requests() {
  v1::Level level = v1::LEVEL_UNSPECIFIED;
  Require(v1::Level_Parse("LEVEL_" + absl::AsciiStrToUpper(GetFlag(FLAGS_level)), &level),
          "--level must be beginner, easy, medium, hard, expert or health");
  std::vector<v1::ChooseMoveRequest> requests;
  for (const v1::Position& position : MidGamePositions(kPositions)) {
    const bool bad = std::ssize(requests) % 100 < GetFlag(FLAGS_bad_percent);
    v1::ChooseMoveRequest& request = requests.emplace_back();
    *request.mutable_position() = position;
    request.set_level(level);
    if (GetFlag(FLAGS_depth) != 0) request.mutable_search()->set_depth(GetFlag(FLAGS_depth));
    if (bad) request.mutable_position()->set_hand(0, "joker");
  }
  return requests;
}

Plan MakePlan() {
  Plan plan = {.method = kChooseMove,
               .rate = GetFlag(FLAGS_rate),
               .concurrency = GetFlag(FLAGS_concurrency),
               .duration = absl::ToChronoNanoseconds(GetFlag(FLAGS_duration)),
               .calls = GetFlag(FLAGS_calls) == 0 ? INT64_MAX : GetFlag(FLAGS_calls)};
  const int bad = GetFlag(FLAGS_bad_percent);
  const int cancelled = GetFlag(FLAGS_cancel_percent);
  Require(plan.rate == 0 || (plan.rate >= 0.001 && plan.rate <= 1e6),
          "--rate must be from 0.001 to a million");
  Require(plan.concurrency > 0 && plan.calls > 0 && plan.duration.count() > 0,
          "--concurrency, --calls and --duration must be above zero");
  Require(bad >= 0 && cancelled >= 0 && bad <= 100 - cancelled, "the shares must add up to at most 100");
  if (GetFlag(FLAGS_level) == "health") {
    plan.method = kHealthCheck;
    plan.shots = {{}};
    return plan;
  }
  for (const v1::ChooseMoveRequest& request : Requests()) {
    plan.shots.push_back({request.SerializeAsString(), std::ssize(plan.shots) % 100 >= 100 - cancelled});
  }
  return plan;
}

std::vector<Client> Connect() {
  ClientOptions options = {.target = GetFlag(FLAGS_target),
                           .timeout = absl::ToChronoMilliseconds(GetFlag(FLAGS_timeout)),
                           .max_attempts = GetFlag(FLAGS_attempts),
                           .key = ReadFile(GetFlag(FLAGS_key_file))};
  absl::StripAsciiWhitespace(&options.key);
  if (!GetFlag(FLAGS_tls_ca_file).empty() || !GetFlag(FLAGS_tls_cert_file).empty()) {
    options.tls = {.root_certificates = ReadFile(GetFlag(FLAGS_tls_ca_file)),
                   .certificate = ReadFile(GetFlag(FLAGS_tls_cert_file)),
                   .private_key = ReadFile(GetFlag(FLAGS_tls_key_file))};
  }
  Require(GetFlag(FLAGS_connections) > 0, "--connections must be above zero");
  std::vector<Client> clients;
  while (std::ssize(clients) < GetFlag(FLAGS_connections)) {
    const absl::StatusOr<Client> client = Client::Create(options);
    Require(client.status());
    clients.push_back(*client);
  }
  return clients;
}

int Main() {
  if (GetFlag(FLAGS_print_requests)) {
    for (const v1::ChooseMoveRequest& request : Requests()) {
      std::string json;
      Require(google::protobuf::util::MessageToJsonString(request, &json).ok(),
              "cannot write a request as JSON");
      std::cout << json << '\n';
    }
    return 0;
  }
  // As in the server: Debian's Abseil would spend much of this program's time looking for deadlocks.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  const Plan plan = MakePlan();
  const Report report = Drive(Connect(), plan);
  std::cout << (GetFlag(FLAGS_json) ? AsJson(report) : AsTable(report));
  return report.latencies.contains(absl::StatusCode::kOk) ? 0 : 1;
}

}  // namespace
}  // namespace sequence::load

int main(int argc, char** argv) {
  const std::vector<std::string> others = sequence::ParseCommandLine(
      argc, argv, "Replays mid-game positions at a server, and prints throughput, percentiles and errors.");
  sequence::Require(others.empty(), "it takes flags only; see --help");
  return sequence::load::Main();
}
