"""A fresh server on loopback, and the tools that load it."""

import json
import os
import re
import subprocess
import urllib.request
from dataclasses import dataclass, field
from pathlib import Path

CHOOSE = "/sequence.v1.OpponentService/ChooseMove"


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
    def failures(self) -> int:
        return sum(outcome.calls for outcome in self.codes.values()) - self.ok.calls


def collect(tool: "subprocess.Popen[str]") -> Run:
    report = json.loads(tool.communicate()[0].splitlines()[-1])
    return Run({code: Outcome(**row) for code, row in report["codes"].items()}, report.get("cut_short", 0))


class Rig:
    def __init__(self, build: Path, *flags: str) -> None:
        self._load = str(build / "sequence-load")
        ports = ["--grpc_port=0", "--http_port=0", "--log_level=warning"]
        self._server = subprocess.Popen(
            [str(build / "sequence-server"), *ports, *flags], stdout=subprocess.PIPE
        )
        assert self._server.stdout
        self.grpc_port, self.http_port = map(int, re.findall(rb"_port=(\d+)", self._server.stdout.readline()))

    def __enter__(self) -> "Rig":
        return self

    def __exit__(self, *_: object) -> None:
        self._server.terminate()
        self._server.communicate()

    def start_grpc(self, seconds: float, *flags: str) -> "subprocess.Popen[str]":
        command = [self._load, f"--target=127.0.0.1:{self.grpc_port}", f"--duration={seconds}s", "--json"]
        return subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, text=True)

    def grpc(self, seconds: float, *flags: str) -> Run:
        return collect(self.start_grpc(seconds, *flags))

    def json(self, seconds: float, connections: int, *flags: str) -> Run:
        requests = subprocess.check_output([self._load, "--print_requests", *flags], text=True).splitlines()
        command = [
            "wrk",
            "--threads=1",
            f"--connections={connections}",
            f"--duration={max(1, round(seconds))}s",
        ]
        command += [f"--script={Path(__file__).with_name('replay.lua')}", self._url(CHOOSE), "--", *requests]
        return collect(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))

    def is_healthy(self) -> bool:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            for path in ("/healthz", "/readyz"):
                direct.open(self._url(path), timeout=1).close()
        except OSError:
            return False
        return True

    def megabytes(self, figure: str = "VmRSS") -> float:
        """Resident memory now, or with VmHWM at its highest."""
        status = Path(f"/proc/{self._server.pid}/status").read_text()
        return int(re.findall(rf"{figure}:\s*(\d+)", status)[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self._server.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def _url(self, path: str) -> str:
        return f"http://127.0.0.1:{self.http_port}{path}"
