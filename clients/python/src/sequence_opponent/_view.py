"""Turns a board as front ends keep it into the service's messages."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ._messages import Fields, build, is_list
from .gen.game_pb2 import CORNERS_ORDINARY, Line, Position, Rules, Team
from .gen.rules_pb2 import ListMovesRequest

_PRINTED_SIDE = 10

YourCell = TypeVar("YourCell")


@dataclass(frozen=True)
class View:
    """What the player to move can see, and the rules of the table. Either may be given as a dict."""

    position: Position
    rules: Rules

    def __init__(self, position: Position | Fields, rules: Rules | Fields | None = None) -> None:
        # Together, as the rules say how long the board's rows are.
        both = build(ListMovesRequest, {"position": position, "rules": rules})
        for name, kind, given in (("position", Position, position), ("rules", Rules, rules)):
            # A message is kept, not copied, so that later changes to it count.
            object.__setattr__(self, name, given if isinstance(given, kind) else getattr(both, name))


class Cell(NamedTuple):
    """One cell of a board. Without cards, the board is the one in the rules, by default the printed one."""

    owner: object = None
    card: str | None = None
    locked: bool = False


def view_of(
    rows: Sequence[Sequence[YourCell]],
    *,
    cell: Callable[[YourCell], Cell],
    teams: Sequence[object],
    to_move: object,
    hand: Iterable[str],
    discards: Iterable[str] = (),
    sequences: Iterable[Line | Fields | Iterable[int]] = (),
    rules: Rules | Fields | None = None,
    players: int = 0,
    reshuffled: bool = False,
    exchanged: bool = False,
) -> View:
    """Reads rows of cells, each through `cell`. A board that is not ten by ten needs its cards.

    `teams` names the owners in turn order, as your board does, and `to_move` is one of them. A cell is empty
    if its owner is None, or is false and no team. The owner of a free corner is never read.

    `sequences` are the finished ones of all teams: each move's `sequences`, or lists of cells, where a
    cell is columns * row + column. Each goes to the team whose chips it covers.
    """
    columns = max(map(len, rows), default=0)
    for index, row in enumerate(rows):
        if len(row) != columns:
            raise ValueError(f"rows[{index}]: a row has {columns} cells, not {len(row)}")
    teams = list(teams)
    if any(team is None or teams.count(team) > 1 for team in teams):
        raise ValueError(f"teams: each needs a name of its own, unlike {teams!r}")
    if to_move not in teams:
        raise ValueError(f"to_move: {to_move!r} is not one of the teams {teams!r}")

    fields = {
        "teams": [Team(name=str(team)) for team in teams],
        "to_move": teams.index(to_move),
        "players": players,
        "hand": hand,
        "discards": discards,
        "reshuffled": reshuffled,
        "exchanged": exchanged,
    }
    position = build(Position, fields, "position")
    cells = [cell(yours) for row in rows for yours in row]
    table = build(Rules, rules or {}, "rules")
    corners = (
        () if table.corners == CORNERS_ORDINARY else (0, columns - 1, len(cells) - columns, len(cells) - 1)
    )
    for index, contents in enumerate(cells):
        place = f"rows[{index // columns}][{index % columns}]"
        if not isinstance(contents, tuple):
            raise TypeError(f"cell: returned {contents!r} for {place}; return a Cell, such as Cell(owner)")
        owner, _, locked = contents
        if index in corners or (not owner and owner not in teams):
            continue
        if owner not in teams:
            raise ValueError(f"{place}: its owner {owner!r} is not one of the teams {teams!r}")
        team = position.teams[teams.index(owner)]
        team.chips.append(index)
        if locked:
            team.locked.append(index)
    _add_sequences(position.teams, sequences)

    if any(card for index, (_, card, _) in enumerate(cells) if index not in corners):
        table.layout[:] = build(Rules, {"layout": [card or "" for _, card, _ in cells]}, "rules").layout
        table.columns = columns
    _check_size(len(rows), columns, table)
    return View(position, table)


def _check_size(rows: int, columns: int, rules: Rules) -> None:
    width = rules.columns or _PRINTED_SIDE
    height = math.ceil(len(rules.layout) / width) or _PRINTED_SIDE
    if (rows, columns) != (height, width):
        raise ValueError(
            f"rows: has {rows} rows of {columns} cells, not {height} of {width}; "
            "give each cell's card, or rules.layout"
        )


def _add_sequences(teams: Sequence[Team], sequences: Iterable[object]) -> None:
    if not is_list(sequences):
        raise TypeError("sequences: expected one list with the sequences of all teams")
    for index, given in enumerate(sequences):
        line = build(Line, {"cells": given} if is_list(given) else given, f"sequences[{index}]")
        # Where a jack has broken the line, the server says so. It goes to whoever has most of it.
        held = [len(set(team.chips) & set(line.cells)) for team in teams]
        if not any(held):
            raise ValueError(f"sequences[{index}]: covers no chip; a cell is columns * row + column")
        teams[held.index(max(held))].sequences.append(line)
