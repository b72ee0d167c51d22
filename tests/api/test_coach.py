"""Strength, explanations, AssessPosition and ReviewGame, as a caller sees them."""

import random
import re

import pytest
from calls import Refused, call, position, team

START = {"teams": [{}, {}], "toMove": 0}
OPENING = {"move": {"card": "5H", "cell": 44}, "hand": ["5H", "KS", "2C"]}


def play(server, seed, players=2, turns=30):
    """Each step of a game between weak players, and the position that it was played in."""
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"] * 2
    random.Random(seed).shuffle(deck)
    hands = [[deck.pop() for _ in range(7 if players == 2 else 6)] for _ in range(players)]
    now, turn = START | {"players": players}, 0
    while turn < turns:
        seat = turn % players
        now = now | {"hand": hands[seat]}
        move = call(server, "ChooseMove", position=now, strength=40, seed=seed)["move"]
        yield {"move": move, "hand": hands[seat]}, now
        played = call(server, "ApplyMove", position=now, move=move)
        if "winner" in played["outcome"]:
            return
        now, hands[seat] = played["position"], [*played["hand"], deck.pop()]
        turn += not now["exchanged"]


def review_game(server, steps, **request):
    return call(server, "ReviewGame", **{"position": START, "steps": steps} | request)


def without_time(review):
    return review | {"stats": review["stats"] | {"elapsedMicros": None}}


@pytest.mark.parametrize(
    "options",
    [
        {"strength": 0},
        {"strength": 101},
        {"strength": 5, "level": "hard"},
        {"strength": 5, "search": {"depth": 2}},
    ],
)
def test_a_strength_is_from_1_to_100_and_comes_alone(server, options):
    with pytest.raises(Refused, match="^strength: "):
        call(server, "ChooseMove", position=position(), **options)


def test_levels_have_a_strength_and_words_for_players(server):
    levels = call(server, "GetInfo")["levels"]
    strengths = [level["strength"] for level in levels]
    assert strengths == sorted(strengths) and strengths[0] >= 1 and strengths[-1] == 100
    assert not any(re.search("minimax|network|ply|rollout", level["description"]) for level in levels)


def test_every_rated_move_is_explained(server):
    now = position(team([41, 42, 43]), team([17, 28, 73]), hand=["5H", "KD"])
    reply = call(server, "ChooseMove", position=now, level="hard", alternatives=3)
    assert reply["explanation"] == {
        "builds": {"team": 0, "cells": [40, 41, 42, 43, 44], "chips": 4},
        "text": "Makes four of five.",
    }
    review = call(server, "ReviewMove", position=now, move=reply["alternatives"][0]["move"])
    assert review["best"]["explanation"] == reply["explanation"]
    assert review["played"]["explanation"] == reply["alternatives"][0]["explanation"]
    assert all(move["reason"] != "REASON_UNSPECIFIED" for move in reply["alternatives"])


def test_an_assessment_ignores_the_hand(server):
    now = position(team([77, 12, 58]), team([30, 31, 32, 33]))
    replies = [call(server, "AssessPosition", position=now | {"hand": h}) for h in ([], ["JD", "4C"], ["?"])]
    assert replies[0] == replies[1] == replies[2]
    mover, rival = replies[0]["winProbabilities"]
    assert mover < 0.5 and mover + rival == pytest.approx(1)
    (threat,) = replies[0]["threats"]
    assert 0 < threat.pop("chance") < 1
    assert threat == {"team": 1, "cell": 34, "cells": [30, 31, 32, 33, 34], "wins": False}


def test_an_assessment_leaves_cards_for_the_printed_hands(server):
    discards = [rank + suit for rank in "A23456789TQK" for suit in "SHDC"] * 2
    now = position(team([77]), team([30, 31, 32, 33]), discards=discards, reshuffled=True)
    (warning,) = call(server, "AssessPosition", position=now)["warnings"]
    assert warning["kind"] == "PROBLEM_KIND_TOO_FEW_CARDS"


