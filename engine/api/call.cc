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

const msg::Method* FindMethod(std::string_view path) {
  const auto found = std::ranges::find(msg::kMethods, path, &msg::Method::path);
  return found == msg::kMethods.end() ? nullptr : &*found;
}

Error UnknownMethod(std::string_view path) {
  std::string meant;
  for (const msg::Method& method : msg::kMethods) {
    if (EqualIgnoringCase(method.name, path.substr(path.rfind('/') + 1)))
      (meant += meant.empty() ? "" : " or ") += method.path;
  }
  return {Code::kUnimplemented,
          meant.empty() ? "no such method; a path is like " + std::string(msg::kMethods.front().path)
                        : "no such method here; its path is " + meant};
}

Error RequestTooLong() { return {Code::kResourceExhausted, "the request is over 64 KiB"}; }

Call::Call(const msg::Method& method, std::string_view bytes, Decoder decode, Host host)
    : host_(std::move(host)), request_(method.empty_request()), plan_(CatchingExceptions([&]() -> Plan {
        if (std::optional<Error> error = decode(bytes, request_)) return *std::move(error);
        return Prepare();
      })) {}

Call::Call(msg::Request request, Host host)
    : host_(std::move(host)),
      request_(std::move(request)),
      plan_(CatchingExceptions([this] { return Prepare(); })) {}

Call::~Call() = default;

Plan Call::Prepare() {
  return std::visit(
      [this](const auto& request) {
        if constexpr (requires { request.position; }) {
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

Result Call::Answer() {
  if (auto* error = std::get_if<Error>(&plan_)) return std::move(*error);
  if (auto* response = std::get_if<msg::Response>(&plan_)) return std::move(*response);
  return CatchingExceptions([this]() -> Result { return Run(std::get<Search>(plan_)); });
}

msg::Response Call::Run(const Search& search) const {
  const Time start = host_.now();
  msg::Response response = search.run([this, stop_time = StopTime()] {
    return (stop_time != Time::max() && host_.now() >= stop_time) ||
           (host_.should_stop && host_.should_stop());
  });
  const int64_t elapsed = std::chrono::duration_cast<microseconds>(host_.now() - start).count();
  std::visit(
      [elapsed](auto& message) {
        if constexpr (requires { message.stats; }) {
          message.stats->elapsed_micros = std::min<int64_t>(elapsed, std::numeric_limits<int32_t>::max());
        }
      },
      response);
  return response;
}

}  // namespace sequence::api
