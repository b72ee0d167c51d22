"""`local()`."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from games import play_game
from sequence_opponent import Position, SequenceClient, ServiceError, TicTacToeClient, View, aio

OPENING = View(Position(hand=["7H", "10♠"]))


def test_threads_share_a_client_and_get_the_servers_replies(client):
    with SequenceClient.local() as local, ThreadPoolExecutor(4) as threads:
        games = list(threads.map(lambda seed: play_game(local, seed), range(4)))
    assert games == [play_game(client, seed) for seed in range(4)]


def test_a_refusal_is_the_servers(client):
    def refusal(each):
        with pytest.raises(ServiceError) as raised:
            each.choose_move(View(Position(hand=["7H", "1X", "\0"])))
        return raised.value.code, raised.value.field, raised.value.message, raised.value.violations

    assert refusal(SequenceClient.local()) == refusal(client)
    assert refusal(client)[:2] == (grpc.StatusCode.INVALID_ARGUMENT, "position.hand[1]")


def test_a_request_that_is_too_long_is_refused():
    with pytest.raises(ServiceError) as raised:
        SequenceClient.local().choose_move(View(Position(hand=["7H" * 40_000])))
    assert (raised.value.code, raised.value.field) == (grpc.StatusCode.RESOURCE_EXHAUSTED, None)


def test_asyncio_and_tic_tac_toe(client):
    async def ask():
        async with aio.SequenceClient.local() as local:
            return await local.list_moves(OPENING)

    assert asyncio.run(ask()) == client.list_moves(OPENING)
    assert TicTacToeClient.local().choose_move(["X", "X", "", "O", "O", "", "", "", ""], "X").cell == "A3"


def test_any_call_can_be_made_by_its_name(client):
    for each in client, SequenceClient.local():
        reply = each.call("sequence.v1.RulesService/ListMoves", {"position": OPENING.position})
        assert reply == client.list_moves(OPENING)
    for unknown in "ListMoves", "sequence.v1.RulesService/ChooseMove":
        with pytest.raises(ValueError, match="^method: "):
            client.call(unknown, {})


def test_a_position_in_place_of_a_view_is_told_so():
    with pytest.raises(TypeError, match=r"^view: .* View\(position\)"):
        SequenceClient.local().choose_move({"hand": ["7H"]})
