#pragma once

namespace sequence::service {

// Turns what gRPC and protobuf would print into lines of the JSON log. Call it once, before using either.
void CaptureLibraryLogs();

}  // namespace sequence::service
