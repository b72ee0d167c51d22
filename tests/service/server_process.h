#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <string>

namespace sequence {

// The real server, on free ports. It must exit cleanly when this goes.
class ServerProcess {
 public:
  explicit ServerProcess(const std::string& flags = "") {
    const std::string command = "echo $$; exec '" SEQUENCE_SERVER "' --grpc_port=0 --http_port=0 " + flags;
    output_ = popen(command.c_str(), "r");
    pid_ = std::stoi(ReadLine());
    const std::string greeting = ReadLine();
    port_ = std::stoi(greeting.substr(greeting.find("grpc_port=") + sizeof "grpc_port"));
  }
  ~ServerProcess() {
    kill(pid_, SIGTERM);
    EXPECT_EQ(pclose(output_), 0);
  }
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;

  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }

 private:
  std::string ReadLine() {
    char line[256];
    return std::fgets(line, sizeof line, output_) != nullptr ? line : "";
  }

  std::FILE* output_;
  pid_t pid_;
  int port_;
};

}  // namespace sequence
