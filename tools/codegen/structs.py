"""The messages as plain C++ for the engine: enums, structs, and the tables that the JSON codec walks."""
from __future__ import annotations

import graphlib
import json
import textwrap
from collections.abc import Callable

from schema import Definition, Enum, Field, Message, Method, Schema, Value

SCALARS = {
    "string": "std::string",
    "int32": "int32_t",
    "int64": "int64_t",
    "double": "double",
    "bool": "bool",
}
FIELD_TAGS = {"rows": "row_length"} | {tag: tag for tag in ("short_ends", "any_corner", "sparse", "hint")}

# Its fields but those of the board become a base of it and of the engine's Rules, so none is copied by hand.
RULES = "sequence.v1.Rules"


def header(purpose: str, includes: list[str], namespace: str, parts: list[str]) -> str:
    lines = [f"// {purpose}", "// Written by scripts/generate from proto/. Do not edit.", "#pragma once", ""]
    lines += [f"#include {name}" for name in includes]
    return "\n\n".join(
        ["\n".join(lines), f"namespace {namespace} {{", *parts, f"}}  // namespace {namespace}\n"]
    )


def comment(text: str, indent: str = "") -> str:
    prefix = indent + "// "
    return textwrap.fill(text, 110, initial_indent=prefix, subsequent_indent=prefix) + "\n"


def name_of(definition: Definition) -> str:
    """Enums are the engine's own terms. Messages are in `msg`, apart from its types of the same names."""
    game = definition.package.removesuffix(".v1")
    scope = [] if isinstance(definition, Enum) else ["msg"]
    return "::".join([*scope, *([] if game == "sequence" else [game]), definition.name])


def in_scope(definition: Definition, text: str) -> str:
    scope = name_of(definition).removeprefix("msg::").rpartition("::")[0]
    return f"namespace {scope} {{\n{text}\n}}" if scope else text


def enumerator(enum: Enum, value: Value) -> str:
    return "k" + enum.label(value).title().replace("_", "")


def declare_field(schema: Schema, field: Field) -> str:
    enum = schema.enums.get(field.type)
    if field.type in SCALARS:
        element = SCALARS[field.type]
    else:
        element = f"sequence::{name_of(enum)}" if enum else schema.messages[field.type].name
    if field.repeated:
        declaration = f"std::vector<{element}> {field.name}"
    elif enum and enum.default:
        declaration = f"{element} {field.name} = {element}::{enumerator(enum, enum.default)}"
    elif field.optional and field.type == "int32":
        declaration = f"OptionalInt {field.name}"
    elif field.optional or enum:
        declaration = f"std::optional<{element}> {field.name}"
    else:
        declaration = f"{element} {field.name}{{}}"
    return f"{comment(field.comment, '  ')}  {declaration};\n"


def house_rules_of(message: Message) -> list[Field]:
    return [field for field in message.fields if message.full_name == RULES and "board" not in field.tags]


def in_dependency_order(schema: Schema) -> list[Message]:
    needs = {
        name: [field.type for field in message.fields if field.type in schema.messages]
        for name, message in schema.messages.items()
    }
    return [schema.messages[name] for name in graphlib.TopologicalSorter(needs).static_order()]


ENUM_INFO = """\
template <typename Enum>
struct EnumValue {
  Enum value;
  std::string_view name;   // "SHARING_ONE_CELL"
  std::string_view label;  // "one_cell"
  int number;              // in the contract
};

// Has kValues, in the order of the enumerators, and kUnspecified, the name of the contract's zero.
template <typename Enum>
struct EnumInfo;

template <typename Enum>
constexpr const EnumValue<Enum>& InfoOf(Enum value) {
  return EnumInfo<Enum>::kValues[static_cast<size_t>(value)];
}"""


def enums(schema: Schema) -> str:
    parts = [ENUM_INFO]
    for enum in schema.enums.values():
        name = name_of(enum)
        values = "".join(
            f"{comment(each.comment, '  ')}  {enumerator(enum, each)},\n" for each in enum.values
        )
        rows = "".join(
            f'      {{{name}::{enumerator(enum, each)}, "{each.name}", "{enum.label(each)}", '
            f"{each.number}}},\n"
            for each in enum.values
        )
        parts.append(
            in_scope(enum, f"{comment(enum.comment)}enum class {enum.name} : uint8_t {{\n{values}}};")
        )
        parts.append(
            f"template <>\nstruct EnumInfo<{name}> {{\n"
            f'  static constexpr std::string_view kUnspecified = "{enum.unspecified.name}";\n'
            f"  static constexpr std::array<EnumValue<{name}>, {len(enum.values)}> kValues = {{{{\n"
            f"{rows}  }}}};\n}};"
        )
    rules = "".join(declare_field(schema, field) for field in house_rules_of(schema.messages[RULES]))
    about = comment("The rules that a request and the engine hold in the same form.")
    parts.append(f"{about}struct HouseRules {{\n{rules}}};")
    purpose = "The contract's enums, without their zeros: a field takes the default instead, or is optional."
    return header(purpose, ["<array>", "<cstddef>", "<cstdint>", "<string_view>"], "sequence", parts)


OPTIONAL_INT = """\
// A std::optional that can also be printed, as nothing if it is unset.
struct OptionalInt : std::optional<int32_t> {
  using optional::optional;
  OptionalInt(std::optional<int32_t> number) : optional(number) {}

  template <typename Char, typename Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                                      OptionalInt number) {
    return number ? out << *number : out;
  }
};"""


