"""A game's review is long, and must keep nobody else waiting."""

import json
import random
import socket
import subprocess

import pytest
from servers import PATIENCE, SERVER, Server, wait_until

from service.harness import POSITION, SLOW, post, receive, under_sanitizer

ASSESS, REVIEW = (f"/sequence.v1.OpponentService/{name}" for name in ("AssessPosition", "ReviewGame"))
PLAIN_CARDS = [rank + suit for rank in "A23456789TQK" for suit in "SHDC"]


def review(steps=600, **options):
    """One team places a chip and the other removes it, each with a new hand, whose luck is costly."""
    chance = random.Random(1)
    moves = [{"card": ["JD", "JS"][step % 2], "cell": 10 + step // 2 % 80} for step in range(steps)]
    played = [{"move": move, "hand": [move["card"], *chance.sample(PLAIN_CARDS, 5)]} for move in moves]
    return {"position": {"toMove": 0}, "steps": played, **options}


def start_reviews(server, count):
    connections = [server.connect() for _ in range(count)]
    request = post(REVIEW, review(level="expert"))
    for connection in connections:
        connection.sendall(request)
    wait_until(lambda: server.slow_calls() + server.total("sequence_shed_total") >= count, "the reviews")
    return connections


@pytest.mark.parametrize("reviews", [1, 24])
def test_shorter_calls_from_the_same_address_are_answered_before_any_review_is(start, reviews):
    server = start("--slow_workers=1")
    connections = start_reviews(server, reviews)
    assess = json.dumps({"position": POSITION})
    assert {server.http("POST", ASSESS, assess).status for _ in range(20)} == {200}
    assert server.choose("http", SLOW).code == "ok"
    assert server.handled("OK", 'grpc_method="ReviewGame"') == 0
    refused = server.handled("Unavailable")
    assert refused == server.handled("Unavailable", 'grpc_method="ReviewGame"') and (refused > 0) == (
        reviews > 1
    )
    for connection in connections:
        connection.close()


def test_a_short_review_does_not_wait_for_a_long_one(start):
    server = start("--slow_workers=1")
    [long] = start_reviews(server, 1)
    assert len(server.http("POST", REVIEW, json.dumps(review(6))).json()["moves"]) == 6
    assert server.handled("OK") == 1
    long.close()


def test_a_review_near_its_deadline_is_cut_short_with_every_move_graded(plain):
    reply = plain.http(
        "POST", REVIEW, json.dumps(review(level="expert")), {"Connect-Timeout-Ms": "1500"}
    ).json()
    assert reply["stats"]["cutShort"] and len(reply["moves"]) == 600


def test_a_review_out_of_time_from_the_start_still_grades_every_move(plain):
    reply = plain.http("POST", REVIEW, json.dumps(review(timeLimitMs=1))).json()
    assert reply["stats"]["cutShort"] and len(reply["moves"]) == 600


@pytest.mark.parametrize("spare_kib", [0, 512, 1024, 2048, 4096, 8192])
def test_short_of_memory_it_answers_or_exits_with_one_clear_line(plain, spare_kib):
    if under_sanitizer(plain):
        pytest.skip("AddressSanitizer has an allocator of its own")
    # With one arena, every thread takes new address space as it needs it.
    command = ("env", "MALLOC_ARENA_MAX=1", SERVER, "--log_level=error")
    with Server(command=command, stderr=subprocess.PIPE) as server:
        limit = int(server.total("process_virtual_memory_bytes")) + (spare_kib << 10)
        subprocess.run(["prlimit", f"--pid={server.process.pid}", f"--as={limit}"], check=True)
        statuses = []
        try:
            connections = [socket.create_connection((server.host, server.http_port)) for _ in range(8)]
            for connection in connections:
                connection.sendall(post(REVIEW, review(timeLimitMs=1)))
            statuses = [receive(connection).status for connection in connections]
        except ConnectionError:
            assert server.process.wait(PATIENCE) == 1
            [line] = server.process.stderr.readlines()
            assert line.startswith(b"sequence-server: out of memory")
        assert set(statuses) <= {200, 503} and (spare_kib > 0 or not statuses)
