"""A program that uses sequence/opponent.h gets the server's replies."""

import os
import shutil

import pytest
from calls import call
from commands import run
from servers import ROOT

PROJECT = """
cmake_minimum_required(VERSION 3.25)
project(game CXX)
set(CMAKE_CXX_STANDARD 17)
include(FetchContent)
FetchContent_Declare(sequence GIT_REPOSITORY {repository} GIT_TAG main)
FetchContent_MakeAvailable(sequence)
add_executable(game {source})
target_link_libraries(game PRIVATE sequence::opponent)
"""
HIDDEN = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("gRPC", "Protobuf", "absl")]
CLANG = shutil.which("clang++-19")


def check_against(server, program):
    rules, position, expected = {"corners": "blocked"}, {}, []
    for turn in range(20):
        position |= {"hand": ["JD", "JS", "23456789TQ"[turn // 2] + "HC"[turn % 2]], "discards": []}
        reply = call(server, "ChooseMove", rules=rules, position=position, strength=60)
        expected.append("{card}|{cell}|".format(**reply["move"]) + reply["explanation"]["text"])
        position = call(server, "ApplyMove", rules=rules, position=position, move=reply["move"])["position"]
    assert run(program).splitlines() == expected


def test_the_header_gives_the_servers_replies(server):
    check_against(server, ROOT / "build/dev/tests/embedded_game")


@pytest.mark.skipif(not CLANG, reason="it takes Debian's Clang 19 and its libc++")
def test_it_builds_by_fetch_content_on_libcxx_with_no_library_to_link(repository, server, tmp_path):
    shutil.copy(ROOT / "tests/embed/game.cc", tmp_path)
    project = PROJECT.format(repository=repository.as_uri(), source="game.cc")
    (tmp_path / "CMakeLists.txt").write_text(project)
    build = tmp_path / "build"
    tools = [f"-DCMAKE_CXX_COMPILER={CLANG}", "-DCMAKE_CXX_FLAGS=-stdlib=libc++"]
    run(
        "cmake",
        "-S",
        tmp_path,
        "-B",
        build,
        "-GNinja",
        "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
        *tools,
        *HIDDEN,
    )
    cached = os.environ | {"CCACHE_BASEDIR": str(tmp_path)}
    run("cmake", "--build", build, "--parallel", os.environ.get("JOBS", 2), env=cached)

    needed = [
        line.split()[1] for line in run("objdump", "-p", build / "game").splitlines() if "NEEDED" in line
    ]
    runtimes = ("libc++", "libunwind.", "libm.", "libgcc_s.", "libc.", "ld-linux")
    assert "libc++.so.1" in needed and [name for name in needed if not name.startswith(runtimes)] == []
    check_against(server, build / "game")
