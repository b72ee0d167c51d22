#pragma once

struct grpc_server;

namespace sequence::service {

// Tells each connection's client, by HTTP/2's GOAWAY, to start no more calls on it. The calls that are
// already on their way are served as usual, and each connection closes after its last.
void SendGoaways(grpc_server* server);

}  // namespace sequence::service
