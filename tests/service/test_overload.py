"""The lanes, refusals, deadlines and cancellation."""

import concurrent.futures
import json

import grpc
import pytest
from commands import run
from servers import wait_until

from service.harness import CHOOSE, LOAD, NARROW, QUICK, SERVING, SLOW, decode, encode, post, without_time

GREEDY, POLITE = ({"authorization": f"Bearer {key}"} for key in ("greedy", "polite"))


@pytest.fixture
def keys(tmp_path):
    """The flag for those two keys."""
    (tmp_path / "keys").write_text("greedy\npolite\n")
    return f"--keys_file={tmp_path}/keys"


def test_only_costly_searches_take_the_slow_lane(start):
    server = start()
    for level, alternatives in (("BEGINNER", 16), ("EASY", 16), ("MEDIUM", 5), ("HARD", 16)):
        request = {**QUICK, "level": f"LEVEL_{level}", "alternatives": alternatives}
        assert server.choose("grpc", request).code == "ok"
    assert server.choose("grpc", {**QUICK, "strength": 30, "alternatives": 16}).code == "ok"
    assert server.slow_calls() == 0
    assert server.choose("grpc", {**QUICK, "level": "LEVEL_EXPERT"}).code == "ok"
    assert server.choose("http", {**QUICK, "search": {"depth": 8}}).code == "ok"
    assert server.slow_calls() == 2
    for level, total in (("LEVEL_HARD", 2), ("LEVEL_EXPERT", 3)):
        review = json.dumps({**QUICK, "move": {"card": "JD", "cell": 46}, "level": level})
        assert server.http("POST", "/sequence.v1.OpponentService/ReviewMove", review).status == 200
        assert server.slow_calls() == total


@pytest.mark.parametrize(
    "options",
    [
        {"level": "LEVEL_MEDIUM", "alternatives": 16},
        {"level": "LEVEL_HARD", "search": {"depth": 2}},
        {"search": {"evaluation": "EVALUATION_LEARNED"}},
        {"level": "LEVEL_HARD", "rules": {"layout": ["2H"] * 96}},
    ],
)
def test_a_search_of_costly_or_many_nodes_takes_the_slow_lane(plain, options):
    before = plain.slow_calls()
    assert plain.choose("grpc", {**QUICK, **options}).code == "ok"
    assert plain.slow_calls() == before + 1


def test_a_large_request_takes_the_slow_lane(start):
    server = start()
    body = json.dumps(QUICK)
    replies = [without_time(server.http("POST", CHOOSE, body.ljust(size)).json()) for size in (8192, 8193)]
    assert replies[0] == replies[1] and server.slow_calls() == 1


def test_every_sound_call_passes_through_one_queue_once(start):
    server = start()
    for flag in ("--method=ApplyMove", "--level=medium", "--level=expert"):
        run(LOAD, f"--target={server.address}", flag, "--calls=5", "--timeout=1m")
    assert server.choose("http", QUICK).code == "ok"
    assert server.handled("OK") == server.total("sequence_queue_wait_seconds_count") == 16


def flood(server, *flags):
    """Starts 3,000 calls at once, and returns how many ended with each status."""
    at_once = ("--calls=3000", "--concurrency=3000", "--duration=10m", "--timeout=10m", "--json")
    report = json.loads(run(LOAD, f"--target={server.address}", *at_once, *flags))
    return {code: row["calls"] for code, row in report["codes"].items()}


def test_a_flood_on_a_few_connections_waits_at_its_caller(start):
    server = start("--request_timeout=10m")
    assert flood(server, "--connections=8") == {"OK": 3000}


def test_a_flood_past_every_limit_is_refused_with_a_code_that_is_counted_and_retried(start):
    server = start("--slow_workers=1", "--request_timeout=10m")
    ended = flood(server, "--connections=100", "--level=medium,expert")
    assert set(ended) == {"OK", "UNAVAILABLE"}
    assert server.total("sequence_shed_total") == server.handled("Unavailable") == ended["UNAVAILABLE"]


@pytest.mark.parametrize("with_keys", [True, False])
def test_a_greedy_caller_does_not_starve_a_polite_one(start, transport, keys, with_keys):
    server = start(*NARROW, "--slow_queue=100", *[keys] * with_keys)
    with server.backlog(500, GREEDY) as greedy:
        assert server.choose(transport, SLOW, POLITE).code == "ok"
        assert grpc.StatusCode.UNAVAILABLE in {call.code() for call in greedy if call.done()}


