#include "engine/api/call.h"

#include <algorithm>
#include <exception>
#include <limits>
#include <utility>

#include "engine/api/reading/reader.h"
#include "engine/api/text.h"

namespace sequence::api {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;
using Duration = Time::duration;

template <typename Work>
auto CatchingExceptions(const Work& work) -> decltype(work()) {
#if __cpp_exceptions
  try {
    return work();
  } catch (const std::exception& exception) {
    return Error{Code::kInternal, "the call failed: " + Printable(exception.what(), kMaxStringBytes)};
  } catch (...) {
    return Error{Code::kInternal, "the call failed"};
  }
#else
  return work();
#endif
}

// A card that is played changes what is known of every cell that shows it.
int NodeCostOn(const Layout& layout) {
  for (Card card = 0; card < kBoardCards; ++card) {
    if (layout.CellsOf(card).size() > 4) return 4;
  }
  return 1;
}

}  // namespace

const Method* FindMethod(std::string_view path) {
  const auto found = std::ranges::find(kMethods, path, &Method::path);
  return found == kMethods.end() ? nullptr : &*found;
}

Error UnknownMethod(std::string_view path) {
  std::string meant;
  for (const Method& method : kMethods) {
    if (EqualIgnoringCase(method.name, path.substr(path.rfind('/') + 1)))
      (meant += meant.empty() ? "" : " or ") += method.path;
  }
  return {Code::kUnimplemented, meant.empty()
                                    ? "no such method; a path is like " + std::string(kMethods.front().path)
                                    : "no such method here; its path is " + meant};
}

Error RequestTooLong() { return {Code::kResourceExhausted, "the request is over 64 KiB"}; }

Call::Call(const Method& method, std::string_view bytes, Decoder decode, Host host)
    : host_(std::move(host)), request_(method.empty_request()), plan_(CatchingExceptions([&]() -> Plan {
        if (std::optional<Error> error = decode(bytes, request_)) return *std::move(error);
        return Prepare();
      })) {}

Call::Call(Request request, Host host)
    : host_(std::move(host)),
      request_(std::move(request)),
      plan_(CatchingExceptions([this] { return Prepare(); })) {}

Call::~Call() = default;

Plan Call::Prepare() {
  return std::visit(
      [this](const auto& request) {
        if constexpr (requires { Handle(request, *reading_); }) {
          reading_ = std::make_unique<Reading>();
          return Handle(request, *reading_);
        } else {
          return Handle(request);
        }
      },
      request_);
}

int64_t Call::cost() const {
  const Search* search = std::get_if<Search>(&plan_);
  if (search == nullptr) return 0;
  return search->cost * (reading_ ? NodeCostOn(reading_->rules.layout) : 1);
}

// A quarter of the time, within bounds, is kept back for the reply, which a busy host may be slow to send.
// The bound is higher for a deadline, which the caller measures across the network.
Time Call::StopTime() const {
  Time stop = Time::max();
  if (host_.deadline) {
    const Duration allowed = *host_.deadline - host_.arrival;
    stop = *host_.deadline - std::clamp<Duration>(allowed / 4, milliseconds(2), milliseconds(200));
  }
  if (const Search* search = std::get_if<Search>(&plan_); search != nullptr && search->time_limit_ms > 0) {
    const Duration limit = milliseconds(search->time_limit_ms);
    stop = std::min(stop, host_.arrival + limit - std::min<Duration>(limit / 4, milliseconds(50)));
  }
  return stop;
}

bool Call::in_steps() const {
  const Search* search = std::get_if<Search>(&plan_);
  return search != nullptr && search->in_steps;
}

std::optional<Result> Call::Step(const Interrupt& interrupt) {
  if (auto* error = std::get_if<Error>(&plan_)) return std::move(*error);
  if (auto* response = std::get_if<Response>(&plan_)) return std::move(*response);
  return CatchingExceptions([&] { return Run(std::get<Search>(plan_), interrupt); });
}

Result Call::Answer(const Interrupt& interrupt) {
  for (;;) {
    if (std::optional<Result> result = Step(interrupt)) return *std::move(result);
  }
}

std::optional<Result> Call::Run(const Search& search, const Interrupt& interrupt) {
  const Time start = host_.now();
  std::optional<Response> response = search.step([&, stop_time = StopTime()] {
    return (stop_time != Time::max() && host_.now() >= stop_time) || (interrupt && interrupt());
  });
  worked_ += host_.now() - start;
  if (!response) return std::nullopt;
  const int64_t elapsed = std::chrono::duration_cast<microseconds>(worked_).count();
  std::visit(
      [elapsed](auto& message) {
        if constexpr (requires { message.stats; }) {
          message.stats.elapsed_micros = std::min<int64_t>(elapsed, std::numeric_limits<int32_t>::max());
        }
      },
      *response);
  return *std::move(response);
}

}  // namespace sequence::api
