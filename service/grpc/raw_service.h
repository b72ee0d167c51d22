#pragma once

#include <grpcpp/impl/rpc_service_method.h>
#include <grpcpp/impl/service_type.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "service/calls/methods.h"

namespace sequence::service {

struct Route {
  enum class Kind : uint8_t { kCall, kHealthCheck, kHealthWatch };
  Kind kind = Kind::kCall;
  const Method* method = nullptr;  // for kCall
};

// What protoc would generate for a service of raw, asynchronous streams. A unary call is the same on the
// wire, but gRPC would hide it until its whole request had come, and so nothing could bound a stalled one.
class RawService : public grpc::Service {
 public:
  // `path` must outlive the service.
  void Add(const char* path, Route route) {
    AddMethod(new grpc::internal::RpcServiceMethod(path, grpc::internal::RpcMethod::BIDI_STREAMING, nullptr));
    MarkMethodRaw(static_cast<int>(routes_.size()));
    routes_.push_back(route);
  }
  const std::vector<Route>& routes() const { return routes_; }

  using grpc::Service::RequestAsyncBidiStreaming;

 private:
  std::vector<Route> routes_;
};

// By name.
using RawServices = std::map<std::string, RawService>;

}  // namespace sequence::service
