import re

from certificates import Identity
from commands import run
from servers import ROOT

from service.harness import CHOOSE, POSITION, QUICK, SLOW

TRACE = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01"


def series_of(server):
    return {line.rsplit(" ", 1)[0] for line in server.metrics().splitlines() if not line.startswith("#")}


def test_promtool_is_content_and_the_manual_has_every_metric(start, tmp_path):
    server = start(*Identity(tmp_path, "server").flags(), "--admin_port=0")
    text = server.metrics()
    assert run("promtool", "check", "metrics", input=text) == ""
    manual = (ROOT / "docs/operations.md").read_text()
    in_manual = dict(re.findall(r"^\| `(\w+)` \| (counter|gauge|histogram) \|", manual, re.MULTILINE))
    assert in_manual == dict(re.findall(r"^# TYPE (\w+) (\w+)$", text, re.MULTILINE))


def test_calls_are_counted_by_transport_code_level_and_kind(start, transport):
    server = start()
    nodes = server.choose(transport, QUICK).reply["stats"]["nodes"]
    server.choose(transport, SLOW)
    server.choose(transport, {**QUICK, "search": {"depth": 1}})
    server.choose(
        transport, {"position": {**POSITION, "teams": [{"chips": [5, 5]}, {}]}, "level": "LEVEL_EASY"}
    )
    server.choose(transport, {"position": {"hand": ["joker"]}})
    server.http("POST", "/sequence.v1.RulesService/ListMoves", "{")

    labels = (f'door="{transport}"', 'grpc_method="ChooseMove"', 'grpc_service="sequence.v1.OpponentService"')
    assert server.total("grpc_server_started_total", *labels) == 5
    assert server.total("grpc_server_handling_seconds_count", *labels) == 5
    assert (server.handled("OK", *labels), server.handled("InvalidArgument", *labels)) == (4, 1)
    for level in ("medium", "expert", "custom", "easy"):
        assert server.total("sequence_search_seconds_count", f'level="{level}"') == 1
    assert server.total("sequence_search_nodes_sum", 'level="medium"') == nodes
    assert server.total("sequence_search_depth_sum", 'level="custom"') == 1
    assert server.total("sequence_warnings_total", 'kind="repeated_chip"') == 1
    for kind in ("unreadable_card", "malformed"):
        assert server.total("sequence_errors_total", f'kind="{kind}"') == 1
    assert (
        server.total("process_cpu_seconds_total") > 0 and server.total("process_resident_memory_bytes") > 1e6
    )


def test_no_caller_can_add_a_series(start):
    server = start()
    before = series_of(server)
    server.http("POST", "/new.Service/Method", "{}")
    server.http("POST", CHOOSE, '{"level": "LEVEL_NEW"}', {"X-Request-Id": "new"})
    server.http("POST", CHOOSE, '{"new": 1}')
    server.choose_over_grpc(b"\x18\x63")
    assert series_of(server) == before


def test_the_access_log_carries_the_caller_s_ids(start, transport):
    server = start("--access_log")
    request_id = 'game "7" \\ turn 3'
    answer = server.choose(transport, QUICK, {"x-request-id": request_id, "traceparent": TRACE})
    assert answer.headers["x-request-id"] == request_id
    server.choose(transport, {}, {"x-request-id": "x" * 200, "traceparent": "nonsense"})

    good, bad = [line for line in server.finish() if line["event"] == "call"]
    expected = {
        "door": transport,
        "method": CHOOSE,
        "code": "OK",
        "request_id": request_id,
        "traceparent": TRACE,
    }
    assert expected.items() <= good.items() and "127.0.0.1" in good["peer"]
    assert bad["code"] == "InvalidArgument" and not {"request_id", "traceparent"} & bad.keys()


def test_by_default_only_the_server_s_own_life_is_logged(start):
    server = start()
    server.choose("http", QUICK)
    log = server.finish()
    assert [line["event"] for line in log] == ["listening", "draining", "stopped"]
    assert log[0]["http_port"] == server.http_port
