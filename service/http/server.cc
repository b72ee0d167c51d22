#include "service/http/server.h"

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <cstdint>
#include <exception>
#include <list>
#include <optional>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "service/http/stream.h"
#include "service/runtime/log.h"

namespace sequence::service {
namespace {

namespace http = boost::beast::http;

constexpr size_t kReadBytes = 4096;
// How soon a search is stopped after its client has hung up.
constexpr Milliseconds kHangUpInterval{10};
constexpr Milliseconds kLinger{2000};
constexpr Milliseconds kClosingGrace{1000};
constexpr Milliseconds kClosingPoll{5};

const std::string& HttpDate() {
  thread_local std::time_t formatted_at = 0;
  thread_local std::string date;
  if (const std::time_t now = std::time(nullptr); now != formatted_at) {
    formatted_at = now;
    date = absl::FormatTime("%a, %d %b %Y %H:%M:%S GMT", absl::FromTimeT(now), absl::UTCTimeZone());
  }
  return date;
}

// A header takes far more memory than the few bytes that it may have been sent in.
size_t BytesOf(const http::request<http::string_body>& request) {
  size_t bytes = request.target().size() + request.body().capacity();
  for (const auto& field : request) bytes += sizeof field + field.name_string().size() + field.value().size();
  return bytes;
}

std::string Serialize(const HttpResponse& response, bool with_body, bool keep_alive) {
  const auto reason = ViewAs<absl::string_view>(http::obsolete_reason(http::int_to_status(response.status)));
  const bool has_length = response.status != 204 && response.status != 304;
  return absl::StrCat(
      "HTTP/1.1 ", response.status, " ", reason, "\r\nDate: ", HttpDate(),
      "\r\nX-Content-Type-Options: nosniff\r\nConnection: ", keep_alive ? "keep-alive" : "close", "\r\n",
      response.headers, has_length ? absl::StrCat("Content-Length: ", response.body.size(), "\r\n") : "",
      "\r\n", with_body ? absl::string_view(response.body) : absl::string_view());
}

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

Connection::Connection(const Executor& executor, int socket, ConnectionPool& pool)
    : pool_(pool), stream_(executor, socket), watchdog_(executor), response_signal_(executor) {}

void Connection::Start() {
  place_ = pool_.open.insert(pool_.open.end(), this);
  pool_.count.Increment();
  Error error;
  const auto peer = stream_.socket().remote_endpoint(error);
  peer_ = JoinHostPort(peer.address().to_string(), peer.port());

  Enter(State::kIdle, pool_.limits.request_timeout);  // for the handshake
  WatchDeadline();
  asio::co_spawn(watchdog_.get_executor(), Serve(),
                 [self = shared_from_this()](const std::exception_ptr& thrown) {
                   if (thrown) LogLine(Severity::kError, "connection_failed").With("peer", self->peer_);
                   self->Close();
                 });
}

void Connection::Close() {
  if (state_ == State::kClosed) return;
  state_ = State::kClosed;
  pool_.held_bytes -= std::exchange(held_bytes_, 0);
  pool_.open.erase(place_);
  pool_.count.Decrement();
  stream_.Close();
  watchdog_.cancel();
}

bool Connection::idle() {
  Error error;
  return state_ == State::kIdle && stream_.socket().available(error) == 0;
}

Task<void> Connection::Serve() {
  if (pool_.tls != nullptr) {
    co_await stream_.Handshake(pool_.tls->context());
    if (stream_.failed() && state_ != State::kClosed) pool_.failed_handshakes.Increment();
  }
  // A proxy may open a connection long before it has a request for it.
  Enter(State::kIdle, pool_.limits.idle_timeout);
  for (bool keep_alive = true; keep_alive && !stream_.failed();) keep_alive = co_await ServeRequest();
  if (stream_.failed()) co_return;
  Enter(State::kWriting, kLinger);
  input_.clear();
  co_await stream_.Finish(input_.prepare(kReadBytes));
}

// The result is whether to read another.
Task<bool> Connection::ServeRequest() {
  Parser parser;
  parser.header_limit(pool_.limits.max_header_bytes);
  parser.body_limit(UINT64_MAX);  // not yet: the routes need the header of a request that is too large
  Error error = co_await Read(parser, &Parser::is_header_done);
  if (stream_.failed()) co_return false;
  if (!error && parser.content_length().value_or(0) > pool_.limits.max_body_bytes)
    error = http::error::body_limit;
  if (!error && !parser.is_done()) {
    parser.body_limit(pool_.limits.max_body_bytes);
    const bool expects_continue = boost::beast::iequals(parser.get()[http::field::expect], "100-continue");
    if (expects_continue) co_await stream_.Write("HTTP/1.1 100 Continue\r\n\r\n");
    error = co_await Read(parser, &Parser::is_done);
    if (stream_.failed()) co_return false;
  }
  if (state_ == State::kClosed) co_return false;

  OnHangUp on_hang_up;
  if (!error || error == http::error::body_limit) {
    on_hang_up = Handle(parser, error.failed());
  } else {
    pool_.malformed_requests.Increment();
    response_ =
        error == http::error::header_limit
            ? ErrorResponse(431, {api::Code::kResourceExhausted, "the request's headers are too large"})
            : ErrorResponse(400,
                            {api::Code::kInvalidArgument, "not an HTTP/1.1 request: " + error.message()});
  }
  const bool with_body = parser.get().method() != http::verb::head;
  // A connection that waits, for its response or its next request, keeps nothing large.
  std::string().swap(parser.get().body());
  parser.get() = {};
  if (input_.capacity() > 2 * kReadBytes) input_.shrink_to_fit();
  Hold(0);
  if (!response_) co_await Await(on_hang_up);

  const bool keep_alive =
      !error && parser.keep_alive() && pool_.keep_alive && Clock::now() - opened_ < pool_.limits.max_age;
  const std::string bytes = Serialize(*response_, with_body, keep_alive);
  response_.reset();
  Enter(State::kWriting, pool_.limits.request_timeout);
  Hold(bytes.size());
  co_await stream_.Write(bytes);
  Hold(0);
  Enter(State::kIdle, pool_.limits.idle_timeout);
  co_return keep_alive;
}

Task<Connection::Error> Connection::Read(Parser& parser, bool (Parser::*done)() const) {
  while (!(parser.*done)() && !stream_.failed()) {
    Error error = http::error::need_more;
    if (input_.size() > 0) {
      // The time runs from a request's first byte, so dripping does not prolong it.
      if (state_ == State::kIdle) Enter(State::kReading, pool_.limits.request_timeout);
      input_.consume(parser.put(input_.data(), error));
    }
    if (error == http::error::need_more) {
      // The parser itself would wait without end for the last line of a chunk's header.
      if (input_.size() > pool_.limits.max_header_bytes) co_return Error(http::error::header_limit);
      if (state_ == State::kReading) Hold(input_.capacity() + BytesOf(parser.get()));
      input_.commit(co_await stream_.ReadSome(input_.prepare(kReadBytes)));
    } else if (error) {
      co_return error;
    }
  }
  co_return Error();
}

OnHangUp Connection::Handle(Parser& parser, bool too_large) {
  auto& message = parser.get();
  const auto target = ViewAs<std::string_view>(message.target());
  const size_t mark = std::min(target.find('?'), target.size());
  HttpRequest request = {.method = ViewAs<std::string_view>(message.method_string()),
                         .path = target.substr(0, mark),
                         .query = target.substr(std::min(mark + 1, target.size())),
                         .body = std::move(message.body()),
                         .too_large = too_large,
                         .secure = stream_.secure(),
                         .peer = peer_};
  request.headers.reserve(16);
  for (const auto& field : message) {
    request.headers.emplace_back(ViewAs<std::string_view>(field.name_string()),
                                 ViewAs<std::string_view>(field.value()));
  }

  state_ = State::kWaiting;
  pool_.open.splice(pool_.open.end(), pool_.open, place_);
  // `this` lasts until the response has come, even if it is closed meanwhile.
  return pool_.handler(request, [this](HttpResponse response) {
    asio::dispatch(response_signal_.get_executor(), [this, response = std::move(response)]() mutable {
      response_ = std::move(response);
      response_signal_.cancel();
    });
  });
}

Task<void> Connection::Await(const OnHangUp& on_hang_up) {
  while (!response_) {
    Error signalled;
    response_signal_.expires_after(kHangUpInterval);
    co_await response_signal_.async_wait(Into(signalled));
    if (!response_ && on_hang_up && HungUp()) on_hang_up();
  }
}

bool Connection::HungUp() {
  pollfd socket = {.fd = stream_.socket().native_handle(), .events = POLLRDHUP};
  return state_ == State::kClosed || poll(&socket, 1, 0) > 0;
}

void Connection::Enter(State state, Clock::duration time_allowed) {
  if (state_ == State::kClosed) return;
  state_ = state;
  deadline_ = Clock::now() + time_allowed;
}

// When the connections hold too much between them, the stalest that holds anything is closed.
void Connection::Hold(size_t bytes) {
  if (state_ == State::kClosed) return;
  pool_.held_bytes += bytes - std::exchange(held_bytes_, bytes);
  while (pool_.held_bytes > pool_.limits.memory_bytes) {
    pool_.out_of_memory.Increment();
    (*std::ranges::find_if(pool_.open, &Connection::held_bytes_))->Close();
  }
}

// The deadline moves several times a request. Rather than follow it, the timer wakes often enough that no new
// deadline can fall before its next waking.
void Connection::WatchDeadline() {
  const Clock::time_point now = Clock::now();
  if (!waiting() && now >= deadline_) {
    if (state_ != State::kIdle) pool_.timed_out.Increment();
    Close();
    return;
  }
  const Clock::time_point next =
      now + std::min({pool_.limits.request_timeout, pool_.limits.idle_timeout, kLinger});
  watchdog_.expires_at(waiting() ? next : std::min(next, deadline_));
  watchdog_.async_wait([self = shared_from_this()](const Error& /*cancelled*/) {
    if (self->state_ != State::kClosed) self->WatchDeadline();
  });
}

}  // namespace

class HttpServer::Loop {
 public:
  Loop(const std::string& name, const ConnectionLimits& limits, const Tls* tls, Metrics& metrics,
       HttpHandler handler)
      : pool_{.limits = limits,
              .tls = tls,
              .handler = std::move(handler),
              .count = metrics.OpenConnections(name),
              .timed_out = metrics.DroppedConnections(name, "timeout"),
              .out_of_memory = metrics.DroppedConnections(name, "memory"),
              .failed_handshakes = metrics.DroppedConnections(name, "handshake"),
              .malformed_requests = metrics.RefusedHttp("malformed")},
        over_limit_(metrics.DroppedConnections(name, "limit")),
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
