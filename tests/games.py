"""Plays whole games through the Python library."""

import random

from sequence_opponent import MAX_TURNS, Position, Team, View


def play_game(client, seed, before_turn=lambda number: None):
    """Returns the winner, if any, and the service's answer at each turn. The seed fixes the deal."""
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"] * 2
    random.Random(seed).shuffle(deck)
    hands = [[deck.pop() for _ in range(7)] for _ in range(2)]
    position = Position(teams=[Team(), Team()], to_move=0)
    replies = []
    for number in range(MAX_TURNS):
        before_turn(number)
        mover = position.to_move
        position.hand[:] = hands[mover]
        turn = client.play_turn(View(position), lambda _: deck.pop() if deck else None, seed=seed)
        turn.reply.stats.ClearField("elapsed_micros")
        replies.append(turn.reply)
        result = client.apply_move(turn.view, turn.move)
        assert result.legal, result.violation.message
        if result.outcome.HasField("winner"):
            return result.outcome.winner, replies
        position, hands[mover] = result.position, turn.hand
        if not deck:
            deck += position.discards
            position.ClearField("discards")
            position.reshuffled = True
        while deck and len(hands[mover]) < 7:
            hands[mover].append(deck.pop())
    return None, replies
