"""Moves in requests and replies, and the options of the opponent's calls."""

import re

import pytest
from calls import Refused, call, cells_of, position, team

# 2S is dead. The mover has a gap at 33 in a row of six; the rival has a sequence and a loose chip.
POSITION = position(
    team([1, 30, 31, 32, 34, 35], name="Ada"),
    team([60, 61, 62, 63, 64, 86], range(60, 65)),
    hand=["2♠", "5 clubs", "JS", "JD", "5C"],
    discards=["king of spades"],
)


def apply(server, move, rules=None, **changes):
    return call(server, "ApplyMove", rules=rules, position=POSITION | changes, move=move)


@pytest.mark.parametrize(
    "kind, move, changes",
    [
        ("GAME_OVER", {"card": "AH", "cell": 0}, {"rules": {"sequencesToWin": 1}}),
        ("CARD_NOT_HELD", {"card": "JC", "cell": 0}, {}),
        ("WRONG_KIND", {"kind": "MOVE_KIND_REMOVE", "card": "JD", "cell": 0}, {}),
        ("WRONG_KIND", {"kind": "MOVE_KIND_PLACE", "card": "JS", "cell": 44}, {}),
        ("CORNER", {"card": "5C", "cell": 90}, {}),
        ("CORNER", {"card": "JS", "cell": 90}, {}),
        ("WRONG_CELL", {"card": "5C", "cell": 86}, {}),
        ("CELL_TAKEN", {"card": "2S", "cell": 86}, {}),
        ("NO_CHIP", {"card": "JS", "cell": 44}, {}),
        ("OWN_CHIP", {"card": "JS", "cell": 1}, {}),
        ("LOCKED_CHIP", {"card": "JS", "cell": 62}, {}),
        ("CARD_NOT_DEAD", {"card": "5C"}, {"exchanged": True}),
        ("CARD_NOT_DEAD", {"card": "JS"}, {}),
        ("NO_EXCHANGE", {"card": "2S"}, {"exchanged": True}),
        ("NO_EXCHANGE", {"card": "2S"}, {"rules": {"deadCards": "DEAD_CARDS_KEPT"}}),
        ("MUST_PLAY", {}, {}),
        ("WRONG_SEQUENCE", {"card": "5C", "cell": 11, "sequences": [{"cells": [30, 31, 32, 33, 34]}]}, {}),
        ("WRONG_SEQUENCE", {"card": "5C", "cell": 33, "sequences": [{"cells": [31, 32, 33]}]}, {}),
        ("WRONG_SEQUENCE", {"card": "JS", "cell": 86, "sequences": [{"cells": [60, 61, 62, 63, 64]}]}, {}),
    ],
)
def test_an_illegal_move_gets_the_first_violation_and_changes_nothing(server, kind, move, changes):
    reply = apply(server, move, **changes)
    assert (reply["legal"], reply["violation"]["kind"]) == (False, f"VIOLATION_KIND_{kind}")
    assert reply["hand"] == POSITION["hand"]
    assert [side["chips"] for side in reply["position"]["teams"]] == [t["chips"] for t in POSITION["teams"]]
    assert (reply["position"]["toMove"], reply["position"]["discards"]) == (0, POSITION["discards"])


@pytest.mark.parametrize(
    "field, move",
    [
        ("move", None),
        ("move.card", {"card": "5X", "cell": 33}),
        ("move.card", {"cell": 33}),
        ("move.card", {"kind": "MOVE_KIND_PASS", "card": "5C"}),
        ("move.cell", {"card": "5C", "cell": 100}),
        ("move.cell", {"kind": "MOVE_KIND_PLACE", "card": "5C"}),
        ("move.cell", {"kind": "MOVE_KIND_EXCHANGE", "card": "2S", "cell": 1}),
        ("move.cell", {"card": "5C", "cell": 33, "row": 1}),
        ("move.column", {"card": "5C", "row": 3}),
        ("move.column", {"card": "5C", "row": 2, "column": 13}),
        ("move.sequences[0].cells[0]", {"card": "5C", "cell": 33, "sequences": [{"cells": [-3]}]}),
    ],
)
def test_a_move_that_cannot_be_read_is_refused(server, field, move):
    with pytest.raises(Refused, match=f"^{re.escape(field)}: "):
        apply(server, move)


def test_a_legal_move_comes_back_in_full_and_in_the_hands_spelling(server):
    upper_five = {"cells": [35, 34, 33, 32, 31]}
    reply = apply(server, {"card": "c5", "row": 3, "column": 3, "sequences": [upper_five]})
    move, after = reply["move"], reply["position"]
    assert (move["kind"], move["cell"]) == ("MOVE_KIND_PLACE", 33)
    assert (move["card"], move["handIndex"]) == ("5 clubs", 1)
    assert [cells_of(choice["sequences"])[0][0] for choice in move["sequenceChoices"]] == [30, 31]
    assert after["teams"][0] == team([1, *range(30, 36)], range(31, 36), name="Ada", locked=[*range(31, 36)])
    assert (after["toMove"], after["hand"], after["discards"]) == (1, [], ["king of spades", "5 clubs"])
    assert reply["hand"] == ["2♠", "JS", "JD", "5C"]


