"""Load that the server can carry: how fast it answers, and whether it leaks."""

import statistics

from rig import SLOW_IN_FLIGHT, Bench, Check, Outcome, Rig, Run, none_of

CALLS = {
    "empty call": ["--level=health"],
    "depth 1": ["--depth=1"],
    **{name.upper(): [f"--level={name}"] for name in ("beginner", "easy", "medium", "hard", "expert")},
    **{method: [f"--method={method}"] for method in ("ListMoves", "ApplyMove")},
}
# The least share of the empty call's rate, and the goal.
SHARES = {"depth 1": (0.5, ""), "MEDIUM": (0.2, "; goal 50%"), "HARD": (0.2, "; goal 50%")}
IN_FLIGHT = 64
ROUNDS = 7


def median_run(runs: list[Run]) -> Outcome:
    return sorted((run.ok for run in runs), key=lambda outcome: outcome.rate)[len(runs) // 2]


def share_of(runs: list[Run], others: list[Run]) -> float:
    """Each round gives a ratio of its own, as the machine's speed may drift between rounds."""
    return statistics.median(run.ok.rate / other.ok.rate for run, other in zip(runs, others))


def throughput(bench: Bench) -> list[Check]:
    seconds = bench.scale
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
        alone = {key: run(*key, seconds, 1).ok for key in transports}

    best = {key: median_run(runs[key]) for key in transports}
    empty = runs["empty call", "gRPC"]
    print(
        "| call | transport | calls a second | share of the empty call's rate | server CPU for each call |"
        " median latency, one call at a time | 99th percentile under load |"
    )
    print("|---|---|--:|--:|--:|--:|--:|")
    for key, outcome in best.items():
        micros = cpu[key] / sum(run.ok.calls for run in runs[key]) * 1e6
        times = f"{alone[key].p50:.2f} ms | {outcome.p99:.1f} ms"
        rate = f"{outcome.rate:,.0f} | {share_of(runs[key], empty):.1%}"
        print(f"| {' | '.join(key)} | {rate} | {micros:,.0f} µs | {times} |")

    failures = sum(run.failures for key in transports for run in runs[key])
    checks = [
        Check("memory when idle", f"{idle:.0f} MB", "under 40 MB", idle < 40),
        none_of("failed calls", failures),
    ]
    for name, (floor, goal) in SHARES.items():
        share = share_of(runs[name, "gRPC"], empty)
        what = f"{name}, share of the empty call's rate"
        checks.append(Check(what, f"{share:.0%}", f"{floor:.0%}{goal}", share >= floor))
    for name in SHARES:
        share = share_of(runs[name, "JSON"], runs[name, "gRPC"])
        checks.append(Check(f"{name}, JSON's share of gRPC's rate", f"{share:.0%}", "50%", share >= 0.5))
    return checks


def soak(bench: Bench) -> list[Check]:
    each = int(50_000 * bench.scale)
    mix = (f"--calls={each}", "--bad_percent=5", "--cancel_percent=5")
    memory, calls, strays = [], 0, 0
    with Rig(bench.build) as rig:
        for level in ("beginner", "easy", "medium", "hard") * 5:
            run = rig.grpc(600, f"--level={level}", *mix)
            calls += run.ok.calls + run.failures
            strays += run.other_than("OK", "INVALID_ARGUMENT", "CANCELLED")
            memory.append(rig.megabytes())
    warm, last = memory[3], memory[-1]
    return [
        Check(
            f"memory after {4 * each:,} and {calls:,} calls",
            f"{warm:.1f} MB, {last:.1f} MB",
            "under 10% more",
            last < 1.1 * warm,
        ),
        none_of("unexpected errors", strays),
    ]
