#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sequence/client.h"
#include "tools/load/report.h"

namespace sequence::load {

inline constexpr char kChooseMove[] = "/sequence.v1.OpponentService/ChooseMove";
inline constexpr char kHealthCheck[] = "/grpc.health.v1.Health/Check";

struct Request {
  std::string bytes;    // serialised
  bool cancel = false;  // as soon as it has been sent
};

struct Plan {
  std::string method;
  std::vector<Request> requests;  // sent in turn, over and over
  // With a rate, calls start on schedule whatever became of the earlier ones, and latency counts from the
  // schedule, so that a stall is not hidden. Without one, `concurrency` calls are kept in flight.
  double rate = 0;
  int concurrency = 1;
  // It stops at whichever comes first.
  std::chrono::nanoseconds duration{0};
  int64_t calls = 0;
};

// Takes the clients in turn. After SIGINT it starts no more calls, and reports as usual.
Report Drive(std::span<const Client> clients, const Plan& plan);

}  // namespace sequence::load
