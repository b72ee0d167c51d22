// Hosts the engine behind the C header.
#pragma GCC visibility push(default)
#include "sequence/sequence.h"
#pragma GCC visibility pop

#include <chrono>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>

#include "engine/api/call.h"
#include "engine/api/json/json.h"

namespace sequence::api {
namespace {

// The one reply that needs no memory, and is not freed.
char out_of_memory[] = R"({"code":"internal","message":"out of memory","details":[]})";

// Reads no further than it takes to see that `text` is too long.
std::string_view Bounded(const char* text) {
  return text == nullptr ? "" : std::string_view(text, strnlen(text, kMaxRequestBytes + 1));
}

Result ResultOf(std::string_view name, std::string_view request) {
  const std::string path = (name.starts_with('/') ? "" : "/") + std::string(name);
  const api::Method* method = FindMethod(path);
  if (method == nullptr) return UnknownMethod(path);
  if (request.size() > kMaxRequestBytes) return RequestTooLong();
  return Call(*method, request, ReadJson, {.now = [] { return std::chrono::steady_clock::now(); }}).Answer();
}

// Leaves `reply` alone if there is no memory for it.
Code WriteReply(const char* method, const char* request, char*& reply) {
  const Result result = ResultOf(Bounded(method), Bounded(request));
  const Error* error = std::get_if<Error>(&result);
  const std::string json = error != nullptr ? ErrorJson(*error) : WriteJson(std::get<api::Response>(result));
  void* copy = std::malloc(json.size() + 1);
  if (copy == nullptr) return Code::kInternal;
  reply = static_cast<char*>(std::memcpy(copy, json.c_str(), json.size() + 1));
  return error != nullptr ? error->code : Code::kOk;
}

}  // namespace
}  // namespace sequence::api

int sequence_call(const char* method, const char* request, char** reply) {
  using sequence::api::Code;
  if (reply == nullptr) return static_cast<int>(Code::kInvalidArgument);
  *reply = sequence::api::out_of_memory;
#if __cpp_exceptions
  try {
    return static_cast<int>(sequence::api::WriteReply(method, request, *reply));
  } catch (...) {
    return static_cast<int>(Code::kInternal);
  }
#else
  return static_cast<int>(sequence::api::WriteReply(method, request, *reply));
#endif
}

void sequence_free(char* reply) {
  if (reply != sequence::api::out_of_memory) std::free(reply);
}
