// Hosts the engine behind the C++ header.
#include "sequence/opponent.h"

#include <chrono>
#include <exception>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/api/call.h"
#include "engine/api/reading/problems.h"
#include "engine/gen/fields.h"

namespace sequence::opponent {
namespace {

// A cast can put any number in an enum, which a request in JSON or protobuf cannot.
struct EnumCheck {
  template <typename T>
  void Visit(const T& value, const api::Field* place) {
    if constexpr (std::is_enum_v<T>) {
      if (const auto number = static_cast<size_t>(value); number >= EnumInfo<T>::kValues.size())
        errors.push_back({place->Path(), std::to_string(number) + " is not a value of this enum"});
    } else if constexpr (msg::Message<T>) {
      msg::VisitFields(value, [&](const msg::FieldInfo& info, const auto& member) {
        const api::Field field = {info.name, -1, place};
        Visit(member, &field);
      });
    }
  }
  template <typename T>
  void Visit(const std::optional<T>& value, const api::Field* place) {
    if (value) Visit(*value, place);
  }
  template <typename T>
  void Visit(const std::vector<T>& list, const api::Field* place) {
    for (int index = 0; const T& entry : list) {
      const api::Field field = {place->name, index++, place->parent};
      Visit(entry, &field);
    }
  }

  std::vector<Error>& errors;
};

// What the caller's own function throws goes back to the caller, and is no failure of the engine.
api::Result AskEngine(api::Request request, const ShouldStop& should_stop) {
  std::exception_ptr thrown;
  const auto guarded = [&] {
    try {
      return should_stop && should_stop();
    } catch (...) {
      thrown = std::current_exception();
      return true;
    }
  };
  const api::Host host = {.now = [] { return std::chrono::steady_clock::now(); }};
  api::Result result = api::Call(std::move(request), host).Answer(guarded);
  if (thrown) std::rethrow_exception(thrown);
  return result;
}

template <typename Response>
Answer<Response> AskTyped(const auto& request, const ShouldStop& should_stop) {
  Answer<Response> answer;
  EnumCheck{answer.errors}.Visit(request, nullptr);
  if (!answer.ok()) return answer;
  api::Result result = AskEngine(request, should_stop);
  if (const auto* error = std::get_if<api::Error>(&result)) {
    for (const auto& [field, description] : error->violations) answer.errors.push_back({field, description});
    if (answer.ok()) answer.errors.push_back({"", error->message});
    return answer;
  }
  return {std::get<Response>(std::get<api::Response>(std::move(result)))};
}

}  // namespace
}  // namespace sequence::opponent

#include "engine/gen/calls.inc"
