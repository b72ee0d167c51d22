"""Builds the real Dockerfile with buildah, which needs root but no Docker engine and no image registry."""

import json
import os
import tarfile

import pytest
from commands import run
from servers import ROOT, Server, fetch

pytestmark = pytest.mark.slow

# As debian:12-slim: no manuals or translations, and /usr merged from the start, which otherwise takes Perl.
SLIM = [
    *(f"--dpkgopt=path-exclude=/usr/share/{name}/*" for name in ("doc", "info", "locale", "man")),
    "--hook-dir=/usr/share/mmdebstrap/hooks/merged-usr",
]


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    """The command for a store of its own, which holds the image as `sequence-opponent`."""
    folder = tmp_path_factory.mktemp("image")
    command = ["buildah", "--storage-driver=vfs", f"--root={folder}/store", f"--runroot={folder}/run"]
    run("mmdebstrap", "--variant=minbase", *SLIM, "bookworm", folder / "base.tar")
    base = run(*command, "from", "scratch").strip()
    run(*command, "add", base, folder / "base.tar", "/")
    # So that the build can fetch from wherever this machine can.
    if os.path.isdir(authorities := "/usr/local/share/ca-certificates"):
        run(*command, "copy", base, authorities, authorities)
    run(*command, "commit", "--rm", base, "base")
    arguments = ["--build-arg=BASE=localhost/base", f"--build-arg=JOBS={os.environ.get('JOBS', '')}"]
    options = ["--isolation=chroot", "--format=docker", "--pull-never", "--file=deploy/Dockerfile"]
    run(*command, "build", *arguments, *options, "--tag=sequence-opponent", ".", cwd=ROOT)
    yield command
    run(*command, "rm", "--all")
    run(*command, "rmi", "--all")


@pytest.fixture(scope="module")
def inside(buildah):
    container = run(*buildah, "from", "--pull-never", "localhost/sequence-opponent").strip()
    return [*buildah, "run", "--isolation=chroot", container, "--"]


def test_it_answers_a_move_as_a_user_who_owns_nothing(buildah, inside, server):
    config = json.loads(run(*buildah, "inspect", "--type=image", "sequence-opponent"))["Docker"]["config"]
    assert "SEQUENCE_HOST=0.0.0.0" in config["Env"]
    assert run(*inside, "id", "-u") == "65532\n"
    image = Server("--host=127.0.0.1", command=[*inside, *config["Entrypoint"]])
    try:
        assert image.opening_move() == server.opening_move()
        assert "<script" in fetch(f"http://127.0.0.1:{image.http_port}/")
        health_check = config["Healthcheck"]["Test"][1:]
        run(*inside, "env", f"SEQUENCE_HTTP_PORT={image.http_port}", *health_check)
        # It has written nothing, so the root file system may be read-only.
        assert run(*inside, "sh", "-c", "find / -xdev -user 65532 2>/dev/null; true") == ""
    finally:
        # Killing buildah would leave the server running.
        image.stop()


def test_it_has_the_tool_and_no_compiler(inside):
    programs = set(run(*inside, "ls", "/usr/bin").split())
    assert "sequence" in programs
    assert programs.isdisjoint({"cc", "gcc", "g++", "ld", "cmake", "node", "protoc"})


def test_it_is_under_150_mb_unpacked(buildah, tmp_path):
    run(*buildah, "push", "sequence-opponent", f"docker-archive:{tmp_path}/image.tar")
    with tarfile.open(tmp_path / "image.tar") as archive:
        size = sum(member.size for member in archive)
    print(f"The image takes {size / 1e6:.0f} MB")
    assert size < 150e6


def test_the_compose_file_is_valid_and_its_files_exist():
    compose = json.loads(run("docker-compose", "config", "--format=json", cwd=ROOT / "deploy/compose"))
    mounts = [volume["source"] for each in compose["services"].values() for volume in each.get("volumes", [])]
    assert mounts and all(map(os.path.isfile, mounts))
