"""The lanes, refusals, deadlines and cancellation."""

import concurrent.futures
import json

import grpc
from servers import wait_until

from service.harness import CHOOSE, NARROW, QUICK, SERVING, SLOW, decode, encode, post, without_time

# Enough room in the quick lane for a backlog to pass through it all at once.
FLAGS = (*NARROW, "--quick_queue=600")


def slow_calls(server):
    return server.total("sequence_queue_wait_seconds_count", 'lane="slow"')


def test_only_costly_searches_take_the_slow_lane(start):
    server = start()
    for level in ("BEGINNER", "EASY", "MEDIUM", "HARD"):
        assert server.choose("grpc", {**QUICK, "level": f"LEVEL_{level}", "alternatives": 16}).code == "ok"
    assert slow_calls(server) == 0
    assert server.choose("grpc", {**QUICK, "level": "LEVEL_EXPERT"}).code == "ok"
    assert server.choose("http", {**QUICK, "search": {"depth": 8}}).code == "ok"
    assert slow_calls(server) == 2
    for level, total in (("LEVEL_HARD", 2), ("LEVEL_EXPERT", 3)):
        review = json.dumps({**QUICK, "move": {"card": "JD", "cell": 46}, "level": level})
        assert server.http("POST", "/sequence.v1.OpponentService/ReviewMove", review).status == 200
        assert slow_calls(server) == total


def test_cheap_calls_and_probes_pass_a_backlog(start):
    server = start(*FLAGS)
    with server.backlog():
        assert [server.choose(transport, QUICK).code for transport in ("grpc", "http")] == ["ok", "ok"]
        assert server.health() == SERVING
        assert [server.http("GET", path).status for path in ("/healthz", "/readyz")] == [200, 200]
        assert server.waiting() > 0


def test_past_capacity_a_call_is_refused_and_none_is_played_weaker(start, transport):
    server = start("--slow_workers=1", "--slow_queue=1", "--retry_after=1200ms")
    alone = without_time(server.choose(transport, SLOW).reply)
    answers = []

    def one_was_refused():
        with concurrent.futures.ThreadPoolExecutor(16) as pool:
            answers.extend(pool.map(lambda _: server.choose(transport, SLOW), range(16)))
        return any(answer.code != "ok" for answer in answers)

    wait_until(one_was_refused, "a refusal")
    refusals = [answer for answer in answers if answer.code != "ok"]
    assert all(without_time(answer.reply) == alone for answer in answers if answer.code == "ok")
    name, value = ("retry-after", "2") if transport == "http" else ("grpc-retry-pushback-ms", "1200")
    for refusal in refusals:
        assert (refusal.code, refusal.headers[name]) == ("unavailable", value)
        assert b"google.rpc.RetryInfo" in refusal.details
        assert refusal.details.endswith(b"\x08\x01\x10\x80\x84\xaf\x5f")  # 1 s and 200,000,000 ns
    assert server.total("sequence_shed_total", 'reason="slow_lane_full"') == len(refusals)


def test_a_time_limit_is_kept_even_in_the_queue(start, transport):
    server = start(*FLAGS)
    with server.backlog():
        stats = server.choose(transport, {**SLOW, "timeLimitMs": 20}).reply["stats"]
        assert stats["cutShort"] and stats["depth"] >= 1
        assert server.waiting() > 0
    assert server.total("sequence_cut_short_total", 'level="expert"') == 1


def test_a_near_deadline_gets_the_best_move_so_far(start, transport):
    server = start(*FLAGS)
    with server.backlog():
        # A loaded machine may take longer than the margin to deliver the reply.
        for _ in range(5):
            answer = server.choose(transport, SLOW, timeout=0.6)
            if answer.code != "deadline_exceeded":
                break
        assert answer.code == "ok" and answer.reply["stats"]["cutShort"] and answer.reply["move"]["card"]


def test_cancelled_grpc_calls_are_not_searched(start):
    server = start(*FLAGS)
    with server.backlog(500):
        pass
    wait_until(lambda: server.total("grpc_server_handled_total") == 500, "every call to end")
    assert server.handled("Canceled") > 250 and server.waiting() == 0


def test_an_http_caller_that_hangs_up_frees_its_place(start):
    server = start(*FLAGS)
    with server.backlog():
        connection = server.connect()
        connection.sendall(post(request=SLOW))
        connection.close()
        wait_until(lambda: server.handled("Canceled", 'door="http"') == 1, "the call to be cancelled")
        assert server.waiting() > 0


def test_a_refusal_is_retried_by_a_plain_grpc_client(start):
    server = start("--slow_workers=1", "--slow_queue=0", "--retry_after=500ms")
    policy = """{"methodConfig": [{"name": [{}], "retryPolicy": {"retryableStatusCodes": ["UNAVAILABLE"],
        "maxAttempts": 5, "initialBackoff": "999s", "maxBackoff": "999s", "backoffMultiplier": 1}}]}"""
    with grpc.insecure_channel(server.address, [("grpc.service_config", policy)]) as channel:

        def a_refused_call_succeeded():
            before = server.total("sequence_shed_total")
            futures = [channel.unary_unary(CHOOSE).future(encode(SLOW), 30) for _ in range(2)]
            moves = [decode(future.result())["move"] for future in futures if not future.exception()]
            return len(moves) == 2 and server.total("sequence_shed_total") > before

        wait_until(a_refused_call_succeeded, "a retry after the server's pushback")
