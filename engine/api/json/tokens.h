// A JSON document as a flat list of tokens. Unlike a tree it keeps a number as it was written, and all that
// comes before a syntax error, so that the first fault of a request is the one reported.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sequence::api {

struct JsonToken {
  enum class Type : uint8_t {
    kObject,  // followed by keys, which are strings, and their values
    kList,
    kEnd,  // of an object or a list
    kString,
    kNumber,
    kBool,
    kNull,
    // The last token of a document that is not JSON.
    kBrokenNumber,
    kBroken,
  };

  Type type;
  // A string's contents, another scalar as it was written, or where and why the document is broken.
  std::string_view text;

  bool broken() const { return type >= Type::kBrokenNumber; }
};

class JsonTokens {
 public:
  explicit JsonTokens(std::string_view json);
  JsonTokens(const JsonTokens&) = delete;
  JsonTokens& operator=(const JsonTokens&) = delete;

  // A whole document is followed by one more kEnd. Nothing follows a broken token.
  const JsonToken& Peek() const { return tokens_[next_]; }
  const JsonToken& Take() { return tokens_[next_++]; }

 private:
  std::string buffer_;  // parsed in place
  std::string fault_;
  std::vector<JsonToken> tokens_;
  size_t next_ = 0;
};

}  // namespace sequence::api
