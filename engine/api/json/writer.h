// Writes messages in protobuf's JSON mapping, compactly. Zeros, `false` and empty lists are printed; only
// optional fields and messages that are unset are not, and what is empty in a sparse list.
#pragma once

// RapidJSON 1.1 adds to a null pointer to see that its empty stack must grow, which Clang's sanitizer
// reports.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/gen/fields.h"

namespace sequence::api {

template <typename T>
concept Enumeration = std::is_enum_v<T>;

class JsonWriter {
 public:
  std::string text() const { return {buffer_.GetString(), buffer_.GetSize()}; }

  void Object(auto write_members) {
    writer_.StartObject();
    write_members();
    writer_.EndObject();
  }
  void List(auto write_entries) {
    writer_.StartArray();
    write_entries();
    writer_.EndArray();
  }
  void Key(std::string_view name) { Write(name); }

  void Member(std::string_view name, const auto& value) {
    Key(name);
    Write(value);
  }
  template <typename T>
  void Member(std::string_view name, const std::optional<T>& value) {
    if (value) {
      Member(name, *value);
    } else if constexpr (Enumeration<T>) {
      Member(name, EnumInfo<T>::kUnspecified);
    }
  }

  void WriteRaw(std::string_view json) { writer_.RawValue(json.data(), json.size(), rapidjson::kObjectType); }
  // `text` must be UTF-8.
  void Write(std::string_view text);
  void Write(bool value) { writer_.Bool(value); }
  void Write(int32_t number) { writer_.Int(number); }
  void Write(int64_t number) { Write(std::to_string(number)); }
  void Write(double number);
  void Write(Enumeration auto value) { Write(InfoOf(value).name); }
  template <typename T>
  void Write(const std::vector<T>& list) {
    List([&] {
      for (const T& entry : list) Write(entry);
    });
  }
  void Write(const msg::Message auto& message) {
    Object([&] {
      msg::VisitFields(message, [&](const msg::FieldInfo& field, const auto& value) {
        if (sparse_ && IsEmpty(value)) return;
        const bool was_sparse = std::exchange(sparse_, sparse_ || field.sparse);
        Member(field.name, value);
        sparse_ = was_sparse;
      });
    });
  }

 private:
  static bool IsEmpty(const auto& value) {
    if constexpr (requires { value.empty(); }) return value.empty();
    if constexpr (requires { value.has_value(); }) return !value.has_value();
    return false;
  }

  // RapidJSON's own allocator returns null when memory is short, and it then writes there. This one throws.
  struct Allocator {
    static void* Realloc(void* block, size_t old_size, size_t size) {
      void* const grown = ::operator new(size);
      if (block != nullptr) std::memcpy(grown, block, std::min(old_size, size));
      Free(block);
      return grown;
    }
    static void Free(void* block) { ::operator delete(block); }
  };
  using Buffer = rapidjson::GenericStringBuffer<rapidjson::UTF8<>, Allocator>;

  bool sparse_ = false;
  Buffer buffer_;
  rapidjson::Writer<Buffer, rapidjson::UTF8<>, rapidjson::UTF8<>, Allocator> writer_{buffer_};
};

// Of a message, or of any value that one can hold.
std::string ToJson(const auto& value) {
  JsonWriter writer;
  writer.Write(value);
  return writer.text();
}

}  // namespace sequence::api
