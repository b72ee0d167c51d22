"""The Python package as a user gets it: installed into an empty folder, far from the checkout."""

import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from commands import run
from servers import ROOT

from release.artefacts import WHOLE_TURN, example
from release.whole_game import DRIVERS, plays_a_game

# Dependencies come from the system, so that no registry is needed.
INSTALL = ["-m", "pip", "install", "--no-index", "--no-build-isolation"]


@pytest.fixture
def python(tmp_path):
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", tmp_path / "venv")
    return tmp_path / "venv/bin/python"


def check_installation(python, server, folder):
    home = Path(run(python, "-I", "-c", "import sequence_opponent as s; print(s.__path__[0])").strip())
    assert home.is_relative_to(folder)
    for name in "py.typed", "gen/game_pb2.pyi", "THIRD_PARTY_NOTICES.txt":
        assert (home / name).exists()
    plays_a_game(server, python, "-I", "-Xutf8", DRIVERS / "answer.py")

    play = shutil.copy(ROOT / "clients/python/examples/play.py", folder)
    for arguments in [], [server.address]:
        lines = run(python, "-I", play, *arguments, cwd=folder, input="1X 5\n" + "\n" * 400).splitlines()
        assert '"1X"' in lines[11] and lines[-1] in ("You win", "The computer wins", "A draw")
    turn = run(python, "-I", example("clients/python/README.md", "python", folder / "turn.py"))
    assert re.fullmatch(WHOLE_TURN, turn)
    move = run(python, "-I", example("README.md", "python", folder / "move.py"))
    assert move.split() == server.opening_move()


def test_pip_picks_the_wheel_and_it_plays(dist, python, server, tmp_path):
    run(python, *INSTALL, "--find-links", dist.folder, "sequence-opponent")
    check_installation(python, server, tmp_path)


@pytest.mark.slow
def test_it_installs_from_a_git_url(repository, python, server, tmp_path):
    run(python, *INSTALL, f"git+{repository.as_uri()}#subdirectory=clients/python")
    check_installation(python, server, tmp_path)


def test_with_no_compiler_the_error_says_so(repository, python, tmp_path):
    source = shutil.copytree(repository, tmp_path / "source", ignore=shutil.ignore_patterns(".git"))
    with pytest.raises(AssertionError, match=r"takes a C\+\+20 compiler"):
        run(python, *INSTALL, source / "clients/python", env=os.environ | {"CXX": "no-such-compiler"})


@pytest.mark.slow
def test_the_wheel_on_arm(released, on_arm, server, tmp_path):
    shutil.unpack_archive(released.file("*aarch64.whl"), tmp_path, "zip")
    command = [*on_arm("usr/bin/python3.11"), "-Xutf8", DRIVERS / "answer.py"]
    plays_a_game(server, *command, env={"PATH": os.environ["PATH"], "PYTHONPATH": str(tmp_path)})


@pytest.mark.slow
def test_the_windows_wheel_holds_the_library_that_plays_under_wine(released, tmp_path):
    library = released.unpack("libsequence-*windows*", tmp_path) / "sequence.dll"
    with zipfile.ZipFile(released.file("*win_amd64.whl")) as wheel:
        assert [name for name in wheel.namelist() if name.endswith((".so", ".dylib"))] == []
        assert wheel.read("sequence_opponent/sequence.dll") == library.read_bytes()
