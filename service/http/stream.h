#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <memory>
#include <optional>
#include <string_view>

namespace sequence::service {

namespace asio = boost::asio;

// Naming the executor spares every operation the polymorphic one's allocations.
using Executor = asio::io_context::executor_type;
template <class Result>
using Task = asio::awaitable<Result, Executor>;
using Socket = asio::ip::tcp::socket::rebind_executor<Executor>::other;

// Awaits an operation, with its failure put in `error` rather than thrown.
inline auto Into(boost::system::error_code& error) {
  return asio::redirect_error(asio::use_awaitable_t<Executor>(), error);
}

// A socket, with or without TLS. Once an operation has failed, failed() stays true.
class Stream {
 public:
  Stream(const Executor& executor, int descriptor) : socket_(executor) {
    socket_.assign(asio::ip::tcp::v6(), descriptor, error_);
  }

  Socket& socket() { return socket_; }
  bool secure() const { return tls_.has_value(); }
  bool failed() const { return error_.failed(); }

  Task<void> Handshake(const std::shared_ptr<SSL_CTX>& context) {
    tls_.emplace(socket_, SSL_new(context.get()));
    return tls_->async_handshake(asio::ssl::stream_base::server, Into(error_));
  }

  Task<size_t> ReadSome(asio::mutable_buffer buffer) {
    if (tls_) return tls_->async_read_some(buffer, Into(error_));
    return socket_.async_read_some(buffer, Into(error_));
  }

  Task<size_t> Write(std::string_view bytes) {
    if (tls_) return asio::async_write(*tls_, asio::buffer(bytes), Into(error_));
    return asio::async_write(socket_, asio::buffer(bytes), Into(error_));
  }

  // Closing a socket with unread input resets it, and the client may lose the last response. So this says
  // that nothing more will be sent, and discards input until the client has closed its side.
  Task<void> Finish(asio::mutable_buffer scratch) {
    if (tls_) co_await tls_->async_shutdown(Into(error_));
    socket_.shutdown(Socket::shutdown_send, error_);
    while (!failed()) co_await socket_.async_read_some(scratch, Into(error_));
  }

  // Fails the operation in progress, and all later ones.
  void Close() {
    boost::system::error_code ignored;
    socket_.close(ignored);
  }

 private:
  Socket socket_;
  std::optional<asio::ssl::stream<Socket&>> tls_;
  boost::system::error_code error_;
};

}  // namespace sequence::service
