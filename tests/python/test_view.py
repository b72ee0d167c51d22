import pytest
from sequence_opponent import Cell, Rules, view_of


def board(**cells):
    rows = [[Cell() for _ in range(10)] for _ in range(10)]
    for name, cell in cells.items():
        rows[int(name[1])][int(name[2])] = cell
    return rows


def read(rows, **fields):
    defaults = {"teams": ["blue", "green"], "to_move": "green", "hand": ["AS"]}
    return view_of(rows, cell=lambda cell: cell, **{**defaults, **fields})


def test_owners_become_chips_in_turn_order():
    position = read(board(c12=Cell("green"), c45=Cell("blue", locked=True), c46=Cell("blue"))).position
    assert [(team.name, team.chips, team.locked) for team in position.teams] == [
        ("blue", [45, 46], [45]),
        ("green", [12], []),
    ]
    assert position.to_move == 1


def test_zero_is_a_team_only_if_it_is_named():
    rows = board(c11=Cell(0), c22=Cell(1))
    assert [team.chips for team in read(rows, teams=[0, 1], to_move=0).position.teams] == [[11], [22]]
    assert [team.chips for team in read(rows, teams=[1, 2], to_move=1).position.teams] == [[22], []]


def test_corners_are_free_whoever_owns_them():
    assert not any(team.chips for team in read(board(c00=Cell("everyone"), c99=Cell("blue"))).position.teams)


def test_cards_become_the_layout_and_leave_the_callers_rules_alone():
    rules = Rules(sequences_to_win=3)
    view = read(board(c01=Cell(card="2S")), rules=rules)
    assert (len(view.rules.layout), view.rules.layout[1], view.rules.sequences_to_win) == (100, "2S", 3)
    assert not rules.layout
    assert not read(board()).rules.layout


@pytest.mark.parametrize(
    "rows, fields, message",
    [
        (board()[:9], {}, "rows: a board has 10 rows, not 9"),
        (board()[:9] + [[]], {}, r"rows\[9\]"),
        (board(c34=Cell("red")), {}, r"rows\[3\]\[4\]: its owner 'red'"),
        (board(), {"to_move": "red"}, "to_move: 'red'"),
        (board(), {"teams": ["green", "green"]}, "teams: each needs a name of its own"),
        (board(), {"hand": "AS"}, "hand: expected a list"),
    ],
)
def test_a_mistake_is_named(rows, fields, message):
    with pytest.raises((ValueError, TypeError), match=message):
        read(rows, **fields)
