"""Functions between the engine's structs and protobuf's classes, for the server."""
from __future__ import annotations

from schema import Definition, Enum, Field, Message, Schema
from structs import enumerator, header, in_dependency_order, name_of


def proto_name(definition: Definition, name: str = "") -> str:
    return f"::{definition.package.replace('.', '::')}::{name or definition.name}"


def enum_functions(enum: Enum) -> str:
    ours, theirs = name_of(enum), proto_name(enum)
    pairs = [(f"{ours}::{enumerator(enum, value)}", proto_name(enum, value.name)) for value in enum.values]
    reading = "".join(f"    case {value}: to = {name}; break;\n" for name, value in pairs)
    writing = "".join(f"    case {name}: return {value};\n" for name, value in pairs)
    return (
        f"inline void FromProto({theirs} from, auto& to) {{\n  switch (from) {{\n{reading}"
        "    default: break;\n  }\n}\n"
        f"inline {theirs} ToProto({ours} from) {{\n  switch (from) {{\n{writing}  }}\n  return {{}};\n}}"
    )


def read_field(schema: Schema, field: Field) -> str:
    source, target = f"from.{field.name}()", f"to.{field.name}"
    if field.type in schema.enums:
        return f"FromProto({source}, {target});"
    if field.type in schema.messages and field.repeated:
        return f"for (const auto& each : {source}) FromProto(each, {target}.emplace_back());"
    if field.type in schema.messages:
        place = f"{target}.emplace()" if field.optional else target
        return f"if (from.has_{field.name}()) FromProto({source}, {place});"
    if field.repeated:
        return f"{target}.assign({source}.begin(), {source}.end());"
    return (f"if (from.has_{field.name}()) " if field.optional else "") + f"{target} = {source};"


def write_field(schema: Schema, field: Field) -> str:
    name, source = field.name, f"from.{field.name}"
    if enum := schema.enums.get(field.type):
        return (
            f"to.set_{name}(ToProto({source}));"
            if enum.default
            else f"if ({source}) to.set_{name}(ToProto(*{source}));"
        )
    if field.type in schema.messages and field.repeated:
        return f"for (const auto& each : {source}) ToProto(each, *to.add_{name}());"
    if field.type in schema.messages and field.optional:
        return f"if ({source}) ToProto(*{source}, *to.mutable_{name}());"
    if field.type in schema.messages:
        return f"ToProto({source}, *to.mutable_{name}());"
    if field.repeated:
        return f"to.mutable_{name}()->Add({source}.begin(), {source}.end());"
    return f"if ({source}) to.set_{name}(*{source});" if field.optional else f"to.set_{name}({source});"


def message_functions(schema: Schema, message: Message) -> str:
    ours, theirs = name_of(message), proto_name(message)
    source, target = (" from", " to") if message.fields else ("", "")
    reading = "".join(f"  {read_field(schema, field)}\n" for field in message.fields)
    writing = "".join(f"  {write_field(schema, field)}\n" for field in message.fields)
    return (
        f"template <>\nstruct ProtoOf<{ours}> {{\n  using Type = {theirs};\n}};\n"
        f"inline void FromProto(const {theirs}&{source}, {ours}&{target}) {{\n{reading}}}\n"
        f"inline void ToProto(const {ours}&{source}, {theirs}&{target}) {{\n{writing}}}"
    )


def converters(schema: Schema) -> str:
    includes = ['"engine/gen/methods.h"', *(f'"{name.removesuffix("proto")}pb.h"' for name in schema.files)]
    parts = ["template <typename Message>\nstruct ProtoOf;", *map(enum_functions, schema.enums.values())]
    parts += [message_functions(schema, message) for message in in_dependency_order(schema)]
    purpose = "Between the engine's structs and protobuf's classes. Each fills an empty message."
    return header(purpose, includes, "sequence::service", parts)
