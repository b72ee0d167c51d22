"""Plays the matches of docs/strength.md, prints its tables, draws its plots, and checks the floors."""
from __future__ import annotations

import argparse
import math
import sys
from collections.abc import Sequence
from pathlib import Path

import plots
from arena import Arena, Result

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
# The range that each level's interval against greedy must lie in.
BANDS = {"beginner": (8, 18), "easy": (27, 38), "medium": (58, 100), "hard": (59, 100), "expert": (60, 100)}
# Expert's games are dear, so its close matches are adjusted for luck. For other levels, more games cost less.
EXPERT_GAMES = {"greedy": 2400, "hard": 10_000, "medium": 1200}
# The arena's flags, an even score, and medium's floor against greedy.
TABLES = {
    "shuffled layouts": ("--shuffled", 50.0, 51),
    "4 players": ("--players=4", 50.0, 51),
    "6 players in 3 teams": ("--players=6 --teams=3", 100 / 3, 34),
}
# A player is no worse than another if its whole interval lies above an even score less this.
TOLERANCE = 3
HOUSE_RULES = {
    "one sequence to win": "--sequences_to_win=1",
    "four to win": "--sequences_to_win=4",
    "unlimited exchanges": "--dead_cards=unlimited",
    "an exchange ends the turn": "--dead_cards=ends_turn",
    "dead cards kept": "--dead_cards=kept",
    "only corners shared": "--sharing=corner_only",
    "only crossings shared": "--sharing=crossing",
    "nothing shared": "--sharing=none",
    "every five counts": "--sharing=any",
    "blocked corners": "--corners=blocked",
    "breakable sequences": "--breakable",
    "3 players in 2 teams": "--players=3",
    "5 players in 2 teams": "--players=5",
    "7 players in 2 teams": "--players=7",
    "12 players": "--players=12",
    "3 teams": "--teams=3",
    "12 players in 3 teams": "--teams=3 --players=12",
    "3 teams, two breakable sequences to win": "--teams=3 --sequences_to_win=2 --breakable",
}
# The arena's flags, and an even score.
BOARDS = {
    "the children's board": ("--rows=6 --columns=7 --line_length=4 --hand_size=3 --sequences_to_win=1", 50),
    "8 by 8": ("--rows=8 --columns=8", 50),
    "four teams": ("--teams=4", 25),
}
# A player, the same without one of its parts, and the arena's flags.
PARTS = {
    "MEDIUM, five plies against three": ("medium:depth=5", "medium", ""),
    "the network, three plies against one": ("hard:depth=3", "hard", ""),
    "the network, five plies against three": ("hard:depth=5", "hard:depth=3", ""),
    "three teams: MEDIUM, three plies against one": ("medium", "medium:depth=1", "--teams=3"),
    "MEDIUM against flat cell values": ("medium", "medium:cells=flat", ""),
    "MEDIUM against no counting of cards": ("medium", "medium:memory=none", ""),
    "MEDIUM against no discards": ("medium", "medium:memory=chips", ""),
    "HARD against no discards": ("hard", "hard:memory=chips", ""),
    "three teams: HARD against no discards": ("hard", "hard:memory=chips", "--teams=3"),
}


STRENGTHS = [1, *range(10, 101, 10)]
CALIBRATIONS = {"moves": 30_000, "positions": 200_000, "games": 500}


def scale(strength: float) -> float:
    """The score against greedy that a strength promises."""
    return 100 / (1 + math.pow(10, -5.5 * (strength - 85) / 400))


def strength_of(score: float) -> float:
    return 85 + 400 * math.log10(score / (100 - score)) / 5.5


def print_table(head: list[str], rows: list[list[object]]) -> None:
    lines: list[Sequence[object]] = [head, ["---"] * len(head), *rows]
    for row in lines:
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)


