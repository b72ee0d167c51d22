// The engine's one entry. The server, the tool and the embedded library all answer a request through it:
//
//   Call call(*FindMethod(path), json, ReadJson, host);
//   const Result result = call.Answer();
//
// Calls share nothing, so any number of threads may each have their own.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>

#include "engine/api/error.h"
#include "engine/api/handlers/handlers.h"
#include "engine/gen/methods.h"

namespace sequence::api {

inline constexpr int kMaxRequestBytes = 64 * 1024;
// For a host to send in place of reading a longer one.
Error RequestTooLong();

// By its path, such as "/sequence.v1.OpponentService/ChooseMove". Null if there is none.
const Method* FindMethod(std::string_view path);
// The error for a path that is no method's. It names the right one, if only the service or the case is wrong.
Error UnknownMethod(std::string_view path);

using Time = std::chrono::steady_clock::time_point;

// What a call needs of the program around it. The engine has no clock of its own.
struct Host {
  Time (*now)();
  // A request's time limit counts from here, so that time spent in a queue counts too.
  Time arrival = now();
  // When the caller gives up.
  std::optional<Time> deadline;
};

// Optional, and polled during a search: true ends it with the best answer so far.
using Interrupt = std::function<bool()>;

// Fills an empty request from its encoding.
using Decoder = std::optional<Error> (*)(std::string_view bytes, Request& request);

using Result = std::variant<Response, Error>;

// No exception leaves it: one that a handler throws becomes an INTERNAL error.
class Call {
 public:
  // These read and check the request, which is cheap. Any search is left to Answer(), so that a host can
  // first see what it will cost.
  Call(const Method& method, std::string_view bytes, Decoder decode, Host host);
  Call(Request request, Host host);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  // The most work that Answer() can be, counted in nodes of MEDIUM on the printed board. It is 0 if the
  // request is refused or needs no search.
  int64_t cost() const;
  // When a search must end, for its reply to arrive within the time limit and the deadline.
  Time StopTime() const;

  // Why the request is refused, or null.
  const Error* error() const { return std::get_if<Error>(&plan_); }
  // Whether the work takes many steps, as a game's review does.
  bool in_steps() const;

  // Does some of the work, and gives the result after the last of it. A host may do other work between the
  // steps. A search that is stopped still answers, with `stats.cutShort`.
  std::optional<Result> Step(const Interrupt& interrupt = {});
  // All the steps.
  Result Answer(const Interrupt& interrupt = {});

  const Request& request() const { return request_; }
  // How the request's rules and position were read, even in part. Null if it has none or was not decoded.
  const Reading* reading() const { return reading_.get(); }

 private:
  Plan Prepare();
  std::optional<Result> Run(const Search& search, const Interrupt& interrupt);

  const Host host_;
  Request request_;
  std::unique_ptr<Reading> reading_;
  Plan plan_;  // refers to the two above
  Time::duration worked_{};
};

}  // namespace sequence::api
