// What the server needs of the operating system, and a clear line when it is not to be had.
#pragma once

#include "absl/status/status.h"

namespace sequence::service {

// Raises the limit on open files as far as it goes. The usual soft limit, 1,024, is below what the ports may
// hold. An error if the server could not even start within it.
absl::Status RaiseFileLimit(int max_connections);

// From now on, a lack of memory ends the process with one line and status 1: gRPC cannot go on without it.
// While `starting`, so does any abort, which is how the libraries report that they could not get a thread.
void ExitOnShortage(bool starting);

}  // namespace sequence::service
