"""A fresh server on loopback, the tools that load it, and what they report."""

import contextlib
import functools
import json
import os
import re
import subprocess
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path

CHOOSE = "/sequence.v1.OpponentService/ChooseMove"
RULES = "/sequence.v1.RulesService/"
WRK_SCRIPT = Path(__file__).parents[1] / "replay.lua"
CORES = sorted(os.sched_getaffinity(0))
# Enough calls to keep each slow worker busy, and too few to fill the queue.
SLOW_IN_FLIGHT = 2 * len(CORES)

Tool = subprocess.Popen[str]


@dataclass
class Placement:
    """The cores of the server and of the tools."""

    name: str
    server: list[int]
    tools: list[int]


ANYWHERE = Placement("every core", CORES, CORES)
# As the Helm chart runs it, with the callers elsewhere.
ONE_CORE = Placement("one core", CORES[:1], CORES[1:] or CORES)
TWO_CORES = Placement("two cores", CORES[:2], CORES[2:] or CORES)


def pinned(cores: list[int]) -> list[str]:
    return ["taskset", "--cpu-list", ",".join(map(str, cores))]


@dataclass
class Outcome:
    """The calls of one run that ended in one way. Latencies are in milliseconds."""

    calls: int = 0
    rate: float = 0
    p50: float = 0
    p90: float = 0
    p99: float = 0
    max: float = 0


@dataclass
class Run:
    codes: dict[str, Outcome] = field(default_factory=dict)
    cut_short: int = 0

    @property
    def ok(self) -> Outcome:
        return self.codes.get("OK", Outcome())

    @property
    def refused(self) -> Outcome:
        return self.codes.get("UNAVAILABLE", Outcome())

    @property
    def failures(self) -> int:
        return sum(outcome.calls for code, outcome in self.codes.items() if code != "OK")


@dataclass
class Bench:
    build: Path
    scale: float  # of every duration and count
    losses: list[str] = field(default_factory=list)

    def expect(self, what: str, run: Run, *codes: str) -> None:
        """Some calls must succeed, and the others end with one of `codes`."""
        others = {code: outcome.calls for code, outcome in run.codes.items() if code not in ("OK", *codes)}
        if any(others.values()) or run.ok.calls == 0:
            self.losses.append(f"{what}: {run.ok.calls} answers, and {others}")


def collect(tool: Tool) -> Run:
    report = json.loads(tool.communicate()[0].splitlines()[-1])
    return Run({code: Outcome(**row) for code, row in report["codes"].items()}, report.get("cut_short", 0))


@functools.cache
def json_requests(build: Path, *flags: str) -> list[str]:
    command = [str(build / "sequence-load"), "--print_requests", *flags]
    return subprocess.check_output(command, text=True).splitlines()


class Rig:
    def __init__(self, build: Path, *flags: str, placement: Placement = ANYWHERE) -> None:
        self._build, self._placement = build, placement
        command = [*pinned(placement.server), str(build / "sequence-server")]
        ports = ["--grpc_port=0", "--http_port=0", "--log_level=error"]
        self._server = subprocess.Popen([*command, *ports, *flags], stdout=subprocess.PIPE)
        assert self._server.stdout
        found = [int(port) for port in re.findall(rb"_port=(\d+)", self._server.stdout.readline())]
        self.grpc_port, self.http_port, self._probe_port = found[0], found[1], found[-1]

    def __enter__(self) -> "Rig":
        return self

    def __exit__(self, *_: object) -> None:
        self._server.terminate()
        self._server.communicate()
        assert self._server.returncode == 0, f"the server ended with status {self._server.returncode}"

    def start_grpc(self, seconds: float, *flags: str) -> Tool:
        load, target = str(self._build / "sequence-load"), f"--target=127.0.0.1:{self.grpc_port}"
        return self._start(load, target, f"--duration={seconds}s", "--json", *flags)

    def grpc(self, seconds: float, *flags: str) -> Run:
        return collect(self.start_grpc(seconds, *flags))

    def start_json(self, seconds: float, connections: int, *flags: str, rate: float = 0) -> Tool:
        """With a rate, a call that falls due while every connection is in use waits for one."""
        command = ["env", f"RATE={rate}", "wrk", "--threads=1", f"--script={WRK_SCRIPT}", "--timeout=10s"]
        command += [f"--connections={connections}", f"--duration={max(1, round(seconds))}s"]
        path = next((RULES + flag.split("=")[1] for flag in flags if flag.startswith("--method=")), CHOOSE)
        url = f"http://127.0.0.1:{self.http_port}{path}"
        return self._start(*command, url, "--", *json_requests(self._build, *flags))

    def json(self, seconds: float, connections: int, *flags: str) -> Run:
        return collect(self.start_json(seconds, connections, *flags))

    def total(self, metric: str) -> float:
        """The sum of the series whose lines start with this."""
        lines = self._get("/metrics", 60).splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(metric))

    def megabytes(self, figure: str = "VmRSS") -> float:
        """Resident memory now, or with VmHWM at its highest."""
        status = Path(f"/proc/{self._server.pid}/status").read_text()
        return int(re.findall(rf"{figure}:\s*(\d+)", status)[0]) * 1024 / 1e6

    def cpu_seconds(self, thread_name: str = "") -> float:
        """Of the threads whose names start with this."""
        threads = Path(f"/proc/{self._server.pid}/task").iterdir()
        named = [thread for thread in threads if (thread / "comm").read_text().startswith(thread_name)]
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in named) / 1e9

    def _start(self, *command: str) -> Tool:
        return subprocess.Popen([*pinned(self._placement.tools), *command], stdout=subprocess.PIPE, text=True)

    def _get(self, path: str, timeout: float) -> str:
        with contextlib.closing(HTTPConnection("127.0.0.1", self._probe_port, timeout)) as connection:
            connection.request("GET", path)
            return connection.getresponse().read().decode()
