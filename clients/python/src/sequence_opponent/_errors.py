"""The one error that a call raises."""

from collections.abc import Sequence
from typing import NamedTuple

import grpc
from google.protobuf.message import DecodeError

from .gen import details_pb2


class FieldViolation(NamedTuple):
    field: str
    description: str


class ServiceError(Exception):
    """A call that failed, after any retries.

    `retry_after` is the pause, in seconds, that a busy server asked for.
    """

    def __init__(
        self,
        code: grpc.StatusCode,
        message: str,
        violations: Sequence[FieldViolation] = (),
        retry_after: float | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.violations = tuple(violations)
        self.retry_after = retry_after

    @property
    def field(self) -> str | None:
        """The path of the first field at fault, such as `position.hand[2]`."""
        return self.violations[0].field if self.violations else None

    def __str__(self) -> str:
        return f"{self.code.name}: {self.message}"


def from_grpc(error: grpc.RpcError) -> ServiceError:
    trailers = {key: value for key, value in error.trailing_metadata() or ()}
    pushback = trailers.get("grpc-retry-pushback-ms", "")
    return ServiceError(
        error.code(),
        error.details() or "",
        _violations(trailers.get("grpc-status-details-bin", b"")),
        int(pushback) / 1000 if pushback.isdecimal() else None,
    )


def _violations(status: bytes) -> list[FieldViolation]:
    try:
        return [
            FieldViolation(violation.field, violation.description)
            for detail in details_pb2.Status.FromString(status).details
            if detail.type_url.endswith("/google.rpc.BadRequest")
            for violation in details_pb2.BadRequest.FromString(detail.value).field_violations
        ]
    except DecodeError:
        # A proxy may send details of its own; the code and the message still stand.
        return []
