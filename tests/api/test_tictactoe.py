import pytest
from calls import Refused, call

ANALYZE, CHOOSE = (f"tictactoe.v1.TicTacToeService/{name}" for name in ("Analyze", "ChooseMove"))


def test_ways_are_listed_once_shortest_first(server):
    reply = call(server, ANALYZE, board=[["Cat", None, "dog"], ["_", " ", "DOG"], ["cat", "-", "."]])
    ways = {side["symbol"]: ["".join(way["cells"]) for way in side["ways"]] for side in reply["sides"]}
    assert list(ways.items()) == [("Cat", ["B1", "B2C3", "C2C3"]), ("dog", ["C3", "B1B2"])]
    assert not reply["over"] and "winner" not in reply


def test_a_win_on_two_lines_has_the_cells_of_both(server):
    reply = call(server, ANALYZE, board=list("ooxooxxxx"))
    assert (reply["over"], reply["winner"]) == (True, "x")
    assert reply["winningCells"] == ["A3", "B3", "C1", "C2", "C3"]
    assert [side["ways"] for side in reply["sides"]] == [[], []]


@pytest.mark.parametrize(
    "board, symbol, player, expected",
    [
        ("oo.xx....", "X", "PLAYER_RULES", {"cell": "B3", "index": 5, "score": 1}),
        ("oo..x....", "x", "PLAYER_RULES", {"cell": "A3", "index": 2, "score": 0}),
        ("........o", "new", "PLAYER_RULES", {"cell": "A1", "index": 0, "score": -1}),
        ("........o", "new", None, {"cell": "B2", "index": 4, "score": 0}),
    ],
)
def test_moves(server, board, symbol, player, expected):
    assert call(server, CHOOSE, board=list(board), symbol=symbol, player=player) == expected


@pytest.mark.parametrize(
    "board, symbol, refusal",
    [
        ("xo......", "x", "^board: has 8 cells"),
        ("xo.z.....", "x", r"^board\[3\]: .*third symbol"),
        ("o.o......", "x", '^board: .*"o" has 2 marks'),
        ("ooo...xxx", "x", "^board: .*both sides"),
        ("xxxoo.oo.", "x", '^board: .*"o" has moved after "x" won'),
        ("xxxoo....", "o", "^board: the game is over"),
        ("xo.......", "z", "^symbol: .*third symbol"),
        ("xo.......", "", "^symbol: "),
        ("xox......", "X", "^symbol: .*not to move"),
        (".........", "x" * 129, "^symbol: .*129 bytes"),
    ],
)
def test_a_refusal_gives_the_cause(server, board, symbol, refusal):
    with pytest.raises(Refused, match=refusal):
        call(server, CHOOSE, board=list(board), symbol=symbol)
