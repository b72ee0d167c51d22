// Connects Boost.JSON's event parser to a MessageBuilder.
#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <string>
#include <string_view>

#include "absl/strings/str_format.h"
#include "engine/reading/text.h"
#include "service/api/codec.h"
#include "service/api/errors.h"
#include "service/api/message_builder.h"

namespace sequence::api {
namespace {

// The handler that boost::json::basic_parser asks for. It joins tokens that come in parts.
// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)
class Events {
 public:
  using Error = boost::system::error_code;
  using Text = boost::json::string_view;

  static constexpr size_t max_array_size = SIZE_MAX;
  static constexpr size_t max_object_size = SIZE_MAX;
  static constexpr size_t max_string_size = SIZE_MAX;
  static constexpr size_t max_key_size = SIZE_MAX;

  explicit Events(MessageBuilder* builder) : builder_(*builder) {}

  bool on_document_begin(Error& /*error*/) { return true; }
  bool on_document_end(Error& /*error*/) { return true; }
  bool on_comment_part(Text /*text*/, Error& /*error*/) { return true; }
  bool on_comment(Text /*text*/, Error& /*error*/) { return true; }
  bool on_object_begin(Error& error) { return Go(builder_.BeginObject(), error); }
  bool on_object_end(size_t /*size*/, Error& error) { return Go(builder_.EndObject(), error); }
  bool on_array_begin(Error& error) { return Go(builder_.BeginList(), error); }
  bool on_array_end(size_t /*size*/, Error& error) { return Go(builder_.EndList(), error); }
  bool on_key_part(Text text, size_t /*size*/, Error& /*error*/) { return Keep(text); }
  bool on_string_part(Text text, size_t /*size*/, Error& /*error*/) { return Keep(text); }
  bool on_number_part(Text text, Error& /*error*/) { return Keep(text); }
  bool on_key(Text text, size_t /*size*/, Error& error) { return Go(builder_.Key(Whole(text)), error); }
  bool on_string(Text text, size_t /*size*/, Error& error) {
    return Scalar(JsonScalar::Type::kString, text, error);
  }
  // Numbers are read again from their text: Boost rounds doubles loosely.
  bool on_int64(int64_t /*value*/, Text text, Error& error) {
    return Scalar(JsonScalar::Type::kNumber, text, error);
  }
  bool on_uint64(uint64_t /*value*/, Text text, Error& error) {
    return Scalar(JsonScalar::Type::kNumber, text, error);
  }
  bool on_double(double /*value*/, Text text, Error& error) {
    return Scalar(JsonScalar::Type::kNumber, text, error);
  }
  bool on_bool(bool value, Error& error) {
    return Scalar(JsonScalar::Type::kBool, value ? "true" : "false", error);
  }
  bool on_null(Error& error) { return Go(builder_.Null(), error); }

 private:
  bool Keep(Text part) {
    parts_.append(part.data(), part.size());
    return true;
  }
  std::string_view Whole(Text last) {
    if (parts_.empty()) return {last.data(), last.size()};
    Keep(last);
    return parts_;
  }
  bool Scalar(JsonScalar::Type type, Text text, Error& error) {
    return Go(builder_.Scalar({type, Whole(text)}), error);
  }
  bool Go(bool ok, Error& error) {
    parts_.clear();
    if (!ok) error = boost::json::error::syntax;
    return ok;
  }

  MessageBuilder& builder_;
  std::string parts_;
};
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

// JSON has no such words, but Python writes them.
bool StartsWithNonFinite(std::string_view text) {
  return text.starts_with("NaN") || text.starts_with("Infinity");
}

// Why the parser stopped between `before` and `rest`.
std::string CauseOfBreak(std::string_view before, std::string_view rest) {
  if (rest.empty()) return "it ends too soon";
  if (reading::CharacterLength(rest) == 0 || rest[0] == '\0') return "the text is not UTF-8";
  if (StartsWithNonFinite(rest)) return "NaN and Infinity are not numbers here; send a finite one";
  const bool after_comma = before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',');
  if (after_comma && (rest[0] == '}' || rest[0] == ']')) return "no comma may come before a closing bracket";
  if (rest.starts_with("//") || rest.starts_with("/*")) return "comments are not allowed";
  const std::string found = reading::Printable(rest.substr(0, rest.find_first_of("\r\n", 1)), 16);
  const bool misquoted = rest[0] == '\'' || rest.starts_with("“");
  return "unexpected " + reading::Quote(found) + (misquoted ? "; strings take straight double quotes" : "");
}

absl::Status BrokenJson(std::string_view json, size_t offset, const MessageBuilder& builder) {
  const std::string_view before = json.substr(0, offset);
  const std::string_view rest = json.substr(before.size());
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto column = std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; }) + 1;
  return BadRequest(
      kMalformed, StartsWithNonFinite(rest) ? builder.Path() : "",
      absl::StrFormat("broken JSON at line %d, column %d: %s", std::ranges::count(before, '\n') + 1, column,
                      CauseOfBreak(before, rest)));
}

}  // namespace

absl::Status ReadJson(std::string_view json, google::protobuf::Message& message) {
  if (json.starts_with("\uFEFF")) json.remove_prefix(3);
  if (json.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    if (message.GetDescriptor()->field_count() == 0) return absl::OkStatus();
    return BadRequest(kMalformed, "", "the request is empty; send a JSON object");
  }
  MessageBuilder builder(message);
  boost::json::basic_parser<Events> parser(boost::json::parse_options(), &builder);
  boost::system::error_code error;
  const size_t read = parser.write_some(false, json.data(), json.size(), error);
  if (!builder.fault().ok()) return builder.fault();
  return error || read < json.size() ? BrokenJson(json, read, builder) : absl::OkStatus();
}

}  // namespace sequence::api
