// The log: one JSON object a line, on standard error.
//
//   LogLine(Severity::kInfo, "listening").With("http_port", port);
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sequence::service {

enum class Severity : uint8_t { kDebug, kInfo, kWarning, kError };

// While one of these lives, lines at `least` or above are written. A thread of its own writes them, and the
// oldest are dropped if it falls behind, so a blocked reader holds up neither a call nor, for long, the exit.
class Logging {
 public:
  explicit Logging(Severity least);
  ~Logging();
  Logging(const Logging&) = delete;
  Logging& operator=(const Logging&) = delete;
};

bool IsLogged(Severity severity);

// Written when it goes out of scope.
class LogLine {
 public:
  LogLine(Severity severity, std::string_view event);
  ~LogLine();
  LogLine(const LogLine&) = delete;
  LogLine& operator=(const LogLine&) = delete;

  // Any bytes are safe in `text`, which is made printable. The field is left out if it is empty.
  LogLine& With(std::string_view key, std::string_view text);
  LogLine& With(std::string_view key, double number);

 private:
  Severity severity_;
  std::string fields_;
};

}  // namespace sequence::service