def test_cheap_calls_and_probes_pass_a_backlog(start):
    server = start(*NARROW)
    with server.backlog():
        assert [server.choose(transport, QUICK).code for transport in ("grpc", "http")] == ["ok", "ok"]
        assert server.health() == SERVING
        assert [server.http("GET", path).status for path in ("/healthz", "/readyz")] == [200, 200]
        assert server.waiting() > 0


def test_past_capacity_a_call_is_refused_and_none_is_played_weaker(start, transport):
    server = start("--slow_workers=1", "--slow_queue=1")
    alone = without_time(server.choose(transport, SLOW).reply)
    answers = []

    def one_was_refused():
        with concurrent.futures.ThreadPoolExecutor(16) as pool:
            answers.extend(pool.map(lambda _: server.choose(transport, SLOW), range(16)))
        return any(answer.code != "ok" for answer in answers)

    wait_until(one_was_refused, "a refusal")
    refusals = [answer for answer in answers if answer.code != "ok"]
    assert all(without_time(answer.reply) == alone for answer in answers if answer.code == "ok")
    name, value = ("retry-after", "1") if transport == "http" else ("grpc-retry-pushback-ms", "250")
    for refusal in refusals:
        assert (refusal.code, refusal.headers[name]) == ("unavailable", value)
        assert b"google.rpc.RetryInfo" in refusal.details
        assert refusal.details.endswith(b"\x10\x80\xe5\x9a\x77")  # 250,000,000 ns
    assert server.total("sequence_shed_total", 'reason="slow_lane_full"') == len(refusals)


def test_a_time_limit_is_kept_even_in_the_queue(start, transport, keys):
    server = start(*NARROW, keys)
    with server.backlog(500, GREEDY):
        stats = server.choose(transport, {**SLOW, "timeLimitMs": 20}, GREEDY).reply["stats"]
        assert stats["cutShort"] and stats["depth"] >= 1
        assert server.waiting() > 0
    assert server.total("sequence_cut_short_total", 'level="expert"') == 1


def test_a_near_deadline_gets_the_best_move_so_far(start, transport, keys):
    server = start(*NARROW, keys)
    with server.backlog(500, GREEDY):
        # A loaded machine may take longer than the margin to deliver the reply.
        for _ in range(5):
            answer = server.choose(transport, SLOW, GREEDY, timeout=0.6)
            if answer.code != "deadline_exceeded":
                break
        assert answer.code == "ok" and answer.reply["stats"]["cutShort"] and answer.reply["move"]["card"]


def test_cancelled_grpc_calls_are_not_searched(start):
    server = start(*NARROW)
    with server.backlog(500):
        pass
    wait_until(lambda: server.total("grpc_server_handled_total") == 500, "every call to end")
    assert server.handled("Canceled") > 250 and server.waiting() == 0


def test_http_callers_that_hang_up_are_not_searched(start):
    server = start(*NARROW)
    connections = [server.connect() for _ in range(300)]
    for connection in connections:
        connection.sendall(post(request=SLOW))
        connection.close()
    wait_until(lambda: server.total("grpc_server_handled_total") == 300, "every call to end")
    assert server.handled("Canceled", 'door="http"') > 150 and server.waiting() == 0


def test_an_http_caller_that_hangs_up_frees_its_place(start, keys):
    server = start(*NARROW, keys)
    # Under the backlog's own key, or it would be answered before it is seen to have gone.
    with server.backlog(500, GREEDY):
        connection = server.connect()
        connection.sendall(post(request=SLOW, headers=f"Authorization: {GREEDY['authorization']}\r\n"))
        connection.close()
        wait_until(lambda: server.handled("Canceled", 'door="http"') == 1, "the call to be cancelled")
        assert server.waiting() > 0


def test_a_refusal_is_retried_by_a_plain_grpc_client(start):
    server = start("--slow_workers=1", "--slow_queue=0")
    policy = """{"methodConfig": [{"name": [{}], "retryPolicy": {"retryableStatusCodes": ["UNAVAILABLE"],
        "maxAttempts": 5, "initialBackoff": "999s", "maxBackoff": "999s", "backoffMultiplier": 1}}]}"""
    with grpc.insecure_channel(server.address, [("grpc.service_config", policy)]) as channel:

        def a_refused_call_succeeded():
            before = server.total("sequence_shed_total")
            futures = [channel.unary_unary(CHOOSE).future(encode(SLOW), 30) for _ in range(2)]
            moves = [decode(future.result())["move"] for future in futures if not future.exception()]
            return len(moves) == 2 and server.total("sequence_shed_total") > before

        wait_until(a_refused_call_succeeded, "a retry after the server's pushback")
