// The standard mutex and lock, with the marks by which Clang's -Wthread-safety checks that a member marked
// ABSL_GUARDED_BY is used only under its lock. Abseil's own mutex is opaque to ThreadSanitizer.
#pragma once

#include <mutex>

#include "absl/base/thread_annotations.h"

namespace sequence::service {

class ABSL_LOCKABLE Mutex : public std::mutex {};

class ABSL_SCOPED_LOCKABLE Lock : public std::unique_lock<std::mutex> {
 public:
  explicit Lock(Mutex& mutex) ABSL_EXCLUSIVE_LOCK_FUNCTION(mutex) : unique_lock(mutex) {}
  ~Lock() ABSL_UNLOCK_FUNCTION() {}
};

}  // namespace sequence::service
