"""Connections are bounded in number, idleness and age."""

import contextlib
import resource
import struct
import threading
import time
from pathlib import Path

import grpc
import pytest
from servers import PATIENCE, wait_until

from service.harness import CHOOSE, HEALTH, INFO, QUICK, SERVING, post, read_to_end, receive

HTTP2_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + b"\0\0\0\x04\0\0\0\0\0"  # with empty settings
MAX_CONCURRENT_STREAMS = 3


def open_connections(server, transport):
    return server.total("sequence_open_connections", f'door="{transport}"')


@pytest.fixture
def nothing():
    """Makes request streams that neither send nor end."""
    over = threading.Event()
    yield lambda: iter(over.wait, True)
    over.set()


@pytest.mark.parametrize("path", [CHOOSE, HEALTH])
def test_a_grpc_call_whose_request_never_comes_is_refused(start, nothing, path):
    server = start("--request_timeout=1s")
    stalled = server.channel.stream_unary(path).future(nothing(), PATIENCE, wait_for_ready=True)
    assert stalled.code() == grpc.StatusCode.UNAVAILABLE


def test_at_the_limit_the_oldest_stalled_grpc_call_gives_way(start, nothing):
    server = start("--max_connections=256", "--request_timeout=10m")
    channels = [server.new_channel() for _ in range(3)]
    stalled = [each.stream_unary(CHOOSE).future(nothing(), PATIENCE) for each in channels for _ in range(50)]
    wait_until(lambda: sum(call.done() for call in stalled) >= 16, "calls to be refused")
    assert {call.code() for call in stalled if call.done()} == {grpc.StatusCode.UNAVAILABLE}
    assert server.total("sequence_shed_total", 'reason="stalled"') >= 16
    assert server.choose("grpc", QUICK).code == "ok"


def test_a_silent_grpc_connection_is_closed(start):
    server = start("--request_timeout=100ms")
    read_to_end(server.connect(server.grpc_port))
    wait_until(lambda: open_connections(server, "grpc") == 0, "the count to fall")


def test_a_crowd_of_grpc_connections_can_put_few_calls_ahead_of_a_health_check(start):
    server = start()

    def streams_of_a_new_connection():
        connection = server.connect(server.grpc_port)
        connection.sendall(HTTP2_PREFACE)
        with connection.makefile("rb") as frames:
            settings = frames.read(int.from_bytes(frames.read(9)[:3], "big"))
        return dict(struct.iter_unpack(">HI", settings))[MAX_CONCURRENT_STREAMS]

    assert [streams_of_a_new_connection() for _ in range(400)] == [80] * 16 + [8] * 384
    assert server.health() == SERVING and server.choose("grpc", QUICK).code == "ok"


def test_a_connection_with_no_request_yet_is_only_idle(start):
    server = start("--request_timeout=500ms")
    opened_early, dripping = server.connect(), server.connect()
    dripping.sendall(b"POST /")
    assert read_to_end(dripping) == b""
    opened_early.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert receive(opened_early).status == 200


def test_unfinished_uploads_share_a_bounded_memory(start):
    server = start("--request_timeout=10m")
    request = f"POST {INFO} HTTP/1.1\r\nContent-Length: 65536\r\n\r\n".encode()
    uploads = [server.connect() for _ in range(200)]
    for upload in uploads:
        upload.sendall(request + b" " * 1000)
    dropped = "sequence_dropped_connections_total", 'reason="memory"'
    wait_until(lambda: server.total(*dropped) >= 200 - 8 * 1024 // 64, "the stalest to be closed")
    assert read_to_end(uploads[0]) == b""
    uploads[-1].sendall(b"{}".ljust(65536 - 1000))
    assert receive(uploads[-1]).status == 200


def test_dripping_does_not_prolong_a_request(start):
    server = start("--request_timeout=300ms", "--admin_port=0")
    connection = server.connect()
    connection.sendall(b"POST / HTTP/1.1\r\nCookie: ")
    with pytest.raises(ConnectionError):
        for _ in range(PATIENCE * 50):
            connection.sendall(b"c")
            time.sleep(0.02)


def test_a_client_that_never_reads_is_dropped(start):
    server = start("--request_timeout=1s", "--admin_port=0")
    connection = server.connect()
    connection.sendall(b"POST /sequence.v1.OpponentService/GetInfo HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}")
    assert receive(connection).status == 200
    with pytest.raises(ConnectionError):
        for _ in range(10_000):
            connection.sendall(b"GET /none HTTP/1.1\r\n\r\n" * 1000)
    assert server.total("sequence_dropped_connections_total", 'door="http"', 'reason="timeout"') == 1


def test_an_old_http_connection_is_closed_after_a_reply(start):
    connection = start("--max_connection_age=50ms").connect()

    def told_to_close():
        connection.sendall(post())
        response = receive(connection)
        assert response.status == 200
        return response.headers["connection"] == "close"

    wait_until(told_to_close, "the connection to age")


def test_an_old_grpc_connection_is_replaced_without_a_failed_call(start):
    server = start("--max_connection_age=500ms", "--access_log")

    def reconnected():
        assert server.choose("grpc", QUICK).code == "ok"
        return len({line["peer"] for line in server.log() if line["event"] == "call"}) > 1

    wait_until(reconnected, "a second connection")


def test_at_the_limit_the_stalest_http_connection_gives_way(start):
    server = start("--max_connections=4", "--request_timeout=10m", "--admin_port=0")
    connections = [server.connect() for _ in range(4)]
    connections[1].sendall(b"POST /")
    wait_until(lambda: open_connections(server, "http") == 4, "all to be accepted")
    connections[0].sendall(post())
    assert receive(connections[0]).status == 200

    assert server.choose("http", QUICK).code == "ok"
    assert read_to_end(connections[1]) == b""
    connections[0].sendall(post())
    assert receive(connections[0]).status == 200
    assert server.total("sequence_dropped_connections_total", 'reason="limit"') == 1


def test_at_the_limit_a_new_grpc_connection_is_refused_until_one_closes(start):
    server = start("--max_connections=3", "--request_timeout=10m", "--admin_port=0")
    connections = [server.connect(server.grpc_port) for _ in range(3)]
    for connection in connections:
        connection.sendall(HTTP2_PREFACE)
        assert connection.recv(1)
    assert read_to_end(server.connect(server.grpc_port)) == b""
    assert server.total("sequence_dropped_connections_total", 'door="grpc"', 'reason="limit"') == 1

    connections[0].close()
    wait_until(lambda: open_connections(server, "grpc") == 2, "the count to fall")
    assert server.choose("grpc", QUICK).code == "ok"


def test_both_transports_recover_when_descriptors_have_run_out(start, transport):
    server = start("--request_timeout=10m")
    if "ubsan" in Path(f"/proc/{server.process.pid}/maps").read_text():
        pytest.skip("UndefinedBehaviorSanitizer needs descriptors of its own to check a virtual call")
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (3, limits[1]))
    with contextlib.ExitStack() as connections:
        for _ in range(3):
            connections.enter_context(server.connect(getattr(server, f"{transport}_port")))
        wait_until(lambda: any(line["event"] == "accept_failed" for line in server.log()), "accept to fail")
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, limits)
    assert server.choose(transport, QUICK).code == "ok"
