"""Load that the server can carry: how fast it answers, and whether it leaks."""

import statistics

from rig import SLOW_IN_FLIGHT, Bench, Outcome, Rig, Run

CALLS = {
    "empty call": ["--level=health"],
    **{name.upper(): [f"--level={name}"] for name in ("beginner", "easy", "medium", "hard", "expert")},
    **{method: [f"--method={method}"] for method in ("ListMoves", "ApplyMove")},
}
OVER_JSON = ("MEDIUM", "HARD")
IN_FLIGHT = 64
ROUNDS = 5


def median_run(runs: list[Run]) -> Outcome:
    return sorted((run.ok for run in runs), key=lambda outcome: outcome.rate)[len(runs) // 2]


def share_of(runs: list[Run], others: list[Run]) -> float:
    """Each round gives a ratio of its own, as the machine's speed may drift between rounds."""
    return statistics.median(run.ok.rate / other.ok.rate for run, other in zip(runs, others))


def throughput(bench: Bench) -> None:
    seconds = bench.scale
    transports = [(name, "gRPC") for name in CALLS] + [(name, "JSON") for name in OVER_JSON]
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

    print(f"\n- memory when idle: {idle:.0f} MB")
    for key in transports:
        for each in runs[key]:
            bench.expect(" over ".join(key), each)


def soak(bench: Bench) -> None:
    each = int(50_000 * bench.scale)
    mix = (f"--calls={each}", "--bad_percent=5", "--cancel_percent=5")
    memory = []
    with Rig(bench.build) as rig:
        for level in ("beginner", "easy", "medium", "hard") * 5:
            bench.expect(
                "a long run", rig.grpc(600, f"--level={level}", *mix), "INVALID_ARGUMENT", "CANCELLED"
            )
            memory.append(rig.megabytes())
    print(f"- memory after {4 * each:,} calls: {memory[3]:.0f} MB; after {20 * each:,}: {memory[-1]:.0f} MB")
