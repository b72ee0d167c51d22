// The calls that the server answers, with their types erased, so that neither door knows any of them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "service/api/stop.h"
#include "service/runtime/clock.h"

namespace google::protobuf {
class Message;
}  // namespace google::protobuf

namespace sequence::service {

enum class Codec : uint8_t { kBinary, kJson };

// What a request will cost, known before any work on it.
struct Estimate {
  int64_t node_budget = 0;
  std::optional<Milliseconds> time_limit;
};

struct SearchReport {
  std::string_view level;  // one of LevelLabels()
  double seconds = 0;
  int nodes = 0;
  int depth = 0;
  bool cut_short = false;
};

// An encoded response, and what the metrics want to know of it.
struct Answer {
  std::string body;
  std::optional<SearchReport> search;
  std::vector<std::string_view> warning_kinds;  // each one of WarningKinds()
  std::vector<std::string_view> error_kinds;    // each one of ErrorKinds()
};

struct Method {
  std::string service;  // "sequence.v1.OpponentService"
  std::string name;     // "ChooseMove"
  std::string path;     // "/sequence.v1.OpponentService/ChooseMove"
  const google::protobuf::Message* request_prototype;
  Estimate (*estimate)(const google::protobuf::Message& request);
  absl::StatusOr<Answer> (*answer)(const google::protobuf::Message& request, const api::Stop& stop,
                                   Codec codec);
};

std::span<const Method> Methods();

// Null if there is none.
const Method* FindMethod(std::string_view path);

// The levels in lower case, "custom" for a search with overrides, and "review".
std::span<const std::string> LevelLabels();

// The kinds of sequence.v1.ProblemKind in lower case, such as "unreadable_card", and "other".
std::span<const std::string> WarningKinds();
// Those, and the kinds of refusal that no Problem describes.
std::span<const std::string> ErrorKinds();

}  // namespace sequence::service
