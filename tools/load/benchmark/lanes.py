"""What keeps one caller's work from delaying another's."""

import http.client
import itertools
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from costly_requests import long_requests, searches
from rig import CHOOSE, ONE_CORE, TWO_CORES, Bench, Check, Rig, Run, collect, json_requests, pinned

PLACEMENTS = (ONE_CORE, TWO_CORES)
TIME_LIMIT_MS = 100


def quick_lane_seconds(rig: Rig, path: str, bodies: list[str]) -> tuple[float, set[int]]:
    """The processor time that the quick lane spends on each of these calls, and their HTTP statuses."""
    connection, statuses = http.client.HTTPConnection("127.0.0.1", rig.http_port), set()
    before = rig.cpu_seconds("quick-lane")
    for body in bodies:
        connection.request("POST", path, body)
        response = connection.getresponse()
        statuses.add(response.status)
        response.read()
    connection.close()
    return (rig.cpu_seconds("quick-lane") - before) / len(bodies), statuses


def costliest(bench: Bench) -> list[Check]:
    with Rig(bench.build, placement=ONE_CORE) as rig:

        def cost(request: tuple[str, str, object], repeats: int) -> float:
            _, method, message = request
            body = json.dumps(message, separators=(",", ":"))
            seconds, statuses = quick_lane_seconds(rig, f"/sequence.v1.{method}", [body] * repeats)
            assert statuses <= {200, 400}, request
            return seconds

        finalists = sorted([*searches(), *long_requests()], key=lambda request: cost(request, 2))[-20:]
        usual = quick_lane_seconds(rig, CHOOSE, json_requests(bench.build) * 5)[0]
        most, name = max((cost(request, 20), request[0]) for request in finalists)
    what = f"the quick lane's time on {name}, against {usual * 1e6:.0f} µs on a usual MEDIUM move"
    return [Check(what, f"{most / usual:.1f} times", "under 10 times", most < 10 * usual)]


def within_limit(what: str, run: Run) -> Check:
    p99 = max(run.ok.p99, run.refused.p99)
    met = p99 <= TIME_LIMIT_MS and run.other_than("OK", "UNAVAILABLE") == 0
    return Check(f"{what}: p99 of a call with a time limit", f"{p99:.0f} ms", f"{TIME_LIMIT_MS} ms", met)


def time_limits(bench: Bench) -> list[Check]:
    seconds = 3 * bench.scale
    limit = f"--time_limit_ms={TIME_LIMIT_MS}"
    checks = []
    for placement in PLACEMENTS:
        with Rig(bench.build, placement=placement) as rig:
            floods = [
                rig.start_grpc(seconds + 1, "--level=medium", "--connections=8", "--concurrency=2000"),
                rig.start_grpc(seconds + 1, "--level=expert", "--rate=500"),
            ]
            time.sleep(0.5)  # for the backlog to form
            run = rig.grpc(seconds, limit, "--level=medium,expert", "--rate=200")
            checks.append(within_limit(f"{placement.name}, beside floods of both lanes", run))
            for flood in floods:
                collect(flood)
            for level, calls in (("medium", 512), ("expert", 16)):
                run = rig.grpc(
                    seconds, limit, f"--level={level}", "--connections=8", f"--concurrency={calls}"
                )
                checks.append(within_limit(f"{placement.name}, among {calls} such at {level.upper()}", run))
    return checks


def fairness(bench: Bench) -> list[Check]:
    seconds = 3 * bench.scale
    checks = []
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (("greedy", "greedy"), ("polite", "polite"), ("keys", "greedy\npolite")):
            Path(folder, name).write_text(text)
        for placement, with_keys in itertools.product(PLACEMENTS, (True, False)):
            with Rig(bench.build, *[f"--keys_file={folder}/keys"] * with_keys, placement=placement) as rig:
                greedy = [
                    f"--key_file={folder}/greedy",
                    "--concurrency=64",
                    f"--connections={1 + 7 * with_keys}",
                ]
                flood = rig.start_grpc(seconds + 1, "--level=expert", *greedy)
                polite = rig.grpc(seconds, "--level=expert", f"--key_file={folder}/polite", "--rate=15")
                flooded = collect(flood).refused.calls > 0
            share = polite.ok.calls / (polite.ok.calls + polite.failures)
            other = "key" if with_keys else "connection"
            what = f"{placement.name}: a polite caller's answers, beside 64 EXPERT calls of another {other}"
            checks.append(Check(what, f"{share:.0%}", "95%", flooded and share >= 0.95))
    return checks


def neighbour(bench: Bench) -> list[Check]:
    flags = ("--level=expert", "--concurrency=1")
    checks = []
    for placement in PLACEMENTS:
        with Rig(bench.build, placement=placement) as rig:
            alone = rig.grpc(2 * bench.scale, *flags).ok.rate
            spin = [sys.executable, "-c", "while True: pass"]
            spinners = [subprocess.Popen([*pinned([core]), *spin]) for core in placement.server]
            try:
                time.sleep(0.2)
                slowdown = alone / rig.grpc(2 * bench.scale, *flags).ok.rate
            finally:
                for spinner in spinners:
                    spinner.kill()
                    spinner.wait()
        what = f"{placement.name}: an EXPERT move's time beside a busy program on each core, against alone"
        checks.append(Check(what, f"{slowdown:.1f} times", "under 3 times; a fair share is 2", slowdown < 3))
    return checks
