"""Requests as they are written with no type checker to catch a slip."""

import pytest
from sequence_opponent import Cell, Level, MoveKind, Position, TicTacToeClient, View, view_of

OPENING = View(Position(hand=["7H", "QS"]))
DEAD_TWO = {"teams": [{"chips": [1, 86]}, {}], "toMove": 0, "hand": ["2S"]}
CARD = 'send a string: a card is its rank and suit, such as "5H" or "10S"'


@pytest.mark.parametrize(
    "slip, message",
    [
        ({"difficulty": 1}, "unexpected keyword argument 'difficulty'"),
        ({"level": "impossible"}, "^level: is 'impossible'; send one of LEVEL_BEGINNER, LEVEL_EASY"),
        ({"level": True}, "^level: is True; send one of"),
        ({"seed": 0.5}, "^seed: is 0.5; send a whole number"),
        ({"time_limit_ms": 2**32}, "^time_limit_ms: .* up to 32 bits"),
        ({"search": 3}, "^search: is 3; send a SearchOptions, or a dict with depth"),
        ({"search": {"deep": 2}}, "^search.deep: unknown field; the fields here are depth"),
        ({"search": {"evaluation": "best"}}, "^search.evaluation: is 'best'"),
    ],
)
def test_a_slip_in_an_option_is_named(client, slip, message):
    with pytest.raises((TypeError, ValueError), match=message):
        client.choose_move(OPENING, **slip)
    with pytest.raises((TypeError, ValueError), match=message):
        client.play_turn(OPENING, lambda _: None, **slip)


def test_a_card_that_is_no_string_gets_advice(client):
    with pytest.raises(TypeError, match=rf"^position.hand\[1\]: is an object; {CARD}"):
        View({"hand": ["7H", {"rank": 5, "suit": "H"}]})
    with pytest.raises(TypeError, match=rf"^move.card: is 17; {CARD}"):
        client.apply_move(OPENING, {"card": 17})
    with pytest.raises(TypeError, match=rf"^position.hand\[0\]: is an object; {CARD}"):
        client.play_turn(View(DEAD_TWO), lambda _: (5, "H"))


def test_an_enum_may_come_by_name_at_any_depth(client):
    def score(**options):
        return client.choose_move(OPENING, **options).score

    assert score(level="hard") == score(level="LEVEL_HARD") == score(level=Level.LEVEL_HARD) != score()
    assert score(search={"evaluation": "Learned"}) != score(level=None) == score()
    turn = client.play_turn(View(DEAD_TWO, {"dead_cards": "ends_turn"}), lambda _: "9C")
    assert (turn.move.kind, turn.exchanges) == (MoveKind.MOVE_KIND_EXCHANGE, [])


def test_a_layout_without_its_corners_may_come_in_rows(client):
    cards = [card for card in reversed(client.get_info().layout) if card != "**"]
    rows = [cards[:8], *(cards[at : at + 10] for at in range(8, 88, 10)), cards[88:]]
    in_rows, flat = (client.choose_move(View(OPENING.position, {"layout": each})) for each in (rows, cards))
    assert in_rows.move == flat.move != client.choose_move(OPENING).move
    with pytest.raises(ValueError, match=r"^rules.layout\[0\]: this row has 7 cells; send 10"):
        View(OPENING.position, {"layout": [rows[0][1:], *rows[1:]]})


def test_a_view_keeps_its_messages():
    position = Position()
    assert View(position).position is position


def test_the_sequences_given_to_view_of_settle_six_in_a_row(client):
    rows = [["blue" if row == 2 and 1 <= column <= 6 else None for column in range(10)] for row in range(10)]
    options = {"cell": Cell, "teams": ["blue", "red"], "to_move": "red", "hand": []}
    assert len(client.validate_position(view_of(rows, **options)).problems) == 1
    read = client.validate_position(view_of(rows, **options, sequences=[range(22, 27)]))
    assert (list(read.problems), read.position.teams[0].locked) == ([], [22, 23, 24, 25, 26])


def test_tic_tac_toe_is_read_in_the_same_way(server):
    with TicTacToeClient(server.address, timeout=60) as client:
        # Only the perfect player answers a corner with the centre.
        assert client.choose_move("X........", "O", player="perfect").cell == "B2"
        assert client.choose_move("X........", "O", player="rules").cell == "A2"
        with pytest.raises(ValueError, match="^player: is 'easy'; send one of PLAYER_PERFECT"):
            client.choose_move("X........", "O", player="easy")
        with pytest.raises(TypeError, match=r"^board\[0\]: is 0; send a string"):
            client.analyze([0] * 9)
        with pytest.raises(ValueError, match=r"^board\[1\]: this row has 4 cells"):
            client.analyze([["X", "", ""], ["", "", "", "O"], ["", "", ""]])
