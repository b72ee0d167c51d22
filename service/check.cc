#include "service/check.h"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <future>
#include <string>
#include <thread>

#include "service/net/listener.h"

namespace sequence::service {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;

constexpr std::chrono::seconds kTimeout{3};
constexpr int kNoConnection = -1;

// The status of the response, or 0 if there is none.
int AskReadiness(auto& stream) {
  boost::system::error_code error;
  http::write(stream, http::request<http::empty_body>(http::verb::get, "/readyz", 10), error);
  boost::beast::flat_buffer buffer;
  http::response<http::string_body> response;
  if (!error) http::read(stream, buffer, response, error);
  return error ? 0 : static_cast<int>(response.result_int());
}

int Probe(const std::string& host, int port, bool tls) {
  asio::io_context context;
  tcp::socket socket(context);
  boost::system::error_code error;
  asio::connect(socket, tcp::resolver(context).resolve(host, std::to_string(port), {}, error), error);
  if (error) return kNoConnection;
  if (!tls) return AskReadiness(socket);
  // The certificate is not verified: it names the service, not this address, and nothing secret is sent.
  asio::ssl::context settings(asio::ssl::context::tls_client);
  asio::ssl::stream<tcp::socket&> stream(socket, settings);
  stream.handshake(asio::ssl::stream_base::client, error);
  return error ? 0 : AskReadiness(stream);
}

}  // namespace

absl::Status CheckServer(const Options& options) {
  const int port = options.admin_port.value_or(options.http_port);
  if (port == 0) return absl::InvalidArgumentError("--check needs the port that the server picked, not 0");
  if (!options.admin_port && !options.tls_client_ca_file.empty()) {
    return absl::InvalidArgumentError("--check has no client certificate: with mutual TLS, use --admin_port");
  }
  const std::string host = ReachableHost(options.host);
  // Asio's blocking calls have no timeout, so they get a thread that can be left behind.
  std::packaged_task<int(std::string, int, bool)> probe(Probe);
  std::future<int> answer = probe.get_future();
  std::thread(std::move(probe), host, port, !options.admin_port && !options.tls_cert_file.empty()).detach();
  const int status = answer.wait_for(kTimeout) == std::future_status::ready ? answer.get() : 0;

  const std::string address = JoinHostPort(host, port);
  if (status == 200) return absl::OkStatus();
  if (status == 503) return absl::UnavailableError(address + " is draining");
  if (status == kNoConnection) return absl::UnavailableError("cannot connect to " + address);
  return absl::UnavailableError(address + " does not answer /readyz; give --check the server's own flags");
}

}  // namespace sequence::service
