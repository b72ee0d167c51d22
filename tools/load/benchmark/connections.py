"""Many connections at once, most of which never finish a request."""

import contextlib
import itertools
import re
import socket
import ssl
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from rig import CHOOSE, ONE_CORE, TWO_CORES, Bench, Check, Outcome, Rig, collect

ROUNDS = 3
CHART_VALUES = Path(__file__).parents[3] / "deploy/helm/sequence-opponent/values.yaml"
ADVISED_WITH_TLS_MIB = 512
MAX_CONNECTIONS = 2048  # the server's default
FLOOD_CONNECTIONS = 64

HTTP2_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0"
DATA, HEADERS, UNKNOWN = 0, 1, 0xF0
END_HEADERS = 4


def frame(kind: int, stream: int, payload: bytes) -> bytes:
    flags = END_HEADERS if kind == HEADERS else 0
    return len(payload).to_bytes(3, "big") + bytes([kind, flags]) + stream.to_bytes(4, "big") + payload


def crowded_latency(rig: Rig, transport: str, seconds: float, crowd: int) -> Outcome:
    """A lone caller's latency. Half of the crowd is idle, and the other half sends a byte a second."""
    port, start = rig.grpc_port, HTTP2_PREFACE + frame(UNKNOWN, 0, bytes(4096))[:9]
    if transport == "JSON":
        port, start = rig.http_port, f"POST {CHOOSE} HTTP/1.1\r\nContent-Length: 4096\r\n\r\n".encode()
    connections = [socket.create_connection(("127.0.0.1", port)) for _ in range(crowd)]
    for connection in connections[::2]:
        connection.sendall(start)
    with ThreadPoolExecutor() as pool:
        caller = pool.submit(
            lambda: rig.json(seconds, 1) if transport == "JSON" else rig.grpc(seconds, "--concurrency=1")
        )
        for group in itertools.cycle(range(0, 20, 2)):
            for connection in connections[group::20]:
                connection.sendall(b" ")
            if wait([caller], timeout=0.1).done:
                break
    for connection in connections:
        connection.close()
    run = caller.result()
    return run.ok if run.failures == 0 else Outcome(p50=float("inf"))


def crowd(bench: Bench) -> list[Check]:
    checks = []
    with Rig(bench.build) as rig:
        for transport in ("gRPC", "JSON"):
            turns = [
                [crowded_latency(rig, transport, 2 * bench.scale, n).p50 for n in (0, 1000)]
                for _ in range(ROUNDS)
            ]
            alone, crowded = (statistics.median(turn[i] for turn in turns) for i in (0, 1))
            what = f"p50 of a MEDIUM call over {transport}, alone and among 1,000 connections"
            checks.append(
                Check(what, f"{alone:.2f} ms, {crowded:.2f} ms", "under 25% more", crowded < 1.25 * alone)
            )
        memory = rig.megabytes("VmHWM")
    return [*checks, Check("highest memory", f"{memory:.0f} MB", "under 128 MB", memory < 128)]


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


def connect(port: int, count: int, protocol: str, certificate: str | None) -> list[socket.socket]:
    if certificate is None:
        return [socket.create_connection(("127.0.0.1", port)) for _ in range(count)]
    tls = ssl.create_default_context(cafile=certificate)
    tls.set_alpn_protocols([protocol])
    address = ("127.0.0.1", port)
    return [
        tls.wrap_socket(socket.create_connection(address), server_hostname=address[0]) for _ in range(count)
    ]


def send_to_each(connections: list[socket.socket], message: bytes) -> None:
    for connection in connections:
        with contextlib.suppress(OSError):  # the server closes some when they hold too much
            connection.sendall(message)


def memory_at_the_limits(rig: Rig, seconds: float, certificate: str | None) -> float:
    """Fills both ports with connections and unfinished requests, and the lanes' queues with a flood."""
    uploads = connect(rig.http_port, MAX_CONNECTIONS, "http/1.1", certificate)
    callers = connect(rig.grpc_port, MAX_CONNECTIONS - FLOOD_CONNECTIONS, "h2", certificate)
    calls = HTTP2_PREFACE + unfinished_call(1) + unfinished_call(3)
    send_to_each(callers, calls)
    flags = [f"--connections={FLOOD_CONNECTIONS}", "--concurrency=4096", "--level=medium,hard,expert"]
    flood = rig.start_grpc(seconds, *flags, *([f"--tls_ca_file={certificate}"] if certificate else []))
    while flood.poll() is None and rig.total("grpc_server_handled_total") < 10_000:
        time.sleep(0.1)
    send_to_each(uploads, unfinished_upload())
    answered = collect(flood).ok.calls
    for connection in uploads + callers:
        connection.close()
    return rig.megabytes("VmHWM") if answered > 0 else float("inf")


def limits(bench: Bench) -> list[Check]:
    chart_limit = int(re.findall(r"memory: (\d+)Mi", CHART_VALUES.read_text())[-1])
    checks = []
    with tempfile.TemporaryDirectory() as folder:
        certificate, key = f"{folder}/certificate", f"{folder}/key"
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test".split()
        )
        command += ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
        subprocess.run(command, check=True, capture_output=True)
        for placement, tls in itertools.product((ONE_CORE, TWO_CORES), (False, True)):
            flags = ["--admin_port=0", "--request_timeout=10m"]
            flags += [f"--tls_cert_file={certificate}", f"--tls_key_file={key}"] * tls
            with Rig(bench.build, *flags, placement=placement) as rig:
                memory = (
                    memory_at_the_limits(rig, 3 * bench.scale, certificate if tls else None) * 1e6 / 2**20
                )
            what = f"{placement.name}, {'with' if tls else 'without'} TLS: highest memory"
            allowed = ADVISED_WITH_TLS_MIB if tls else chart_limit
            checks.append(Check(what, f"{memory:.0f} MiB", f"under {allowed} MiB", memory < allowed))
    return checks
