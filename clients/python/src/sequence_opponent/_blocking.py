"""The blocking clients."""

import threading
import time
from collections.abc import Callable, Iterable
from typing import Concatenate, ParamSpec, TypeVar

import grpc

from . import _calls, _engine
from ._calls import Call, Reply
from ._game import GameState, Result, Steps, new_record, saved_record
from ._messages import Fields
from ._transport import Client, Retries
from ._turn import Turn, TurnSoFar
from ._view import View
from .gen.game_pb2 import Move, Rules
from .gen.opponent_pb2 import (
    LEVEL_UNSPECIFIED,
    ChooseMoveResponse,
    Level,
    ReviewGameResponse,
    SearchOptions,
    Seat,
    Style,
)
from .gen.play_pb2 import PlayedMove, ViewResponse

_Arguments = ParamSpec("_Arguments")
_Self = TypeVar("_Self", bound="_BlockingClient")


class _BlockingClient(Client):
    _grpc = grpc

    def close(self) -> None:
        if self._channel is not None:
            self._channel.close()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send(self, call: Call[Reply]) -> Reply:
        if self._channel is None:
            return _engine.answer(call)
        retries = Retries(self._timeout)
        while True:
            try:
                reply: Reply = self._attempt(call, retries)
                return reply
            except grpc.RpcError as failure:
                time.sleep(retries.pause_after(failure))


def _method(
    describe: Callable[_Arguments, Call[Reply]]
) -> Callable[Concatenate[_BlockingClient, _Arguments], Reply]:
    def method(self: _BlockingClient, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Reply:
        return self._send(describe(*args, **kwargs))

    return _calls.document(method, describe)


class SequenceClient(_BlockingClient):
    """The opponent and the rules of Sequence. A failed call raises ServiceError."""

    call = _method(_calls.call)
    choose_move = _method(_calls.choose_move)
    review_move = _method(_calls.review_move)
    review_game = _method(_calls.review_game)
    assess_position = _method(_calls.assess_position)
    get_info = _method(_calls.get_info)
    validate_position = _method(_calls.validate_position)
    list_moves = _method(_calls.list_moves)
    apply_move = _method(_calls.apply_move)
    play = _method(_calls.play)
    view = _method(_calls.view)

    def play_turn(
        self,
        view: View,
        draw: Callable[[str], str | None],
        *,
        level: "Level.ValueType | str" = LEVEL_UNSPECIFIED,
        strength: int | None = None,
        style: "Style.ValueType | str | None" = None,
        seed: int = 0,
        time_limit_ms: int = 0,
        search: SearchOptions | Fields | None = None,
    ) -> Turn:
        """Plays a whole turn. `draw` is given each dead card, and returns the new one, if there is one."""
        turn = TurnSoFar(view)
        while True:
            reply = self.choose_move(
                turn.view,
                level=level,
                strength=strength,
                style=style,
                seed=seed,
                time_limit_ms=time_limit_ms,
                search=search,
            )
            if turn.ends_with(reply.move):
                return turn.finish(reply)
            turn.exchange(reply.move, draw(reply.move.card))
            if not turn.view.position.hand:
                return turn.finish(reply)


class Game(GameState):
    """A whole game, made by `start` or `load`. Its calls run one at a time."""

    def __init__(self, client: SequenceClient) -> None:
        self._client = client
        self._lock = threading.Lock()

    @classmethod
    def start(
        cls,
        client: SequenceClient,
        seats: Iterable[Seat | Fields],
        *,
        rules: Rules | Fields | None = None,
        teams: int = 2,
        first: int = 0,
        seed: int | None = None,
        deck: Iterable[str] | None = None,
    ) -> "Game":
        """Deals, with a secure seed unless one is given, and plays until a person is to move."""
        game = cls(client)
        game._run(game._play_on(new_record(seats, rules, teams, first, seed, deck)))
        return game

    @classmethod
    def load(cls, client: SequenceClient, saved: str | bytes) -> "Game":
        """Carries on from what `save` gave."""
        game = cls(client)
        game._run(game._play_on(saved_record(saved)))
        return game

    def play(self, move: Move | Fields, *, seat: int | None = None) -> list[PlayedMove]:
        """Makes a person's move and the computer's after it. With `seat`, a move out of turn is refused."""
        return self._run(self._play(move, seat))

    def view(self, seat: int | None = None, *, after_moves: int | None = None) -> ViewResponse:
        """What a seat sees, or a spectator. `after_moves` looks back."""
        return self._run(self._view(seat, after_moves))

    def hint(self) -> ChooseMoveResponse:
        """For the person to move: the move that `review` will call best."""
        return self._run(self._hint())

    def undo(self) -> bool:
        """Takes back the last move of a person, and the computer's since. False if there is none."""
        return self._run(self._undo())

    def review(
        self, *, level: "Level.ValueType | str" = LEVEL_UNSPECIFIED, time_limit_ms: int = 0
    ) -> ReviewGameResponse:
        """Grades every move so far. It shows what each seat held, so it is for when the game is over."""
        return self._run(self._review(level, time_limit_ms))

    def _run(self, steps: Steps[Result]) -> Result:
        with self._lock:
            reply = None
            while True:
                try:
                    call = steps.send(reply)
                except StopIteration as end:
                    result: Result = end.value
                    return result
                reply = self._client._send(call)


class TicTacToeClient(_BlockingClient):
    """The opponent and the rules of tic-tac-toe. A failed call raises ServiceError."""

    analyze = _method(_calls.analyze)
    choose_move = _method(_calls.choose_cell)
