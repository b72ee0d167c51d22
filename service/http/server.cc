#include "service/http/server.h"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <thread>
#include <utility>

#include "service/http/connection.h"

namespace sequence::service {
namespace {

constexpr Milliseconds kClosingGrace{1000};
constexpr Milliseconds kClosingPoll{5};

}  // namespace

class HttpServer::Loop {
 public:
  Loop(const std::string& name, const ConnectionLimits& limits, const Tls* tls, Metrics& metrics,
       HttpHandler handler)
      : pool_{.limits = limits,
              .tls = tls,
              .handler = std::move(handler),
              .count = metrics.ForOpenConnections(name),
              .timed_out = metrics.ForDroppedConnections(name, "timeout"),
              .out_of_memory = metrics.ForDroppedConnections(name, "memory"),
              .failed_handshakes = metrics.ForDroppedConnections(name, "handshake"),
              .malformed_requests = metrics.ForRefusedHttp("malformed")},
        over_limit_(metrics.ForDroppedConnections(name, "limit")),
        thread_([this, name] {
          pthread_setname_np(pthread_self(), name.c_str());
          context_.run();
        }) {}

  ~Loop() {
    StopKeepingAlive();
    asio::post(context_, [this] { CloseAll(Clock::now() + kClosingGrace); });
    running_.reset();
    thread_.join();
  }

  void Accept(int socket) {
    asio::post(context_, [this, socket] {
      if (MakeRoom()) {
        std::make_shared<Connection>(context_.get_executor(), socket, pool_)->Start();
      } else {
        close(socket);
      }
    });
  }

  void StopKeepingAlive() { pool_.keep_alive = false; }

 private:
  // The stalest connection gives way to a new one, so that idle or dripping clients cannot lock others out.
  bool MakeRoom() {
    if (pool_.open.size() < pool_.limits.max_connections) return true;
    over_limit_.Increment();
    const auto stalest = std::ranges::find_if_not(pool_.open, &Connection::waiting);
    if (stalest == pool_.open.end()) return false;
    (*stalest)->Close();
    return true;
  }

  void CloseAll(Clock::time_point deadline) {
    const bool late = Clock::now() >= deadline;
    for (auto next = pool_.open.begin(); next != pool_.open.end();) {
      Connection& connection = **next++;
      if (late || connection.idle()) connection.Close();
    }
    if (pool_.open.empty()) return;
    closing_.expires_after(kClosingPoll);
    closing_.async_wait([this, deadline](const boost::system::error_code& /*never*/) { CloseAll(deadline); });
  }

  ConnectionPool pool_;
  prometheus::Counter& over_limit_;
  asio::io_context context_{1};
  asio::executor_work_guard<Executor> running_{context_.get_executor()};
  Timer closing_{context_};
  std::thread thread_;
};

HttpServer::HttpServer(const std::string& name, std::unique_ptr<Listener> listener,
                       const ConnectionLimits& limits, const Tls* tls, Metrics& metrics, HttpHandler handler)
    : loop_(std::make_unique<Loop>(name, limits, tls, metrics, std::move(handler))),
      listener_(std::move(listener)) {
  listener_->Start([this](int socket) { loop_->Accept(socket); });
}

HttpServer::~HttpServer() { listener_->Stop(); }

void HttpServer::StopKeepingAlive() { loop_->StopKeepingAlive(); }

}  // namespace sequence::service
