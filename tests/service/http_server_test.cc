// The hand-over between the HTTP thread and the workers, here without gRPC so that ThreadSanitizer can see
// it.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "service/http/server.h"
#include "service/runtime/lane.h"

namespace sequence::service {
namespace {

constexpr Milliseconds kLong = std::chrono::minutes(5);

// Replies with the request's path; for /hold, only once it is abandoned.
class Echo : public Job {
 public:
  Echo(std::string_view path, SendResponse send) : path_(path), send_(std::move(send)) {}

  bool TakeTurn(const std::function<bool()>& /*poll*/) override {
    while (path_ == "/hold" && !abandoned) std::this_thread::sleep_for(Milliseconds(1));
    send_(TextResponse(200, path_));
    return true;
  }
  void Refuse(Refusal /*refusal*/) override { send_(TextResponse(503, "")); }

 private:
  std::string path_;
  SendResponse send_;
};

// Returns once the server has closed the connection.
std::string Send(int port, const std::string& request, bool hang_up) {
  const int fd = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  EXPECT_EQ(connect(fd, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  EXPECT_EQ(write(fd, request.data(), request.size()), std::ssize(request));
  if (hang_up) shutdown(fd, SHUT_WR);
  std::string response;
  char block[512];
  for (ssize_t size = 0; (size = read(fd, block, sizeof block)) > 0;) response.append(block, size);
  close(fd);
  return response;
}

TEST(HttpServer, EachClientGetsItsOwnReplyAndAHangUpCancelsItsJob) {
  Metrics metrics;
  Lane lane("test", 2, 16, metrics);
  std::unique_ptr<Listener> listener = *Listener::Open("127.0.0.1", 0, "port");
  const int port = listener->port();
  HttpServer server("http", std::move(listener), {64, 1024, 1024, 1 << 20, kLong, kLong, kLong}, nullptr,
                    metrics, [&](HttpRequest& request, SendResponse send) -> OnHangUp {
                      const auto job = std::make_shared<Echo>(request.path, std::move(send));
                      lane.Push({job});
                      return [&lane, job] { lane.Abandon(*job); };
                    });
  {
    std::vector<std::jthread> clients;
    for (int client = 0; client < 8; ++client) {
      clients.emplace_back([=] {
        for (int i = 0; i < 40; ++i) {
          const bool hang_up = i % 10 == client;
          const std::string path = hang_up ? "/hold" : "/" + std::to_string(client * 100 + i);
          EXPECT_THAT(Send(port, "GET " + path + " HTTP/1.0\r\n\r\n", hang_up),
                      testing::EndsWith("\r\n\r\n" + path));
        }
      });
    }
    server.StopKeepingAlive();
  }
  EXPECT_EQ(lane.Drain(Clock::now() + kLong), 0);
}

TEST(HttpServer, AnIdleConnectionIsClosed) {
  Metrics metrics;
  std::unique_ptr<Listener> listener = *Listener::Open("127.0.0.1", 0, "port");
  const int port = listener->port();
  const HttpServer server("http", std::move(listener),
                          {64, 1024, 1024, 1 << 20, kLong, Milliseconds(500), kLong}, nullptr, metrics,
                          [](HttpRequest& /*request*/, const SendResponse& send) -> OnHangUp {
                            send(TextResponse(200, "ok"));
                            return nullptr;
                          });
  EXPECT_EQ(Send(port, "", /*hang_up=*/false), "");
  EXPECT_THAT(Send(port, "GET / HTTP/1.1\r\n\r\n", /*hang_up=*/false), testing::HasSubstr("keep-alive"));
}

}  // namespace
}  // namespace sequence::service
