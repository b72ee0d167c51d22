"""A program written against the released sequence/opponent.h gets the server's replies."""

import json
import os
import shutil

import pytest
from calls import Refused, call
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


def flat(rated):
    """A rated move as the header has it."""
    move = {"handIndex": -1, "cell": -1, "row": -1, "column": -1} | rated["move"]
    del move["sequenceChoices"]
    return move | {"score": rated["score"], "winProbability": rated["winProbability"]}


def check_against(server, program):
    turns = [json.loads(line) for line in run(program).splitlines()]
    for turn in turns:
        if turn["errors"]:
            with pytest.raises(Refused) as refusal:
                call(server, "ChooseMove", **turn["request"])
            assert str(refusal.value).startswith(turn["errors"][0] + ": ")
            continue
        reply = call(server, "ChooseMove", **turn["request"])
        assert turn == {
            "request": turn["request"],
            "errors": [],
            "warnings": [warning["field"] for warning in reply["warnings"]],
            "best": flat(reply),
            "alternatives": [flat(other) for other in reply["alternatives"]],
            "reason": reply["reason"],
            "cutShort": False,
        }
    assert len({turn["reason"] for turn in turns}) >= 6 and any(turn["errors"] for turn in turns)


def test_the_header_gives_the_servers_replies(server):
    check_against(server, ROOT / "build/dev/tests/released_game")


@pytest.mark.skipif(not CLANG, reason="it takes Debian's Clang 19 and its libc++")
def test_it_builds_by_fetch_content_on_libcxx_with_no_library_to_link(repository, server, tmp_path):
    shutil.copy(ROOT / "tests/embed/released_game.cc", tmp_path)
    project = PROJECT.format(repository=repository.as_uri(), source="released_game.cc")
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
