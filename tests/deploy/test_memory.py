"""With every default limit reached at once, the server fits the chart's pod."""

import contextlib
import os
import re
import resource
import socket
import ssl
import subprocess
from pathlib import Path

import pytest
import yaml
from certificates import Identity
from commands import run
from servers import ROOT, SERVER, Server, wait_until

pytestmark = pytest.mark.slow

CHOOSE = "/sequence.v1.OpponentService/ChooseMove"
FLOOD_CONNECTIONS = 64
HTTP2_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0"
DATA, HEADERS = 0, 1
END_HEADERS = 4


def frame(kind: int, stream: int, payload: bytes) -> bytes:
    flags = END_HEADERS if kind == HEADERS else 0
    return len(payload).to_bytes(3, "big") + bytes([kind, flags]) + stream.to_bytes(4, "big") + payload


def unfinished_call(stream: int) -> bytes:
    """A gRPC call with nearly all the metadata that is allowed, and half of the largest message."""
    headers = [(":method", "POST"), (":scheme", "http"), (":path", CHOOSE), (":authority", "test")]
    headers += [("te", "trailers"), ("content-type", "application/grpc")]
    headers += [(f"x-{number}", "x" * 126) for number in range(90)]
    block = "".join(f"\0{len(name):c}{name}{len(value):c}{value}" for name, value in headers).encode()
    halves = (b"\0" + (65_000).to_bytes(4, "big")).ljust(16_000), bytes(16_000)
    return frame(HEADERS, stream, block) + b"".join(frame(DATA, stream, half) for half in halves)


def unfinished_upload() -> bytes:
    head = f"POST {CHOOSE} HTTP/1.1\r\nCookie: {'c' * 16_000}\r\nContent-Length: 65536\r\n\r\n"
    return head.encode() + bytes(65_000)


def connect(port, count, protocol, authority):
    address = ("127.0.0.1", port)
    if authority is None:
        return [socket.create_connection(address) for _ in range(count)]
    tls = ssl.create_default_context(cafile=authority.certificate)
    tls.set_alpn_protocols([protocol])
    return [
        tls.wrap_socket(socket.create_connection(address), server_hostname=address[0]) for _ in range(count)
    ]


def send_to_each(connections: list[socket.socket], message: bytes) -> None:
    for connection in connections:
        with contextlib.suppress(OSError):  # the server closes some when they hold too much
            connection.sendall(message)


@pytest.mark.parametrize("tls", [False, True])
def test_a_full_server_fits_the_pod(tmp_path, tls):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    values = yaml.safe_load((ROOT / "deploy/helm/sequence-opponent/values.yaml").read_text())
    most = int(re.search(r"--max_connections=(\d+)", run(SERVER, "--help"))[1])
    authority = Identity(tmp_path, "authority") if tls else None
    flags = Identity(tmp_path, "server", authority).flags() if tls else []
    one_core = ("taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), SERVER)
    with Server(
        "--admin_port=0", "--request_timeout=10m", "--log_level=error", *flags, command=one_core
    ) as server:
        uploads = connect(server.http_port, most, "http/1.1", authority)
        load = [SERVER.with_name("sequence-load"), f"--target={server.address}", "--duration=10m"]
        load += [f"--connections={FLOOD_CONNECTIONS}", "--concurrency=4096", "--level=medium,hard,expert"]
        load += [f"--tls_ca_file={authority.certificate}"] if tls else []
        with subprocess.Popen(load, stdout=subprocess.DEVNULL) as flood:
            try:
                wait_until(lambda: server.total("grpc_server_handled_total") > 0, "the flood")
                callers = connect(server.grpc_port, most - FLOOD_CONNECTIONS, "h2", authority)
                send_to_each(callers, HTTP2_PREFACE + b"".join(map(unfinished_call, range(1, 16, 2))))
                send_to_each(uploads, unfinished_upload())
                handled = server.total("grpc_server_handled_total")
                wait_until(lambda: server.total("grpc_server_handled_total") > handled + 20_000, "more calls")
            finally:
                flood.terminate()
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        for connection in uploads + callers:
            connection.close()
    mebibytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
    print(f"The highest resident memory was {mebibytes:.0f} MiB")
    assert mebibytes < int(values["resources"]["limits"]["memory"].removesuffix("Mi"))
