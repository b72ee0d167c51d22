"""What the protos' tags say of the fields, for the libraries that convert a caller's objects to messages."""
from __future__ import annotations

import json

from schema import Schema

PURPOSE = "What the protos say of a field beyond its type. Written by scripts/generate. Do not edit."


def tables(schema: Schema) -> dict[str, str]:
    """Each by the fields' full names, as text that both TypeScript and Python read."""
    tags = {
        f"{name}.{field.name}": field.tags
        for name, message in schema.messages.items()
        for field in message.fields
    }
    hints = {name: each["hint"] for name, each in tags.items() if "hint" in each}
    # By how much the first and last rows may be shorter.
    grids = {name: 2 if "short_ends" in each else 0 for name, each in tags.items() if "rows" in each}
    return {"HINTS": json.dumps(hints, indent=4), "GRIDS": json.dumps(grids, indent=4)}


def python(schema: Schema) -> str:
    return f'"""{PURPOSE}"""\n' + "".join(f"\n{name} = {table}\n" for name, table in tables(schema).items())


def typescript(schema: Schema) -> str:
    kinds = {"HINTS": "string", "GRIDS": "number"}
    return f"// {PURPOSE}\n" + "".join(
        f"\nexport const {name}: Record<string, {kinds[name]}> = {table};\n"
        for name, table in tables(schema).items()
    )
