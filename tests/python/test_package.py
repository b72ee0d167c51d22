"""The library as a user gets it: installed into an empty folder, far from the checkout."""

import re
import shutil
import sys
from pathlib import Path

import pytest
from commands import run
from servers import ROOT

# Dependencies come from the system, so that no registry is needed.
INSTALL = ["-m", "pip", "install", "--no-index", "--no-build-isolation"]


@pytest.fixture
def python(tmp_path):
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", tmp_path / "venv")
    return tmp_path / "venv/bin/python"


def assert_plays_a_game(python, server, folder):
    home = Path(run(python, "-I", "-c", "import sequence_opponent as s; print(s.__path__[0])").strip())
    assert home.is_relative_to(folder)
    assert (home / "py.typed").exists() and (home / "gen/game_pb2.pyi").exists()
    example = shutil.copy(ROOT / "clients/python/examples/play.py", folder)
    lines = run(python, "-I", example, server.address, cwd=folder).splitlines()
    assert len(lines) > 10
    assert re.fullmatch(r".* wins|The game is drawn", lines[-1])


def test_the_wheel_plays_a_game(repository, python, server, tmp_path):
    source = shutil.copytree(repository / "clients/python", tmp_path / "source")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source)
    shutil.rmtree(source)
    run(python, *INSTALL, *tmp_path.glob("*.whl"))
    assert_plays_a_game(python, server, tmp_path)


def test_it_installs_from_a_git_url(repository, python, server, tmp_path):
    run(python, *INSTALL, f"git+{repository.as_uri()}#subdirectory=clients/python")
    assert_plays_a_game(python, server, tmp_path)


def test_the_readmes_ten_lines_run(server):
    code = re.search(r"```python\n(.*?)```", (ROOT / "clients/python/README.md").read_text(), re.DOTALL)[1]
    game = {
        "board": [[{"chip": None} for _ in range(10)] for _ in range(10)],
        "hand": ["7H", "QS"],
        "discards": [],
        "deck": ["2D"],
    }
    exec(code.replace("127.0.0.1:50051", server.address), game)
    assert sum(cell["chip"] == "green" for row in game["board"] for cell in row) == 1
    assert len(game["hand"]) == 2 and "2D" in game["hand"] and len(game["discards"]) == 1
