"""A whole turn: any exchanges of dead cards, then the move that ends it."""

from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

from ._messages import build
from ._view import View
from .gen.game_pb2 import DEAD_CARDS_ENDS_TURN, MOVE_KIND_EXCHANGE, MOVE_KIND_PASS, Move, Position
from .gen.opponent_pb2 import ChooseMoveResponse

MAX_TURNS = 300
"""The printed game has no draw, but it can stall: call it drawn after this many turns."""


class Exchange(NamedTuple):
    discarded: str
    drawn: str | None


@dataclass(frozen=True)
class Turn:
    move: Move
    """What ends the turn. Draw a card after it as usual, unless it is a pass."""
    exchanges: list[Exchange]
    """The dead cards given up before the move."""
    hand: list[str]
    """What the player holds after the move."""
    view: View
    """The view after the exchanges, from which the move was chosen: `apply_move` takes the two."""
    reply: ChooseMoveResponse
    """The service's last answer, with the score, the reason and any warnings."""


class TurnSoFar:
    def __init__(self, view: View) -> None:
        self.view = deepcopy(view)
        self._exchanges: list[Exchange] = []

    def ends_with(self, move: Move) -> bool:
        return move.kind != MOVE_KIND_EXCHANGE or self.view.rules.dead_cards == DEAD_CARDS_ENDS_TURN

    def exchange(self, move: Move, drawn: str | None) -> None:
        position = self.view.position
        del position.hand[move.hand_index]
        position.discards.append(move.card)
        position.exchanged = True
        if drawn not in (None, ""):
            # Through `build`, so that a card that is no string is named.
            position.hand[:] = build(Position, {"hand": [*position.hand, drawn]}, "position").hand
        self._exchanges.append(Exchange(move.card, drawn))

    def finish(self, reply: ChooseMoveResponse) -> Turn:
        hand = list(self.view.position.hand)
        # The last card was dead and the deck had no other.
        move = reply.move if hand else Move(kind=MOVE_KIND_PASS)
        if move.HasField("hand_index"):
            del hand[move.hand_index]
        return Turn(move, self._exchanges, hand, self.view, reply)
