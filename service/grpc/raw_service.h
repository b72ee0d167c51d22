#pragma once

#include <grpcpp/impl/rpc_service_method.h>
#include <grpcpp/impl/service_type.h>

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/gen/messages.h"

namespace sequence::service {

struct Route {
  enum class Kind : uint8_t { kCall, kHealthCheck, kHealthWatch, kWrongService };
  Kind kind = Kind::kCall;
  const msg::Method* method = nullptr;  // for kCall, and for kWrongService one of that name
};

// What protoc would generate for a service of raw, asynchronous streams. A unary call is the same on the
// wire, but gRPC would hide it until its whole request had come, and so nothing could bound a stalled one.
class RawService : public grpc::Service {
 public:
  void Add(std::string_view path, Route route) {
    const char* kept = paths_.emplace_back(path).c_str();
    AddMethod(new grpc::internal::RpcServiceMethod(kept, grpc::internal::RpcMethod::BIDI_STREAMING, nullptr));
    MarkMethodRaw(static_cast<int>(routes_.size()));
    routes_.push_back(route);
  }
  const std::vector<Route>& routes() const { return routes_; }

  using grpc::Service::RequestAsyncBidiStreaming;

 private:
  std::deque<std::string> paths_;  // gRPC keeps only pointers
  std::vector<Route> routes_;
};

// By name.
using RawServices = std::map<std::string, RawService>;

}  // namespace sequence::service
