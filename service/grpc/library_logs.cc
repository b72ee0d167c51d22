#include <grpcpp/version_info.h>

#include <string>
#include <string_view>

#include "service/grpc/server.h"
#include "service/runtime/log.h"

// From 1.65 gRPC logs through Abseil, as does the protobuf that comes with it.
#if GRPC_CPP_VERSION_MAJOR > 1 || GRPC_CPP_VERSION_MINOR >= 65
#define SEQUENCE_ABSEIL_LOGS
#include "absl/log/globals.h"
#include "absl/log/initialize.h"
#include "absl/log/log_sink.h"
#include "absl/log/log_sink_registry.h"
#else
#include <google/protobuf/stubs/logging.h>
#include <grpc/support/log.h>
#endif

namespace sequence::service {
namespace {

// What the libraries call an error is mostly a caller's fault, such as a failed handshake.
void Report(bool error, std::string_view message) {
  LogLine(error ? Severity::kWarning : Severity::kDebug, "library").With("message", message);
}

#ifdef SEQUENCE_ABSEIL_LOGS
class Sink : public absl::LogSink {
  void Send(const absl::LogEntry& entry) override {
    Report(entry.log_severity() >= absl::LogSeverity::kError, entry.text_message());
  }
};
#endif

}  // namespace

void CaptureLibraryLogs() {
#ifdef SEQUENCE_ABSEIL_LOGS
  absl::InitializeLog();
  absl::SetStderrThreshold(absl::LogSeverityAtLeast::kFatal);
  absl::AddLogSink(new Sink);
#else
  gpr_set_log_function(
      [](gpr_log_func_args* line) { Report(line->severity == GPR_LOG_SEVERITY_ERROR, line->message); });
  google::protobuf::SetLogHandler(
      [](google::protobuf::LogLevel level, const char* /*file*/, int /*line*/, const std::string& message) {
        Report(level >= google::protobuf::LOGLEVEL_ERROR, message);
      });
#endif
}

}  // namespace sequence::service
