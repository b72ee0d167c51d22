"""GameService's contract, and the records that it must always read."""

import json
import re
from pathlib import Path

import pytest
from calls import Refused, call

RECORDS = sorted(Path(__file__).with_name("records").glob("*.json"))
DECK = "QS 7C 6H 5H 4H 2S QS  AD KD QD TD 9D 8D 7D  9C".split()
PEOPLE = {"seats": [{"name": "Ann"}, {"name": "Bob"}], "seed": 7, "deck": DECK}
AGAINST_COMPUTER = PEOPLE | {"seats": [{}, {"computer": {"strength": 40}}]}
QUEEN = {"card": "queen of spades", "cell": 41}


def summary(server, game):
    def hands(**moment):
        views = (call(server, "View", game=game, seat=seat, **moment) for seat in range(len(game["seats"])))
        return [" ".join(view["position"]["hand"]) for view in views]

    end = call(server, "View", game=game)
    return {
        "dealt": hands(afterMoves=0),
        "held": hands(),
        "movers": " ".join(str(played["seat"]) for played in end["history"]),
        "locked": [" ".join(map(str, team["locked"])) for team in end["position"]["teams"]],
        "ending": end["outcome"].get("winner", "drawn" if end["outcome"]["drawn"] else "none"),
    }


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_stored_record_gives_the_same_game(server, path):
    stored = json.loads(path.read_text())
    assert summary(server, stored["game"]) == stored["gives"]
    assert call(server, "Play", game=stored["game"])["game"]["moves"] == stored["game"]["moves"]


def test_a_record_keeps_each_move_in_its_shortest_form(server):
    listed = call(server, "View", game=PEOPLE, seat=0)["moves"][1]
    for move in QUEEN, listed, {"card": "QS", "row": 4, "column": 1, "handIndex": 3}:
        game = call(server, "Play", game=PEOPLE, move=move)["game"]
        assert (game["version"], game["moves"]) == (1, [{"card": "QS", "cell": 41}])


def test_the_card_drawn_takes_the_place_of_the_copy_that_was_played(server):
    for index in 0, 6:
        game = call(server, "Play", game=PEOPLE, move=QUEEN | {"handIndex": index})["game"]
        assert call(server, "View", game=game, seat=0)["position"]["hand"].index("9C") == index


def test_three_players_in_two_teams_take_turns_as_teams(server):
    reply = call(server, "Play", game={"seats": [{"computer": {}}] * 3, "seed": 1, "first": 1}, maxMoves=6)
    assert [turn["seat"] for turn in reply["turns"]] == [1, 2, 1, 0, 1, 2]


def test_a_jack_in_the_deck_needs_no_suit(server):
    view = call(server, "View", game=PEOPLE | {"deck": ["wild", "remove"]}, seat=0)
    assert re.match(r"J[DC] J[SH]", " ".join(view["position"]["hand"]))


def test_a_listed_card_that_is_gone_stops_a_record_but_not_a_new_move(server):
    game = PEOPLE | {"deck": [*DECK[:14], "QS"]}
    reply = call(server, "Play", game=game, move=QUEEN)
    assert (reply["game"]["deck"], reply["warnings"][0]["field"]) == (DECK[:14], "game.deck[14]")
    assert call(server, "View", game=reply["game"])["seatToMove"] == 1
    with pytest.raises(Refused, match=r'^game.deck\[14\]: the deck has no "QS" left'):
        call(server, "View", game=game | {"moves": [QUEEN]})


