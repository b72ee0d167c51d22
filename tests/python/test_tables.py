"""Tables that differ from the printed game."""

import pytest
import sequence_opponent
from sequence_opponent import Cell, Corners, ServiceError, Sharing, View, view_of
from sequence_opponent.gen import game_pb2, opponent_pb2, play_pb2, rules_pb2, tictactoe_pb2

OPTIONS = {"cell": Cell, "teams": ["blue", "red"], "to_move": "blue", "hand": ["JD"]}
EIGHT = [20, 21, 22, 23, 25, 26, 27, 28]


def rows_with(chips):
    return [["blue" if 10 * row + column in chips else None for column in range(10)] for row in range(10)]


@pytest.mark.parametrize(
    "chips, cell, rules, made",
    [
        ([1, 2, 3], 4, {"corners": Corners.CORNERS_FREE}, 1),
        ([1, 2, 3], 4, {"corners": "blocked"}, 0),
        (EIGHT, 24, {"sharing": Sharing.SHARING_ONE_CELL}, 2),
        (EIGHT, 24, {"sharing": Sharing.SHARING_CROSSING}, 1),
        (EIGHT, 24, {"sharing": "none"}, 1),
        (EIGHT[:5], 24, {"sharing": Sharing.SHARING_ANY}, 2),
    ],
)
def test_the_rules_decide_how_many_sequences_a_move_makes(client, chips, cell, rules, made):
    view = view_of(rows_with(chips), **OPTIONS, rules=rules)
    assert len(client.apply_move(view, {"card": "JD", "cell": cell}).move.sequences) == made


def test_teams_may_be_unequal(client):
    read = client.validate_position(view_of(rows_with([]), **OPTIONS, players=5))
    assert (list(read.problems), read.position.players) == ([], 5)


def test_a_board_of_names_in_rows_stands_for_the_chips(client):
    teams, board = [{"name": "blue"}, {"name": "red"}], rows_with([1, 2, 3])
    position = {"teams": teams, "board": board, "to_move": 0, "hand": ["5S"]}
    turn = client.play_turn(View(position), lambda _: None)
    assert client.apply_move(turn.view, turn.move).position.teams[0].chips == [1, 2, 3, 4]
    board[4][5] = "Blue?"
    with pytest.raises(ServiceError, match=r"position\.board"):
        client.list_moves(View(position))


def test_the_package_exports_every_enum():
    modules = game_pb2, opponent_pb2, play_pb2, rules_pb2, tictactoe_pb2
    enums = {name for module in modules for name in module.DESCRIPTOR.enum_types_by_name}
    assert enums <= set(sequence_opponent.__all__)
