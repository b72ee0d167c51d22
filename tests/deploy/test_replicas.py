"""Three replicas serve whole games while each is restarted in turn and one is killed."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from games import play_game
from sequence_opponent import SequenceClient
from servers import PATIENCE, Server, wait_until

from deploy.nginx import behind_nginx

PLAYERS = 3
DEALS = 6
MOST_GAMES_A_PLAYER = 5000


@contextlib.contextmanager
def round_robin(replicas, _):
    yield "ipv4:" + ",".join(replica.address for replica in replicas)


def calls(replica):
    return replica.total("grpc_server_started_total")


def wait_for_traffic(replica):
    before = calls(replica)
    wait_until(lambda: calls(replica) >= before + 20, f"calls to reach {replica.address}")


def disturb(replicas):
    for index, replica in enumerate(replicas):
        wait_for_traffic(replica)
        assert replica.stop() == 0
        wait_for_traffic(replicas[index - 1])
        replica.start()
    wait_for_traffic(replicas[0])
    replicas[0].kill()
    wait_for_traffic(replicas[1])
    replicas[0].start()
    for replica in replicas:
        wait_for_traffic(replica)


@pytest.mark.parametrize("balancer", [behind_nginx, round_robin])
def test_games_outlive_replicas(balancer, server, tmp_path):
    with SequenceClient(server.address, timeout=PATIENCE) as single:
        expected = [play_game(single, deal) for deal in range(DEALS)]

    enough = threading.Event()

    def play_on(client, first_deal):
        for games in range(MOST_GAMES_A_PLAYER):
            if enough.is_set():
                return games
            deal = (first_deal + games) % DEALS
            assert play_game(client, deal) == expected[deal]
        pytest.fail("the games ran out before the restarts did")

    with contextlib.ExitStack() as stack:
        replicas = [stack.enter_context(Server()) for _ in range(3)]
        address = stack.enter_context(balancer(replicas, tmp_path))
        client = stack.enter_context(SequenceClient(address, timeout=PATIENCE))
        with ThreadPoolExecutor(PLAYERS) as pool:
            players = [pool.submit(play_on, client, player) for player in range(PLAYERS)]
            try:
                disturb(replicas)
            finally:
                enough.set()
                games = sum(player.result() for player in players)

        before = [calls(replica) for replica in replicas]
        assert [play_game(client, deal) for deal in range(DEALS)] == expected
        load = [calls(replica) - start for replica, start in zip(replicas, before)]
    print(f"{games} games through the restarts, then calls by replica: {load}")
    assert min(load) >= 0.9 * max(load) > 0
