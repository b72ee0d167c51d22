import json
import subprocess

from certificates import Identity
from commands import run
from servers import free_port

from service.harness import CHOOSE, LOAD


def counts(server, *flags):
    report = json.loads(run(LOAD, f"--target={server.address}", "--json", "--timeout=60s", *flags))
    return {code: row["calls"] for code, row in report["codes"].items()}


def test_its_counts_are_the_server_s(start):
    server = start()
    flags = ("--calls=400", "--duration=10m", "--bad_percent=10", "--connections=2", "--level=hard")
    assert counts(server, *flags) == {"OK": 360, "INVALID_ARGUMENT": 40}
    assert server.total("sequence_search_seconds_count", 'level="hard"') == 360
    assert server.total("sequence_warnings_total") == 0


def test_a_fixed_rate_starts_every_call_on_its_schedule(plain):
    ended = counts(plain, "--rate=400", "--duration=500ms", "--cancel_percent=50")
    assert sum(ended.values()) == 200 and ended["OK"] >= 100 and set(ended) <= {"OK", "CANCELLED"}


def test_the_client_under_it_has_keys_and_mutual_tls(start, tmp_path):
    authority = Identity(tmp_path, "authority")
    key = tmp_path / "key"
    key.write_text("secret\n")
    flags = (f"--tls_client_ca_file={authority.certificate}", f"--keys_file={key}")
    server = start(*Identity(tmp_path, "server", authority).flags(), *flags)
    flags = (f"--tls_ca_file={authority.certificate}", f"--key_file={key}", "--calls=3", "--duration=10m")
    assert counts(server, *Identity(tmp_path, "client", authority).flags(), *flags) == {"OK": 3}


def test_its_printed_requests_are_good_json(plain):
    requests = run(LOAD, "--print_requests", "--depth=1").splitlines()
    assert len(set(requests)) == 200
    assert plain.http("POST", CHOOSE, requests[0]).json()["stats"]["depth"] == 1


def test_it_can_list_and_apply_moves_instead(plain):
    for method in ("ListMoves", "ApplyMove"):
        assert counts(plain, f"--method={method}", "--calls=200", "--duration=10m") == {"OK": 200}
        assert plain.handled("OK", f'grpc_method="{method}"') == 200
    for request in run(LOAD, "--print_requests", "--method=ApplyMove").splitlines():
        assert plain.http("POST", "/sequence.v1.RulesService/ApplyMove", request).json()["legal"]


def test_it_fails_when_no_call_succeeds():
    result = subprocess.run([LOAD, f"--target=127.0.0.1:{free_port()}", "--calls=1"], capture_output=True)
    assert result.returncode == 1 and b"first UNAVAILABLE" in result.stdout


def test_a_burst_of_replies_pushes_out_no_call_that_has_sent_its_request(start):
    server = start("--max_connections=64")
    flags = ("--calls=20000", "--duration=10m", "--connections=12", "--concurrency=960", "--level=hard")
    assert counts(server, *flags) == {"OK": 20000}
