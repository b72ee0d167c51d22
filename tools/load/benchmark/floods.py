"""More calls than the server can answer."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

from rig import ONE_CORE, SLOW_IN_FLIGHT, TWO_CORES, Bench, Check, Rig, Tool, collect, none_of

LEVELS = {
    "MEDIUM": "--level=medium",
    # One call in fifty is at EXPERT, which then takes about half of the processor.
    "mixed levels": "--level=" + "beginner,easy,medium,hard," * 12 + "medium,expert",
}
# For each multiple of the peak rate: the share of that peak that must still be answered, and the goal.
SHARES = {2: (0.5, 0.8), 5: (0.25, 0.6)}
# The transport, the levels and the connections. Eight are held back, and 64 overfill the queue.
FLOODS = [
    ("gRPC", "MEDIUM", 8),
    ("gRPC", "MEDIUM", 64),
    ("gRPC", "mixed levels", 8),
    ("JSON", "MEDIUM", 1500),
    ("JSON", "mixed levels", 1500),
]
# The overload's floors are shares of one such search, which takes about 5 ms.
LONG_SEARCH = ("--level=expert", "--alternatives=8")
HEALTH_CHECKS = ("--level=health", "--rate=10", "--timeout=1s")


def failed_probes(rig: Rig, until_end_of: Tool) -> int:
    failed = 0
    while until_end_of.poll() is None:
        failed += not rig.is_healthy()
        time.sleep(0.2)
    return failed


def give_way() -> None:
    """Makes this thread run only when no other wants its core."""
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def peak_rate(rig: Rig, transport: str, levels: str, seconds: float) -> float:
    in_flight = 64 if levels == "MEDIUM" else 16  # more could fill the slow lane's queue
    if transport == "JSON":
        return rig.json(seconds, in_flight, LEVELS[levels]).ok.rate
    return rig.grpc(seconds, LEVELS[levels], f"--concurrency={in_flight}").ok.rate


def start_flood(rig: Rig, transport: str, levels: str, connections: int, seconds: float, rate: float) -> Tool:
    if transport == "JSON":
        return rig.start_json(2 * seconds, connections, LEVELS[levels], rate=rate)
    # It lasts until every call has ended. With a short deadline, it would measure how fast the tool's gRPC
    # can fail the calls that expire while it holds them.
    return rig.start_grpc(
        seconds, LEVELS[levels], f"--rate={rate}", f"--connections={connections}", "--timeout=1m"
    )


def flood(bench: Bench) -> list[Check]:
    checks = []
    for placement in (ONE_CORE, TWO_CORES):
        unhealthy, strays, slowdown = 0, 0.0, 0.0
        with Rig(bench.build, placement=placement) as rig:
            prober = rig.start_grpc(3600, *HEALTH_CHECKS)
            usual = rig.grpc(bench.scale / 2, "--concurrency=1").ok.p50
            for transport, levels, connections in FLOODS:
                peak = peak_rate(rig, transport, levels, bench.scale)
                for times, (floor, goal) in SHARES.items():
                    shed = rig.total("sequence_shed_total")
                    tool = start_flood(rig, transport, levels, connections, bench.scale, times * peak)
                    unhealthy += failed_probes(rig, tool)
                    run, after = collect(tool), rig.grpc(0.3, "--concurrency=1")
                    slowdown = max(slowdown, after.ok.p50 / usual)
                    counted = rig.total("sequence_shed_total") - shed
                    strays += run.other_than("OK", "UNAVAILABLE", "ERROR_STATUS") + after.failures
                    strays += max(0, run.failures - counted)
                    share = run.ok.rate / peak
                    what = f"{placement.name}, {levels}, {transport} on {connections} connections"
                    what += f": answers at {times} times the peak of {peak:,.0f} a second"
                    measured = f"{share:.0%}, with {run.failures:,} refusals"
                    checks.append(Check(what, measured, f"{floor:.0%}; goal {goal:.0%}", share > floor))
            prober.send_signal(signal.SIGINT)
            unhealthy += collect(prober).failures
        what = f"{placement.name}: median latency in the second after a flood, against the usual, at worst"
        checks += [
            none_of(f"{placement.name}: cancelled calls, other errors and uncounted refusals", strays),
            none_of(f"{placement.name}: failed health checks, on both transports", unhealthy),
            Check(what, f"{slowdown:.1f} times", "under 2 times", slowdown < 2),
        ]
    return checks


def overload(bench: Bench) -> list[Check]:
    seconds = 60 * bench.scale
    with Rig(bench.build) as rig:
        peak = rig.grpc(seconds / 12, *LONG_SEARCH, f"--concurrency={SLOW_IN_FLIGHT}").ok.rate
        move = rig.grpc(seconds / 30, *LONG_SEARCH, "--concurrency=1").ok.p50
        tools = [
            rig.start_grpc(seconds, *LONG_SEARCH, f"--rate={10 * peak}"),
            rig.start_grpc(seconds, "--level=medium", "--rate=50"),
            rig.start_grpc(seconds, *HEALTH_CHECKS),
        ]
        # Python's own work on a probe would hold up nearly one call in a hundred, and so set their p99.
        with ThreadPoolExecutor(initializer=give_way) as prober:
            unhealthy = prober.submit(failed_probes, rig, tools[0]).result()
        expert, medium, health = map(collect, tools)
        memory = rig.megabytes("VmHWM")

    refused = expert.refused
    others = expert.failures - refused.calls + expert.cut_short + medium.failures
    unhealthy += health.failures
    return [
        Check(
            f"EXPERT calls completed, of the peak of {peak:.0f} a second",
            f"{expert.ok.rate / peak:.0%}",
            "80%",
            expert.ok.rate > 0.8 * peak,
        ),
        Check(
            f"p99 of the {refused.calls:,} refusals",
            f"{refused.p99:.1f} ms",
            f"under an EXPERT call, {move:.1f} ms",
            refused.calls > 0 and refused.p99 < move,
        ),
        none_of("other errors, and moves cut short", others),
        none_of("failed health checks, on both transports", unhealthy),
        Check("highest memory", f"{memory:.0f} MB", "under 128 MB", memory < 128),
        Check(
            "p99 of a MEDIUM call",
            f"{medium.ok.p99:.1f} ms",
            f"under a fifth of an EXPERT call, {move / 5:.1f} ms",
            medium.ok.p99 < move / 5,
        ),
    ]
