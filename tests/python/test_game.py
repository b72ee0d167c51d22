"""The Game object."""

import asyncio
import json

import pytest
from sequence_opponent import Game, Grade, SequenceClient, ServiceError, aio

SEATS = [{"name": "Ann"}, {"computer": {"strength": 40}}]
SEED = 2**62 + 1


def play_by_hints(client):
    game = Game.start(client, SEATS, first=1, seed=SEED)
    assert (len(game.turns), game.seat_to_move, game.winner) == (1, 0, None)
    while not game.over:
        game.play(game.hint().move)
        game = Game.load(client, game.save())
    return game


def test_a_game_by_its_hints_is_the_same_everywhere_and_all_its_moves_are_best(client, server):
    async def with_asyncio():
        async with aio.SequenceClient(server.address, timeout=60) as remote:
            game = await aio.Game.start(remote, SEATS, first=1, seed=SEED)
            while not game.over:
                await game.play((await game.hint()).move)
            return game.save()

    game = play_by_hints(client)
    assert game.save() == play_by_hints(SequenceClient.local()).save() == asyncio.run(with_asyncio())
    review = game.review()
    assert review.outcome.winner == game.winner
    assert {step.review.grade for step in review.moves if step.seat == 0} == {Grade.GRADE_BEST}
    with pytest.raises(ValueError, match="game: is over"):
        game.hint()


def test_it_seeds_itself(client):
    assert Game.start(client, SEATS).record.seed != Game.start(client, SEATS).record.seed


def test_a_refused_move_changes_nothing_and_undo_goes_back_a_round(client):
    game = Game.start(client, SEATS, seed=1)
    start, view = game.save(), game.view(0)
    assert not game.undo()
    assert list(client.list_moves(view).moves) == list(view.moves)
    with pytest.raises(ServiceError, match="seat: it is the turn of seat 0"):
        game.play(view.moves[0], seat=1)
    with pytest.raises(TypeError, match="^move: is None"):
        game.play(None)
    assert [played.seat for played in game.play(view.moves[0], seat=0)] == [0, 1]
    assert (game.view().position.hand, game.view(0, after_moves=0)) == ([], view)
    assert game.undo() and game.save() == start


def test_a_save_opens_in_any_usual_encoding_or_says_why_not(client):
    saved = json.dumps({"seats": [{"name": "Zoë"}, {}], "seed": str(SEED)}, ensure_ascii=False)
    for form in "\ufeff" + saved, saved.encode("utf-8-sig"), saved.encode("utf-16"):
        record = Game.load(client, form).record
        assert (record.seats[0].name, record.seed) == ("Zoë", SEED)
    with pytest.raises(ValueError, match="^game: is no JSON"):
        Game.load(client, saved[:-1])
