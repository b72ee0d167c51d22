"""Other sizes, lines of four, custom cards and four teams, as a caller sends them."""

import json
import re
import subprocess

import pytest
from calls import Refused, call, position, team
from servers import ROOT, TOOL

REQUEST = json.loads(re.search(r"```json\n(.*?)```", (ROOT / "docs/rules.md").read_text(), re.DOTALL)[1])
RULES = REQUEST["rules"]
ROWS = RULES["layout"]
FLAT = [card for row in ROWS for card in row]
ORDINARY = [rank + suit for rank in "A23456789TQK" for suit in "SHDC"]
NAMED = {"teams": [{"name": "x"}, {"name": "o"}], "toMove": 0, "hand": ["fox"]}


def flat_with(**cells):
    return {"columns": 7, "layout": [cells.get(f"c{at}", card) for at, card in enumerate(FLAT)]}


def test_the_request_in_the_docs_wins_with_four_in_a_row(server):
    reply = call(server, "ChooseMove", **REQUEST)
    assert [reply["move"][key] for key in ("card", "cell", "row", "column")] == ["lion", 17, 2, 3]
    assert reply["move"]["sequences"] == [{"cells": [14, 15, 16, 17]}]
    assert (reply["explanation"]["text"], reply["warnings"]) == ("Wins the game with four in a row.", [])


def test_sentences_count_to_four_and_speak_of_no_jack(server):
    sent = position(team([15, 16]), team([3]), hand=["lion", "dragon"])
    review = call(server, "ReviewMove", rules=RULES, position=sent, move={"card": "lion", "cell": 17})
    advice = review["played"]["explanation"]["advice"]
    assert advice.startswith("You make three of four") and "keep a special card" in advice


@pytest.mark.parametrize(
    "changes",
    [
        flat_with(),
        flat_with(c0="FREE", c6="", c35="★", c17=" LION\n"),
        {"columns": 7},
        {"columns": 7, "layout": [card for card in FLAT if card]},
        {"layout": [[card for card in row if card] for row in ROWS]},
    ],
)
def test_a_layout_may_come_in_any_form(server, changes):
    def moves(rules):
        return call(server, "ListMoves", rules=rules, position=position(hand=["Lion ", "UNICORN"]))["moves"]

    assert moves(RULES | changes) == moves(RULES)
    assert (moves(RULES)[0]["card"], len(moves(RULES))) == ("Lion ", 2 + 38)


def test_a_board_of_owners_has_the_layouts_rows_whichever_comes_first(server):
    board = [[None] * 7 for _ in range(6)]
    board[2][3], board[5][6] = "o", -1
    reply = call(server, "ValidatePosition", position=NAMED | {"board": board}, rules=RULES)
    assert [each["chips"] for each in reply["position"]["teams"]] == [[], [17]]
    with pytest.raises(Refused, match=r"^position.board\[0\]: this row has 6 cells; send 7"):
        call(server, "ListMoves", position=NAMED | {"board": list(zip(*board))}, rules=RULES)
    with pytest.raises(Refused, match=r"^position.board\[5\]\[6\]: is -1"):
        call(server, "ListMoves", position=NAMED | {"board": board}, rules=RULES | {"corners": "ordinary"})


