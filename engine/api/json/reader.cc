// Fills a message from JSON tokens. Anything that the message has no place for is a fault at once.
#include <fmt/format.h>

#include <bitset>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/api/json/json.h"
#include "engine/api/json/scalars.h"
#include "engine/api/json/tokens.h"
#include "engine/api/text.h"
#include "engine/gen/fields.h"

namespace sequence::api {
namespace {

using msg::FieldInfo;
using Type = JsonToken::Type;

// Where a value stands in the request. It is spelt out only for a fault.
struct Place {
  const Place* parent = nullptr;
  const FieldInfo* field = nullptr;  // null for the request itself
  int index = -1;                    // in the parent, if that is a list

  Place Entry(int entry) const { return {this, field, entry}; }

  std::string Path() const {
    if (parent == nullptr) return "";
    return index < 0 ? parent->PathOf(field->name) : fmt::format("{}[{}]", parent->Path(), index);
  }
  std::string PathOf(std::string_view member) const {
    return (parent == nullptr ? "" : Path() + ".").append(member);
  }
};

std::string NameFields(const msg::Message auto& message) {
  std::string names;
  msg::VisitFields(message, [&](const FieldInfo& field, const auto& /*value*/) {
    (names += names.empty() ? "" : ", ") += field.name;
  });
  return names;
}

template <typename T>
std::string Describe() {
  if constexpr (msg::Message<T>) {
    return "an object with " + NameFields(T());
  } else {
    return DescribeScalar<T>();
  }
}

std::string Show(const JsonToken& token) {
  if (token.type == Type::kObject) return "an object";
  if (token.type == Type::kList) return "a list";
  return token.type == Type::kString ? Quote(token.text) : Printable(token.text, 40);
}

bool TakesAnything(const FieldInfo& field, size_t index) {
  const size_t side = field.row_length;
  return field.any_corner && index < side * side && index / side % (side - 1) == 0 &&
         index % side % (side - 1) == 0;
}

// Its functions return false after a fault.
class Reader {
 public:
  explicit Reader(std::string_view json) : tokens_(json) {}

  std::optional<Error> ReadDocument(msg::Message auto& message) {
    if (Read(message, {}) && tokens_.Peek().broken()) Unexpected(tokens_.Take(), {}, "");
    return std::move(fault_);
  }

 private:
  bool TakeIf(Type type) {
    if (tokens_.Peek().type != type) return false;
    tokens_.Take();
    return true;
  }

  template <msg::Message Message>
  bool Read(Message& message, const Place& place) {
    if (!TakeIf(Type::kObject)) return Unexpected(tokens_.Take(), place, Describe<Message>());
    std::bitset<msg::kMaxFields> given;
    while (!TakeIf(Type::kEnd)) {
      const JsonToken& key = tokens_.Take();
      if (key.broken()) return Unexpected(key, place, "");
      std::optional<bool> read;
      size_t index = 0;
      msg::VisitFields(message, [&](const FieldInfo& field, auto& value) {
        if (key.text == field.name || key.text == field.proto_name) {
          // Null is as if the field were left out.
          read = given[index] ? Fail(place.PathOf(field.name), "is given twice; send it once")
                              : TakeIf(Type::kNull) || Read(value, {&place, &field});
          given[index] = true;
        }
        ++index;
      });
      if (!read) return UnknownKey(key.text, place, NameFields(message));
      if (!*read) return false;
    }
    return true;
  }

  template <typename T>
  bool Read(T& value, const Place& place) {
    if constexpr (std::is_enum_v<T>) {
      std::optional<T> given;
      const bool read = Read(given, place);
      value = given.value_or(value);
      return read;
    } else {
      return ReadScalar<T>(value, place);
    }
  }

  template <typename T>
  bool Read(std::optional<T>& value, const Place& place) {
    if constexpr (std::is_enum_v<T>) {
      return ReadScalar<T>(value, place);
    } else {
      return Read(value.emplace(), place);
    }
  }

  template <typename T>
  bool ReadScalar(auto& value, const Place& place) {
    const JsonToken& token = tokens_.Take();
    return Parse(token, value) || Unexpected(token, place, Describe<T>());
  }

