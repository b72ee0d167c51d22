#include "clients/cli/input.h"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>
#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace sequence::cli {
namespace {

std::string ReadBytes(const std::string& path, size_t most) {
  const auto close = [](std::FILE* file) { (void)std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin
                                                                     : std::fopen(path.c_str(), "rb"));
  std::string bytes(most, '\0');
  if (file != nullptr) bytes.resize(std::fread(bytes.data(), 1, most, file.get()));
  if (file == nullptr || std::ferror(file.get()) != 0)
    throw std::system_error(errno, std::generic_category());
  return bytes;
}

std::string ToUtf8(const std::string& bytes) {
  rapidjson::MemoryStream memory(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> in(memory);
  if (in.GetType() == rapidjson::kUTF8) return utf8::replace_invalid(bytes);
  rapidjson::StringBuffer out;
  while (in.Peek() != 0 &&
         rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(in, out)) {
  }
  return {out.GetString(), out.GetSize()};
}

}  // namespace

std::optional<std::string> ReadText(const std::string& path, size_t max_bytes) {
  // One byte of the text takes at most eight in the file: "\r\n" in UTF-32.
  const size_t most = 8 * (max_bytes + 1);
  const std::string bytes = ReadBytes(path, most);
  std::string text = ToUtf8(bytes);
  if (text.ends_with('\x1A')) text.pop_back();  // Windows' `copy` ends a file with Ctrl-Z.
  if (bytes.size() == most || text.size() - std::ranges::count(text, '\r') > max_bytes) return std::nullopt;
  return text;
}

}  // namespace sequence::cli
