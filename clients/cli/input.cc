#include "clients/cli/input.h"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string_view>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/reading/text.h"

namespace sequence::cli {
namespace {

using namespace std::string_view_literals;

absl::Status SystemError() { return absl::UnavailableError(std::generic_category().message(errno)); }

absl::StatusOr<std::string> ReadBytes(const std::string& path, size_t most) {
  const auto close = [](std::FILE* file) { (void)std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin
                                                                     : std::fopen(path.c_str(), "rb"));
  if (file == nullptr) return SystemError();
  std::string bytes(most, '\0');
  bytes.resize(std::fread(bytes.data(), 1, most, file.get()));
  if (std::ferror(file.get()) != 0) return SystemError();
  return bytes;
}

bool IsUtf8(std::string_view text) {
  while (const size_t length = reading::CharacterLength(text)) text.remove_prefix(length);
  return text.empty();
}

// JSON starts with an ASCII character, so without a byte-order mark its zero bytes give the encoding away.
const char* EncodingOf(std::string_view bytes) {
  if (bytes.starts_with("\0\0"sv)) return "UTF-32BE";
  if (bytes.size() >= 4 && bytes.substr(2, 2) == "\0\0"sv) return "UTF-32LE";
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) return "UTF-16BE";
  if (bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[1] == '\0')) return "UTF-16LE";
  return bytes.starts_with("\uFEFF") || IsUtf8(bytes) ? nullptr : "WINDOWS-1252";
}

absl::StatusOr<std::string> ToUtf8(std::string& bytes) {
  const char* encoding = EncodingOf(bytes);
  if (encoding == nullptr) return bytes;
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) == -1) {
    return absl::UnimplementedError(absl::StrCat("this system cannot read ", encoding, "; save it as UTF-8"));
  }
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) {
    return absl::DataLossError(
        absl::StrCat("byte ", bytes.size() - in_left + 1, " is not text; save it as UTF-8"));
  }
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

absl::StatusOr<std::string> ReadText(const std::string& path, size_t max_bytes) {
  const auto too_long = [&] {
    return absl::ResourceExhaustedError(absl::StrCat("a request may have ", max_bytes, " bytes at most"));
  };
  // One byte of the text takes at most eight in the file: "\r\n" in UTF-32.
  const size_t most = 8 * (max_bytes + 1);
  absl::StatusOr<std::string> text = ReadBytes(path, most);
  if (text.ok() && text->size() == most) return too_long();
  if (text.ok()) text = ToUtf8(*text);
  if (!text.ok()) return text;
  absl::StrReplaceAll({{"\r\n", "\n"}, {"\r", "\n"}}, &*text);
  if (text->ends_with('\x1A')) text->pop_back();  // Windows' `copy` ends a file with Ctrl-Z.
  if (text->size() > max_bytes) return too_long();
  return text;
}

}  // namespace sequence::cli
