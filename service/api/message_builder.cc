#include "service/api/message_builder.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/reading/text.h"
#include "service/api/errors.h"

namespace sequence::api {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// The width of the rows in which a board may come, or 0 for any other field.
int RowWidthOf(const FieldDescriptor& field) {
  if (field.full_name() == "sequence.v1.Rules.layout") return 10;
  return field.name() == "board" && field.file()->package() == "tictactoe.v1" ? 3 : 0;
}

// Adding to the list itself is much quicker than adding through reflection, and most of a request is cards.
google::protobuf::RepeatedPtrField<std::string>* StringsOf(const FieldDescriptor& field, Message& message) {
  if (field.cpp_type() != FieldDescriptor::CPPTYPE_STRING) return nullptr;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return message.GetReflection()->MutableRepeatedPtrField<std::string>(&message, &field);
#pragma GCC diagnostic pop
}

}  // namespace

bool MessageBuilder::BeginObject() {
  Message* message = &root_;
  if (!open_.empty()) {
    const Object& top = open_.back();
    if (top.field->message_type() == nullptr || !ExpectsValue()) return Unexpected("an object");
    message = top.field->is_repeated() ? top.reflection->AddMessage(top.message, top.field)
                                       : top.reflection->MutableMessage(top.message, top.field);
  }
  open_.push_back({message, message->GetDescriptor(), message->GetReflection()});
  return true;
}

bool MessageBuilder::EndObject() {
  open_.pop_back();
  if (!open_.empty()) EndValue();
  return true;
}

bool MessageBuilder::Key(std::string_view key) {
  Object& top = open_.back();
  top.field = nullptr;
  for (int i = 0; i < top.type->field_count() && top.field == nullptr; ++i) {
    const FieldDescriptor* field = top.type->field(i);
    if (field->json_name() == key || field->name() == key) top.field = field;
  }
  if (top.field == nullptr) return UnknownKey(key);
  const uint64_t bit = uint64_t{1} << top.field->index();
  if ((top.given & bit) != 0) return Fail(Path(), "is given twice; send it once");
  top.given |= bit;
  return true;
}

bool MessageBuilder::BeginList() {
  if (open_.empty() || !open_.back().field->is_repeated()) return Unexpected("a list");
  Object& top = open_.back();
  if (top.index == kOutside) {
    top.index = 0;
    top.rows = false;
    top.strings = StringsOf(*top.field, *top.message);
    return true;
  }
  if (top.column != kOutside || RowWidthOf(*top.field) == 0 || (top.index > 0 && !top.rows)) {
    return Unexpected("a list");
  }
  top.rows = true;
  top.column = 0;
  return true;
}

bool MessageBuilder::EndList() {
  Object& top = open_.back();
  if (top.column == kOutside) {
    top.index = kOutside;
    top.strings = nullptr;
    return true;
  }
  // A row of the wrong length would shift every later cell. A layout's outer rows may omit their corners.
  const int length = std::exchange(top.column, kOutside);
  const int width = RowWidthOf(*top.field);
  const bool cornerless = width == 10 && length == 8 && (top.index == 0 || top.index == 9);
  if (length != width && !cornerless) {
    return Fail(Path(), absl::StrFormat("this row has %d cells; send %d in each row", length, width));
  }
  ++top.index;
  return true;
}

bool MessageBuilder::Null() {
  if (open_.empty()) return Unexpected("null");
  if (open_.back().index == kOutside) return true;  // as if the field were left out
  if (RowWidthOf(*open_.back().field) == 0 || !ExpectsValue()) return Unexpected("null");
  return Scalar({JsonScalar::Type::kString, ""});
}

bool MessageBuilder::Scalar(const JsonScalar& value) {
  const bool is_string = value.type == JsonScalar::Type::kString;
  const auto refuse = [&] {
    return Unexpected(is_string ? reading::Quote(value.text) : reading::Printable(value.text, 40));
  };
  if (open_.empty() || !ExpectsValue()) return refuse();
  const Object& top = open_.back();
  if (top.strings != nullptr && is_string) {
    top.strings->Add()->append(value.text);
  } else if (!Store(value, *top.reflection, *top.field, *top.message)) {
    return refuse();
  }
  EndValue();
  return true;
}

bool MessageBuilder::ExpectsValue() const {
  const Object& top = open_.back();
  return !top.field->is_repeated() || (top.index != kOutside && top.rows == (top.column != kOutside));
}

void MessageBuilder::EndValue() {
  Object& top = open_.back();
  if (top.column != kOutside) {
    ++top.column;
  } else if (top.index != kOutside) {
    ++top.index;
  }
}

std::string MessageBuilder::Path() const {
  std::string path;
  for (const Object& object : open_) {
    if (object.field == nullptr) break;
    absl::StrAppend(&path, path.empty() ? "" : ".", object.field->json_name());
    if (object.index != kOutside) absl::StrAppend(&path, "[", object.index, "]");
    if (object.column != kOutside) absl::StrAppend(&path, "[", object.column, "]");
  }
  return path;
}

bool MessageBuilder::Unexpected(const std::string& found) {
  if (open_.empty()) return Fail("", "the request is " + found + "; send a JSON object");
  const Object& top = open_.back();
  std::string wanted = DescribeValueOf(*top.field);
  if (!ExpectsValue())
    wanted = top.index == kOutside ? "a list, each entry " + wanted : "a row like the others";
  if (found == "a list" && top.index != kOutside && top.field->cpp_type() == FieldDescriptor::CPPTYPE_INT32) {
    wanted += ": a cell is 10 * row + column";
  }
  return Fail(Path(), absl::StrCat("is ", found, "; send ", wanted));
}

bool MessageBuilder::UnknownKey(std::string_view key) {
  const Descriptor& type = *open_.back().type;
  std::string known;
  for (int i = 0; i < type.field_count(); ++i)
    absl::StrAppend(&known, i == 0 ? "" : ", ", type.field(i)->json_name());
  const std::string path = Path();
  return Fail(absl::StrCat(path, path.empty() ? "" : ".", reading::Printable(key, reading::kMaxStringBytes)),
              known.empty() ? "unknown field; this request has none, so send {}"
                            : "unknown field; the fields here are " + known);
}

bool MessageBuilder::Fail(std::string field, std::string description) {
  fault_ = BadRequest(kMalformed, std::move(field), std::move(description));
  return false;
}

}  // namespace sequence::api
