"""The contract in proto/, as the generators see it: services, messages and enums with their comments."""
from __future__ import annotations

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2

# In the order of the reference page and of the table of methods.
FILES = [f"sequence/v1/{name}.proto" for name in ("opponent", "rules", "play", "game")]
FILES += ["tictactoe/v1/tictactoe.proto"]

# Field numbers in descriptor.proto, by which comments are located.
MESSAGES, ENUMS, SERVICES, MEMBERS = 4, 5, 6, 2


@dataclass(frozen=True)
class Definition:
    package: str
    name: str
    comment: str

    @property
    def full_name(self) -> str:
        return f"{self.package}.{self.name}"


@dataclass(frozen=True)
class Value:
    name: str
    number: int
    comment: str


@dataclass(frozen=True)
class Enum(Definition):
    unspecified: Value
    values: list[Value]

    @property
    def default(self) -> Value | None:
        """The value that zero stands for, if its comment reads "The default, `NAME`"."""
        named = re.match(r"The default, `(\w+)`", self.unspecified.comment)
        return next(value for value in self.values if value.name == named[1]) if named else None

    def label(self, value: Value) -> str:
        return value.name.removeprefix(self.unspecified.name.removesuffix("UNSPECIFIED")).lower()


@dataclass(frozen=True)
class Field:
    name: str
    json_name: str
    comment: str
    # A scalar type such as "int32", or the full name of a message or an enum.
    type: str
    repeated: bool
    # Leaving it out differs from sending its zero, or an empty message.
    optional: bool
    # From a trailing comment such as "// @rows 10 @hint a cell is ...". docs/architecture.md lists the tags.
    tags: dict[str, str]


@dataclass(frozen=True)
class Message(Definition):
    fields: list[Field]


@dataclass(frozen=True)
class Method:
    name: str
    comment: str
    request: str
    response: str


@dataclass(frozen=True)
class Service(Definition):
    methods: list[Method]


@dataclass(frozen=True)
class Schema:
    # The definitions of each file, in the order of its source.
    files: dict[str, list[Definition]]
    # By full name.
    services: dict[str, Service]
    messages: dict[str, Message]
    enums: dict[str, Enum]


def read_field(field: Any, comment: str, trailing: str) -> Field:
    if field.HasField("oneof_index") and not field.proto3_optional:
        raise ValueError(f"{field.name} is in a oneof, which the generators do not support")
    tags = {tag: text.strip() for tag, text in re.findall(r"@(\w+)([^@]*)", trailing)}
    return Field(
        name=field.name,
        json_name=field.json_name,
        comment=comment,
        type=field.type_name[1:] or field.Type.Name(field.type).removeprefix("TYPE_").lower(),
        repeated=field.label == field.LABEL_REPEATED,
        optional=tags.pop("optional", None) is not None or field.proto3_optional,
        tags=tags,
    )


def read_file(file: Any) -> list[Definition]:
    places = {tuple(place.path): place for place in file.source_code_info.location}

    def comment(*path: int) -> str:
        paragraphs = places[path].leading_comments.split("\n\n")
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)

    found: dict[tuple[int, int], Definition] = {}
    for i, service in enumerate(file.service):
        methods = [
            Method(each.name, comment(SERVICES, i, MEMBERS, j), each.input_type[1:], each.output_type[1:])
            for j, each in enumerate(service.method)
        ]
        found[SERVICES, i] = Service(file.package, service.name, comment(SERVICES, i), methods)
    for i, message in enumerate(file.message_type):
        paths = [(MESSAGES, i, MEMBERS, j) for j in range(len(message.field))]
        fields = [
            read_field(each, comment(*path), places[path].trailing_comments)
            for each, path in zip(message.field, paths)
        ]
        found[MESSAGES, i] = Message(file.package, message.name, comment(MESSAGES, i), fields)
    for i, enum in enumerate(file.enum_type):
        zero, *values = (
            Value(each.name, each.number, comment(ENUMS, i, MEMBERS, j)) for j, each in enumerate(enum.value)
        )
        found[ENUMS, i] = Enum(file.package, enum.name, comment(ENUMS, i), zero, values)
    return [found[path] for path in sorted(found, key=lambda path: int(places[path].span[0]))]


def read_schema(proto_folder: Path) -> Schema:
    with tempfile.NamedTemporaryFile() as out:
        command = ["protoc", "--include_source_info", f"--descriptor_set_out={out.name}", *FILES]
        subprocess.run(command, cwd=proto_folder, check=True)
        parsed = {file.name: file for file in descriptor_pb2.FileDescriptorSet.FromString(out.read()).file}
    files = {name: read_file(parsed[name]) for name in FILES}
    every = {each.full_name: each for definitions in files.values() for each in definitions}
    return Schema(
        files,
        services={name: each for name, each in every.items() if isinstance(each, Service)},
        messages={name: each for name, each in every.items() if isinstance(each, Message)},
        enums={name: each for name, each in every.items() if isinstance(each, Enum)},
    )
