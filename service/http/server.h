// An HTTP/1.1 server on one thread. The thread only moves bytes, so a connection that is idle or slow costs
// its memory and nothing else.
#pragma once

#include <memory>
#include <string>

#include "service/http/message.h"
#include "service/net/listener.h"
#include "service/net/tls.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

class HttpServer {
 public:
  // `name` stands for it in metrics. `tls` is null for plain text.
  HttpServer(const std::string& name, std::unique_ptr<Listener> listener, const ConnectionLimits& limits,
             const Tls* tls, Metrics& metrics, HttpHandler handler);
  // Stops accepting, gives the responses on their way a moment to be taken, and closes. The handler must
  // have sent every response that it owes, and must answer at once from now on.
  ~HttpServer();

  // From now on each connection is closed after its next response, so that its client goes elsewhere.
  void StopKeepingAlive();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
  std::unique_ptr<Listener> listener_;
};

}  // namespace sequence::service