def test_a_jack_without_a_suit_stands_for_one_with_that_job(server):
    assert apply(server, {"card": "remove", "cell": 86})["move"]["card"] == "JS"
    assert apply(server, {"card": "JC", "cell": 44}, hand=["wild"])["move"]["card"] == "wild"


def test_a_broken_sequence_gives_way_to_a_line_that_then_fits(server):
    sent = position(rival=team(range(60, 66), range(60, 65)), hand=["JH"])
    move = {"card": "JH", "cell": 60}
    reply = call(server, "ApplyMove", rules={"breakableSequences": True}, position=sent, move=move)
    assert cells_of(reply["position"]["teams"][1]["sequences"]) == [[61, 62, 63, 64, 65]]


def test_jacks_of_different_suits_are_listed_apart_and_dead_cards_once(server):
    hand = ["2S", "JS", "s2", "JH", "J♠"]
    reply = call(server, "ListMoves", position=POSITION | {"hand": hand, "exchanged": True})
    assert [(move["card"], move["cell"]) for move in reply["moves"]] == [("JS", 86), ("JH", 86)]
    assert reply["deadCards"] == ["2S"]


@pytest.mark.parametrize(
    "field, options",
    [
        ("rules.sequencesToWin", {"rules": {"sequencesToWin": 5}}),
        ("timeLimitMs", {"timeLimitMs": -1}),
        ("alternatives", {"alternatives": 17}),
        ("search.depth", {"search": {"depth": 9}}),
        ("search.depth", {"search": {"depth": -1}}),
        ("search.cellValues", {"search": {"cellValues": [1] * 96}}),
        ("search.cellValues", {"search": {"cellValues": [1] * 100, "evaluation": "EVALUATION_LEARNED"}}),
        ("search.cellValues[99]", {"search": {"cellValues": [1] * 99 + [100.5]}}),
    ],
)
def test_an_option_out_of_range_is_refused(server, field, options):
    with pytest.raises(Refused, match=f"^{re.escape(field)}: "):
        call(server, "ChooseMove", position=POSITION, **options)


def test_the_callers_cell_values_steer_the_choice(server):
    for cell in 47, 95:
        values = [100 if other == cell else 0.5 for other in range(100)]
        reply = call(server, "ChooseMove", position=position(), search={"depth": 1, "cellValues": values})
        assert (reply["move"]["cell"], reply["stats"]["depth"]) == (cell, 1)


@pytest.mark.parametrize("level", ["LEVEL_MEDIUM", "LEVEL_HARD", "LEVEL_EXPERT"])
def test_the_search_plays_by_the_house_rules(server, level):
    def choose(sent, **rules):
        return call(server, "ChooseMove", rules=rules, position=sent, level=level)

    # With two open fours, only breaking the rival's sequence keeps it from winning next turn.
    rival = team([*range(21, 25), *range(51, 55), *range(81, 86)], range(81, 86))
    losing = position(team([3, 7, 17, 29, 46, 58, 70, 96]), rival, hand=["JS", "KD", "QS", "AS"])
    assert choose(losing, breakableSequences=True)["move"]["cell"] in range(81, 86)

    four = position(team([30, 31, 32, 33]), team([3, 17, 58, 96]), hand=["4C", "KD"])
    assert choose(four, sequencesToWin=1)["reason"] == "REASON_WINS"
    assert choose(four)["score"] < 1


def test_a_review_needs_a_legal_move_and_a_strong_level(server):
    move = {"card": "5C", "cell": 33}
    assert call(server, "ReviewMove", position=POSITION, move=move)["played"]["move"]["card"] == "5 clubs"
    with pytest.raises(Refused, match="^move: .*cell 44 shows 5H"):
        call(server, "ReviewMove", position=POSITION, move=move | {"cell": 44})
    with pytest.raises(Refused, match="^level: LEVEL_MEDIUM"):
        call(server, "ReviewMove", position=POSITION, move=move, level="LEVEL_MEDIUM")


def test_a_review_names_the_move_after_an_exchange(server):
    move = {"card": "JD", "cell": 55}
    # With both copies of 5C the sequence could wait.
    sent = POSITION | {"hand": ["2♠", "JD", "5C"]}
    review = call(server, "ReviewMove", position=sent, move=move)
    assert review["best"]["move"]["kind"] == "MOVE_KIND_EXCHANGE"
    assert review["then"]["move"]["cell"] == 33
    assert "then" not in call(server, "ReviewMove", position=sent | {"exchanged": True}, move=move)


def test_the_stated_limits_are_accepted(server):
    limits = call(server, "GetInfo")["limits"]
    sent = position(
        team(name="n" * limits["maxStringBytes"]),
        hand=["JD"] * limits["maxHandCards"],
        discards=["2C"] * limits["maxDiscards"],
        players=limits["maxPlayers"],
    )
    reply = call(server, "ChooseMove", position=sent, alternatives=limits["maxAlternatives"])
    assert len(reply["alternatives"]) == limits["maxAlternatives"]
