"""The three libraries play on, behind one name, while replicas move to new addresses and one freezes."""

import contextlib
import json
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from games import play_game
from sequence_opponent import SequenceClient
from servers import PATIENCE, ROOT, SERVER, Server, free_port, wait_until

from deploy.name_server import NameServer

# Long for a loaded machine, but under the 30 s for which gRPC would by default keep stale addresses.
TIMEOUT = 25
# Each library plays a level of its own, so that a replica's metrics tell them apart.
LEVELS = {"Python": "play", "TypeScript": "easy", "C++": "hard"}


@contextlib.contextmanager
def python_playing(target):
    enough = threading.Event()

    def play_on():
        with SequenceClient(target, timeout=TIMEOUT) as client:

            def before_turn(_):
                time.sleep(0.002)

            while not enough.is_set():
                play_game(client, 0, before_turn)

    with ThreadPoolExecutor(1) as pool:
        games = pool.submit(play_on)
        try:
            yield
        finally:
            enough.set()
            games.result()


@contextlib.contextmanager
def until_interrupted(*command):
    """Yields a list, which at the end holds what the program printed."""
    printed = []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield printed
        finally:
            process.send_signal(signal.SIGINT)
            printed.append(process.communicate(timeout=PATIENCE)[0])
    assert process.returncode == 0


def wait_for_every_library(replica, moves):
    for library, level in LEVELS.items():
        series = "sequence_search_seconds_count", f'level="{level}"'
        wanted = replica.total(*series) + moves
        wait_until(lambda: replica.total(*series) >= wanted, f"{library}'s calls to reach {replica.address}")


def test_no_game_fails_in_a_rollout_or_beside_a_frozen_replica():
    port = free_port()
    with contextlib.ExitStack() as stack:
        names = stack.enter_context(NameServer())
        replicas = []

        def add_replica(host):
            replicas.append(stack.enter_context(Server(host=host, grpc_port=port)))
            names.addresses = [replica.host for replica in replicas]

        add_replica("127.0.0.2")
        add_replica("127.0.0.3")
        name = f"replicas.test:{port}"
        target = f"dns://{names.address}/{name}"
        script = ROOT / "tests/typescript/play-on.mjs"
        load = [SERVER.with_name("sequence-load"), f"--target={target}", f"--timeout={TIMEOUT}s", "--json"]
        with (
            python_playing(target),
            until_interrupted("node", script, names.address, name, str(TIMEOUT * 1000)),
            until_interrupted(
                *load, "--level=hard", "--attempts=5", "--rate=100", "--duration=10m"
            ) as report,
        ):
            wait_for_every_library(replicas[0], 5)
            for host in ("127.0.0.4", "127.0.0.5"):
                old = replicas.pop(0)
                add_replica(host)
                assert old.stop() == 0
            wait_for_every_library(replicas[1], 5)

            replicas[0].process.send_signal(signal.SIGSTOP)
            wait_for_every_library(replicas[1], 20)
    assert set(json.loads(report[0])["codes"]) == {"OK"}
