"""Converts what a caller wrote into a message.

It refuses only what a message cannot carry, for which protobuf's own errors name no field. The engine judges
the rest.
"""

import operator
import statistics
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from .gen.game_pb2 import Rules
from .gen.notes import GRIDS, HINTS

_Message = TypeVar("_Message", bound=Message)

# A message's fields by name, in place of the message. An enum may be given by name there.
Fields = Mapping[str, Any]

# By path, the length of the rows that a list came in.
_Widths = dict[str, int]
_USUAL_COLUMNS = 10

_SCALARS = {
    FieldDescriptor.CPPTYPE_STRING: "a string",
    FieldDescriptor.CPPTYPE_BOOL: "True or False",
    FieldDescriptor.CPPTYPE_INT32: "a whole number of up to 32 bits",
    FieldDescriptor.CPPTYPE_INT64: "a whole number of up to 64 bits, signed",
}


def build(kind: type[_Message], given: object, path: str = "") -> _Message:
    """A new message from a message or a mapping. A slip is a TypeError or a ValueError that names it."""
    message: _Message = kind()
    widths: _Widths = {}
    _fill(message, given, path, widths)
    if (width := widths.get("position.board")) and hasattr(message, "rules"):
        _check_row("position.board[0]", width, message.rules.columns or _USUAL_COLUMNS)
    return message


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping))


def _fill(message: Any, given: object, path: str, widths: _Widths) -> None:
    if isinstance(given, type(message)):
        message.CopyFrom(given)
        return
    descriptor = message.DESCRIPTOR
    names = ", ".join(field.name for field in descriptor.fields)
    if not isinstance(given, Mapping):
        wanted = f"a {descriptor.name}, or a dict with {names}"
        raise TypeError(f"{path or 'request'}: is {_quote(given)}; send {wanted}")
    for key, value in given.items():
        at = f"{path}.{key}" if path else key
        field = next((each for each in descriptor.fields if key in (each.name, each.json_name)), None)
        if field is None:
            raise ValueError(f"{at}: unknown field; the fields here are {names}")
        if value is None:
            continue
        target = getattr(message, field.name)
        if isinstance(target, Message):
            target.SetInParent()
            _fill(target, value, at, widths)
        elif hasattr(target, "append"):
            for place, entry in _entries(field, value, at, widths):
                if field.message_type:
                    _fill(target.add(), entry, place, widths)
                else:
                    _store(message, field, entry, place)
        else:
            _store(message, field, value, at)
    if isinstance(message, Rules) and (width := widths.get(f"{path}.layout")):
        message.columns = message.columns or width
        if message.columns != width:
            raise ValueError(
                f"{path}.columns: is {message.columns}, but the layout's rows have {width} cells; "
                "leave it out"
            )


def _check_row(path: str, length: int, width: int, spare: int = 0) -> None:
    if width not in (length, length + spare):
        raise ValueError(f"{path}: this row has {length} cells; send {width} in each row")


def _entries(field: Any, value: Any, path: str, widths: _Widths) -> list[tuple[str, Any]]:
    """The entries of a list, each after its path."""
    if not is_list(value):
        raise TypeError(f"{path}: expected a list, not {_quote(value)}")
    entries = [(f"{path}[{index}]", entry) for index, entry in enumerate(value)]
    if field.full_name not in GRIDS:
        return entries
    if entries and all(is_list(row) for _, row in entries):
        # A message has no rows, so one of another length would shift every later cell unseen.
        rows = [(at, list(row)) for at, row in entries]
        width = widths[path] = statistics.median_high(len(row) for _, row in rows) or _USUAL_COLUMNS
        for index, (at, row) in enumerate(rows):
            _check_row(at, len(row), width, GRIDS[field.full_name] if index in (0, len(rows) - 1) else 0)
        entries = [(f"{at}[{column}]", cell) for at, row in rows for column, cell in enumerate(row)]
    return [(at, "" if cell is None else cell) for at, cell in entries]


def _store(message: Any, field: Any, given: Any, path: str) -> None:
    try:
        value = _enum_number(field.enum_type, given) if field.enum_type else given
        # As in the server's JSON, a whole number may be in a string.
        if isinstance(value, str) and field.cpp_type in (field.CPPTYPE_INT32, field.CPPTYPE_INT64):
            value = int(value)
        target = getattr(message, field.name)
        if hasattr(target, "append"):
            target.append(value)
        else:
            setattr(message, field.name, value)
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"{path}: is {_quote(given)}; send {_wanted(field)}") from None


def _enum_number(enum: Any, given: Any) -> int:
    """An unknown number is left to the server, which may be newer than this library."""
    if isinstance(given, bool):
        raise TypeError
    if not isinstance(given, str):
        return operator.index(given)
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    for value in enum.values:
        if value.name in (given.upper(), prefix + given.upper()):
            return int(value.number)
    raise ValueError


def _wanted(field: Any) -> str:
    if field.enum_type:
        # The first value only stands for the default.
        return "one of " + ", ".join(value.name for value in list(field.enum_type.values)[1:])
    wanted = _SCALARS.get(field.cpp_type, "a number")
    return f"{wanted}: {HINTS[field.full_name]}" if field.full_name in HINTS else wanted


def _quote(value: object) -> str:
    if value is None or isinstance(value, (str, int, float)):
        return repr(value)
    return "a list" if isinstance(value, list) else "an object"
