"""Turns a board as front ends keep it into the service's messages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ._messages import Fields, build, is_list
from .gen.game_pb2 import Line, Position, Rules, Team

_SIDE = 10
_CORNERS = (0, 9, 90, 99)

YourCell = TypeVar("YourCell")


@dataclass(frozen=True)
class View:
    """What the player to move can see, and the rules of the table. Either may be given as a dict."""

    position: Position
    rules: Rules

    def __init__(self, position: Position | Fields, rules: Rules | Fields | None = None) -> None:
        for name, kind, given in (("position", Position, position), ("rules", Rules, rules or {})):
            # A message is kept, not copied, so that later changes to it count.
            object.__setattr__(self, name, given if isinstance(given, kind) else build(kind, given, name))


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
    """Reads ten rows of ten cells, each through `cell`.

    `teams` names the owners in turn order, as your board does, and `to_move` is one of them. A cell is empty
    if its owner is None, or is false and no team. The owner of a corner is never read.

    `sequences` are the finished ones of all teams: each move's `sequences`, or lists of five cells, where a
    cell is 10 * row + column. Each goes to the team whose chips it covers.
    """
    if len(rows) != _SIDE:
        raise ValueError(f"rows: a board has {_SIDE} rows, not {len(rows)}")
    for index, row in enumerate(rows):
        if len(row) != _SIDE:
            raise ValueError(f"rows[{index}]: a row has {_SIDE} cells, not {len(row)}")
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
    for index, contents in enumerate(cells):
        place = f"rows[{index // _SIDE}][{index % _SIDE}]"
        if not isinstance(contents, tuple):
            raise TypeError(f"cell: returned {contents!r} for {place}; return a Cell, such as Cell(owner)")
        owner, _, locked = contents
        if index in _CORNERS or (not owner and owner not in teams):
            continue
        if owner not in teams:
            raise ValueError(f"{place}: its owner {owner!r} is not one of the teams {teams!r}")
        team = position.teams[teams.index(owner)]
        team.chips.append(index)
        if locked:
            team.locked.append(index)
    _add_sequences(position.teams, sequences)

    view = View(position, build(Rules, rules or {}, "rules"))
    if any(card for index, (_, card, _) in enumerate(cells) if index not in _CORNERS):
        layout = [card or "" for _, card, _ in cells]
        view.rules.layout[:] = build(Rules, {"layout": layout}, "rules").layout
    return view


def _add_sequences(teams: Sequence[Team], sequences: Iterable[object]) -> None:
    if not is_list(sequences):
        raise TypeError("sequences: expected one list with the sequences of all teams")
    for index, given in enumerate(sequences):
        line = build(Line, {"cells": given} if is_list(given) else given, f"sequences[{index}]")
        # Where a jack has broken the line, the server says so. It goes to whoever has most of it.
        held = [len(set(team.chips) & set(line.cells)) for team in teams]
        if not any(held):
            raise ValueError(f"sequences[{index}]: covers no chip; a cell is 10 * row + column")
        teams[held.index(max(held))].sequences.append(line)
