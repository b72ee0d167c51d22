"""The clients for asyncio. Make them inside the event loop that will use them."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, Concatenate, ParamSpec, TypeVar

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

__all__ = ["Game", "SequenceClient", "TicTacToeClient"]

_Arguments = ParamSpec("_Arguments")
_Self = TypeVar("_Self", bound="_AsyncClient")


class _AsyncClient(Client):
    _grpc = grpc.aio

    async def close(self) -> None:
        if self._channel is not None:
            await self._channel.close()

    async def __aenter__(self: _Self) -> _Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _send(self, call: Call[Reply]) -> Reply:
        if self._channel is None:
            return await asyncio.to_thread(_engine.answer, call)
        retries = Retries(self._timeout)
        while True:
            try:
                reply: Reply = await self._attempt(call, retries)
                return reply
            except grpc.RpcError as failure:
                await asyncio.sleep(retries.pause_after(failure))


def _method(
    describe: Callable[_Arguments, Call[Reply]]
) -> Callable[Concatenate[_AsyncClient, _Arguments], Coroutine[Any, Any, Reply]]:
    async def method(self: _AsyncClient, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Reply:
        return await self._send(describe(*args, **kwargs))

    return _calls.document(method, describe)


class SequenceClient(_AsyncClient):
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

    async def play_turn(
        self,
        view: View,
        draw: Callable[[str], str | None | Awaitable[str | None]],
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
            reply = await self.choose_move(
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
            drawn = draw(reply.move.card)
            turn.exchange(reply.move, await drawn if isinstance(drawn, Awaitable) else drawn)
            if not turn.view.position.hand:
                return turn.finish(reply)


class Game(GameState):
    """A whole game, made by `start` or `load`. Its calls run one at a time."""

    def __init__(self, client: SequenceClient) -> None:
        self._client = client
        self._lock = asyncio.Lock()

    @classmethod
    async def start(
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
        await game._run(game._play_on(new_record(seats, rules, teams, first, seed, deck)))
        return game

    @classmethod
    async def load(cls, client: SequenceClient, saved: str | bytes) -> "Game":
        """Carries on from what `save` gave."""
        game = cls(client)
        await game._run(game._play_on(saved_record(saved)))
        return game

    async def play(self, move: Move | Fields, *, seat: int | None = None) -> list[PlayedMove]:
        """Makes a person's move and the computer's after it. With `seat`, a move out of turn is refused."""
        return await self._run(self._play(move, seat))

    async def view(self, seat: int | None = None, *, after_moves: int | None = None) -> ViewResponse:
        """What a seat sees, or a spectator. `after_moves` looks back."""
        return await self._run(self._view(seat, after_moves))

    async def hint(self) -> ChooseMoveResponse:
        """For the person to move: the move that `review` will call best."""
        return await self._run(self._hint())

    async def undo(self) -> bool:
        """Takes back the last move of a person, and the computer's since. False if there is none."""
        return await self._run(self._undo())

    async def review(
        self, *, level: "Level.ValueType | str" = LEVEL_UNSPECIFIED, time_limit_ms: int = 0
    ) -> ReviewGameResponse:
        """Grades every move so far. It shows what each seat held, so it is for when the game is over."""
        return await self._run(self._review(level, time_limit_ms))

    async def _run(self, steps: Steps[Result]) -> Result:
        async with self._lock:
            reply = None
            while True:
                try:
                    call = steps.send(reply)
                except StopIteration as end:
                    result: Result = end.value
                    return result
                reply = await self._client._send(call)


class TicTacToeClient(_AsyncClient):
    """The opponent and the rules of tic-tac-toe. A failed call raises ServiceError."""

    analyze = _method(_calls.analyze)
    choose_move = _method(_calls.choose_cell)
