"""Turns a board as front ends keep it into the service's messages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from .gen.game_pb2 import Position, Rules, Team

_SIDE = 10
_CORNERS = (0, 9, 90, 99)

YourCell = TypeVar("YourCell")


@dataclass(frozen=True)
class View:
    """What the player to move can see, and the rules of the table."""

    position: Position
    rules: Rules = field(default_factory=Rules)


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
    rules: Rules | None = None,
    players: int = 0,
    reshuffled: bool = False,
    exchanged: bool = False,
) -> View:
    """Reads ten rows of ten cells, each through `cell`.

    `teams` names the owners in turn order, as your board does, and `to_move` is one of them. A cell is empty
    if its owner is None, or is false and no team. Whatever the corners hold, they are free.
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

    position = Position(
        teams=[Team(name=str(team)) for team in teams],
        to_move=teams.index(to_move),
        players=players,
        hand=_cards("hand", hand),
        discards=_cards("discards", discards),
        reshuffled=reshuffled,
        exchanged=exchanged,
    )
    cells = [cell(yours) for row in rows for yours in row]
    for index, (owner, _, locked) in enumerate(cells):
        if index in _CORNERS or (not owner and owner not in teams):
            continue
        if owner not in teams:
            place = f"rows[{index // _SIDE}][{index % _SIDE}]"
            raise ValueError(f"{place}: its owner {owner!r} is not one of the teams {teams!r}")
        team = position.teams[teams.index(owner)]
        team.chips.append(index)
        if locked:
            team.locked.append(index)

    view = View(position)
    if rules is not None:
        view.rules.CopyFrom(rules)
    if any(each.card for each in cells):
        view.rules.layout[:] = [each.card or "" for each in cells]
    return view


def _cards(name: str, cards: Iterable[str]) -> list[str]:
    if isinstance(cards, str):
        raise TypeError(f"{name}: expected a list of cards, not the string {cards!r}")
    return list(cards)
