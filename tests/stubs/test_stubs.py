"""What docs/clients.md tells those who generate their own stubs."""

import json
import os
import re
import shutil

import grpc
import pytest
from commands import run
from servers import PATIENCE, ROOT

PAGE = (ROOT / "docs/clients.md").read_text()
SERVICE_CONFIG = re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1]


def commands_under(heading):
    return re.search(rf"### {heading}\n.*?```sh\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_service_config_covers_every_service_and_grpc_takes_it(server):
    services = set()
    for proto in [*ROOT.glob("proto/sequence/v1/*.proto"), *ROOT.glob("proto/tictactoe/v1/*.proto")]:
        package = re.search(r"^package (\S+);", proto.read_text(), re.MULTILINE)[1]
        services |= {f"{package}.{name}" for name in re.findall(r"^service (\w+)", proto.read_text(), re.M)}
    assert {name["service"] for name in json.loads(SERVICE_CONFIG)["methodConfig"][0]["name"]} == services
    # A channel with a faulty config fails every call.
    with grpc.insecure_channel(server.address, [("grpc.service_config", SERVICE_CONFIG)]) as channel:
        assert channel.unary_unary("/sequence.v1.OpponentService/GetInfo")(b"", timeout=PATIENCE)


@pytest.mark.slow
def test_go_stubs_make_a_call(server, tmp_path):
    module = tmp_path / "src/sequence-opponent"
    shutil.copytree(ROOT / "tests/stubs/go", module)
    shutil.copytree(ROOT / "proto", module / "proto")
    run("bash", "-ec", commands_under("Go"), cwd=module)
    # Debian's Go libraries are on a GOPATH, and need no download.
    debian = {**os.environ, "GO111MODULE": "off", "GOPATH": f"{tmp_path}:/usr/share/gocode"}
    run("go", "build", "./gen/...", cwd=module, env=debian)
    run("go", "build", "-o", tmp_path / "ask", cwd=module, env=debian)
    assert run(tmp_path / "ask", f"dns:///{server.address}", SERVICE_CONFIG).split() == server.opening_move()


@pytest.mark.slow
def test_java_stubs_make_a_call_and_read_a_field_error(server, tmp_path):
    shutil.copytree(ROOT / "proto", tmp_path / "proto")
    run("bash", "-ec", commands_under("Java and Kotlin"), cwd=tmp_path)
    jars = """grpc-api grpc-context grpc-core grpc-netty grpc-protobuf grpc-protobuf-lite grpc-stub
        protobuf proto-google-common-protos geronimo-annotation-1.3-spec gson guava perfmark-api
        netty-buffer netty-codec netty-codec-http netty-codec-http2 netty-common netty-handler
        netty-handler-proxy netty-resolver netty-transport"""
    classpath = ["-cp", ":".join([str(tmp_path), *(f"/usr/share/java/{jar}.jar" for jar in jars.split())])]
    run("javac", *classpath, "-d", tmp_path, ROOT / "tests/stubs/java/Ask.java", *tmp_path.rglob("*.java"))
    ask = ["java", *classpath, "Ask", f"dns:///{server.address}", SERVICE_CONFIG]
    assert run(*ask, "7H", "QS").split() == server.opening_move()
    assert run(*ask, "7H", "1X").startswith("position.hand[1]: ")
