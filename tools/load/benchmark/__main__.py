"""Measures the server, for docs/serving-performance.md. It fails only on a lost or wrong call."""

import argparse
import resource
import sys
from pathlib import Path

from floods import crowd, flood, overload, time_limits
from rig import Bench
from steady import soak, throughput

PARTS = (throughput, flood, crowd, overload, time_limits, soak)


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

    bench = Bench(arguments.build, arguments.scale)
    for name in arguments.only or parts:
        print(f"\n## {name}\n", flush=True)
        parts[name](bench)
    for loss in bench.losses:
        print(f"Lost or wrong: {loss}", file=sys.stderr)
    return 1 if bench.losses else 0


if __name__ == "__main__":
    sys.exit(main())
