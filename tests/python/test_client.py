import asyncio
import inspect
import threading

import grpc
import pytest
from certificates import Identity, grpc_credentials
from games import play_game
from sequence_opponent import (
    DeadCards,
    Grade,
    Level,
    Move,
    MoveKind,
    Position,
    Rules,
    SequenceClient,
    ServiceError,
    Team,
    TicTacToeClient,
    View,
    ViolationKind,
    aio,
)
from servers import Server

OPENING = View(Position(hand=["7H", "queen of spades", "2D"]))


def with_dead_ace(client, hand, **rules):
    cells = [cell for cell, card in enumerate(client.get_info().layout) if card == "AS"]
    return View(Position(teams=[Team(), Team(chips=cells)], to_move=0, hand=hand), Rules(**rules))


def test_a_game_goes_on_through_a_restart():
    with Server() as server, SequenceClient(server.address, timeout=60) as client:
        comeback = threading.Timer(0.5, server.start)

        def restart(number):
            if number == 6:
                server.kill()
                comeback.start()

        interrupted = play_game(client, seed=1, before_turn=restart)
        comeback.join()
        assert interrupted[0] is not None
        assert interrupted == play_game(client, seed=1)


def test_a_bad_card_is_named_by_its_path(client):
    with pytest.raises(ServiceError, match="INVALID_ARGUMENT.*11X") as raised:
        client.choose_move(View(Position(hand=["AS", "11X"])))
    assert raised.value.code == grpc.StatusCode.INVALID_ARGUMENT
    assert raised.value.field == "position.hand[1]"


def test_a_move_at_a_strength_is_assessed_and_reviewed(client):
    move = client.choose_move(OPENING, strength=30).move
    assert sum(client.assess_position(OPENING).win_probabilities) == pytest.approx(1)
    review = client.review_game(OPENING, [{"move": move, "hand": list(OPENING.position.hand)}])
    assert review.moves[0].review.played.move == move
    assert [team.HasField("accuracy") for team in review.teams] == [True, False]


def test_a_strength_reaches_the_server(client, server):
    async def play_async():
        async with aio.SequenceClient(server.address) as waiting:
            await waiting.play_turn(OPENING, lambda _: None, strength=101)

    for play in (
        lambda: client.choose_move(OPENING, strength=101),
        lambda: client.play_turn(OPENING, lambda _: None, strength=101),
        lambda: asyncio.run(play_async()),
    ):
        with pytest.raises(ServiceError, match="strength: 101"):
            play()


def test_a_turn_draws_after_a_dead_card(client):
    view = with_dead_ace(client, ["ace of spades", "7H"])
    turn = client.play_turn(view, {"ace of spades": "2D"}.get)
    assert turn.exchanges == [("ace of spades", "2D")]
    assert turn.move.kind == MoveKind.MOVE_KIND_PLACE
    assert sorted([turn.move.card, *turn.hand]) == ["2D", "7H"]
    assert client.apply_move(turn.view, turn.move).position.exchanged is False
    assert view.position.hand == ["ace of spades", "7H"]


# This and the next differ from TypeScript's playTurn, as docs/clients.md says.
def test_an_exchange_that_ends_the_turn_is_the_move(client):
    view = with_dead_ace(client, ["AS"], dead_cards=DeadCards.DEAD_CARDS_ENDS_TURN)
    turn = client.play_turn(view, lambda _: pytest.fail("the caller draws after the turn"))
    assert (turn.move.kind, turn.exchanges, turn.hand) == (MoveKind.MOVE_KIND_EXCHANGE, [], [])


def test_a_player_left_without_cards_passes(client):
    turn = client.play_turn(with_dead_ace(client, ["AS"]), lambda _: None)
    assert (turn.move.kind, turn.exchanges, turn.hand) == (MoveKind.MOVE_KIND_PASS, [("AS", None)], [])


def test_options_reach_the_service(client):
    reply = client.choose_move(OPENING, level=Level.LEVEL_HARD, alternatives=2)
    assert len(reply.alternatives) == 2
    assert client.review_move(OPENING, reply.move).grade == Grade.GRADE_BEST


def test_the_rules_calls(client):
    assert len(client.list_moves(OPENING).moves) == 6
    refused = client.apply_move(OPENING, Move(card="KC", cell=11))
    assert refused.violation.kind == ViolationKind.VIOLATION_KIND_CARD_NOT_HELD
    checked = client.validate_position(View(Position(hand=["nope"])))
    assert (checked.valid, checked.problems[0].field) == (False, "position.hand[0]")


def test_tic_tac_toe_takes_rows_or_cells(server):
    with TicTacToeClient(server.address, timeout=60) as client:
        assert client.choose_move([["X", "X", None], ["O", "O", None], [None] * 3], "X").cell == "A3"
        assert client.analyze(["X", "X", "X", "O", "O", "", "", "", ""]).winner == "X"


def test_asyncio_gives_the_same_answers(server, client):
    view = with_dead_ace(client, ["AS", "7H"])

    async def draw(_):
        return "2D"

    async def main():
        async with aio.SequenceClient(server.address, timeout=60) as other:
            with pytest.raises(ServiceError) as raised:
                await other.list_moves(View(Position(hand=["11X"])))
            assert raised.value.field == "position.hand[0]"
            return await asyncio.gather(other.play_turn(view, draw), other.play_turn(view, lambda _: "2D"))

    expected = client.play_turn(view, lambda _: "2D")
    assert [(turn.move, turn.hand) for turn in asyncio.run(main())] == [(expected.move, expected.hand)] * 2


def test_a_key_is_sent_over_tls(tmp_path):
    authority = Identity(tmp_path, "authority")
    keys = tmp_path / "keys"
    keys.write_text("a-long-enough-key-for-a-test\n")
    options = {"credentials": grpc_credentials(authority), "timeout": 60}
    with Server(*Identity(tmp_path, "server", authority).flags(), f"--keys_file={keys}") as server:
        with SequenceClient(server.address, api_key="a-long-enough-key-for-a-test", **options) as client:
            assert client.get_info().version
        with SequenceClient(server.address, **options) as client:
            with pytest.raises(ServiceError, match="UNAUTHENTICATED"):
                client.get_info()


def test_help_shows_a_methods_parameters():
    signature = inspect.signature(SequenceClient.apply_move)
    assert list(signature.parameters) == ["self", "view", "move"]
    assert signature.return_annotation.__name__ == "ApplyMoveResponse"