@pytest.mark.parametrize("method", ["Play", "View", "ReviewGame"])
@pytest.mark.parametrize(
    "change, message",
    [
        ({"seed": None}, "game.seed: is missing"),
        ({"version": 2}, "game.version: is 2"),
        ({"seats": []}, "game.seats: has 0 seats; send 2 to 12"),
        ({"seats": [{}] * 13}, "game.seats: has 13 seats"),
        ({"teams": 3}, "game.seats: has 2 seats; send 3 to 12 for 3 teams"),
        ({"teams": 1}, "game.teams: 1 is out of range"),
        ({"first": 2}, "game.first: 2 is out of range"),
        ({"seats": [{"name": "x" * 129}, {}]}, "game.seats[0].name: "),
        (
            {"seats": [{}, {"computer": {"strength": 0}}]},
            "game.seats[1].computer.strength: 0 is out of range",
        ),
        (
            {"seats": [{}, {"computer": {"strength": 9, "level": 1}}]},
            "game.seats[1].computer.strength: stands",
        ),
        ({"rules": {"handSize": 33}}, "game.rules.handSize: 33 is out of range"),
        (
            {"rules": {"handSize": 9}, "seats": [{}] * 12},
            "game.rules.handSize: 104 cards cannot deal 12 hands",
        ),
        ({"rules": {"layout": ["5H"] * 95 + ["1X"]}}, 'game.rules.layout[95]: "1X"'),
        ({"deck": ["5H", "1X"]}, 'game.deck[1]: "1X"'),
        ({"deck": ["5H"] * 3}, 'game.deck[2]: the deck has no "5H" left'),
        ({"deck": ["5H"] * 2109}, "game.deck: has 2109 cards"),
        ({"moves": [QUEEN, QUEEN]}, 'game.moves[1]: illegal, as "queen of spades" is not in the hand'),
        ({"moves": [QUEEN, {"card": "AD", "cell": 100}]}, "game.moves[1].cell: 100 is off the board"),
        ({"moves": [{}] * 2001}, "game.moves: has 2001 moves"),
    ],
)
def test_a_bad_record_is_refused_by_name(server, method, change, message):
    with pytest.raises(Refused, match="^" + re.escape(message)):
        call(server, method, game=PEOPLE | change)


@pytest.mark.parametrize(
    "method, request_, message",
    [
        ("Play", {}, "game: is missing"),
        ("Play", {"game": PEOPLE, "move": QUEEN, "seat": 1}, "seat: it is the turn of seat 0, not of seat 1"),
        ("Play", {"game": PEOPLE, "move": {"card": "AD", "cell": 91}}, 'move: illegal, as "AD" is not'),
        ("Play", {"game": AGAINST_COMPUTER | {"first": 1}, "move": QUEEN}, "move: it is the turn of seat 1"),
        ("Play", {"game": PEOPLE, "maxMoves": -1}, "maxMoves: -1 is out of range"),
        ("View", {"game": PEOPLE, "seat": 2}, "seat: 2 is out of range"),
        ("View", {"game": PEOPLE, "afterMoves": 1}, "afterMoves: 1 is out of range"),
        ("View", {"game": PEOPLE | {"moves": [{}]}, "afterMoves": 0}, "game.moves[0]: illegal"),
        ("ReviewGame", {"game": PEOPLE, "rules": {"corners": "blocked"}}, "game: stands in place of rules"),
        ("ReviewGame", {"game": PEOPLE, "steps": [{}]}, "game: stands in place of steps"),
        ("ChooseMove", {"position": {"hand": []}}, "position.hand: the hand is empty"),
    ],
)
def test_a_bad_request_is_refused_by_name(server, method, request_, message):
    with pytest.raises(Refused, match="^" + re.escape(message)):
        call(server, method, **request_)


def test_a_game_that_never_reshuffles_is_told_to_skip_an_empty_hand_and_is_reviewed_unwarned(server):
    with pytest.raises(Refused, match="skip its turn"):
        call(server, "ChooseMove", position={"hand": []})

    # A real game up to its reshuffle, played on with no more cards drawn.
    game = next(json.loads(path.read_text())["game"] for path in RECORDS if path.stem == "past-a-reshuffle")
    views = [call(server, "View", game=game, afterMoves=at) for at in range(len(game["moves"]))]
    last = next(at for at, view in enumerate(views) if view["deckSize"] == 0)
    hands = [
        call(server, "View", game=game, seat=seat, afterMoves=last)["position"]["hand"] for seat in (0, 1)
    ]
    steps = [{"move": move} for move in game["moves"][:last]]
    position = views[last]["position"]
    for _ in range(6):
        mover = position["toMove"]
        view = {"rules": game["rules"], "position": position | {"hand": hands[mover]}}
        move = call(server, "ChooseMove", **view)["move"]
        steps.append({"move": move, "hand": hands[mover]})
        played = call(server, "ApplyMove", **view, move=move)
        position, hands[mover] = played["position"], played["hand"]
    assert call(server, "ReviewGame", rules=game["rules"], steps=steps)["warnings"] == []


def test_the_hand_size_reaches_the_onlookers_chances(server):
    position = {"teams": [{"chips": [12, 58, 77]}, {"chips": [30, 31, 32, 33]}], "toMove": 0}
    small, printed, large = (
        call(server, "AssessPosition", position=position, rules={"handSize": size})["threats"][0]["chance"]
        for size in (2, 0, 15)
    )
    assert small < printed < large
