"""A computer player and the rules for the board game Sequence, in this process or from sequence-server.

`sequence_opponent.aio` has the same clients for asyncio, and `sequence_opponent.gen` every message.
"""

from ._blocking import Game, SequenceClient, TicTacToeClient
from ._errors import FieldViolation, ServiceError
from ._turn import MAX_TURNS, Exchange, Turn
from ._view import Cell, View, view_of
from .gen.game_pb2 import (
    Corners,
    CustomCards,
    DeadCards,
    Line,
    Move,
    MoveKind,
    Position,
    ProblemKind,
    RemovingJacks,
    Rules,
    Severity,
    Sharing,
    Team,
)
from .gen.opponent_pb2 import (
    Computer,
    DecidedBy,
    Evaluation,
    FactKind,
    Grade,
    Level,
    Reason,
    SearchOptions,
    Seat,
    Step,
    Style,
)
from .gen.rules_pb2 import ViolationKind
from .gen.tictactoe_pb2 import Player

__all__ = [
    "MAX_TURNS",
    "Cell",
    "Computer",
    "Corners",
    "CustomCards",
    "DeadCards",
    "DecidedBy",
    "Evaluation",
    "Exchange",
    "FactKind",
    "FieldViolation",
    "Game",
    "Grade",
    "Level",
    "Line",
    "Move",
    "MoveKind",
    "Player",
    "Position",
    "ProblemKind",
    "Reason",
    "RemovingJacks",
    "Rules",
    "SearchOptions",
    "Seat",
    "SequenceClient",
    "ServiceError",
    "Severity",
    "Sharing",
    "Step",
    "Style",
    "Team",
    "TicTacToeClient",
    "Turn",
    "View",
    "ViolationKind",
    "view_of",
]