class Report:
    def __init__(self, arena: Arena, images: Path) -> None:
        self._arena = arena
        self._images = images
        self.missed: list[str] = []

    def _require(self, holds: bool, floor: str) -> None:
        if not holds:
            self.missed.append(floor)

    def _require_ahead(self, result: Result, even: float, floor: str) -> Result:
        self._require(result.low > even, floor)
        return result

    def _cross(self, level: str, rival: str) -> Result:
        if level != "expert":
            return self._arena.match(level, rival, 100_000 if rival == "greedy" else 20_000)
        if rival in EXPERT_GAMES:
            return self._arena.match(level, rival, EXPERT_GAMES[rival], "--luck")
        return self._arena.match(level, rival, 200)

    def cross_table(self) -> None:
        rivals = ["random", "greedy", *LEVELS[:-1]]
        rows: list[list[object]] = []
        for rank, level in enumerate(LEVELS):
            below = rivals[: 2 + rank]
            rows.append([level, *(self._cross(level, rival) if rival in below else "" for rival in rivals)])
            least, most = BANDS[level]
            result = self._cross(level, "greedy")
            self._require(least <= result.low and result.high <= most, f"{level} against greedy")
            if rank > 0:
                self._require_ahead(self._cross(level, below[-1]), 50, f"{level} against {below[-1]}")
        self._require_ahead(self._cross("beginner", "random"), 80, "beginner against random")
        self._require_ahead(self._cross("medium", "random"), 98, "medium against random")
        print_table(["", *rivals], rows)

    def dial(self) -> None:
        dial = {s: self._arena.match(str(s), "greedy", 20_000, "--defence") for s in STRENGTHS}
        rows: list[list[object]] = []
        for below, (strength, result) in zip([None, *STRENGTHS], dial.items()):
            self._require(abs(result.score - scale(strength)) + result.margin <= 2, f"strength {strength}")
            step = None
            if below:
                step = self._arena.match(str(strength), str(below), 20_000)
                self._require_ahead(step, 50, f"strength {strength} against {below}")
                self._require(result.defence[0] > dial[below].defence[0], f"defence at {strength}")
            rows.append([strength, f"{scale(strength):.1f}", result, step or ""])
        print_table(["strength", "the scale", "against greedy", "against the row above"], rows)
        results = {level: self._cross(level, "greedy") for level in LEVELS}
        levels = {level.upper(): (strength_of(result.score), result) for level, result in results.items()}
        plots.scale(scale, dial, levels, self._images / "scale.svg")
        plots.defence(dial, self._images / "defence.svg")

    def styles(self) -> None:
        rows: list[list[object]] = []
        for strength in (25, 50, 75):
            results = {
                style: self._arena.match(f"{strength}:style={style}", "greedy", 10_000, "--manner")
                for style in ("builder", "blocker", "gambler")
            }
            for style, result in results.items():
                self._require(abs(result.score - scale(strength)) <= 1.5, f"the {style} at {strength}")
                rows.append([strength, f"{scale(strength):.1f}", style, result, *result.manner])
            (builds, thrift), (blocks, patience), (_, haste) = (each.manner for each in results.values())
            self._require(blocks >= 1.5 * builds, f"the blocker's blocks at {strength}")
            self._require(2 * haste <= min(thrift, patience), f"the gambler's jacks at {strength}")
        print_table(
            ["strength", "the scale", "style", "against greedy", "blocks, %", "turns a jack is kept"], rows
        )

    def dial_at_other_tables(self) -> None:
        rows: list[list[object]] = []
        for weaker, stronger in [(1, 20), (20, 40), (40, 60), (60, 80), (80, 100)]:
            rows.append([f"{stronger} against {weaker}"])
            for name, (flags, even, _) in TABLES.items():
                result = self._arena.match(str(stronger), str(weaker), 2004, flags)
                rows[-1].append(self._require_ahead(result, even, f"strength {stronger} with {name}"))
        print_table(["", *TABLES], rows)

    def other_tables(self) -> None:
        rows: list[list[object]] = []
        for name, (flags, even, floor) in TABLES.items():
            medium = self._arena.match("medium", "greedy", 20_004, flags)
            hard = self._arena.match("hard", "medium", 10_002, flags)
            expert = self._arena.match("expert", "hard", 2004, f"{flags} --luck")
            self._require_ahead(medium, floor, f"medium with {name}")
            self._require_ahead(hard, even, f"hard with {name}")
            self._require_ahead(expert, even - TOLERANCE, f"expert with {name}")
            rows.append([name, medium, hard, expert])
        print_table(["", "medium against greedy", "hard against medium", "expert against hard"], rows)

    def house_rules(self) -> None:
        rows: list[list[object]] = []
        for name, flags in HOUSE_RULES.items():
            even = 100 / 3 if "--teams=3" in flags else 50
            hard = self._arena.match("hard", "medium", 4002, flags)
            self._require_ahead(hard, even, f"hard with {name}")
            rows.append([name, hard])
        print_table(["", "hard against medium"], rows)

    def other_boards(self) -> None:
        ladder = list(zip(LEVELS[:-1], ["random", *LEVELS]))
        rows: list[list[object]] = [[f"{level} against {below}"] for level, below in ladder]
        errors: list[object] = ["HARD's chances: the worst tenth, in points"]
        for name, (shape, even) in BOARDS.items():
            flags = shape if even == 25 else f"{shape} --shuffled"
            for row, (level, below) in zip(rows, ladder):
                result = self._arena.match(level, below, 20_000, flags)
                row.append(self._require_ahead(result, even, f"{level} with {name}"))
            tenths = self._arena.match("hard", "hard", 30_000, f"{flags} --calibration").calibration
            worst = max(abs(each.forecast - each.happened) for each in tenths if each.positions >= 1000)
            self._require(worst <= 5, f"the chances with {name}")
            errors.append(f"{worst:.1f}")
        print_table(["on other boards", *BOARDS], [*rows, errors])

    def stalls(self) -> None:
        flags = "--teams=3 --sequences_to_win=2"
        results = {level: self._arena.match(level, level, 3000, flags) for level in ("medium", "hard")}
        self._require(results["medium"].draws < 0.06 * results["medium"].games, "medium's draws")
        rows: list[list[object]] = [[level, f"{r.draws} of {r.games:,}"] for level, r in results.items()]
        print_table(["self-play of three teams that need two sequences", "games drawn"], rows)

    def parts(self) -> None:
        rows: list[list[object]] = []
        for name, (whole, without, flags) in PARTS.items():
            result = self._arena.match(whole, without, 50_000, flags)
            self._require(result.high >= (100 / 3 if flags else 50), name)
            rows.append([name, result])
        # The gain is a fifth of a point, which takes this many games to show.
        deeper = self._arena.match("medium", "medium:depth=1", 200_000)
        rows.insert(0, ["MEDIUM, three plies against one", self._require_ahead(deeper, 50, "three plies")])
        print_table(["", "score"], rows)

    def medium_among_three(self) -> None:
        result = self._arena.match("medium", "hard", 50_000, "--teams=3")
        print_table(
            ["three teams", "score"],
            [["medium against two of hard", self._require_ahead(result, 28, "three teams")]],
        )

    def calibration(self) -> None:
        results = {level: self._arena.match(level, level, 10_000, "--calibration") for level in LEVELS[:-1]}
        rows: list[list[object]] = []
        for level, result in results.items():
            worst = max(abs(tenth.forecast - tenth.happened) for tenth in result.calibration)
            rows.append([level, f"{sum(tenth.positions for tenth in result.calibration):,}", f"{worst:.1f}"])
            self._require(level != "hard" or worst <= 3, "calibration")
        print_table(["self-play of", "positions", "largest error, in points"], rows)
        plots.calibration(results, self._images / "calibration.svg")
        for check, games in CALIBRATIONS.items():
            table, holds = self._arena.calibrate(check, games)
            self._require(holds, check)
            print(table, flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of sequence-arena and sequence-calibrate")
    parser.add_argument("results", type=Path, help="a folder that keeps the finished matches")
    parser.add_argument("images", type=Path, help="the folder for the plots")
    parser.add_argument("share", type=float, help="the share of the usual games to play")
    arguments = parser.parse_args()
    report = Report(Arena(arguments.programs, arguments.results, arguments.share), arguments.images)
    report.cross_table()
    report.dial()
    report.styles()
    report.dial_at_other_tables()
    report.other_tables()
    report.house_rules()
    report.other_boards()
    report.stalls()
    report.medium_among_three()
    report.parts()
    report.calibration()
    for floor in report.missed:
        print(f"Missed: {floor}", file=sys.stderr)
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
