"""Measures the server against its floors, for docs/serving-performance.md."""

import argparse
import resource
import sys
from pathlib import Path

from connections import crowd, limits
from floods import flood, overload
from lanes import costliest, fairness, neighbour, time_limits
from rig import Bench, Check
from steady import soak, throughput

PARTS = (throughput, flood, overload, costliest, time_limits, fairness, neighbour, soak, crowd, limits)


def main() -> int:
    parts = {part.__name__: part for part in PARTS}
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

    checks: list[tuple[str, Check]] = []
    for name in arguments.only or parts:
        print(f"==> {name}", file=sys.stderr)
        checks += [(name, check) for check in parts[name](Bench(arguments.build, arguments.scale))]
    print("\n| part | check | measured | floor |\n|---|---|--:|---|")
    for name, check in checks:
        verdict = "" if check.met else " **MISSED**"
        print(f"| {name} | {check.what} | {check.measured} | {check.floor}{verdict} |")
    return 0 if all(check.met for _, check in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
