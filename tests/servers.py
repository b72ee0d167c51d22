"""Starts the real server for a test."""

import json
import os
import re
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SERVER = Path(os.environ.get("SEQUENCE_SERVER", ROOT / "build/dev/sequence-server")).resolve()
TOOL = Path(os.environ.get("SEQUENCE_TOOL", ROOT / "build/dev/sequence")).resolve()
# Generous, since a loaded machine must not fail a test.
PATIENCE = 60


class Server:
    """Listens on free loopback ports, and on the same ones after a restart."""

    def __init__(self, *flags, command=(SERVER,), host=None, grpc_port=0, **popen_options):
        self._command = [*command, *flags, *([f"--host={host}"] if host else [])]
        self._options = popen_options
        self.host, self.grpc_port, self.http_port = host or "127.0.0.1", grpc_port, 0
        self.start()

    def start(self):
        ports = [f"--grpc_port={self.grpc_port}", f"--http_port={self.http_port}"]
        self.process = subprocess.Popen([*self._command, *ports], stdout=subprocess.PIPE, **self._options)
        line = self.process.stdout.readline().decode()
        found = re.search(r"grpc_port=(\d+) http_port=(\d+)(?: admin_port=(\d+))?", line)
        assert found, f"the server did not start: {line!r}"
        self.grpc_port, self.http_port, self.admin_port = map(int, found.groups(default=found[2]))

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()

    @property
    def address(self):
        return f"{self.host}:{self.grpc_port}"

    def opening_move(self):
        """The card and the cell, as strings, that it plays on an empty board from the hand 7H, QS."""
        url = f"http://{self.host}:{self.http_port}/sequence.v1.OpponentService/ChooseMove"
        move = json.loads(fetch(url, b'{"position": {"hand": ["7H", "QS"]}}'))["move"]
        return [move["card"], str(move["cell"])]

    def metrics(self):
        return fetch(f"http://{self.host}:{self.admin_port}/metrics")

    def total(self, metric, *labels):
        """The sum of the metric's series that have all the labels, each written as `name="value"`."""
        series = re.findall(rf"^{metric}(\{{.*\}})? (\S+)$", self.metrics(), re.MULTILINE)
        return sum(float(value) for has, value in series if all(label in has for label in labels))


def fetch(url, body=None):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(url, body, timeout=PATIENCE) as reply:
        return reply.read().decode()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
