"""What docs/install.md promises, tried from outside the checkout with that page's own code."""

import json
import os
import re
import shutil
import tomllib

import pytest
import yaml
from commands import run
from servers import ROOT, SERVER, Server

BUILD = ROOT / "build/dev"
PAGE = (ROOT / "docs/install.md").read_text()
[GAME] = re.findall(r"```cpp\n(.*?)```", PAGE, re.DOTALL)
PROJECT, FETCH = re.findall(r"```cmake\n(.*?)```", PAGE, re.DOTALL)
FIND = "find_package(sequence 0.1 REQUIRED)"
WITHOUT_GRPC = ["-DCMAKE_DISABLE_FIND_PACKAGE_gRPC=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_Protobuf=ON"]
ON_DEBIAN = shutil.which("dpkg") and "CONDA_PREFIX" not in os.environ

CALLER = """
#include <iostream>

#include "sequence/client.h"

int main(int, char** arguments) {
  sequence::v1::ChooseMoveRequest request;
  for (const char* card : {"7H", "QS"}) request.mutable_position()->add_hand(card);
  const auto move = sequence::Client::Create({.target = arguments[1]})->ChooseMove(request).value().move();
  std::cout << move.card() << ' ' << move.cell();
}
"""


def build_game(folder, project, source, *options):
    (folder / "CMakeLists.txt").write_text(project)
    (folder / "main.cc").write_text(source)
    run("cmake", "-S", folder, "-B", folder / "build", "-GNinja", *options)
    run("cmake", "--build", folder / "build", "--target=game", "--parallel", os.environ.get("JOBS", 2))
    return folder / "build/game"


def test_only_the_public_headers_are_installed(prefix):
    headers = {str(path.relative_to(prefix / "include")) for path in prefix.rglob("*.h")}
    client = ROOT / "clients/cpp/include"
    public = {"sequence/opponent.h", "sequence/sequence.h"}
    public |= {f"sequence/gen/{name}.h" for name in ("calls", "enums", "messages")}
    public |= {str(path.relative_to(client)) for path in client.rglob("*.h")}
    assert {header for header in headers if not header.endswith(".pb.h")} == public


def test_find_package_gives_the_engine_without_grpc(prefix, server, tmp_path):
    game = build_game(tmp_path, PROJECT, GAME, f"-DCMAKE_PREFIX_PATH={prefix}", *WITHOUT_GRPC)
    assert run(game).split() == server.opening_move()


def test_find_package_gives_the_client(prefix, server, tmp_path):
    project = PROJECT.replace("REQUIRED", "REQUIRED COMPONENTS client").replace("::opponent", "::client")
    game = build_game(tmp_path, project, CALLER, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert run(game, server.address).split() == server.opening_move()


@pytest.mark.slow
def test_fetch_content_gives_the_client(repository, server, tmp_path):
    fetch = "set(SEQUENCE_BUILD_CLIENT ON)\n" + FETCH.replace("REPOSITORY_URL", repository.as_uri())
    game = build_game(tmp_path, PROJECT.replace(FIND, fetch).replace("::opponent", "::client"), CALLER)
    assert run(game, server.address).split() == server.opening_move()


@pytest.mark.skipif(not ON_DEBIAN, reason="the package depends on Debian's libraries")
def test_the_deb_answers_a_move(server, tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    [runtime], [dev] = tmp_path.glob("sequence-opponent_*.deb"), tmp_path.glob("sequence-opponent-dev_*.deb")
    depends = run("dpkg-deb", "--field", runtime, "Depends")
    assert "libgrpc++" in depends and "-dev" not in depends
    assert "./usr/include/sequence/opponent.h" in run("dpkg-deb", "--contents", dev)

    [library] = tmp_path.glob("libsequence0_*.deb")
    contents = run("dpkg-deb", "--contents", library)
    assert "/libsequence.so.0 " in contents and "/libsequence.so " in contents

    # tests/deploy/test_image.py has apt install it on a bare Debian.
    run("dpkg-deb", "--extract", runtime, tmp_path)
    with Server(command=[tmp_path / "usr/bin/sequence-server"], cwd=tmp_path) as packaged:
        assert packaged.opening_move() == server.opening_move()
    run(tmp_path / "usr/bin/sequence", "--version")
    notices = (ROOT / "THIRD_PARTY_NOTICES.txt").read_text()
    assert notices in (tmp_path / "usr/share/doc/sequence-opponent/copyright").read_text()
    protos = tmp_path / "usr/share/sequence-opponent/proto"
    assert len(files := list(protos.rglob("*.proto"))) == 5
    run("protoc", "-I", protos, "-o", os.devnull, *files)


def test_everything_that_ships_has_the_servers_version():
    chart = yaml.safe_load((ROOT / "deploy/helm/sequence-opponent/Chart.yaml").read_text())
    python = tomllib.loads((ROOT / "clients/python/pyproject.toml").read_text())["project"]
    npm = json.loads((ROOT / "clients/typescript/package.json").read_text())
    from_git = json.loads((ROOT / "package.json").read_text())
    dart = yaml.safe_load((ROOT / "clients/dart/pubspec.yaml").read_text())
    versions = {chart["appVersion"], *(each["version"] for each in (chart, python, npm, from_git, dart))}
    assert versions == {run(SERVER, "--version").split()[-1]}
