#include "service/runtime/log.h"

#include <spdlog/async_logger.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/sinks/base_sink.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <thread>
#include <tuple>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/api/json/json.h"
#include "engine/api/text.h"
#include "service/runtime/mutex.h"

namespace sequence::service {
namespace {

constexpr size_t kQueuedLines = 4096;
constexpr size_t kMaxTextBytes = 4096;
constexpr std::chrono::seconds kLongestFlush{2};
constexpr int kNothing = static_cast<int>(Severity::kError) + 1;

// spdlog's own would hold the lock of the C library's stderr while it is blocked, and exit() takes that lock.
class StderrSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
  void sink_it_(const spdlog::details::log_msg& message) override {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    std::ignore = write(STDERR_FILENO, line.data(), line.size());
  }
  void flush_() override {}
};

struct Writer {
  Mutex mutex;
  std::shared_ptr<spdlog::details::thread_pool> thread ABSL_GUARDED_BY(mutex);
  std::shared_ptr<spdlog::logger> logger ABSL_GUARDED_BY(mutex);
};

std::atomic<int> least_logged = kNothing;

// Never destroyed, as a library's threads may log while the process exits.
Writer& TheWriter() {
  static auto* const writer = new Writer;
  return *writer;
}

spdlog::level::level_enum LevelOf(Severity severity) {
  return static_cast<spdlog::level::level_enum>(spdlog::level::debug + static_cast<int>(severity));
}

}  // namespace

Logging::Logging(Severity least) {
  Writer& writer = TheWriter();
  const Lock lock(writer.mutex);
  writer.thread = std::make_shared<spdlog::details::thread_pool>(kQueuedLines, 1);
  writer.logger = std::make_shared<spdlog::async_logger>("", std::make_shared<StderrSink>(), writer.thread,
                                                         spdlog::async_overflow_policy::overrun_oldest);
  writer.logger->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l"%v})",
                             spdlog::pattern_time_type::utc);
  writer.logger->set_level(LevelOf(least));
  least_logged = static_cast<int>(least);
}

// Destroying the writer's thread writes what is queued, which never ends if nobody reads standard error.
Logging::~Logging() {
  least_logged = kNothing;
  Writer& writer = TheWriter();
  const Lock lock(writer.mutex);
  // The logger outlives the thread, or ThreadSanitizer, which cannot see into spdlog, reports a race.
  std::packaged_task<void()> flush(
      [thread = std::move(writer.thread), logger = std::move(writer.logger)]() mutable { thread = nullptr; });
  const std::future<void> flushed = flush.get_future();
  std::thread flushing(std::move(flush));
  if (flushed.wait_for(kLongestFlush) == std::future_status::ready) {
    flushing.join();
  } else {
    flushing.detach();
  }
}

bool IsLogged(Severity severity) { return static_cast<int>(severity) >= least_logged; }

LogLine::LogLine(Severity severity, std::string_view event) : severity_(severity) { With("event", event); }

LogLine::~LogLine() {
  if (!IsLogged(severity_)) return;
  Writer& writer = TheWriter();
  const Lock lock(writer.mutex);
  if (writer.logger)
    writer.logger->log(spdlog::source_loc(), LevelOf(severity_), spdlog::string_view_t(fields_));
}

LogLine& LogLine::With(std::string_view key, std::string_view text) {
  if (text.empty()) return *this;
  fields_.append(",\"").append(key).append("\":");
  fields_ += api::JsonString(api::Printable(text, kMaxTextBytes));
  return *this;
}

LogLine& LogLine::With(std::string_view key, double number) {
  fields_.append(",\"").append(key).append("\":");
  absl::StrAppendFormat(&fields_, "%.12g", number);
  return *this;
}

}  // namespace sequence::service
