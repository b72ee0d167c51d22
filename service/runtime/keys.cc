#include "service/runtime/keys.h"

#include <openssl/crypto.h>
#include <openssl/sha.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace sequence::service {

absl::Status Keys::Replace(const std::string& text) {
  std::vector<Digest> digests;
  int number = 0;
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    ++number;
    const std::string key(absl::StripAsciiWhitespace(line));
    if (key.empty() || key.front() == '#') continue;
    if (!std::ranges::all_of(key, absl::ascii_isgraph)) {
      return absl::InvalidArgumentError(
          absl::StrCat("--keys_file, line ", number, ": a key is printable ASCII with no spaces"));
    }
    digests.push_back(DigestOf(key));
  }
  // Most likely a file caught half written: it must neither open the ports nor lock everyone out.
  if (digests.empty()) return absl::InvalidArgumentError("--keys_file holds no key");

  const Lock lock(mutex_);
  digests_ = std::move(digests);
  return absl::OkStatus();
}

std::optional<size_t> Keys::Admit(std::string_view authorization) const {
  constexpr absl::string_view kScheme = "Bearer ";
  const absl::string_view header(authorization.data(), authorization.size());
  if (!absl::StartsWithIgnoreCase(header, kScheme)) return std::nullopt;
  const absl::string_view key = absl::StripAsciiWhitespace(header.substr(kScheme.size()));
  const Digest given = DigestOf({key.data(), key.size()});

  const Lock lock(mutex_);
  bool found = false;
  for (const Digest& digest : digests_)
    found |= CRYPTO_memcmp(digest.data(), given.data(), given.size()) == 0;
  size_t hash = 0;
  std::memcpy(&hash, given.data(), sizeof hash);
  return found ? std::optional(hash) : std::nullopt;
}

Keys::Digest Keys::DigestOf(std::string_view key) {
  Digest digest{};
  SHA256(reinterpret_cast<const unsigned char*>(key.data()), key.size(), digest.data());
  return digest;
}

}  // namespace sequence::service
