"""Each call of the service as a value, which the blocking and the asyncio clients both send."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from google.protobuf import symbol_database
from google.protobuf.message import Message

from ._messages import Fields, build
from ._view import View
from .gen import opponent_pb2 as opponent
from .gen import play_pb2 as games
from .gen import rules_pb2 as rules
from .gen import tictactoe_pb2 as tictactoe
from .gen.game_pb2 import Move

Reply = TypeVar("Reply", bound=Message)
_Method = TypeVar("_Method", bound=Callable[..., Any])

AnyView = View | games.ViewResponse

# Nine cells, or three rows of three. None or "" is an empty cell.
Board = Iterable[str | None | Sequence[str | None]]

_OPPONENT = "/sequence.v1.OpponentService/"
_RULES = "/sequence.v1.RulesService/"
_GAMES = "/sequence.v1.GameService/"
_TICTACTOE = "/tictactoe.v1.TicTacToeService/"


@dataclass(frozen=True)
class Call(Generic[Reply]):
    path: str
    request: Message
    reply: type[Reply]


def document(method: _Method, describe: Callable[..., Any]) -> _Method:
    """Makes help() show a client's method with the name, parameters and words of the function behind it."""
    signature = inspect.signature(describe)
    self = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    reply = get_args(signature.return_annotation)[0]
    signature = inspect.Signature([self, *signature.parameters.values()], return_annotation=reply)
    setattr(method, "__signature__", signature)
    method.__name__, method.__doc__ = describe.__name__, describe.__doc__
    return method


def call(method: str, request: Message | Fields) -> Call[Any]:
    """Any call by its full name, such as "sequence.v1.RulesService/ListMoves"."""
    known = symbol_database.Default()
    service, _, name = method.removeprefix("/").partition("/")
    try:
        found = known.pool.FindServiceByName(service).methods_by_name[name]
    except KeyError:
        raise ValueError(f"method: is {method!r}; send a name like {_RULES[1:]}ListMoves") from None
    message = build(known.GetSymbol(found.input_type.full_name), request)
    return Call(f"/{service}/{name}", message, known.GetSymbol(found.output_type.full_name))


def choose_move(
    view: AnyView,
    *,
    level: "opponent.Level.ValueType | str" = opponent.LEVEL_UNSPECIFIED,
    strength: int | None = None,
    style: "opponent.Style.ValueType | str | None" = None,
    seed: int = 0,
    time_limit_ms: int = 0,
    alternatives: int = 0,
    search: opponent.SearchOptions | Fields | None = None,
) -> Call[opponent.ChooseMoveResponse]:
    """The computer's next move, which may be the exchange of a dead card. `play_turn` sees a turn through."""
    request = _request(
        opponent.ChooseMoveRequest,
        view,
        level=level,
        strength=strength,
        style=style,
        seed=seed,
        time_limit_ms=time_limit_ms,
        alternatives=alternatives,
        search=search,
    )
    return Call(_OPPONENT + "ChooseMove", request, opponent.ChooseMoveResponse)


def review_move(
    view: AnyView,
    move: Move | Fields,
    *,
    level: "opponent.Level.ValueType | str" = opponent.LEVEL_UNSPECIFIED,
    time_limit_ms: int = 0,
) -> Call[opponent.ReviewMoveResponse]:
    """Grades a move against the best one."""
    request = _request(opponent.ReviewMoveRequest, view, move=move, level=level, time_limit_ms=time_limit_ms)
    return Call(_OPPONENT + "ReviewMove", request, opponent.ReviewMoveResponse)


def review_game(
    start: AnyView,
    steps: Iterable[opponent.Step | Fields],
    *,
    level: "opponent.Level.ValueType | str" = opponent.LEVEL_UNSPECIFIED,
    time_limit_ms: int = 0,
) -> Call[opponent.ReviewGameResponse]:
    """Grades every step from `start` on that has a hand, and tells each team's luck from its skill."""
    request = _request(
        opponent.ReviewGameRequest, start, steps=steps, level=level, time_limit_ms=time_limit_ms
    )
    return Call(_OPPONENT + "ReviewGame", request, opponent.ReviewGameResponse)


def assess_position(view: AnyView) -> Call[opponent.AssessPositionResponse]:
    """Each team's chance of winning, and the threats. It ignores the hand, so anyone may see it."""
    request = _request(opponent.AssessPositionRequest, view)
    return Call(_OPPONENT + "AssessPosition", request, opponent.AssessPositionResponse)


def get_info() -> Call[opponent.GetInfoResponse]:
    """The server's version, levels, limits and default board."""
    return Call(_OPPONENT + "GetInfo", opponent.GetInfoRequest(), opponent.GetInfoResponse)


def validate_position(view: AnyView) -> Call[rules.ValidatePositionResponse]:
    """Lists what is wrong or odd in a position, without raising."""
    request = _request(rules.ValidatePositionRequest, view)
    return Call(_RULES + "ValidatePosition", request, rules.ValidatePositionResponse)


def list_moves(view: AnyView) -> Call[rules.ListMovesResponse]:
    """The legal moves and the dead cards of the hand."""
    request = _request(rules.ListMovesRequest, view)
    return Call(_RULES + "ListMoves", request, rules.ListMovesResponse)


def apply_move(view: AnyView, move: Move | Fields) -> Call[rules.ApplyMoveResponse]:
    """The position after a move. An illegal move is an answer, with `legal` false, not an error."""
    request = _request(rules.ApplyMoveRequest, view, move=move)
    return Call(_RULES + "ApplyMove", request, rules.ApplyMoveResponse)


def play(
    game: opponent.Game | Fields,
    move: Move | Fields | None = None,
    *,
    seat: int | None = None,
    max_moves: int = 0,
) -> Call[games.PlayResponse]:
    """Carries a game's record on by a person's move and the computer's. `Game` keeps it for you."""
    request = build(games.PlayRequest, {"game": game, "move": move, "seat": seat, "max_moves": max_moves})
    return Call(_GAMES + "Play", request, games.PlayResponse)


def view(
    game: opponent.Game | Fields, seat: int | None = None, *, after_moves: int | None = None
) -> Call[games.ViewResponse]:
    """What one seat or a spectator sees of a game's record."""
    request = build(games.ViewRequest, {"game": game, "seat": seat, "after_moves": after_moves})
    return Call(_GAMES + "View", request, games.ViewResponse)


def analyze(board: Board) -> Call[tictactoe.AnalyzeResponse]:
    """Who has won, or each side's ways to win."""
    request = build(tictactoe.AnalyzeRequest, {"board": _cells(board)})
    return Call(_TICTACTOE + "Analyze", request, tictactoe.AnalyzeResponse)


def choose_cell(
    board: Board, symbol: str, *, player: "tictactoe.Player.ValueType | str" = tictactoe.PLAYER_UNSPECIFIED
) -> Call[tictactoe.ChooseMoveResponse]:
    """The computer's move for `symbol`."""
    request = build(tictactoe.ChooseMoveRequest, {"board": _cells(board), "symbol": symbol, "player": player})
    return Call(_TICTACTOE + "ChooseMove", request, tictactoe.ChooseMoveResponse)


def _request(kind: type[Message], view: AnyView, **fields: object) -> Message:
    if not isinstance(view, (View, games.ViewResponse)):
        raise TypeError("view: expected a View, such as View(position) or what view_of returns")
    return build(kind, {"rules": view.rules, "position": view.position, **fields})


def _cells(board: Board) -> Board:
    """A board may also be one string of nine marks."""
    return list(board) if isinstance(board, str) else board
