// Fills a message from JSON tokens. Anything that the message has no place for is a fault at once.
#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/api/json/json.h"
#include "engine/api/json/scalars.h"
#include "engine/api/json/tokens.h"
#include "engine/api/text.h"
#include "engine/gen/fields.h"
#include "engine/rules/cell.h"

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

// The length that most rows have, as far as a board may.
int UsualLength(const std::vector<int>& lengths) {
  int usual = kMaxSide;
  for (int length = kMinSide; length < kMaxSide; ++length) {
    if (std::ranges::count(lengths, length) > std::ranges::count(lengths, usual)) usual = length;
  }
  return usual;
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
    if constexpr (std::is_same_v<Message, msg::Rules>) return SetColumns(message, place);
    if constexpr (requires { message.position.board; }) return CheckBoard(message.rules, message.position);
    return true;
  }

  bool SetColumns(msg::Rules& rules, const Place& place) {
    const int width = std::exchange(layout_width_, 0);
    if (rules.columns == 0) rules.columns = width;
    return width == 0 || width == rules.columns ||
           Fail(
               place.PathOf("columns"),
               fmt::format("is {}, but the layout's rows have {} cells; leave it out", rules.columns, width));
  }

  // Only now is it known where the board's rows end, as the rules may come after it.
  bool CheckBoard(const msg::Rules& rules, const msg::Position& position) {
    const int columns = rules.columns == 0 ? kMaxSide : rules.columns;
    if (board_width_ != 0 && board_width_ != columns)
      return WrongRow("position.board[0]", board_width_, columns);
    const int64_t cells = std::ssize(position.board);
    for (auto& [index, fault] : corner_faults_) {
      const bool is_corner =
          index == 0 || index + 1 == columns || index == cells - columns || index == cells - 1;
      if (!is_corner || rules.corners == Corners::kOrdinary) {
        fault_ = std::move(fault);
        return false;
      }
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
    const bool in_rows = place.field->row_length >= 0 && tokens_.Peek().type == Type::kList;
    return in_rows ? ReadRows(list, place) : ReadEntries(list, place);
  }

  // Up to the end of the list that has been opened.
  template <typename T>
  bool ReadEntries(std::vector<T>& list, const Place& place) {
    for (int index = 0; !TakeIf(Type::kEnd); ++index) {
      T& entry = list.emplace_back();
      if (place.field->row_length >= 0 && TakeIf(Type::kNull)) continue;
      if (place.field->any_corner && tokens_.Peek().type != Type::kString) {
        // Of five, one is sure to be no corner.
        if (corner_faults_.size() < 5) {
          Unexpected(tokens_.Peek(), place.Entry(index), Describe<T>());
          corner_faults_.emplace_back(list.size() - 1, *std::exchange(fault_, std::nullopt));
        }
        if (!Skip(place)) return false;
      } else if (!Read(entry, place.Entry(index))) {
        return false;
      }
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
    std::vector<int> lengths;
    for (int index = 0; !TakeIf(Type::kEnd); ++index) {
      const Place row = place.Entry(index);
      const size_t before = list.size();
      if (!TakeIf(Type::kList)) return Unexpected(tokens_.Take(), row, "a row like the others");
      if (!ReadEntries(list, row)) return false;
      lengths.push_back(static_cast<int>(list.size() - before));
    }
    const int width = field.row_length > 0 ? field.row_length : UsualLength(lengths);
    if (field.row_length == 0) (field.short_ends ? layout_width_ : board_width_) = width;
    // A row of the wrong length would shift every later entry.
    for (int index = 0; index < std::ssize(lengths); ++index) {
      const bool may_be_short = field.short_ends && (index == 0 || index + 1 == std::ssize(lengths));
      if (lengths[index] != width && !(may_be_short && lengths[index] == width - 2))
        return WrongRow(place.Entry(index).Path(), lengths[index], width);
    }
    return true;
  }

  bool WrongRow(std::string path, int length, int width) {
    return Fail(std::move(path), fmt::format("this row has {} cells; send {} in each row", length, width));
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
  // Of lists that came as rows.
  int layout_width_ = 0;
  int board_width_ = 0;
  // By their places in position.board: values that only a corner may hold.
  std::vector<std::pair<int64_t, Error>> corner_faults_;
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
