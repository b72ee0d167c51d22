"""Refusals come from a scripted server here, since the real one cannot be made busy on cue."""

import asyncio
import contextlib
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from sequence_opponent import SequenceClient, ServiceError, aio


@contextlib.contextmanager
def refusing(times, code=grpc.StatusCode.UNAVAILABLE, pushback_ms=200):
    arrivals = []

    def get_info(_, context):
        arrivals.append(time.monotonic())
        if len(arrivals) <= times:
            context.set_trailing_metadata([("grpc-retry-pushback-ms", str(pushback_ms))])
            context.abort(code, "busy")
        return b""

    methods = {"GetInfo": grpc.unary_unary_rpc_method_handler(get_info)}
    service = grpc.method_handlers_generic_handler("sequence.v1.OpponentService", methods)
    server = grpc.server(ThreadPoolExecutor(1), [service])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"127.0.0.1:{port}", arrivals
    finally:
        server.stop(None).wait()


def ask(address):
    with SequenceClient(address, timeout=60) as client:
        client.get_info()


def ask_with_asyncio(address):
    async def main():
        async with aio.SequenceClient(address, timeout=60) as client:
            await client.get_info()

    asyncio.run(main())


@pytest.mark.parametrize("call", [ask, ask_with_asyncio])
def test_a_retry_waits_for_the_pushback(call):
    with refusing(2) as (address, arrivals):
        call(address)
    assert len(arrivals) == 3
    assert min(arrivals[1] - arrivals[0], arrivals[2] - arrivals[1]) >= 0.2


def test_a_pushback_past_the_deadline_is_raised_at_once():
    with refusing(1, pushback_ms=90_000) as (address, arrivals), pytest.raises(ServiceError) as raised:
        ask(address)
    assert raised.value.code == grpc.StatusCode.UNAVAILABLE
    assert (raised.value.retry_after, len(arrivals)) == (90, 1)


def test_other_errors_are_not_retried():
    with refusing(1, grpc.StatusCode.INTERNAL) as (address, arrivals), pytest.raises(ServiceError) as raised:
        ask(address)
    assert (str(raised.value), raised.value.field, len(arrivals)) == ("INTERNAL: busy", None, 1)


def test_retries_end_at_the_deadline():
    with refusing(1000, pushback_ms=10) as (address, _), SequenceClient(address, timeout=0.3) as client:
        with pytest.raises(ServiceError, match="UNAVAILABLE|DEADLINE_EXCEEDED"):
            client.get_info()


@pytest.mark.parametrize(
    "name, value", [("address", "http://127.0.0.1:8080"), ("timeout", 0), ("api_key", "key\n")]
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(ValueError, match=f"^{name}:"):
        SequenceClient(**{name: value})