def test_a_team_that_has_won_is_certain_to(server):
    now = {"teams": [team([77]), team(range(30, 35)), team([12, 13, 14, 15])], "toMove": 2}
    reply = call(server, "AssessPosition", position=now)
    assert (reply["winProbabilities"], reply["threats"]) == ([0, 1, 0], [])


@pytest.mark.parametrize("players", [2, 4])
def test_a_games_review_is_that_of_each_move(server, players):
    steps, positions = zip(*play(server, seed=players, players=players))
    reply = review_game(server, steps, position=START | {"players": players})
    assert reply["warnings"] == [] and [move["step"] for move in reply["moves"]] == list(range(len(steps)))
    for move, step, now in zip(reply["moves"], steps, positions):
        alone = call(server, "ReviewMove", position=now, move=step["move"])
        assert (move["team"], without_time(move["review"])) == (now["toMove"], without_time(alone))
    for index, summary in enumerate(reply["teams"]):
        own = [move for move in reply["moves"] if move["team"] == index]
        loss, luck = sum(move["review"]["loss"] for move in own), sum(move["luck"] for move in own)
        accuracy = 100 / (1 + 25 * loss / len(own))
        assert summary == pytest.approx({"accuracy": accuracy, "loss": loss, "luck": luck})


def test_one_side_can_be_reviewed_alone(server):
    steps, positions = zip(*play(server, seed=5, turns=12))
    whole = review_game(server, steps)
    half = review_game(server, [s if p["toMove"] else {"move": s["move"]} for s, p in zip(steps, positions)])
    assert half["teams"] == [{}, whole["teams"][1]]


def test_a_wild_jack_is_a_lucky_draw_and_a_dead_card_an_unlucky_one(server):
    def luck_of(card):
        steps = [
            {"move": {"card": "2S", "cell": 1}, "hand": ["2S", "5H", "KS"]},
            {"move": {"card": "JD", "cell": 86}},
            {"move": {"card": "5H", "cell": 44}, "hand": ["5H", "KS", card]},
        ]
        return review_game(server, steps)["moves"][1]["luck"]

    assert luck_of("JC") > 0.05 and luck_of("2S") < 0


def test_partners_that_are_not_told_apart_draw_a_warning(server):
    steps = [step for step, _ in play(server, seed=6, players=4, turns=8)]
    (warning,) = review_game(server, steps)["warnings"]
    assert (warning["kind"], warning["field"]) == ("PROBLEM_KIND_CHANGED_HAND", "steps[2].hand")


def test_the_longest_record_is_accepted(server):
    place, remove = {"move": {"card": "JD", "cell": 44}}, {"move": {"card": "JS", "cell": 44}}
    steps = [place, remove] * (call(server, "GetInfo")["limits"]["maxSteps"] // 2)
    assert review_game(server, steps)["teams"] == [{}, {}]


def test_a_review_out_of_time_still_grades_every_step(server):
    steps = [step for step, _ in play(server, seed=7)]
    reply = review_game(server, steps, level="expert", timeLimitMs=1)
    assert reply["stats"]["cutShort"] and len(reply["moves"]) == len(steps)
    assert reply["moves"][-1]["review"]["stats"]["cutShort"]
    assert "luck" not in reply["moves"][-1] and "luck" not in reply["teams"][0]


@pytest.mark.parametrize(
    "steps, field",
    [
        ([OPENING, {"move": {"card": "5H", "cell": 44}}], "steps[1].move"),
        ([OPENING | {"hand": ["KS"]}], "steps[0].move"),
        ([OPENING | {"hand": ["5H", "1X"]}], "steps[0].hand[1]"),
        ([OPENING | {"player": 2}], "steps[0].player"),
        ([{}] * 601, "steps"),
    ],
)
def test_a_bad_step_is_named(server, steps, field):
    with pytest.raises(Refused, match=f"^{re.escape(field)}: "):
        review_game(server, steps)
