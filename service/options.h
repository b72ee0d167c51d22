// The server's settings. Each is a flag and an environment variable; options.cc describes them.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "service/runtime/clock.h"
#include "service/runtime/log.h"

namespace sequence::service {

enum class Command : uint8_t { kServe, kCheck, kHelp, kVersion };

struct Options {
  Command command = Command::kServe;

  std::string host = "127.0.0.1";
  int grpc_port = 50051;
  int http_port = 8080;
  std::optional<int> admin_port;
  bool page = true;

  std::vector<std::string> allowed_origins;
  std::string keys_file;
  std::string tls_cert_file;
  std::string tls_key_file;
  std::string tls_client_ca_file;

  int slow_workers = 0;
  int slow_queue = 32;

  int max_connections = 768;
  Milliseconds request_timeout = std::chrono::seconds(10);
  Milliseconds max_connection_age = std::chrono::minutes(5);

  Milliseconds drain_delay{0};
  Milliseconds drain_timeout = std::chrono::seconds(20);

  Severity log_level = Severity::kInfo;
  bool access_log = false;
  bool greeting = true;
};

// Gives a variable's value, or null.
using Environment = std::function<const char*(const char* name)>;

// A flag wins over its variable. An error is one line that names the flag or the variable.
absl::StatusOr<Options> ReadOptions(std::span<const std::string> arguments, const Environment& environment);

std::string HelpText();

}  // namespace sequence::service
