"""Inference on crowded random boards, against the rule as the docs state it."""

import random

import pytest
from calls import call, cells_of, position, team

CORNERS = {0, 9, 90, 99}
LINES = sorted(
    [10 * (row + step * down) + column + step * right for step in range(5)]
    for row in range(10)
    for column in range(10)
    for down, right in ((0, 1), (1, -1), (1, 0), (1, 1))
    if row + 4 * down < 10 and 0 <= column + 4 * right < 10
)


def fits(line, sequences, sharing):
    shared = [set(line) & set(other) for other in sequences]
    return all(len(cells) <= 1 and (sharing == "SHARING_ONE_CELL" or cells <= CORNERS) for cells in shared)


def within(lines, cells):
    return [line for line in lines if set(line) <= cells | CORNERS]


def infer(chips, declared, flags, sharing, most):
    candidates = [line for line in within(LINES, chips) if fits(line, declared, sharing)]
    sequences = list(declared)
    for line in within(candidates, flags.union(*declared)) + candidates:
        if len(sequences) < most and fits(line, sequences, sharing):
            sequences.append(line)
    return sorted(sequences), sorted(flags.union(*sequences, *([] if flags else candidates)) - CORNERS)


@pytest.mark.parametrize("sharing", ["SHARING_ONE_CELL", "SHARING_CORNER_ONLY"])
def test_inference_follows_the_stated_rule(server, sharing):
    rng, inferred = random.Random(1), 0
    for _ in range(150):
        chips = set(rng.sample(range(100), rng.randrange(30, 75))) - CORNERS
        complete = within(LINES, chips)
        declared = rng.sample(complete, min(len(complete), rng.randrange(2)))
        flags = set().union(*rng.sample(complete, min(len(complete), rng.randrange(3)))) - CORNERS
        rules = {"sharing": sharing, "sequencesToWin": rng.randint(1, 4)}
        request = {"rules": rules, "position": position(team(chips, *declared, locked=list(flags)))}
        # A card that is not held leaves the position as it was read.
        applied = call(server, "ApplyMove", **request, move={"card": "2S"})
        validated = call(server, "ValidatePosition", **request)
        for reply, most in (applied, rules["sequencesToWin"] - 1), (validated, len(LINES)):
            read = reply["position"]["teams"][0]
            expected = infer(chips, declared, flags, sharing, most)
            assert (cells_of(read["sequences"]), read["locked"]) == expected
            inferred += len(read["sequences"]) - len(declared)
    assert inferred > 300
