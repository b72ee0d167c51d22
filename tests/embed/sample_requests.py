"""Seeded requests for every call, from games that the server referees. About a third are spoilt."""

import copy
import itertools
import json
import random
from pathlib import Path

from calls import call

RECORDS = Path(__file__).parents[1] / "api/records"
OPPONENT, RULES = "sequence.v1.OpponentService/", "sequence.v1.RulesService/"
GAMES, TICTACTOE = "sequence.v1.GameService/", "tictactoe.v1.TicTacToeService/"
HOUSE_RULES = {
    "removingJacks": ["one_eyed", "red", "black"],
    "deadCards": ["one_per_turn", "unlimited", "ends_turn", "kept"],
    "sharing": ["one_cell", "corner_only", "crossing", "none", "any"],
    "corners": ["free", "blocked"],
    "sequencesToWin": [1, 2, 3],
    "breakableSequences": [False, True],
}
JUNK = [None, -1, 0, 7, 100, 1.5, 1e30, "", "x", "10♠", "2S7", "JH_wild", "é" * 70, True, [], [[1]], {"a": 1}]


def other_board(rng):
    rows, columns = rng.randint(6, 9), rng.randint(6, 9)
    layout = [f"c{cell % 24}" for cell in rng.sample(range(rows * columns), rows * columns)]
    shape = {"layout": layout, "columns": columns, "corners": "ordinary", "lineLength": rng.choice([4, 5])}
    if rng.random() < 0.5:
        shape |= {"layout": layout[4:], "corners": "free"}
    return shape | {"customCards": {"wild": "any", "remove": "off"}, "handSize": rng.randint(2, 5)}


def turns(server, rng):
    """For each move of one game: the rules and position, the move, the last few steps, and the record."""
    rules = {name: rng.choice(values) for name, values in HOUSE_RULES.items() if rng.random() < 0.3}
    if rng.random() < 0.4:
        rules |= other_board(rng)
    teams = rng.choice([2, 2, 3, 4])
    seats = [{"computer": {"strength": rng.randint(30, 100)}} for _ in range(rng.choice([teams, 5, 6]))]
    game = {"rules": rules, "seats": seats, "teams": teams, "seed": str(rng.getrandbits(63))}
    game = call(server, "Play", game=game, maxMoves=100)["game"]
    starts, steps = [], []
    for at, played in enumerate(call(server, "View", game=game)["history"]):
        position = call(server, "View", game=game, seat=played["seat"], afterMoves=at)["position"]
        starts.append({"rules": rules, "position": position})
        steps.append({"move": played["move"], "hand": position["hand"] if rng.random() < 0.8 else []})
        first = max(0, len(steps) - rng.randint(1, 5))
        record = game | {"moves": game["moves"][:at]}
        yield starts[-1], played["move"], starts[first] | {"steps": steps[first:]}, record


def requests_about(view, move, steps, game, rng):
    level = rng.choices(["beginner", "easy", "medium", "hard", "expert"], [4, 4, 4, 4, 1])[0]
    values = {"cellValues": [rng.uniform(0, 100) for _ in range(100)]}
    search = rng.choice([{}] * 5 + [{"depth": rng.randint(1, 4)}, {"evaluation": "learned"}, values])
    dial = {"strength": rng.randint(1, 100), "style": rng.randrange(4)}
    player = dial if rng.random() < 0.2 else {"level": level, "search": search}
    choice = {"seed": str(rng.getrandbits(62)), "alternatives": rng.choice([0, 3])}
    yield OPPONENT + "ChooseMove", view | player | choice

    tried = rng.choice(
        [move, move, {"card": rng.choice(view["position"]["hand"]), "cell": rng.randrange(100)}]
    )
    board = [""] * 9
    for turn, cell in enumerate(rng.sample(range(9), rng.randrange(9))):
        board[cell] = "XO"[turn % 2]
    others = [
        (
            OPPONENT + "ReviewMove",
            view | {"move": tried, "level": rng.choices(["hard", "expert"], [9, 1])[0]},
        ),
        (OPPONENT + "ReviewGame", steps),
        (OPPONENT + "ReviewGame", {"game": game | {"moves": game["moves"][:3]}}),
        (GAMES + "Play", {"game": game, "maxMoves": rng.choice([0, 1, 3])}),
        (GAMES + "View", {"game": game, "seat": rng.randrange(3)}),
        (OPPONENT + "AssessPosition", view),
        (OPPONENT + "GetInfo", {}),
        (OPPONENT + "ListMoves", view),
        (RULES + "ValidatePosition", view),
        (RULES + "ListMoves", view),
        (RULES + "ApplyMove", view | {"move": tried}),
        (TICTACTOE + "Analyze", {"board": board}),
        (TICTACTOE + "ChooseMove", {"board": board, "symbol": rng.choice("XO"), "player": rng.randrange(3)}),
    ]
    yield from rng.choices(others, [10, 3, 1, 5, 5, 5, 1, 1, 5, 5, 10, 3, 3], k=2)


def places(value):
    """Each container in `value` with each of its keys."""
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def encode(request, rng):
    request, chance = copy.deepcopy(request), rng.random()
    if request and chance < 0.3:
        container, key = rng.choice(list(places(request)))
        container[key] = rng.choice(JUNK)
    body = json.dumps(request, ensure_ascii=False).encode()
    if 0.3 <= chance < 0.34:
        at = rng.randrange(len(body))
        return body[:at] + rng.choice([b",", b'"', b"\xff", b" " * 70_000]) + body[at:]
    return body


def sample_requests(server, count):
    """Pairs of a method and a body."""
    rng = random.Random(1)
    every = (
        (method, encode(request, rng))
        for _ in itertools.count()
        for turn in turns(server, rng)
        for method, request in requests_about(*turn, rng)
    )
    stored = [json.loads(path.read_text())["game"] for path in sorted(RECORDS.glob("*.json"))]
    views = ((GAMES + "View", json.dumps({"game": game, "seat": 1}).encode()) for game in stored)
    return list(itertools.islice(itertools.chain(views, every), count))
