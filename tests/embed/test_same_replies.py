"""The C library and the WebAssembly module give the server's replies, byte for byte, timing aside."""

import functools
import http.client
import json
import os
import re
import subprocess

import pytest
from commands import run
from servers import ROOT

from embed.sample_requests import sample_requests

CODES = {"invalid_argument": 3, "resource_exhausted": 8, "unimplemented": 12}
SAMPLE_OR_ALL = pytest.mark.parametrize("count", [1500, pytest.param(10_000, marks=pytest.mark.slow)])


def untimed(line):
    return re.sub(rb'"elapsedMicros":\d+', b"", line)


@functools.cache
def exchanges(server, count):
    """The requests as the input of replay.c, and the lines that it should print."""
    requests, lines = sample_requests(server, count), []
    connection = http.client.HTTPConnection("127.0.0.1", server.http_port)
    for method, body in requests:
        connection.request("POST", "/" + method, body)
        response = connection.getresponse()
        reply = response.read()
        code = 0 if response.status == 200 else CODES[json.loads(reply)["code"]]
        lines.append(untimed(b"%d %s" % (code, reply)))
    answered = {method for (method, _), line in zip(requests, lines) if line.startswith(b"0")}
    assert len(answered) == len(json.loads((ROOT / "service/gen/openapi.json").read_text())["paths"])
    assert {int(line.split()[0]) for line in lines} == {0, *CODES.values()}
    return b"".join(b"%s\n%s\n" % (method.encode(), body) for method, body in requests), lines


def check(server, count, *command, **options):
    sent, expected = exchanges(server, count)
    printed = subprocess.run(command, input=sent, stdout=subprocess.PIPE, check=True, **options).stdout
    lines = untimed(printed).splitlines()
    assert len(lines) == count
    for request, line, reply in zip(sent.split(b"\n")[1::2], lines, expected):
        assert line == reply, request[:2000]


def build_replay(compiler, library, program, *flags):
    source, headers = ROOT / "tests/embed/replay.c", ROOT / "engine/include"
    run(compiler, "-std=c99", "-Wall", "-Werror", source, "-I", headers, library, *flags, "-o", program)
    return program


def cross_build(system, processor, triplet, suffix=""):
    """Returns the build folder, which is kept for the next run."""
    build = ROOT / "build" / triplet
    target = [f"-DCMAKE_SYSTEM_NAME={system}", f"-DCMAKE_SYSTEM_PROCESSOR={processor}"]
    target.append(f"-DCMAKE_CXX_COMPILER={triplet}-g++{suffix}")
    run("cmake", "--preset=release", "-B", build, "-DSEQUENCE_BUILD_SERVICE=OFF", *target, cwd=ROOT)
    jobs = os.environ.get("JOBS", 2)
    run("cmake", "--build", build, "--parallel", jobs, "--target", "sequence_shared", "sequence_static")
    return build


@SAMPLE_OR_ALL
def test_the_library(server, count):
    check(server, count, ROOT / "build/dev/tests/replay")


@SAMPLE_OR_ALL
def test_webassembly(server, count):
    check(server, count, "node", ROOT / "tests/embed/replay.mjs")


@pytest.mark.slow
def test_the_library_on_arm(server, tmp_path):
    build = cross_build("Linux", "aarch64", "aarch64-linux-gnu")
    library, rpath = build / "libsequence.so", f"-Wl,-rpath,{build}"
    program = build_replay("aarch64-linux-gnu-gcc", library, tmp_path / "replay", rpath)
    check(server, 10_000, "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", program)


@pytest.mark.slow
def test_the_library_on_windows(server, tmp_path):
    build = cross_build("Windows", "AMD64", "x86_64-w64-mingw32", "-posix")
    program = build_replay("x86_64-w64-mingw32-gcc-posix", build / "sequence.dll", build / "replay.exe")
    wine = os.environ | {"WINEPREFIX": str(tmp_path / "wine"), "WINEDEBUG": "-all"}
    check(server, 10_000, "wine", program, env=wine)