@pytest.mark.parametrize(
    "changes, refusal",
    [
        ({"columns": 6}, "columns: is 6, but the layout's rows have 7"),
        (flat_with() | {"columns": 4}, "columns: 4 is out of range"),
        ({"layout": FLAT}, "layout: has 42 entries; .* rules.columns"),
        ({"layout": ROWS[:4]}, "layout: has 28 entries; send 5 to 10 whole rows of 7"),
        ({"layout": [row[:4] for row in ROWS]}, r"layout\[0\]: this row has 4 cells; send 10"),
        ({"layout": None}, "layout: is missing, .* rules.customCards"),
        ({"lineLength": 3}, "lineLength: 3 is out of range"),
        (flat_with(c8=None), r"layout\[8\]: the cell at row 1, column 1 has no card"),
        (flat_with(c8="Free"), r"layout\[8\]: the cell at row 1, column 1 has no card; .* four corners"),
        ({"corners": "ordinary"}, r"layout\[0\]: .* has no card; .* CORNERS_ORDINARY no cell is free"),
        (flat_with(c8="**"), r"layout\[8\]: .* has no card"),
        (flat_with(c8="Dragon"), r'layout\[8\]: "Dragon" .* is a special card'),
        (flat_with(c8="x" * 129), r"layout\[8\]: .* 129 bytes"),
        (flat_with(c6="fox"), r'layout\[6\]: "fox" is a card, but cell 6 is a corner; .* CORNERS_ORDINARY'),
        ({"columns": 7, "layout": [f"c{at}" for at in range(56)]}, r"layout\[51\]: .* 49th name"),
        ({"customCards": {"wild": "w", "remove": "W"}}, "customCards.remove: .* the wild card's name too"),
        ({"customCards": {"copies": 1}}, "customCards.wild: is missing"),
        ({"customCards": {"wild": "w", "copies": 5}}, "customCards.copies: 5 is out of range"),
        ({"customCards": None}, r'layout\[1\]: "ant" is not a card'),
        ({"handSize": 22}, "handSize: 42 cards cannot deal 2 hands of 22; send 21 at most"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_by_its_field(server, changes, refusal):
    with pytest.raises(Refused, match=f"^rules.{refusal}") as error:
        call(server, "ChooseMove", rules=RULES | changes, position=REQUEST["position"])
    assert "position" not in str(error.value)


def test_a_message_suggests_a_card_of_the_board_that_was_sent(server):
    with pytest.raises(Refused, match='^position.hand: .* such as "ant"'):
        call(server, "ChooseMove", rules=RULES, position=REQUEST["position"] | {"hand": []})


def test_a_board_with_no_room_for_the_sequences_is_refused(server):
    rules = {"layout": ORDINARY[:21], "columns": 5, "corners": "blocked", "sharing": "none"}
    assert call(server, "ValidatePosition", rules=rules | {"sequencesToWin": 3})["valid"]
    with pytest.raises(Refused, match="^game.rules.sequencesToWin: a board of 5 by 5 has no room for 4"):
        call(server, "Play", game={"rules": rules | {"sequencesToWin": 4}, "seats": [{}, {}], "seed": 1})


def test_ordinary_cards_keep_their_two_decks_and_those_on_no_cell_draw_a_warning(server):
    def start(cards):
        rules = {"layout": cards, "columns": 8, "corners": "ordinary"}
        game = {"rules": rules, "seats": [{}, {}], "seed": 1}
        return call(server, "View", game=game)["deckSize"], call(server, "Play", game=game)["warnings"]

    assert start(ORDINARY) == (104 - 14, [])
    [warning] = start(["KS", *ORDINARY[1:]])[1]
    assert warning["message"].startswith("no cell shows AS, so")


def test_messages_and_replies_number_the_cells_of_the_board_that_was_sent(server):
    sent = position(team([14, 15, 16, 41]), team([16, 42]), hand=["fox"])
    problems = call(server, "ValidatePosition", rules=RULES, position=sent)["problems"]
    assert [each["cells"] for each in problems] == [[16], [], [41]]
    assert "cell 16 has" in problems[0]["message"] and "7 * row + column" in problems[1]["message"]
    move = {"card": "fox", "row": 2, "column": 3}
    reply = call(server, "ApplyMove", rules=RULES, position=position(hand=["fox"]), move=move)
    assert reply["violation"]["message"] == 'cell 17 shows "lion", and "fox" is on cells 7, 34'
    [threat] = call(server, "AssessPosition", **REQUEST)["threats"]
    assert (threat["cell"], threat["cells"]) == (17, [14, 15, 16, 17])


def test_chips_that_were_numbered_by_columns_are_told_so(server):
    cells = [1, 9, 17, 19, 25, 30, 38, 12]
    chips = [6 * (cell % 7) + cell // 7 for cell in cells]
    sent = position(team(chips[::2]), team(chips[1::2]), hand=[], discards=[FLAT[cell] for cell in cells])
    problems = call(server, "ValidatePosition", rules=RULES, position=sent)["problems"]
    assert "rows and columns seem to be swapped" in problems[-1]["message"]


def test_cell_values_are_one_for_each_cell(server):
    def cell_for(favourite):
        values = [100 if cell == favourite else 1 for cell in range(42)]
        request = {"position": {"hand": ["fox"]}, "search": {"cellValues": values}}
        return call(server, "ChooseMove", rules=RULES, **request)["move"]["cell"]

    assert [cell_for(7), cell_for(34)] == [7, 34]
    with pytest.raises(Refused, match="search.cellValues: has 100 numbers; .* the 42 cells"):
        call(server, "ChooseMove", **REQUEST, search={"cellValues": [1] * 100})


def test_the_tool_draws_the_board_that_was_sent():
    lines = subprocess.check_output([TOOL, "move"], input=json.dumps(REQUEST), text=True).splitlines()
    assert lines[0].split() == [f"+{column}" for column in range(7)]
    assert lines[3].split()[:9] == ["14", "whale", "x", "panda", "x", "pig", "x", "[lion", "]"]
    assert lines[6].startswith("35  **") and lines[7] == ""
