import pytest
from sequence_opponent import Cell, DeadCards, Line, Rules, View, view_of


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
    assert not read(board(c00=Cell(card="FREE"))).rules.layout
    assert read(board(c01=("blue", "2S", False))).rules.layout[1] == "2S"


def test_each_sequence_goes_to_the_team_whose_chips_it_covers():
    rows = board(**{f"c0{n}": Cell("green") for n in "1234"}, **{f"c2{n}": Cell("blue") for n in "123456"})
    teams = read(rows, sequences=[Line(cells=range(5)), [22, 23, 24, 25, 26]]).position.teams
    assert [[line.cells for line in team.sequences] for team in teams] == [
        [[22, 23, 24, 25, 26]],
        [[0, 1, 2, 3, 4]],
    ]


def test_rules_may_be_a_dict_with_names():
    assert read(board(), rules={"dead_cards": "ends_turn"}).rules.dead_cards == DeadCards.DEAD_CARDS_ENDS_TURN


@pytest.mark.parametrize(
    "rows, fields, message",
    [
        (board()[:9], {}, "rows: has 9 rows of 10 cells, not 10 of 10"),
        (board()[:9] + [[]], {}, r"rows\[9\]"),
        (board(c34=Cell("red")), {}, r"rows\[3\]\[4\]: its owner 'red'"),
        (board(), {"to_move": "red"}, "to_move: 'red'"),
        (board(), {"teams": ["green", "green"]}, "teams: each needs a name of its own"),
        (board(), {"hand": "AS"}, "hand: expected a list"),
        (board(), {"hand": ["AS", {"rank": 5}]}, r"hand\[1\]: is an object; send a string: a card is its"),
        (board(c01=Cell(card=7)), {}, r"rules.layout\[1\]: is 7; send a string: a card is its"),
        (board(c45="red"), {}, r"cell: returned 'red' for rows\[4\]\[5\]"),
        (board(), {"rules": {"dead_card": "kept"}}, "rules.dead_card: unknown field"),
        (board(), {"sequences": [range(11, 16)]}, r"sequences\[0\]: covers no chip"),
        (board(), {"sequences": [[(1, 1)]]}, r"sequences\[0\].cells\[0\]: .*10 \* row \+ column"),
        (board(), {"sequences": {"blue": []}}, "sequences: expected one list"),
    ],
)
def test_a_mistake_is_named(rows, fields, message):
    with pytest.raises((ValueError, TypeError), match=message):
        read(rows, **fields)


def test_a_board_of_another_size_takes_its_rules_from_its_cards(client):
    rows = [[Cell(card=f"card {row}") for _ in range(7)] for row in range(5)]
    rows[4][6] = Cell("blue", "card 4")
    view = read(rows, hand=["card 4"], rules={"corners": "ordinary", "custom_cards": {}, "hand_size": 1})
    assert view.position.teams[0].chips == [34]
    assert [move.cell for move in client.list_moves(view).moves] == list(range(28, 34))


def test_rows_give_the_columns_and_must_agree_on_them():
    layout = [["a"] * 7] * 6
    assert View({"board": [[None] * 7] * 6}, {"layout": layout}).rules.columns == 7
    with pytest.raises(ValueError, match=r"^position.board\[0\]: this row has 6 cells; send 7"):
        View({"board": [[None] * 6] * 7}, {"layout": layout})
    with pytest.raises(ValueError, match="^rules.columns: is 6, but the layout's rows have 7"):
        View({}, {"layout": layout, "columns": 6})
