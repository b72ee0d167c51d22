"""Plays whole games through the Python library."""

import itertools


def play_game(client, seed, before_turn=lambda number: None):
    """Returns the winner, if any, and each move with its explanation. It makes a call for each move."""
    game, turns = {"seats": [{"computer": {}}] * 2, "seed": seed}, []
    for number in itertools.count():
        before_turn(number)
        reply = client.play(game, max_moves=1)
        game = reply.game
        turns += reply.turns
        if not reply.HasField("seat_to_move"):
            return None if reply.outcome.drawn else reply.outcome.winner, turns
