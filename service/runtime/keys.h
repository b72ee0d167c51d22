#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "service/runtime/mutex.h"

namespace sequence::service {

// The bearer keys that callers may use. Safe from any thread.
class Keys {
 public:
  // Takes the text of a keys file: a key a line, with blank lines and lines that start with # skipped. On
  // an error, which never quotes a key, the old keys stay.
  absl::Status Replace(const std::string& text);

  // If an Authorization header holds one of the keys, a hash of that key. The time taken says nothing about
  // them.
  std::optional<size_t> Admit(std::string_view authorization) const;

 private:
  // Digests have one length, so comparing them does not give away a key's.
  using Digest = std::array<unsigned char, 32>;
  static Digest DigestOf(std::string_view key);

  mutable Mutex mutex_;
  std::vector<Digest> digests_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace sequence::service
