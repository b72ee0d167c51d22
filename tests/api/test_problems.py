"""Errors and warnings: each kind, where it is reported, and how the position is then read."""

import re

import pytest
from calls import Refused, call, cells_of, position, team

ROW = [30, 31, 32, 33, 34]


@pytest.fixture(scope="module")
def layout(server):
    return call(server, "GetInfo")["layout"]


def problems(server, **request):
    reply = call(server, "ValidatePosition", **request)
    return [(found["kind"].removeprefix("PROBLEM_KIND_"), found["field"]) for found in reply["problems"]]


@pytest.mark.parametrize(
    "kind, field, value, sent",
    [
        ("UNREADABLE_CARD", "hand[1]", '"5Z"', position(hand=["5H", "5Z"])),
        ("UNREADABLE_CARD", "discards[0]", '"D13"', position(discards=["D13"])),
        ("OFF_BOARD", "teams[0].chips[1]", "-1", position(team([5, -1]))),
        ("OFF_BOARD", "teams[1].locked[0]", "100", position(rival=team(locked=[100]))),
        ("OFF_BOARD", "teams[0].sequences[0].cells[1]", "107", position(team([], [97, 107]))),
        ("CONTESTED_CELL", "teams[1].chips[0]", '"Ada"', position(team([7], name="Ada"), team([7]))),
        ("NOT_A_LINE", "teams[0].sequences[0]", "38, 39, 40", position(team([], range(37, 42)))),
        ("NOT_A_LINE", "teams[0].sequences[0]", "30, 31", position(team(ROW, ROW[:4]))),
        ("OUT_OF_RANGE", "toMove", "2", position(toMove=2)),
        ("OUT_OF_RANGE", "players", "1", position(players=1)),
        ("OUT_OF_RANGE", "players", "14", position(players=14)),
        ("OUT_OF_RANGE", "teams", "not 1", position(teams=[{}])),
        ("OUT_OF_RANGE", "teams", "not 5", position(teams=[{}] * 5, players=4)),
        ("MISSING_FIELD", "toMove", "required", position(team([7]), toMove=None)),
        ("OVER_LIMIT", "hand", "33", position(hand=["2C"] * 33)),
        ("OVER_LIMIT", "discards", "1001", position(discards=["2C"] * 1001)),
        ("OVER_LIMIT", "teams[0].name", "129", position(team(name="n" * 129))),
    ],
)
def test_an_error_names_the_field_and_the_value(server, kind, field, value, sent):
    assert problems(server, position=sent) == [(kind, f"position.{field}")]
    for method in "ChooseMove", "ListMoves":
        with pytest.raises(Refused, match=f"^position.{re.escape(field)}: .*{re.escape(value)}"):
            call(server, method, position=sent)


@pytest.mark.parametrize(
    "kind, field, sent",
    [
        ("REPEATED_CHIP", "teams[0].chips[1]", position(team([7, 7]))),
        ("CHIP_ON_CORNER", "teams[0].chips[0]", position(team([99]), toMove=None)),
        ("MISSING_CHIP", "teams[0].sequences[0]", position(team(ROW[1:], ROW))),
        ("MISSING_CHIP", "teams[0].locked[0]", position(team(locked=[7]), team([7]))),
        ("OVERLAPPING_SEQUENCE", "teams[0].sequences[1]", position(team(ROW, ROW, ROW))),
        ("AMBIGUOUS_SEQUENCES", "teams[1].sequences", position(rival=team(range(30, 36)))),
        ("UNDECLARED_WIN", "teams[1].sequences", position(rival=team(range(30, 39)))),
        ("AMBIGUOUS_CARD", "hand[0]", position(hand=["2S7"])),
        ("TOO_MANY_COPIES", "hand", position(hand=["JC", "jc", "J♣"])),
        ("TOO_MANY_COPIES", "discards", position(hand=["JC", "JD"], discards=["wild"] * 3)),
        ("TOO_FEW_CARDS", "hand", position(hand=[rank + "C" for rank in "A23456789"], players=12)),
    ],
)
def test_what_is_odd_is_played_with_a_warning(server, kind, field, sent):
    assert problems(server, position=sent) == [(kind, f"position.{field}")]
    (warning,) = call(server, "ChooseMove", position=sent)["warnings"]
    assert (warning["severity"], warning["kind"]) == ("SEVERITY_WARNING", f"PROBLEM_KIND_{kind}")


def test_warnings_do_not_crowd_out_an_error(server):
    reply = call(server, "ValidatePosition", position=position(team([7] * 500), hand=["?"]))
    assert not reply["valid"] and "position" not in reply
    assert len(reply["problems"]) == 100
    assert reply["problems"][0]["field"] == "position.hand[0]"