def messages(schema: Schema) -> str:
    parts = [OPTIONAL_INT]
    for message in in_dependency_order(schema):
        inherited = house_rules_of(message)
        fields = "".join(declare_field(schema, field) for field in message.fields if field not in inherited)
        head = f"{comment(message.comment)}struct {message.name}{' : HouseRules' if inherited else ''}"
        parts.append(in_scope(message, f"{head} {{\n{fields}}};"))
    includes = [f"<{name}>" for name in "cstdint iosfwd optional string vector".split()]
    return header("The contract's messages.", [*includes, '"enums.h"'], "sequence::msg", parts)


def methods(schema: Schema) -> str:
    parts = []
    calls = [(service, method) for service in schema.services.values() for method in service.methods]
    for alias in ("Request", "Response"):
        types = (name_of(schema.messages[getattr(method, alias.lower())]) for _, method in calls)
        parts.append(f"using {alias} = std::variant<\n    " + ",\n    ".join(types) + ">;")
    rows = "".join(
        f'    {{"{service.full_name}", "{method.name}", "/{service.full_name}/{method.name}",\n'
        f"     [] {{ return Request({name_of(schema.messages[method.request])}()); }}}},\n"
        for service, method in calls
    )
    parts.append(
        "struct Method {\n  std::string_view service;\n  std::string_view name;\n  std::string_view path;\n"
        "  Request (*empty_request)();\n};"
    )
    parts.append(f"inline constexpr std::array<Method, {len(calls)}> kMethods = {{{{\n{rows}}}}};")
    includes = ["<array>", "<string_view>", "<variant>", '"engine/include/sequence/gen/messages.h"']
    return header("The contract's methods.", includes, "sequence::api", parts)


def typed_calls(schema: Schema, write: Callable[[Method, str, str], str]) -> list[str]:
    """`write` is given each method, with its response's name and its function up to the last parameter."""
    parts = []
    for service in schema.services.values():
        for method in service.methods:
            request, response = (name_of(schema.messages[name]) for name in (method.request, method.response))
            parameters = f"const {request}& request, const ShouldStop& should_stop"
            start = f"Answer<{response}> {method.name}({parameters}"
            parts.append(in_scope(schema.messages[method.request], write(method, response, start)))
    return parts


def call_declarations(schema: Schema) -> str:
    parts = typed_calls(schema, lambda method, _, start: f"{comment(method.comment)}{start} = {{}});")
    parts += [in_scope(each, f"using sequence::{name_of(each)};") for each in schema.enums.values()]
    parts += ["using namespace msg;", "namespace tictactoe {\nusing namespace msg::tictactoe;\n}"]
    purpose = "The calls, and the names of their enums and messages. Include sequence/opponent.h instead."
    return header(purpose, [], "sequence::opponent", parts)


def call_definitions(schema: Schema) -> str:
    parts = typed_calls(
        schema, lambda _, reply, start: f"{start}) {{\n  return AskTyped<{reply}>(request, should_stop);\n}}"
    )
    return header("The end of engine/embed/opponent.cc.", [], "sequence::opponent", parts)


FIELD_INFO = """\
struct FieldInfo {
  std::string_view name;  // in JSON
  std::string_view proto_name;
  // If not negative, a list may come as rows, and with null for an empty entry. 0 leaves their length open.
  int row_length = -1;
  // Whether the first and last rows may lack their corners.
  bool short_ends = false;
  // Whether the four corners of those rows may hold a value of any type.
  bool any_corner = false;
  // Whether JSON leaves out what is empty in the messages of this list.
  bool sparse = false;
  // What a value means, for a caller who sent another type.
  std::string_view hint;
};

template <typename Given, typename Message>
concept Is = std::same_as<std::remove_const_t<Given>, Message>;

inline std::optional<int32_t>& AsOptional(OptionalInt& number) { return number; }
inline const std::optional<int32_t>& AsOptional(const OptionalInt& number) { return number; }"""


def literal(tag_text: str) -> str:
    if not tag_text:
        return "true"
    return tag_text if tag_text.isdigit() else json.dumps(tag_text)


def field_info(field: Field) -> str:
    if unknown := field.tags.keys() - FIELD_TAGS.keys() - {"board"}:
        raise ValueError(f"{field.name} has unknown tags: {unknown}")
    members = {"name": field.json_name, "proto_name": field.name}
    members |= {member: field.tags[tag] for tag, member in FIELD_TAGS.items() if tag in field.tags}
    values = (f".{member} = {literal(text)}" for member, text in members.items())
    return f"FieldInfo{{{', '.join(values)}}}"


def member_of(field: Field) -> str:
    member = f"message.{field.name}"
    return f"AsOptional({member})" if field.optional and field.type == "int32" else member


def fields(schema: Schema) -> str:
    parts = [FIELD_INFO]
    for message in schema.messages.values():
        body = "".join(f"  visit({field_info(field)}, {member_of(field)});\n" for field in message.fields)
        parameters = "auto& message, auto visit" if body else "auto&, auto"
        parts.append(f"void VisitFields(Is<{name_of(message)}> {parameters}) {{\n{body}}}")
    parts.append(f"inline constexpr int kMaxFields = {max(len(m.fields) for m in schema.messages.values())};")
    parts.append(
        "template <typename T>\nconcept Message = requires(T& message) { VisitFields(message, nullptr); };"
    )
    includes = ["<concepts>", "<string_view>", "<type_traits>", '"engine/gen/methods.h"']
    return header(
        "Calls `visit(info, member)` for each field of a message.", includes, "sequence::msg", parts
    )
