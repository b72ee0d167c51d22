"""A whole game. Each operation yields its calls, which the blocking and the asyncio Game both send."""

import json
import secrets
from collections.abc import Generator, Iterable
from typing import Any, TypeVar

from google.protobuf import json_format

from . import _calls
from ._calls import Call
from ._messages import Fields, build
from .gen import opponent_pb2 as opponent
from .gen import play_pb2 as play
from .gen.game_pb2 import Move, Rules
from .gen.rules_pb2 import Outcome

Result = TypeVar("Result")
Steps = Generator[Call[Any], Any, Result]


def new_record(
    seats: Iterable[opponent.Seat | Fields],
    rules: Rules | Fields | None,
    teams: int,
    first: int,
    seed: int | None,
    deck: Iterable[str] | None,
) -> Fields:
    seed = secrets.randbits(63) if seed is None else seed
    return {"seats": seats, "rules": rules, "teams": teams, "first": first, "seed": seed, "deck": deck}


def saved_record(saved: str | bytes) -> opponent.Game:
    try:
        fields = json.loads(saved.removeprefix("\ufeff") if isinstance(saved, str) else saved)
    except ValueError as error:
        raise ValueError(f"game: is no JSON, as save() gives: {error}") from None
    return build(opponent.Game, fields, "game")


class GameState:
    """A call that fails changes nothing."""

    _last: play.PlayResponse
    _turns: list[play.PlayedMove]

    @property
    def record(self) -> opponent.Game:
        """It gives away every hand, so keep it from the players."""
        return self._last.game

    @property
    def turns(self) -> list[play.PlayedMove]:
        """The moves that the last `start`, `load` or `play` made. Anyone may be shown them."""
        return list(self._turns)

    @property
    def seat_to_move(self) -> int | None:
        """Always a person's. None once the game is over."""
        return self._last.seat_to_move if self._last.HasField("seat_to_move") else None

    @property
    def outcome(self) -> Outcome:
        return self._last.outcome

    @property
    def winner(self) -> int | None:
        """The team that has won, if one has."""
        return self.outcome.winner if self.outcome.HasField("winner") else None

    @property
    def over(self) -> bool:
        return self.seat_to_move is None

    def save(self) -> str:
        """The record as JSON."""
        return json.dumps(json_format.MessageToDict(self.record), separators=(",", ":"))

    def _play_on(
        self, game: opponent.Game | Fields, move: Move | Fields | None = None, seat: int | None = None
    ) -> Steps[list[play.PlayedMove]]:
        reply = yield _calls.play(game, move, seat=seat)
        turns = list(reply.turns)
        # A deadline came before the computer had made all its moves.
        while reply.stats.cut_short:
            reply = yield _calls.play(reply.game)
            turns += reply.turns
        self._last, self._turns = reply, turns
        return self.turns

    def _play(self, move: Move | Fields, seat: int | None) -> Steps[list[play.PlayedMove]]:
        return (yield from self._play_on(self.record, build(Move, move, "move"), seat))

    def _view(self, seat: int | None, after_moves: int | None = None) -> Steps[play.ViewResponse]:
        view: play.ViewResponse = yield _calls.view(self.record, seat, after_moves=after_moves)
        return view

    def _hint(self) -> Steps[opponent.ChooseMoveResponse]:
        if self.over:
            raise ValueError("game: is over, so there is no move to hint at")
        view = yield from self._view(self.seat_to_move)
        hint: opponent.ChooseMoveResponse = yield _calls.choose_move(view, level=opponent.LEVEL_HARD)
        return hint

    def _undo(self) -> Steps[bool]:
        view = yield from self._view(None)
        own = [
            at for at, played in enumerate(view.history) if not view.seats[played.seat].HasField("computer")
        ]
        if own:
            record, last = build(opponent.Game, self.record), own[-1]
            del record.moves[last:]
            yield from self._play_on(record)
        return bool(own)

    def _review(
        self, level: "opponent.Level.ValueType | str", time_limit_ms: int
    ) -> Steps[opponent.ReviewGameResponse]:
        request = {"game": self.record, "level": level, "time_limit_ms": time_limit_ms}
        review: opponent.ReviewGameResponse = yield _calls.call(
            "sequence.v1.OpponentService/ReviewGame", request
        )
        return review