  template <typename T>
  bool Read(std::vector<T>& list, const Place& place) {
    if (!TakeIf(Type::kList)) return Unexpected(tokens_.Take(), place, "a list, each entry " + Describe<T>());
    const bool in_rows = place.field->row_length > 0 && tokens_.Peek().type == Type::kList;
    return in_rows ? ReadRows(list, place) : ReadEntries(list, place);
  }

  // Up to the end of the list that has been opened.
  template <typename T>
  bool ReadEntries(std::vector<T>& list, const Place& place) {
    for (int index = 0; !TakeIf(Type::kEnd); ++index) {
      T& entry = list.emplace_back();
      if (place.field->row_length > 0 && TakeIf(Type::kNull)) continue;
      const bool ignored =
          TakesAnything(*place.field, list.size() - 1) && tokens_.Peek().type != Type::kString;
      if (!(ignored ? Skip(place) : Read(entry, place.Entry(index)))) return false;
    }
    return true;
  }

  bool Skip(const Place& place) {
    int depth = 0;
    do {
      const JsonToken& token = tokens_.Take();
      if (token.broken()) return Unexpected(token, place, "");
      depth +=
          token.type == Type::kObject || token.type == Type::kList ? 1 : (token.type == Type::kEnd ? -1 : 0);
    } while (depth > 0);
    return true;
  }

  template <typename T>
  bool ReadRows(std::vector<T>& list, const Place& place) {
    const FieldInfo& field = *place.field;
    for (int index = 0; !TakeIf(Type::kEnd); ++index) {
      const Place row = place.Entry(index);
      const size_t before = list.size();
      if (!TakeIf(Type::kList)) return Unexpected(tokens_.Take(), row, "a row like the others");
      if (!ReadEntries(list, row)) return false;
      // A row of the wrong length would shift every later entry.
      const auto length = static_cast<int>(list.size() - before);
      const bool at_end = field.end_row_length > 0 && (index == 0 || index == field.row_length - 1);
      if (length == field.row_length || (at_end && length == field.end_row_length)) continue;
      return Fail(row.Path(),
                  fmt::format("this row has {} cells; send {} in each row", length, field.row_length));
    }
    return true;
  }

  bool Unexpected(const JsonToken& token, const Place& place, const std::string& wanted) {
    if (token.broken())
      return Fail(token.type == Type::kBrokenNumber ? place.Path() : "", std::string(token.text));
    if (place.field == nullptr) return Fail("", "the request is " + Show(token) + "; send a JSON object");
    const std::string_view hint = place.field->hint;
    return Fail(place.Path(),
                fmt::format("is {}; send {}{}{}", Show(token), wanted, hint.empty() ? "" : ": ", hint));
  }

  bool UnknownKey(std::string_view key, const Place& place, const std::string& known) {
    return Fail(place.PathOf(Printable(key, kMaxStringBytes)),
                known.empty() ? "unknown field; this request has none, so send {}"
                              : "unknown field; the fields here are " + known);
  }

  bool Fail(std::string field, std::string description) {
    fault_ = BadRequest(kMalformed, std::move(field), std::move(description));
    return false;
  }

  JsonTokens tokens_;
  std::optional<Error> fault_;
};

template <msg::Message Message>
std::optional<Error> ReadDocument(std::string_view json, Message& message) {
  if (json.starts_with("\uFEFF")) json.remove_prefix(3);
  if (json.find_first_not_of(" \t\r\n") != std::string_view::npos) return Reader(json).ReadDocument(message);
  if (std::is_empty_v<Message>) return std::nullopt;
  return BadRequest(kMalformed, "", "the request is empty; send a JSON object");
}

}  // namespace

std::optional<Error> ReadJson(std::string_view json, Request& request) {
  return std::visit([json](auto& message) { return ReadDocument(json, message); }, request);
}

std::optional<Error> ReadGameJson(std::string_view json, msg::Game& game) { return ReadDocument(json, game); }

}  // namespace sequence::api
