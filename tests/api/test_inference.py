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
    def may_share(other):
        cells, crossing = set(line) & set(other), line[1] - line[0] != other[1] - other[0]
        return {
            "one_cell": len(cells) <= 1,
            "corner_only": cells <= CORNERS,
            "crossing": crossing or not cells,
            "none": not cells,
            "any": line != other,
        }[sharing]

    return all(map(may_share, sequences))


def within(lines, cells):
    return [line for line in lines if set(line) <= cells | CORNERS]


def infer(complete, declared, flags, sharing, most):
    candidates = [line for line in complete if fits(line, declared, sharing)]
    sequences = list(declared)
    for line in within(candidates, flags.union(*declared)) + candidates:
        if len(sequences) < most and fits(line, sequences, sharing):
            sequences.append(line)
    return sorted(sequences), sorted(flags.union(*sequences, *([] if flags else candidates)) - CORNERS)


@pytest.mark.parametrize("sharing", ["one_cell", "corner_only", "crossing", "none", "any"])
def test_inference_follows_the_stated_rule(server, sharing):
    rng, inferred = random.Random(1), 0
    for _ in range(150):
        chips = set(rng.sample(range(100), rng.randrange(30, 75))) - CORNERS
        corners = rng.choice(["free", "blocked"])
        complete = [line for line in within(LINES, chips) if corners == "free" or not CORNERS & set(line)]
        declared = rng.sample(complete, min(len(complete), rng.randrange(2)))
        flags = set().union(*rng.sample(complete, min(len(complete), rng.randrange(3)))) - CORNERS
        rules = {"sharing": sharing, "corners": corners, "sequencesToWin": rng.randint(1, 4)}
        request = {"rules": rules, "position": position(team(chips, *declared, locked=list(flags)))}
        # A card that is not held leaves the position as it was read.
        applied = call(server, "ApplyMove", **request, move={"card": "2S"})
        validated = call(server, "ValidatePosition", **request)
        for reply, most in (applied, rules["sequencesToWin"] - 1), (validated, len(LINES)):
            read = reply["position"]["teams"][0]
            expected = infer(complete, declared, flags, sharing, most)
            assert (cells_of(read["sequences"]), read["locked"]) == expected
            inferred += len(read["sequences"]) - len(declared)
    assert inferred > 300


@pytest.mark.parametrize(
    "sharing, chips, warns",
    [
        *(("one_cell", range(40, 40 + length), False) for length in (6, 7, 8)),
        ("one_cell", [1, 2, 3, 4, 5], False),
        ("one_cell", [*range(40, 46), *range(60, 67)], False),
        ("crossing", range(40, 49), False),
        # Ten may be two sequences, or one in the middle.
        ("one_cell", range(40, 50), True),
        ("corner_only", [*range(40, 45), 14, 24, 34, 54], True),
    ],
)
def test_a_flagged_run_warns_only_if_its_readings_differ_in_number(server, sharing, chips, warns):
    sent = position(team(chips, locked=list(chips)))
    reply = call(server, "ListMoves", rules={"sharing": sharing, "sequencesToWin": 4}, position=sent)
    assert [each["kind"] for each in reply["warnings"]] == ["PROBLEM_KIND_AMBIGUOUS_SEQUENCES"] * warns
