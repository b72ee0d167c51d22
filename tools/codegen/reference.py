"""docs/api.md, from the comments in the protos."""
from __future__ import annotations

from schema import Definition, Enum, Field, Message, Schema, Service

INTRODUCTION = """\
<!-- Written by scripts/generate from proto/. Edit the comments there. -->

# API reference

Every call is served over gRPC, and over HTTP as `POST /<package>.<Service>/<Call>` in JSON or binary.
Names here are the JSON names; the `.proto` fields are the same in snake_case, and JSON may use those too.
In JSON an enum's value may drop its prefix and come in any letter case: `"hard"` is `LEVEL_HARD`.
`GET /openapi.json` describes the same calls in OpenAPI 3.1.
[Connect your front end](connect.md) walks through a turn, and lists the spellings of cards and the errors.

A field that is left out, 0 or `_UNSPECIFIED` takes its default. A JSON reply prints zeros, `false` and empty
lists, and leaves out only the optional fields that are unset.
"""


def title(full_name: str) -> str:
    """Tic-tac-toe's names are qualified, as Sequence has some of the same."""
    return full_name.removeprefix("sequence.v1.").replace("tictactoe.v1.", "tictactoe.")


def link(full_name: str) -> str:
    return f"[{title(full_name)}](#{title(full_name).lower().replace('.', '')})"


def type_of(field: Field) -> str:
    name = link(field.type) if "." in field.type else field.type
    if field.repeated:
        return f"list of {name}"
    return f"optional {name}" if field.optional else name


def table(columns: list[str], rows: list[list[str]]) -> str:
    lines = [[*columns, "meaning"], ["---"] * (len(columns) + 1), *rows]
    return "\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) if rows else ""


def section(definition: Definition) -> str:
    head = f"{title(definition.full_name)}\n\n{definition.comment}\n"
    if isinstance(definition, Service):
        rows = [[f"`{m.name}`", link(m.request), link(m.response), m.comment] for m in definition.methods]
        path = f"\nOver HTTP: `POST /{definition.full_name}/<Call>`.\n"
        return f"## {head}{path}" + table(["call", "request", "reply"], rows)
    if isinstance(definition, Message):
        rows = [[f"`{field.json_name}`", type_of(field), field.comment] for field in definition.fields]
        return f"### {head}" + table(["field", "type"], rows)
    assert isinstance(definition, Enum)
    rows = [[f"`{value.name}`", value.comment] for value in (definition.unspecified, *definition.values)]
    return f"### {head}" + table(["value"], rows)


def page(schema: Schema) -> str:
    parts = [INTRODUCTION]
    for definitions in schema.files.values():
        if not any(isinstance(each, Service) for each in definitions):
            parts.append("## Shared messages\n")
        parts += map(section, definitions)
    return "\n".join(parts)
