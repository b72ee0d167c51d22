"""Measures the server against its floors, and prints the tables of docs/serving-performance.md."""

import argparse
import itertools
import os
import resource
import socket
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from rig import CHOOSE, Outcome, Rig, Run, collect

CALLS = {
    "health": ["--level=health"],
    "depth 1": ["--depth=1"],
    **{name.upper(): [f"--level={name}"] for name in ("beginner", "easy", "medium", "hard", "expert")},
}
# The least share of the health-call rate, and the goal.
SHARES = {"depth 1": (0.5, ""), "MEDIUM": (0.2, "; goal 50%"), "HARD": (0.2, "; goal 50%")}
IN_FLIGHT = 64
# Enough to keep each slow worker busy, and too few to fill the queue.
SLOW_IN_FLIGHT = 2 * len(os.sched_getaffinity(0))
ROUNDS = 3
HTTP2_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0"


@dataclass
class Check:
    what: str
    measured: str
    floor: str
    met: bool


@dataclass
class Bench:
    build: Path
    scale: float  # of every duration and count


def median_run(runs: list[Run]) -> Outcome:
    return sorted((run.ok for run in runs), key=lambda outcome: outcome.rate)[len(runs) // 2]


def throughput(bench: Bench) -> list[Check]:
    seconds = 2 * bench.scale
    transports = [(name, "gRPC") for name in CALLS] + [(name, "JSON") for name in SHARES]
    runs: dict[tuple[str, str], list[Run]] = {key: [] for key in transports}
    cpu = dict.fromkeys(transports, 0.0)
    with Rig(bench.build) as rig:
        idle = rig.megabytes()

        def run(name: str, transport: str, duration: float, in_flight: int) -> Run:
            if transport == "JSON":
                return rig.json(duration, in_flight, *CALLS[name])
            return rig.grpc(duration, f"--concurrency={in_flight}", *CALLS[name])

        run("MEDIUM", "gRPC", seconds, IN_FLIGHT)  # to warm up
        # In turns, so that a drift in the machine's speed touches every call alike.
        for _ in range(ROUNDS):
            for name, transport in transports:
                before = rig.cpu_seconds()
                runs[name, transport].append(
                    run(name, transport, seconds, SLOW_IN_FLIGHT if name == "EXPERT" else IN_FLIGHT)
                )
                cpu[name, transport] += rig.cpu_seconds() - before
        alone = {key: run(*key, seconds / 2, 1).ok for key in transports}

    best = {key: median_run(runs[key]) for key in transports}
    health = best["health", "gRPC"].rate
    print(
        "| call | transport | calls a second | of health | server CPU a call | p50 | p99 |"
        " p50 alone | p99 alone |"
    )
    print("|---|---|--:|--:|--:|--:|--:|--:|--:|")
    for key, outcome in best.items():
        micros = cpu[key] / sum(run.ok.calls for run in runs[key]) * 1e6
        times = " | ".join(
            f"{ms:.2f} ms" for ms in (outcome.p50, outcome.p99, alone[key].p50, alone[key].p99)
        )
        rate = f"{outcome.rate:,.0f} | {outcome.rate / health:.1%}"
        print(f"| {' | '.join(key)} | {rate} | {micros:,.0f} µs | {times} |")

    failures = sum(run.failures for key in transports for run in runs[key])
    checks = [
        Check("memory when idle", f"{idle:.0f} MB", "under 40 MB", idle < 40),
        Check("failed calls in the table above", str(failures), "0", failures == 0),
    ]
    for name, (floor, goal) in SHARES.items():
        share = best[name, "gRPC"].rate / health
        checks.append(
            Check(f"{name}, of the health rate", f"{share:.0%}", f"{floor:.0%}{goal}", share >= floor)
        )
    for name in SHARES:
        share = best[name, "JSON"].rate / best[name, "gRPC"].rate
        checks.append(Check(f"{name}, JSON of gRPC's rate", f"{share:.0%}", "50%", share >= 0.5))
    return checks


def overload(bench: Bench) -> list[Check]:
    seconds = 60 * bench.scale
    with Rig(bench.build) as rig:
        peak = rig.grpc(seconds / 12, "--level=expert", f"--concurrency={SLOW_IN_FLIGHT}").ok.rate
        move = rig.grpc(seconds / 30, "--level=expert", "--concurrency=1").ok.p50
        tools = [
            rig.start_grpc(seconds, "--level=expert", f"--rate={10 * peak}"),
            rig.start_grpc(seconds, "--level=medium", "--rate=50"),
            rig.start_grpc(seconds, "--level=health", "--rate=10", "--timeout=1s"),
        ]
        unhealthy = 0
        while tools[0].poll() is None:
            unhealthy += not rig.is_healthy()
            time.sleep(0.5)
        expert, medium, health = map(collect, tools)
        memory = rig.megabytes("VmHWM")

    refused = expert.codes.get("UNAVAILABLE", Outcome())
    others = expert.failures - refused.calls + expert.cut_short + medium.failures
    unhealthy += health.failures
    return [
        Check(
            f"overload: EXPERT calls completed, of the peak of {peak:.0f} a second",
            f"{expert.ok.rate / peak:.0%}",
            "80%",
            expert.ok.rate > 0.8 * peak,
        ),
        Check(
            f"overload: p99 of the {refused.calls:,} refusals",
            f"{refused.p99:.1f} ms",
            f"under an EXPERT move, {move:.1f} ms",
            refused.calls > 0 and refused.p99 < move,
        ),
        Check("overload: other errors, and moves cut short", str(others), "0", others == 0),
        Check("overload: failed health checks, on both transports", str(unhealthy), "0", unhealthy == 0),
        Check("overload: highest memory", f"{memory:.0f} MB", "under 128 MB", memory < 128),
        Check(
            "overload: p99 of a MEDIUM call",
            f"{medium.ok.p99:.1f} ms",
            f"under a fifth of an EXPERT move, {move / 5:.1f} ms",
            medium.ok.p99 < move / 5,
        ),
    ]


def soak(bench: Bench) -> list[Check]:
    each = int(50_000 * bench.scale)
    mix = (f"--calls={each}", "--bad_percent=5", "--cancel_percent=5")
    memory, calls, strays = [], 0, 0
    with Rig(bench.build) as rig:
        for level in ("beginner", "easy", "medium", "hard") * 5:
            codes = rig.grpc(600, f"--level={level}", *mix).codes
            calls += sum(outcome.calls for outcome in codes.values())
            strays += sum(
                o.calls for code, o in codes.items() if code not in ("OK", "INVALID_ARGUMENT", "CANCELLED")
            )
            memory.append(rig.megabytes())
    warm, last = memory[3], memory[-1]
    return [
        Check(
            f"soak: memory after {4 * each:,} and {calls:,} calls",
            f"{warm:.1f} MB, {last:.1f} MB",
            "under 10% more",
            last < 1.1 * warm,
        ),
        Check("soak: unexpected errors", str(strays), "0", strays == 0),
    ]


def crowded_latency(rig: Rig, transport: str, seconds: float, crowd: int) -> Outcome:
    """A lone caller's latency. Half of the crowd is idle, and the other half sends a byte a second."""
    port, start = rig.grpc_port, HTTP2_PREFACE + b"\0\x10\0\xf0\0\0\0\0\0"  # and the head of a 4 KiB frame
    if transport == "JSON":
        port, start = rig.http_port, f"POST {CHOOSE} HTTP/1.1\r\nContent-Length: 4096\r\n\r\n".encode()
    connections = [socket.create_connection(("127.0.0.1", port)) for _ in range(crowd)]
    for connection in connections[::2]:
        connection.sendall(start)
    with ThreadPoolExecutor() as pool:
        caller = pool.submit(
            lambda: rig.json(seconds, 1) if transport == "JSON" else rig.grpc(seconds, "--concurrency=1")
        )
        for group in itertools.cycle(range(0, 20, 2)):
            for connection in connections[group::20]:
                connection.sendall(b" ")
            if wait([caller], timeout=0.1).done:
                break
    for connection in connections:
        connection.close()
    run = caller.result()
    return run.ok if run.failures == 0 else Outcome(p50=float("inf"))


def crowd(bench: Bench) -> list[Check]:
    checks = []
    with Rig(bench.build) as rig:
        for transport in ("gRPC", "JSON"):
            turns = [
                [crowded_latency(rig, transport, 2 * bench.scale, n).p50 for n in (0, 1000)]
                for _ in range(ROUNDS)
            ]
            alone, crowded = (statistics.median(turn[i] for turn in turns) for i in (0, 1))
            what = f"crowd: p50 of a MEDIUM call over {transport}, alone and among 1,000 connections"
            checks.append(
                Check(what, f"{alone:.2f} ms, {crowded:.2f} ms", "under 25% more", crowded < 1.25 * alone)
            )
        memory = rig.megabytes("VmHWM")
    return [*checks, Check("crowd: highest memory", f"{memory:.0f} MB", "under 128 MB", memory < 128)]


def main() -> int:
    parts = {part.__name__: part for part in (throughput, overload, soak, crowd)}
    parser = argparse.ArgumentParser(prog="scripts/bench-serving", description=__doc__)
    parser.add_argument(
        "--build", type=Path, required=True, help="the folder of the server and sequence-load"
    )
    parser.add_argument(
        "--scale", type=float, default=1, help="of every duration and count, for a quick trial"
    )
    parser.add_argument("--only", choices=parts, action="append", help="run just this part")
    arguments = parser.parse_args()
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))

    checks = []
    for name in arguments.only or parts:
        print(f"==> {name}", file=sys.stderr)
        checks += parts[name](Bench(arguments.build, arguments.scale))
    print("\n| check | measured | floor |\n|---|--:|---|")
    for check in checks:
        print(f"| {check.what} | {check.measured} | {check.floor}{'' if check.met else ' **MISSED**'} |")
    return 0 if all(check.met for check in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
