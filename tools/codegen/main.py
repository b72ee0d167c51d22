"""Writes the C++ messages, the OpenAPI description and the API reference from the protos."""
from __future__ import annotations

import argparse
import sys
from pathlib import Path

import converters
import notes
import openapi
import reference
import structs
from schema import read_schema

ROOT = Path(__file__).resolve().parents[2]
OUTPUTS = {
    "clients/python/src/sequence_opponent/gen/notes.py": notes.python,
    "clients/typescript/src/gen/notes.ts": notes.typescript,
    "docs/api.md": reference.page,
    "engine/gen/calls.inc": structs.call_definitions,
    "engine/gen/fields.h": structs.fields,
    "engine/gen/methods.h": structs.methods,
    "engine/include/sequence/gen/calls.h": structs.call_declarations,
    "engine/include/sequence/gen/enums.h": structs.enums,
    "engine/include/sequence/gen/messages.h": structs.messages,
    "service/gen/converters.h": converters.converters,
    "service/gen/openapi.json": openapi.document,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a file is out of date"
    )
    check = parser.parse_args().check
    schema = read_schema(ROOT / "proto")
    for name, render in OUTPUTS.items():
        path, text = ROOT / name, render(schema)
        if path.is_file() and path.read_text(encoding="utf-8") == text:
            continue
        if check:
            sys.exit(f"{name} is out of date: run scripts/generate")
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
