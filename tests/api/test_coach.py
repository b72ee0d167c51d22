"""Strength, explanations, AssessPosition and ReviewGame, as a caller sees them."""

import re

import pytest
from calls import Refused, call, position, team

START = {"teams": [{}, {}], "toMove": 0}
OPENING = {"move": {"card": "5H", "cell": 44}, "hand": ["5H", "KS", "2C"]}


def play(server, seed, players=2, turns=30):
    """Each step of a game between weak players, and the position that it was played in."""
    game = {"seats": [{"computer": {"strength": 40}}] * players, "seed": seed}
    reply = call(server, "Play", game=game, maxMoves=turns)
    for at, turn in enumerate(reply["turns"]):
        now = call(server, "View", game=reply["game"], seat=turn["seat"], afterMoves=at)["position"]
        yield {"move": turn["move"], "hand": now["hand"]}, now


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
    line = {"team": 0, "cells": [40, 41, 42, 43, 44], "chips": 4}
    assert reply["explanation"] == {
        "builds": line,
        "text": "Makes four of five, and threatens on two cells at once.",
        "facts": [
            {"kind": "FACT_KIND_MAKES_FOUR", "line": line, "secret": False},
            {"kind": "FACT_KIND_DOUBLE_THREAT", "secret": False},
        ],
        "advice": "You make four of five, and threaten on two cells at once.",
    }
    review = call(server, "ReviewMove", position=now, move=reply["alternatives"][0]["move"])
    assert review["best"]["explanation"] == reply["explanation"]
    assert review["played"]["explanation"]["text"] == reply["alternatives"][0]["explanation"]["text"]
    assert review["played"]["explanation"]["advice"].endswith("The best move threatens on two cells at once.")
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
        assert (summary["loss"], summary["luck"]) == pytest.approx((loss, luck))
        assert 0 < summary["accuracy"] < 100 and 1 <= summary["strength"] < 100


def test_only_a_game_that_was_won_is_decided_by_something(server):
    seats = [{"computer": {"strength": 1}}, {"computer": {"level": "hard"}}]
    games = [call(server, "Play", game={"seats": seats, "seed": seed})["game"] for seed in range(12)]
    verdicts = [call(server, "ReviewGame", game=game)["decidedBy"] for game in games]
    assert "DECIDED_BY_UNSPECIFIED" not in verdicts and max(verdicts, key=verdicts.count) == "DECIDED_BY_PLAY"
    game = games[0]
    unfinished = call(server, "ReviewGame", game=game | {"moves": game["moves"][:-1]})
    assert unfinished["decidedBy"] == "DECIDED_BY_UNSPECIFIED"


def test_a_style_goes_with_a_player_who_errs(server):
    for player in {"strength": 100}, {"level": "beginner"}, {"level": "easy"}:
        assert call(server, "ChooseMove", position=position(), style="gambler", **player)["move"]
    for player in {}, {"level": "hard"}:
        with pytest.raises(Refused, match="^style: .* send it with a strength"):
            call(server, "ChooseMove", position=position(), style="builder", **player)
    with pytest.raises(Refused, match=r"^game.seats\[1\].computer.style: "):
        call(server, "Play", game={"seats": [{}, {"computer": {"style": "builder"}}], "seed": 1})
    games = [
        call(server, "Play", game={"seats": [{"computer": {"strength": 50, "style": style}}] * 2, "seed": 1})
        for style in ("builder", "blocker", "gambler")
    ]
    assert len({str(game["turns"]) for game in games}) == 3
    told = [turn["explanation"] for game in games for turn in game["turns"]]
    assert not any(each["advice"] or any(fact["secret"] for fact in each["facts"]) for each in told)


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
        ([OPENING | {"player": 1}], "steps[0].player"),
        ([{}] * 601, "steps"),
    ],
)
def test_a_bad_step_is_named(server, steps, field):
    with pytest.raises(Refused, match=f"^{re.escape(field)}: "):
        review_game(server, steps)
