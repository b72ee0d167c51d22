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
#include "service/runtime/scheduler.h"

namespace sequence::service {
namespace {

// Replies with the request's path; for /hold, only once it is cancelled.
class Echo : public Job {
 public:
  Echo(std::string_view path, SendResponse send) : path_(path), send_(std::move(send)) {}

  std::optional<Needs> Read(bool /*overloaded*/) override { return Needs{.slow = true}; }
  void Run() override {
    while (path_ == "/hold" && !cancelled()) std::this_thread::sleep_for(Milliseconds(1));
    send_(TextResponse(200, path_));
  }
  void Refuse(Refusal /*refusal*/) override { send_(TextResponse(503, "")); }

 private:
  std::string path_;
  SendResponse send_;
};

std::string Get(int port, const std::string& path, bool hang_up) {
  const int fd = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  EXPECT_EQ(connect(fd, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  const std::string request = "GET " + path + " HTTP/1.0\r\n\r\n";
  EXPECT_EQ(write(fd, request.data(), request.size()), std::ssize(request));
  if (hang_up) shutdown(fd, SHUT_WR);
  std::string response;
  char block[512];
  for (ssize_t size = 0; (size = read(fd, block, sizeof block)) > 0;) response.append(block, size);
  close(fd);
  return response;
}

TEST(HttpServer, EachClientGetsItsOwnReplyAndAHangUpCancelsItsJob) {
  constexpr Milliseconds kLong = std::chrono::minutes(5);
  Metrics metrics("test");
  Scheduler scheduler({.workers = 2, .queue = 16}, {.workers = 2, .queue = 16}, metrics);
  std::unique_ptr<Listener> listener = *Listener::Open("127.0.0.1", 0, "port");
  const int port = listener->port();
  HttpServer server("http", std::move(listener), {64, 1024, 1024, 1 << 20, kLong, kLong, kLong}, nullptr,
                    metrics, [&](HttpRequest& request, SendResponse send) -> OnHangUp {
                      const auto job = std::make_shared<Echo>(request.path, std::move(send));
                      scheduler.Submit(job);
                      return [job] { job->Cancel(); };
                    });
  {
    std::vector<std::jthread> clients;
    for (int client = 0; client < 8; ++client) {
      clients.emplace_back([=] {
        for (int i = 0; i < 40; ++i) {
          const bool hang_up = i % 10 == client;
          const std::string path = hang_up ? "/hold" : "/" + std::to_string(client * 100 + i);
          EXPECT_THAT(Get(port, path, hang_up), testing::EndsWith("\r\n\r\n" + path));
        }
      });
    }
    server.StopKeepingAlive();
  }
  EXPECT_EQ(scheduler.Drain(Clock::now() + kLong), 0);
}

}  // namespace
}  // namespace sequence::service
