// Protobuf's JSON mapping, for the types that the API uses, at a fraction of the cost of its own printer.
#include <array>
#include <charconv>
#include <string>
#include <string_view>

#include "google/protobuf/descriptor.h"
#include "google/protobuf/message.h"
#include "service/api/codec.h"

namespace sequence::api {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

class Writer {
 public:
  std::string Finish() && { return std::move(out_); }

  void WriteMessage(const Message& message) {
    const auto& type = *message.GetDescriptor();
    const Reflection& reflection = *message.GetReflection();
    out_ += '{';
    for (int i = 0; i < type.field_count(); ++i) {
      const FieldDescriptor& field = *type.field(i);
      if (field.has_presence() && !reflection.HasField(message, &field)) continue;
      out_ += '"';
      out_ += field.json_name();
      out_ += "\":";
      if (field.is_repeated()) {
        out_ += '[';
        for (int index = 0, size = reflection.FieldSize(message, &field); index < size; ++index) {
          WriteValue(message, reflection, field, index);
          out_ += ',';
        }
        Close(']');
      } else {
        WriteValue(message, reflection, field, kSingular);
      }
      out_ += ',';
    }
    Close('}');
  }

 private:
  static constexpr int kSingular = -1;

  // The bracket takes the place of the last entry's comma.
  void Close(char bracket) {
    if (out_.back() == ',') out_.pop_back();
    out_ += bracket;
  }

  void WriteValue(const Message& message, const Reflection& reflection, const FieldDescriptor& field,
                  int index) {
    const auto get = [&](auto singular, auto repeated) {
      return index == kSingular ? (reflection.*singular)(message, &field)
                                : (reflection.*repeated)(message, &field, index);
    };
    switch (field.cpp_type()) {
      case FieldDescriptor::CPPTYPE_INT32:
        WriteNumber(get(&Reflection::GetInt32, &Reflection::GetRepeatedInt32));
        break;
      case FieldDescriptor::CPPTYPE_INT64:
        WriteString(std::to_string(get(&Reflection::GetInt64, &Reflection::GetRepeatedInt64)));
        break;
      case FieldDescriptor::CPPTYPE_DOUBLE:
        // Adding zero turns -0 into 0.
        WriteNumber(get(&Reflection::GetDouble, &Reflection::GetRepeatedDouble) + 0.0);
        break;
      case FieldDescriptor::CPPTYPE_BOOL:
        out_ += get(&Reflection::GetBool, &Reflection::GetRepeatedBool) ? "true" : "false";
        break;
      case FieldDescriptor::CPPTYPE_ENUM:
        WriteString(get(&Reflection::GetEnum, &Reflection::GetRepeatedEnum)->name());
        break;
      case FieldDescriptor::CPPTYPE_STRING:
        WriteString(index == kSingular
                        ? reflection.GetStringReference(message, &field, &scratch_)
                        : reflection.GetRepeatedStringReference(message, &field, index, &scratch_));
        break;
      case FieldDescriptor::CPPTYPE_MESSAGE:
        WriteMessage(index == kSingular ? reflection.GetMessage(message, &field)
                                        : reflection.GetRepeatedMessage(message, &field, index));
        break;
      default:  // A test sees to it that the API has no such field.
        out_ += "null";
    }
  }

  template <typename Number>
  void WriteNumber(Number number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    out_.append(digits.data(), end - digits.data());
  }

  void WriteString(std::string_view text) {
    constexpr std::string_view kHex = "0123456789abcdef";
    out_ += '"';
    for (const char byte : text) {
      if (static_cast<unsigned char>(byte) < 0x20) {
        out_.append("\\u00").append({kHex[byte / 16], kHex[byte % 16]});
        continue;
      }
      if (byte == '"' || byte == '\\') out_ += '\\';
      out_ += byte;
    }
    out_ += '"';
  }

  std::string out_;
  std::string scratch_;
};

}  // namespace

std::string WriteJson(const Message& message) {
  Writer writer;
  writer.WriteMessage(message);
  return std::move(writer).Finish();
}

}  // namespace sequence::api
