"""Requests that cost the server far more than a usual one, by name: each is a method and its JSON."""

import json
import random
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

CARDS = [rank + suit for suit in "SHDC" for rank in "A23456789TQK"]
JACKS = ["JD", "JC", "JS", "JH"]
CELLS = [cell for cell in range(100) if cell not in (0, 9, 90, 99)]
# A chip then changes what is known of every cell that shows its card.
LAYOUTS: dict[str, list[str]] = {
    "the printed board": [],
    "four of each card": CARDS[:24] * 4,
    "a board of one card": ["AS"] * 90 + CARDS[1:7],
}
OPTIONS: list[Json] = [
    *({"level": "medium", "alternatives": count} for count in (0, 5, 16)),
    *({"level": "medium", "search": {"depth": depth}} for depth in (2, 4)),
    *({"level": "hard", "search": {"depth": depth}, "alternatives": 2} for depth in (2, 3, 5)),
    {"level": "medium", "search": {"evaluation": "learned"}},
    {"level": "medium", "search": {"depth": 1}, "alternatives": 16},
    {"level": "hard", "alternatives": 16},
    {"strength": 30, "alternatives": 16},
]
POSITIONS = 12


def open_game(seed: int, layout: list[str]) -> Json:
    """Twelve players, every jack in hand, and four sequences to win, so that no line of play ends."""
    chance = random.Random(seed)
    chips = chance.sample(CELLS, (6, 30, 50, 70)[seed % 4])
    position = {
        "teams": [{"chips": chips[0::2]}, {"chips": chips[1::2]}],
        "toMove": 0,
        "players": 12,
        "hand": JACKS + CARDS[seed % 2 : (4, 24, 28)[seed % 3]],
        "reshuffled": True,
    }
    return {"rules": {"sequencesToWin": 4, "sharing": "any", "layout": layout}, "position": position}


def searches() -> Iterator[tuple[str, str, Json]]:
    for board, layout in LAYOUTS.items():
        for seed in range(POSITIONS):
            game = open_game(seed, layout)
            for options in OPTIONS:
                yield f"{json.dumps(options)} on {board}", "OpponentService/ChooseMove", game | options
            taken = [cell for team in game["position"]["teams"] for cell in team["chips"]]
            move = {"card": "JD", "cell": min(set(CELLS) - set(taken))}
            yield f"ReviewMove on {board}", "OpponentService/ReviewMove", game | {"move": move}
            yield f"AssessPosition on {board}", "OpponentService/AssessPosition", game
            yield f"ListMoves on {board}", "RulesService/ListMoves", game


def long_requests() -> Iterator[tuple[str, str, Json]]:
    """Of each kind, some that are just under the size of a large request and some that are far over it."""
    full_board = {"teams": [{"chips": CELLS}, {}], "toMove": 0, "hand": ["AS"]}
    for count, name in ((700, "2s"), (1000, "two of spades"), (480, "cards/" + "a_" * 55 + "2s.png")):
        request = {"position": full_board | {"discards": [name] * count}}
        yield f"a full board and {count} discards", "RulesService/ValidatePosition", request
    for count in (1300, 20_000):
        yield f"{count} empty cards", "RulesService/ValidatePosition", {
            "position": {"discards": [""] * count}
        }
    empty_board = {"teams": [{}, {}], "toMove": 0}
    for count, hand in ((330, []), (150, ["JS"]), (600, ["JS", "JH"] * 2)):
        passes = [{"move": {}, "hand": hand} if hand else {"move": {}}] * count
        game = {"position": empty_board, "steps": passes, "timeLimitMs": 1}
        yield f"a game of {count} steps", "OpponentService/ReviewGame", game
