// What the server needs of the operating system, and a clear line when it is not to be had.
#pragma once

#include <csignal>
#include <exception>

#include "absl/status/status.h"
#include "service/options.h"

namespace sequence::service {

// Raises the limit on open files as far as it goes. The usual soft limit, 1,024, is below what the ports may
// hold. An error if the server could not even start within it.
absl::Status RaiseFileLimit(const Options& options);

// While this lives, an abort or an uncaught exception ends the process with one line and status 1. At the
// start, that is how gRPC and the standard library report that they could not get memory or a thread.
class StartupGuard {
 public:
  StartupGuard();
  ~StartupGuard();
  StartupGuard(const StartupGuard&) = delete;
  StartupGuard& operator=(const StartupGuard&) = delete;

 private:
  std::terminate_handler on_terminate_;
  sighandler_t on_abort_;
};

}  // namespace sequence::service