def test_only_a_call_that_needs_a_move_refuses_a_won_game_or_an_empty_hand(server):
    won = position(rival=team(range(30, 39), ROW, range(34, 39)))
    for sent, refusal in (won, "already won"), (position(hand=[]), "^position.hand"):
        assert problems(server, position=sent) == []
        assert not call(server, "ApplyMove", position=sent, move={"card": "9D", "cell": 47})["legal"]
        with pytest.raises(Refused, match=refusal):
            call(server, "ListMoves", position=sent)


def test_discards_are_dropped_from_the_oldest(server):
    def kept(discards, **fields):
        sent = position(discards=discards, **fields)
        return call(server, "ValidatePosition", position=sent)["position"]["discards"]

    assert kept(["3C", "9♦", "4C", "d9", "5C"]) == ["4C", "d9", "5C"]
    deck = [rank + suit for rank in "A2345678TQK" for suit in "SHDC"] * 2
    assert kept(deck, hand=["9S", "9H", "9D"], players=12) == deck[-(104 - 36) :]


def test_a_layout_may_be_flat_or_in_rows_with_or_without_corners(server, layout):
    turned = [None if card == "**" else card for card in reversed(layout)]
    rows = [turned[start : start + 10] for start in range(0, 100, 10)]
    for sent in turned, rows, [card for card in turned if card], [[c for c in row if c] for row in rows]:
        reply = call(server, "ListMoves", rules={"layout": sent}, position={"hand": ["9D"]})
        assert [move["cell"] for move in reply["moves"]] == [99 - 95, 99 - 47]
        assert reply["warnings"] == []


@pytest.mark.parametrize(
    "cell, card, expected",
    [
        (9, "JS", []),
        (9, "logo_3D.png", []),
        (9, "4H", [("MISPLACED_CARD", "rules.layout[9]")]),
        (9, "x" * 129, [("OVER_LIMIT", "rules.layout[9]")]),
        (47, "wild", [("MISPLACED_CARD", "rules.layout[47]")]),
        (47, None, [("UNREADABLE_CARD", "rules.layout[47]")]),
    ],
)
def test_what_may_stand_where_in_a_layout(server, layout, cell, card, expected):
    assert problems(server, rules={"layout": [*layout[:cell], card, *layout[cell + 1 :]]}) == expected


def test_a_layout_of_another_length_is_refused(server, layout):
    assert problems(server, rules={"layout": layout[3:]}) == [("LAYOUT_LENGTH", "rules.layout")]


def test_a_typo_in_a_layout_is_played_and_named(server, layout):
    typo = [*layout[:47], "9H", *layout[48:]]
    reply = call(server, "ListMoves", rules={"layout": typo}, position={"hand": ["9H"]})
    assert [move["cell"] for move in reply["moves"]] == [28, 47, 64]
    assert "9H is on cells 28, 47, 64; 9D is on cell 95" in reply["warnings"][0]["message"]


@pytest.mark.parametrize(
    "sent, sequences, locked",
    [
        (team(range(30, 36)), [ROW], range(30, 36)),
        (team(range(30, 36), range(31, 36)), [range(31, 36)], range(31, 36)),
        (team(range(30, 36), locked=[35, 34, 33, 32, 31]), [range(31, 36)], range(31, 36)),
        (team(range(30, 37), range(31, 37)), [range(31, 36)], range(31, 37)),
        (team(range(30, 39), locked=[32, 33, 34, 35, 36]), [range(32, 37)], range(32, 37)),
        (team([59, 69, 79, 89], [89, 59, 79, 69]), [range(59, 100, 10)], [59, 69, 79, 89]),
        (team([5, 6, 7, 8], locked=[5, 6, 7, 8, 9]), [range(5, 10)], [5, 6, 7, 8]),
        (team([7, 8], locked=[7]), [], [7]),
        (team(range(30, 39)), [ROW], range(30, 39)),
    ],
)
def test_undeclared_sequences_are_inferred_short_of_a_win(server, sent, sequences, locked):
    move = {"card": "9D", "cell": 47}
    read = call(server, "ApplyMove", position=position(rival=sent), move=move)["position"]["teams"][1]
    assert cells_of(read["sequences"]) == [list(cells) for cells in sequences]
    assert read["locked"] == list(locked)
    assert call(server, "ApplyMove", position=position(rival=read), move=move)["position"]["teams"][1] == read


def test_only_validation_infers_a_win(server):
    reply = call(server, "ValidatePosition", position=position(rival=team(range(30, 39))))
    assert reply["outcome"] == {"winner": 1, "boardFull": False, "drawn": False}
