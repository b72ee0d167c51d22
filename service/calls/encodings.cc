#include "service/calls/encodings.h"

#include <zlib.h>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/api/call.h"
#include "google/protobuf/arena.h"
#include "google/protobuf/unknown_field_set.h"
#include "google/rpc/error_details.pb.h"
#include "google/rpc/status.pb.h"
#include "service/gen/converters.h"

namespace sequence::service {
namespace {

using api::FieldViolation;
using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

// Its path grows on the way out, so a sound message builds none.
using Fault = std::optional<FieldViolation>;

constexpr int kSingular = -1;

// Holds an ordinary message, so that protobuf allocates nothing for it.
constexpr size_t kArenaBytes = 16 * 1024;

Fault CheckMessage(const Message& message);

Fault CheckValue(const Message& message, const Reflection& reflection, const FieldDescriptor& field,
                 int index) {
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
    return CheckMessage(index == kSingular ? reflection.GetMessage(message, &field)
                                           : reflection.GetRepeatedMessage(message, &field, index));
  }
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_ENUM) {
    const int number = index == kSingular ? reflection.GetEnumValue(message, &field)
                                          : reflection.GetRepeatedEnumValue(message, &field, index);
    if (field.enum_type()->FindValueByNumber(number) != nullptr) return std::nullopt;
    return FieldViolation{
        "", absl::StrCat("is ", number, ", which this version does not know as a ", field.enum_type()->name(),
                         "; send another value or upgrade the server")};
  }
  const double number = index == kSingular ? reflection.GetDouble(message, &field)
                                           : reflection.GetRepeatedDouble(message, &field, index);
  if (std::isfinite(number)) return std::nullopt;
  return FieldViolation{"", absl::StrCat("is ", number, "; send a finite number")};
}

Fault CheckField(const Message& message, const Reflection& reflection, const FieldDescriptor& field) {
  const auto type = field.cpp_type();
  if (type != FieldDescriptor::CPPTYPE_MESSAGE && type != FieldDescriptor::CPPTYPE_ENUM &&
      type != FieldDescriptor::CPPTYPE_DOUBLE) {
    return std::nullopt;
  }
  const bool repeated = field.is_repeated();
  const int values = repeated ? reflection.FieldSize(message, &field)
                              : static_cast<int>(reflection.HasField(message, &field));
  for (int i = 0; i < values; ++i) {
    Fault fault = CheckValue(message, reflection, field, repeated ? i : kSingular);
    if (!fault) continue;
    fault->field = absl::StrCat(field.json_name(), repeated ? absl::StrCat("[", i, "]") : "",
                                fault->field.empty() ? "" : ".", fault->field);
    return fault;
  }
  return std::nullopt;
}

Fault CheckMessage(const Message& message) {
  const auto& type = *message.GetDescriptor();
  const Reflection& reflection = *message.GetReflection();
  if (const auto& unknown = reflection.GetUnknownFields(message); !unknown.empty()) {
    const int number = unknown.field(0).number();
    if (const FieldDescriptor* field = type.FindFieldByNumber(number)) {
      return FieldViolation{
          std::string(field->json_name()),
          absl::StrFormat("field %d has the wrong wire type; send a %s", number, type.full_name())};
    }
    return FieldViolation{"",
                          absl::StrFormat("unknown field %d of %s; this version would ignore it, so leave it "
                                          "out or upgrade the server",
                                          number, type.full_name())};
  }
  for (int i = 0; i < type.field_count(); ++i) {
    if (Fault fault = CheckField(message, reflection, *type.field(i))) return fault;
  }
  return std::nullopt;
}

// Calls `use` with an empty protobuf message that matches the engine's `Struct`.
template <typename Struct>
auto WithProto(const auto& use) {
  alignas(std::max_align_t) char block[kArenaBytes];
  google::protobuf::Arena arena(block, sizeof block);
  return use(*ProtoOf<Struct>::Type::default_instance().New(&arena));
}

Fault Parse(std::string_view bytes, Message& message) {
  if (message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return CheckMessage(message);
  return FieldViolation{"", absl::StrCat("the request is not a binary ", message.GetDescriptor()->full_name(),
                                         ", or has a string that is not UTF-8")};
}

}  // namespace

std::optional<api::Error> ReadBinary(std::string_view bytes, api::Request& request) {
  return std::visit(
      [bytes]<typename Struct>(Struct& message) {
        return WithProto<Struct>([&](auto& proto) -> std::optional<api::Error> {
          if (const Fault fault = Parse(bytes, proto)) return api::BadRequest(api::kMalformed, {*fault});
          FromProto(proto, message);
          return std::nullopt;
        });
      },
      request);
}

std::string WriteBinary(const api::Response& response) {
  return std::visit(
      []<typename Struct>(const Struct& message) {
        return WithProto<Struct>([&](auto& proto) {
          ToProto(message, proto);
          return proto.SerializeAsString();
        });
      },
      response);
}

const api::Detail& RetryDetail() {
  static const auto* const kDetail = [] {
    static_assert(kRetryAfter < std::chrono::seconds(1));
    google::rpc::RetryInfo retry;
    retry.mutable_retry_delay()->set_nanos(std::chrono::nanoseconds(kRetryAfter).count());
    return new api::Detail{"google.rpc.RetryInfo", retry.SerializeAsString(),
                           absl::StrFormat(R"({"retryDelay":"%.3fs"})", SecondsOf(kRetryAfter))};
  }();
  return *kDetail;
}

std::string RichStatus(const Reply& reply) {
  if (!reply.detail) return "";
  google::rpc::Status status;
  status.set_code(static_cast<int>(reply.error->code));
  status.set_message(reply.error->message);
  auto& any = *status.add_details();
  any.set_type_url("type.googleapis.com/" + reply.detail->type);
  any.set_value(reply.detail->value);
  return status.SerializeAsString();
}

std::optional<api::Error> Gunzip(std::string& bytes) {
  std::string unpacked(api::kMaxRequestBytes + 1, '\0');
  z_stream stream = {.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                     .avail_in = static_cast<uInt>(bytes.size()),
                     .next_out = reinterpret_cast<Bytef*>(unpacked.data()),
                     .avail_out = static_cast<uInt>(unpacked.size())};
  constexpr int kGzipHeader = 16;
  inflateInit2(&stream, MAX_WBITS + kGzipHeader);
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (stream.avail_out == 0) return api::RequestTooLong();
  if (status != Z_STREAM_END || stream.avail_in > 0)
    return api::BadRequest(api::kMalformed, "",
                           "the request is marked as gzip, but is not one whole gzip stream");
  bytes.assign(unpacked, 0, stream.total_out);
  return std::nullopt;
}

}  // namespace sequence::service
