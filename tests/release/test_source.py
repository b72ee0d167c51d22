"""The source bundle, and the Dart package that holds a copy of it."""

import os
import re
import shutil
import subprocess

import pytest
from commands import run
from embed.same_replies import build_replay, check_replies

from release.artefacts import WHOLE_TURN, example
from release.whole_game import DRIVERS, plays_a_game

PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(game C CXX)
add_subdirectory({bundle} sequence)
add_executable(game game.cc)
target_link_libraries(game PRIVATE sequence::opponent)
"""
PUB_IS_UNAVAILABLE = 69


def test_the_bundle_is_one_sound_unit_that_needs_only_the_standard_library(dist, tmp_path):
    bundle = dist.unpack("*-source.tar.gz", tmp_path)
    run("c++", "-std=c++20", "-fsyntax-only", "-MD", "-MF", "included", "sequence.cc", cwd=bundle)
    included = (bundle / "included").read_text().split()
    libraries = [path for path in included if re.search(r"/(fast_float|fmt|hwy|rapidjson|boost)/", path)]
    assert len(libraries) > 20 and [path for path in libraries if not path.startswith("src/")] == []


@pytest.mark.slow
def test_the_bundle_compiles_by_its_readmes_command(released, server, tmp_path):
    bundle = released.unpack("*-source.tar.gz", tmp_path)
    example(bundle / "README.md", "cpp", bundle / "game.cc")
    command = example(bundle / "README.md", "sh", tmp_path / "command").read_text()
    run(*command.split(), "-save-temps=cwd", cwd=bundle)
    assert re.fullmatch(WHOLE_TURN, run(bundle / "a.out"))
    [engine] = bundle.glob("*sequence.o")
    run(
        "c++",
        "-std=c++20",
        "-Iinclude",
        example("README.md", "cpp", tmp_path / "move.cc"),
        engine,
        cwd=bundle,
    )
    assert run(bundle / "a.out").strip() == server.opening_move()[1]
    plays_a_game(
        server, build_replay("cc", bundle / "include", tmp_path / "replay", engine, "-lstdc++", "-lm")
    )


@pytest.mark.slow
def test_the_bundle_fuses_no_arithmetic_on_arm(released, server, tmp_path):
    bundle = released.unpack("*-source.tar.gz", tmp_path)
    run("aarch64-linux-gnu-g++", "-std=c++20", "-O2", "-c", "sequence.cc", cwd=bundle)
    link = [bundle / "sequence.o", "-lstdc++", "-lm"]
    program = build_replay("aarch64-linux-gnu-gcc", bundle / "include", tmp_path / "replay", *link)
    check_replies(server, 10_000, "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", program)


@pytest.mark.slow
def test_the_bundle_in_cmake_serves_a_game_and_the_jar(released, server, tmp_path):
    bundle = released.unpack("*-source.tar.gz", tmp_path)
    example(bundle / "README.md", "cpp", tmp_path / "game.cc")
    (tmp_path / "CMakeLists.txt").write_text(PROJECT.format(bundle=bundle.name))
    options = ["-GNinja", "-DCMAKE_CXX_COMPILER=clang++-19", "-DSEQUENCE_BUILD_JNI=ON"]
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", *options)
    run("cmake", "--build", tmp_path / "build")
    assert re.fullmatch(WHOLE_TURN, run(tmp_path / "build/game"))
    # On a processor that the jar has no library for.
    flags = ["-Dos.arch=sparc", f"-Djava.library.path={tmp_path}/build/sequence"]
    plays_a_game(server, "java", *flags, "-cp", released.file("*.jar"), DRIVERS / "Answer.java")


@pytest.mark.slow
def test_dart(released, server, tmp_path):
    package = released.unpack("*-dart.tar.gz", tmp_path)
    (tmp_path / "pubspec.yaml").write_text("name: game\nenvironment:\n  sdk: ^3.10.0\n")
    options = {"cwd": tmp_path, "env": os.environ | {"DART_SUPPRESS_ANALYTICS": "true"}}
    add = ["dart", "pub", "add", f'sequence_opponent:{{"path":"{package.name}"}}']
    if subprocess.run([*add, "--offline"], **options).returncode != 0:
        status = subprocess.run(add, **options).returncode
        if status == PUB_IS_UNAVAILABLE:
            pytest.skip("Dart's packages are neither in its cache nor within reach")
        assert status == 0

    dart = ["dart", "run", "--verbosity=error"]
    example(package / "README.md", "dart", tmp_path / "turn.dart")
    assert re.search(WHOLE_TURN, run(*dart, "turn.dart", **options))
    [library] = (tmp_path / ".dart_tool/hooks_runner").rglob("libsequence.so")
    compiled = library.stat().st_mtime_ns
    plays_a_game(server, *dart, shutil.copy(DRIVERS / "answer.dart", tmp_path), **options)
    example("README.md", "dart", tmp_path / "move.dart")
    assert f"cell: {server.opening_move()[1]}," in run(*dart, "move.dart", **options)
    assert library.stat().st_mtime_ns == compiled, "it was compiled again"
