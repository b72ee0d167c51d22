#pragma once

#include <atomic>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "service/http/message.h"
#include "service/http/stream.h"
#include "service/net/limits.h"
#include "service/net/tls.h"
#include "service/runtime/metrics.h"

namespace sequence::service {

using Timer = asio::steady_timer::rebind_executor<Executor>::other;

class Connection;

// What the connections of one server share. Only `keep_alive` is for other threads.
struct ConnectionPool {
  ConnectionLimits limits;
  const Tls* tls;
  HttpHandler handler;
  prometheus::Gauge& count;
  prometheus::Counter& timed_out;
  prometheus::Counter& out_of_memory;
  prometheus::Counter& failed_handshakes;
  prometheus::Counter& malformed_requests;
  std::atomic<bool> keep_alive = true;
  size_t held_bytes = 0;
  std::list<Connection*> open;  // the one that has gone longest without a whole request comes first
};

// One client's requests, answered in turn. It owns itself while it runs.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(const Executor& executor, int socket, ConnectionPool& pool);

  void Start();
  // Leaves the pool at once. A request that is with the handler is treated as abandoned.
  void Close();

  // The handler owes it a response.
  bool waiting() const { return state_ == State::kWaiting; }
  // No part of a request has come.
  bool idle();

 private:
  enum class State : uint8_t { kIdle, kReading, kWaiting, kWriting, kClosed };
  using Parser = boost::beast::http::request_parser<boost::beast::http::string_body>;
  using Error = boost::system::error_code;

  Task<void> Serve();
  Task<bool> ServeRequest();
  Task<Error> Read(Parser& parser, bool (Parser::*done)() const);
  Task<void> Await(const OnHangUp& on_hang_up);
  OnHangUp Handle(Parser& parser, bool too_large);
  void Enter(State state, Clock::duration time_allowed);
  void Hold(size_t bytes);
  void WatchDeadline();
  bool HungUp();

  ConnectionPool& pool_;
  std::list<Connection*>::iterator place_;
  Stream stream_;
  std::string peer_;
  boost::beast::flat_buffer input_;
  std::optional<HttpResponse> response_;
  size_t held_bytes_ = 0;  // of a request that has yet to end, or a response that has yet to be taken
  State state_ = State::kIdle;
  const Clock::time_point opened_ = Clock::now();
  Clock::time_point deadline_;
  Timer watchdog_;
  Timer response_signal_;
};

}  // namespace sequence::service
