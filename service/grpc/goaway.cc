// gRPC's public way to send GOAWAY is Server::Shutdown(), which ends every call that crosses the GOAWAY on
// the wire with CANCELLED, a code that no client retries. Its core has a function that only sends them, and
// exports it but installs no header for it. This file is the server's one use of that core, and a gRPC
// without the function would fail to link.
#include "service/grpc/goaway.h"

#include <grpc/byte_buffer.h>
#include <grpc/slice.h>

namespace grpc_core {
class Server {
 public:
  void SendGoaways();
};
}  // namespace grpc_core

namespace sequence::service {

// The function needs the thread-local context that gRPC sets up inside its public functions. So it runs as
// the deleter of a slice, which grpc_byte_buffer_destroy() calls.
void SendGoaways(grpc_server* server) {
  const auto send = [](void* core) { static_cast<grpc_core::Server*>(core)->SendGoaways(); };
  grpc_slice slice = grpc_slice_new_with_user_data(nullptr, 0, send, server);
  grpc_byte_buffer* buffer = grpc_raw_byte_buffer_create(&slice, 1);
  grpc_slice_unref(slice);
  grpc_byte_buffer_destroy(buffer);
}

}  // namespace sequence::service
