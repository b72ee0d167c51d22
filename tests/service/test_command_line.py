import json
import os
import re
import select
import shlex
import subprocess

import pytest
from commands import run
from servers import PATIENCE, ROOT, SERVER, free_port

from service.harness import under_sanitizer

FREE_PORTS = ["--grpc_port=0", "--http_port=0"]


def failure(*flags, **variables):
    """The exit status of a server that must not start, and its one line of complaint."""
    result = subprocess.run(
        [SERVER, *flags], capture_output=True, text=True, timeout=PATIENCE, env=os.environ | variables
    )
    assert result.stdout == "" and result.stderr.count("\n") == 1, result
    return result.returncode, result.stderr


def test_the_curl_line_of_the_greeting_gets_a_move(start):
    server = start()
    line = next(line for line in map(bytes.decode, server.process.stdout) if line.startswith("  curl"))
    reply = json.loads(run(*shlex.split(line), "--silent", "--noproxy", "*"))
    assert reply["move"]["kind"] == "MOVE_KIND_PLACE"


def test_without_the_greeting_only_the_ports_are_printed(start):
    server = start("--greeting=false")
    server.process.terminate()
    assert server.process.stdout.read() == b""


@pytest.mark.parametrize(
    "option, limits, named",
    [("--nofile", range(8, 80, 14), "open files"), ("--as", range(64 << 20, 200 << 20, 8 << 20), "memory")],
)
def test_a_shortage_at_the_start_is_one_clear_line(plain, option, limits, named):
    if under_sanitizer(plain):
        pytest.skip("AddressSanitizer reserves more address space than any of these limits")
    failures = 0
    for limit in limits:
        command = ["prlimit", f"{option}={limit}", SERVER, *FREE_PORTS, "--log_level=error"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
            hangs = not select.select([server.stdout], [], [], PATIENCE)[0]
            if hangs or server.stdout.readline():
                server.kill()
                assert not hangs, limit
                continue
            [line] = server.stderr.readlines()
            assert server.wait() == 1 and named in line
            failures += 1
    assert failures > 0


def test_the_chart_knows_every_flag():
    chart = ROOT / "deploy/helm/sequence-opponent"
    its_own = re.findall(r"--(\w+)=", (chart / "templates/deployment.yaml").read_text())
    others = json.loads((chart / "values.schema.json").read_text())["properties"]["flags"]["propertyNames"]
    assert sorted(its_own + others["enum"]) == sorted(re.findall(r"^  --(\w+)=", run(SERVER, "--help"), re.M))


def test_version_is_the_one_that_get_info_gives(plain):
    info = plain.http("POST", "/sequence.v1.OpponentService/GetInfo", "{}").json()
    assert run(SERVER, "--version") == f"sequence-server {info['version']}\n"


def test_the_manual_has_every_flag_with_its_default():
    in_help = dict(re.findall(r"^  --(\w+)=(.*)$", run(SERVER, "--help"), re.MULTILINE))
    manual = (ROOT / "docs/operations.md").read_text()
    in_manual = dict(re.findall(r"^\| `--(\w+)` \| (?:`(.*?)` )?\|", manual, re.MULTILINE))
    assert len(in_help) == 20 and in_manual == in_help


def test_a_bad_flag_or_variable_is_named():
    assert failure("--htp_port=1") == (2, 'sequence-server: unknown flag "--htp_port"; see --help\n')
    status, line = failure(SEQUENCE_HTTP_PORT="tcp://10.0.0.1:80")
    assert status == 2 and "SEQUENCE_HTTP_PORT" in line and "tcp://10.0.0.1:80" in line


@pytest.mark.parametrize("flag", ["grpc_port", "http_port", "admin_port"])
def test_a_port_in_use_is_named(plain, flag):
    status, line = failure(*FREE_PORTS, f"--{flag}={plain.grpc_port}")
    assert status == 1 and f"127.0.0.1:{plain.grpc_port}" in line and flag in line


def test_bad_files_stop_the_start(tmp_path):
    empty = tmp_path / "empty"
    empty.write_text("# no keys yet\n")
    assert "No such file" in failure(*FREE_PORTS, f"--keys_file={tmp_path}/missing")[1]
    assert "Is a directory" in failure(*FREE_PORTS, f"--keys_file={tmp_path}")[1]
    assert "holds no key" in failure(*FREE_PORTS, f"--keys_file={empty}")[1]
    assert "--tls_cert_file" in failure(*FREE_PORTS, f"--tls_cert_file={empty}", f"--tls_key_file={empty}")[1]


def test_it_listens_on_loopback_alone(plain):
    with open("/proc/net/tcp") as table:
        listening = {row.split()[1] for row in table if row.split()[3] == "0A"}
    assert {f"0100007F:{port:04X}" for port in (plain.grpc_port, plain.http_port)} <= listening


def test_a_variable_sets_what_a_flag_does(start):
    server = start(env=os.environ | {"SEQUENCE_SLOW_WORKERS": "3", "SEQUENCE_SLOW_QUEUE": "7"})
    assert server.total("sequence_workers", 'lane="slow"') == 3
    assert server.total("sequence_queue_capacity", 'lane="slow"') == 21


def test_workers_follow_the_usable_cores(start):
    server = start(command=("taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), SERVER))
    assert server.total("sequence_workers") == 2  # one for each lane


def test_the_image_has_a_command_that_sets_no_flag(start):
    words = re.findall(r"^(?:ENTRYPOINT|CMD) (.*)$", (ROOT / "deploy/Dockerfile").read_text(), re.MULTILINE)
    [program], arguments = map(json.loads, words)
    assert program == SERVER.name and arguments
    assert start(*arguments).opening_move()


def test_grpc_may_take_a_platforms_port_even_if_that_is_the_usual_http_port():
    # The whole of 127/8 is loopback, and nothing else is likely to have port 8080 on this address.
    command = [SERVER, "--host=127.0.80.80", "--grpc_port=8080"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PORT": "8080"}) as server:
        line = server.stdout.readline()
        server.terminate()
    assert re.search(rb"grpc_port=8080 http_port=\d{4,}", line) and server.returncode == 0


def test_check_reports_whether_a_server_is_ready(start):
    server = start("--admin_port=0")
    assert run(SERVER, "--check", f"--admin_port={server.admin_port}") == "ready\n"
    assert "does not answer" in failure("--check", f"--http_port={server.grpc_port}")[1]
    status, line = failure("--check", f"--http_port={free_port()}")
    assert status == 1 and "cannot connect" in line
