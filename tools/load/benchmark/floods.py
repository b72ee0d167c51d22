"""More calls than the server can answer."""

import signal
import time

from rig import ONE_CORE, SLOW_IN_FLIGHT, TWO_CORES, Bench, Rig, Run, collect

HEALTH_CHECKS = ("--level=health", "--rate=10", "--timeout=1m")
# wrk does not tell one HTTP error from another.
REFUSALS = ("UNAVAILABLE", "ERROR_STATUS")


def latency_of(run: Run) -> str:
    return f"median {run.ok.p50:.1f} ms, 99th percentile {max(run.ok.p99, run.refused.p99):.1f} ms"


def flood(bench: Bench) -> None:
    seconds = bench.scale
    for placement in (ONE_CORE, TWO_CORES):
        with Rig(bench.build, placement=placement) as rig:
            for transport, connections in (("gRPC", 8), ("gRPC", 64), ("JSON", 700)):
                shed = rig.total("sequence_shed_total")
                if transport == "JSON":
                    peak = rig.json(seconds, 64).ok.rate
                    run = collect(rig.start_json(2 * seconds, connections, rate=3 * peak))
                else:
                    peak = rig.grpc(seconds, "--concurrency=64").ok.rate
                    run = rig.grpc(
                        seconds, f"--rate={3 * peak}", f"--connections={connections}", "--timeout=1m"
                    )
                what = f"{placement.name}, three times the peak over {connections} {transport} connections"
                print(f"- {what}: {run.ok.rate / peak:.0%} of the peak is answered, {run.failures:,} refused")
                bench.expect(what, run, *REFUSALS)
                if run.failures > rig.total("sequence_shed_total") - shed:
                    bench.losses.append(f"{what}: failures that the server did not count as refusals")


def crowd(bench: Bench) -> None:
    with Rig(bench.build) as rig:
        flags = ("--connections=400", "--concurrency=32000", "--timeout=1m")
        tool = rig.start_grpc(4 * bench.scale, *flags)
        time.sleep(bench.scale)  # for the flood to build up
        health = rig.grpc(3 * bench.scale, *HEALTH_CHECKS)
        print(f"- gRPC health checks in a flood over 400 connections: {latency_of(health)}")
        bench.expect("a flood over 400 connections", collect(tool), *REFUSALS)
        bench.expect("health checks in that flood", health)


def overload(bench: Bench) -> None:
    seconds = 10 * bench.scale
    with Rig(bench.build) as rig:
        peak = rig.grpc(seconds / 5, "--level=expert", f"--concurrency={SLOW_IN_FLIGHT}").ok.rate
        tools = [
            rig.start_grpc(seconds, "--level=expert", f"--rate={10 * peak}"),
            rig.start_grpc(seconds, "--level=expert", "--rate=15"),
            rig.start_grpc(seconds, "--level=medium", "--rate=50"),
        ]
        greedy, polite, medium = map(collect, tools)
    answered = (greedy.ok.rate + polite.ok.rate) / peak
    print(f"- ten times the peak of EXPERT calls: {answered:.0%} of it is answered")
    print(f"- another connection's EXPERT calls: {polite.failures} refused, {latency_of(polite)}")
    print(f"- MEDIUM calls meanwhile: {latency_of(medium)}")
    bench.expect("an EXPERT flood", greedy, *REFUSALS)
    bench.expect("EXPERT calls beside it", polite, *REFUSALS)
    bench.expect("MEDIUM calls beside it", medium)
    if greedy.cut_short + polite.cut_short > 0:
        bench.losses.append("moves with no time limit were cut short")


def time_limits(bench: Bench) -> None:
    for placement in (ONE_CORE, TWO_CORES):
        with Rig(bench.build, placement=placement) as rig:
            floods = [
                rig.start_grpc(3600, "--level=medium", "--connections=8", "--concurrency=2000"),
                rig.start_grpc(3600, "--level=expert", "--rate=500"),
            ]
            time.sleep(0.5)  # for the backlog to form
            run = rig.grpc(3 * bench.scale, "--time_limit_ms=100", "--level=medium,expert", "--rate=200")
            print(
                f"- {placement.name}, a time limit of 100 ms beside floods of both lanes: {latency_of(run)}"
            )
            bench.expect("calls with a time limit", run, *REFUSALS)
            for tool in floods:
                tool.send_signal(signal.SIGINT)
                bench.expect("floods of both lanes", collect(tool), *REFUSALS)
