"""An OpenAPI 3.1 description of the calls over HTTP, with the protos' comments."""
from __future__ import annotations

import json
from typing import Any

from schema import Enum, Field, Message, Method, Schema, Service

Json = dict[str, Any]

SCALARS: dict[str, Json] = {
    "string": {"type": "string"},
    "bool": {"type": "boolean"},
    "double": {"type": "number"},
    "int32": {"type": "integer", "format": "int32"},
    "int64": {"type": "string", "format": "int64"},
}
TEXT = SCALARS["string"]


def list_of(entry: Json) -> Json:
    return {"type": "array", "items": entry}


def object_with(description: str, properties: Json, required: list[str]) -> Json:
    return {"type": "object", "description": description, "properties": properties, "required": required}


VIOLATION = object_with("A field at fault.", {"field": TEXT, "description": TEXT}, ["field", "description"])
DEBUG = object_with(
    "The detail as JSON: `fieldViolations` for a bad request, and `retryDelay` for a busy server.",
    {"fieldViolations": list_of(VIOLATION), "retryDelay": TEXT},
    [],
)
DETAIL = object_with(
    "A message of google.rpc: its name, its binary encoding in base64, and the same as JSON.",
    {"type": TEXT, "value": TEXT, "debug": DEBUG},
    ["type", "value", "debug"],
)
ERROR = object_with(
    "An error in the Connect protocol. `code` is such as `invalid_argument`; retry only `unavailable`.",
    {"code": TEXT, "message": TEXT, "details": list_of(DETAIL)},
    ["code", "message", "details"],
)


def json_body(name: str) -> Json:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}


class Components:
    """The schemas that are referred to. A message that is both sent and returned has two: in a request every
    field may be left out, where a reply always has most of them."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self.schemas: Json = {"Error": ERROR}

    def name(self, full_name: str, sent: bool) -> str:
        name = full_name.removeprefix("sequence.v1.").replace("tictactoe.v1.", "TicTacToe")
        if enum := self._schema.enums.get(full_name):
            self.schemas[name] = self._enum(enum)
            return name
        name += "Input" if sent and not name.endswith("Request") else ""
        if name not in self.schemas:
            self.schemas[name] = self._message(self._schema.messages[full_name], sent)
        return name

    def _enum(self, enum: Enum) -> Json:
        values = [enum.unspecified, *enum.values]
        meanings = "".join(f"\n- `{value.name}`: {value.comment}" for value in values)
        return TEXT | {"description": f"{enum.comment}\n{meanings}", "enum": [value.name for value in values]}

    def _message(self, message: Message, sent: bool) -> Json:
        properties = {field.json_name: self._field(message, field, sent) for field in message.fields}
        always = [field.json_name for field in message.fields if not field.optional]
        if sent:
            return object_with(message.comment, properties, []) | {"additionalProperties": False}
        return object_with(message.comment, properties, always)

    def _field(self, message: Message, field: Field, sent: bool) -> Json:
        """One type for each field, though the server reads more: generators make poor types of a union."""
        sent = sent or "sparse" in field.tags
        value = SCALARS.get(field.type) or {"$ref": f"#/components/schemas/{self.name(field.type, sent)}"}
        # A reply gives such a number as a string, so only what never comes back can be an integer.
        if field.type == "int64" and message.name.endswith("Request"):
            value = value | {"type": "integer"}
        if field.repeated:
            value = list_of(value)
        return value | {"description": field.comment}


def operation(service: Service, method: Method, components: Components) -> Json:
    return {
        "operationId": f"{service.name}_{method.name}",
        "tags": [service.name],
        "description": method.comment,
        "requestBody": {"required": True, "content": json_body(components.name(method.request, sent=True))},
        "responses": {
            "200": {
                "description": "The reply.",
                "content": json_body(components.name(method.response, False)),
            },
            "default": {"description": "The call failed.", "content": json_body("Error")},
        },
    }


def document(schema: Schema) -> str:
    components = Components(schema)
    services = schema.services.values()
    paths = {
        f"/{service.full_name}/{method.name}": {"post": operation(service, method, components)}
        for service in services
        for method in service.methods
    }
    key = {"type": "http", "scheme": "bearer", "description": "Only if the server has --keys_file."}
    description = {
        "openapi": "3.1.0",
        # The server's build fills in the version.
        "info": {"title": "sequence-opponent", "version": "@PROJECT_VERSION@"},
        "servers": [{"url": "/"}],
        "security": [{}, {"key": []}],
        "tags": [{"name": service.name, "description": service.comment} for service in services],
        "paths": paths,
        "components": {"schemas": dict(sorted(components.schemas.items())), "securitySchemes": {"key": key}},
    }
    return json.dumps(description, indent=1, ensure_ascii=False) + "\n"
