import json
import os
import signal
import subprocess

import grpc
import pytest
from servers import PATIENCE, SERVER, Server, is_listening, wait_until

from service.harness import (
    CHOOSE,
    LOAD,
    NARROW,
    NOT_SERVING,
    QUICK,
    SERVING,
    SLOW,
    decode,
    encode,
    post,
    read_to_end,
    receive,
    without_time,
)

FLAGS = (*NARROW, "--drain_timeout=10m")


def test_it_reports_not_ready_and_serves_on_through_the_delay(start):
    server = start("--drain_delay=10m")
    watch = server.channel.unary_stream("/grpc.health.v1.Health/Watch")(b"", PATIENCE)
    assert next(watch) == SERVING
    server.process.terminate()
    wait_until(lambda: server.http("GET", "/readyz").status == 503, "readiness to go")

    assert next(watch) == NOT_SERVING and server.health() == NOT_SERVING
    assert server.http("GET", "/healthz").status == 200 and server.total("sequence_ready") == 0
    assert server.choose("grpc", QUICK).code == "ok"
    answer = server.choose("http", QUICK)
    assert (answer.code, answer.headers["connection"]) == ("ok", "close")
    check = subprocess.run([SERVER, "--check", f"--http_port={server.http_port}"], capture_output=True)
    assert check.returncode == 1 and b"draining" in check.stderr

    # A second signal ends the delay, and the open watch does not hold the exit up.
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(PATIENCE) == 0


def test_no_accepted_call_is_lost_across_sigterm(start):
    server = start(*FLAGS)
    expected = without_time(server.choose("grpc", SLOW).reply)
    with server.backlog(12) as futures:
        connections = [server.connect() for _ in range(12)]
        for connection in connections:
            connection.sendall(post(request=SLOW))
        wait_until(lambda: server.slow_calls() == 25, "every call to be accepted")
        server.process.terminate()

        assert [without_time(decode(future.result())) for future in futures] == [expected] * 12
        replies = [receive(connection).json() for connection in connections]
        assert [(r["score"], r["stats"]["cutShort"]) for r in replies] == [(expected["score"], False)] * 12
    assert server.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("attempt", range(3))
def test_under_traffic_every_answer_arrives_and_every_other_call_may_be_retried(start, attempt):
    server = start("--access_log")
    flags = (
        f"--target={server.address}",
        "--connections=4",
        "--calls=4000",
        "--duration=10m",
        "--timeout=1m",
    )
    with subprocess.Popen([LOAD, *flags, "--json"], stdout=subprocess.PIPE) as load:
        wait_until(lambda: server.handled("OK") > 0, "traffic")
        answered = sum(line.get("code") == "OK" for line in server.finish())
        codes = json.load(load.stdout)["codes"]
    assert set(codes) <= {"OK", "UNAVAILABLE"} and codes["OK"]["calls"] == answered


@pytest.mark.parametrize("in_flight", [1, 64])
def test_a_round_robin_stub_that_never_retries_loses_no_call(start, in_flight):
    leaving, staying = start(), start()
    options = [("grpc.lb_policy_name", "round_robin")]
    with grpc.insecure_channel(f"ipv4:{leaving.address},{staying.address}", options) as channel:

        def call_until(condition, what):
            def step():
                calls = [
                    channel.unary_unary(CHOOSE).future(encode(QUICK), PATIENCE) for _ in range(in_flight)
                ]
                assert [call.exception() for call in calls] == [None] * in_flight
                return condition()

            wait_until(step, what)

        call_until(lambda: leaving.handled("OK") > 0 < staying.handled("OK"), "both to get calls")
        leaving.process.terminate()
        call_until(lambda: leaving.process.poll() is not None, "the drain to end")


def test_a_round_robin_stub_that_was_idle_all_through_a_drain_loses_no_call(start):
    leaving, staying = start(), start()
    options = [("grpc.lb_policy_name", "round_robin")]
    with grpc.insecure_channel(f"ipv4:{leaving.address},{staying.address}", options) as channel:

        def call():
            return decode(channel.unary_unary(CHOOSE)(encode(QUICK), PATIENCE))["move"]

        wait_until(lambda: call() and leaving.handled("OK") > 0 < staying.handled("OK"), "both to get calls")
        assert leaving.stop() == 0
        assert call() == call()


def test_it_stops_while_nobody_reads_its_log():
    reader, writer = os.pipe()
    with open(reader), open(writer), Server("--access_log", stderr=writer) as server:
        subprocess.run([LOAD, f"--target={server.address}", "--calls=1000", "--duration=10m"], check=True)
        assert server.stop() == 0


def test_while_it_finishes_new_calls_are_sent_elsewhere(start):
    server = start(*FLAGS)
    assert server.choose("grpc", QUICK).code == "ok"
    with server.backlog():
        server.process.terminate()
        wait_until(lambda: server.choose("http", QUICK).code == "unavailable", "a refusal")
        assert server.choose("grpc", QUICK).code == "unavailable"
        assert not is_listening(server.grpc_port)
        assert server.http("GET", "/healthz").status == 200
        assert server.total("sequence_shed_total", 'reason="draining"') >= 1
    assert server.process.wait(PATIENCE) == 0


def test_calls_left_at_the_drain_timeout_are_told_to_retry(start):
    server = start(*FLAGS, "--drain_timeout=0s")
    with server.backlog() as futures:
        server.process.terminate()
        codes = {future.code() for future in futures}
    assert codes - {grpc.StatusCode.OK} == {grpc.StatusCode.UNAVAILABLE}
    assert [line["event"] for line in server.finish()][-2:] == ["drain_timed_out", "stopped"]


def test_idle_and_dripping_connections_do_not_hold_up_the_exit(start):
    server = start("--request_timeout=10m")
    idle, dripping, _ = server.connect(), server.connect(), server.connect(server.grpc_port)
    dripping.sendall(b"POST /")
    assert server.choose("http", QUICK).code == server.choose("grpc", QUICK).code == "ok"
    assert server.stop() == 0
    assert read_to_end(idle) == read_to_end(dripping) == b""
