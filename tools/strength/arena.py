"""Runs the arena and the calibration, and keeps each result so that an interrupted run can go on."""
from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Tenth:
    """The moves whose win probability fell in one tenth of the range. Chances are in percent."""

    positions: int
    forecast: float
    happened: float


@dataclass(frozen=True)
class Result:
    score: float
    margin: float
    games: int
    milliseconds: float
    draws: int
    calibration: list[Tenth]
    # The percentage of threats to win that it stopped: with a plain card in hand, and with only a jack.
    defence: list[float]
    # The percentage of its moves that block, and the turns for which it keeps a jack.
    manner: list[float]

    @property
    def low(self) -> float:
        """The bottom of the interval. Floors are held against it, so that fewer games never help."""
        return self.score - self.margin

    @property
    def high(self) -> float:
        return self.score + self.margin

    def __str__(self) -> str:
        return f"{self.score:.1f} ±{self.margin:.1f} ({self.games:,})"


class Arena:
    def __init__(self, programs: Path, results: Path, share: float) -> None:
        self._share = share
        self._programs = programs
        self._results = results
        results.mkdir(parents=True, exist_ok=True)

    def match(self, first: str, second: str, games: int, flags: str = "") -> Result:
        text = self._run("sequence-arena", [first, second, self._games(games), *flags.split()])
        line = re.search(r"([\d.]+)% ±([\d.]+) in (\d+) games, ([\d.]+) and .* (\d+) drawn", text)
        if line is None:
            raise ValueError(f"no result in {text!r}")
        tenths = re.findall(r"^ *(\d+) +([\d.]+)% +([\d.]+)%$", text, re.MULTILINE)
        calibration = [Tenth(int(count), float(forecast), float(won)) for count, forecast, won in tenths]
        counts = re.findall(r"(\d+) of (\d+)", text)
        defence = [100 * int(stopped) / max(int(turns), 1) for stopped, turns in counts]
        manner = [float(each) for each in re.findall(r"(?:blocks with|jack for) ([\d.]+)", text)]
        score, margin, played, milliseconds, draws = line.groups()
        return Result(
            float(score),
            float(margin),
            int(played),
            float(milliseconds),
            int(draws),
            calibration,
            defence,
            manner,
        )

    def calibrate(self, check: str, games: int) -> tuple[str, bool]:
        """The table of one of sequence-calibrate's checks, and whether every row holds."""
        text = self._run("sequence-calibrate", [check, self._games(games)], failure=1)
        return text, "MISSED" not in text

    def _games(self, games: int) -> str:
        return f"--games={max(round(games * self._share), min(games, 200))}"

    def _run(self, program: str, arguments: list[str], failure: int = 0) -> str:
        kept = self._results / " ".join(arguments)
        if not kept.exists():
            run = subprocess.run([self._programs / program, *arguments], stdout=subprocess.PIPE)
            if run.returncode != failure:
                run.check_returncode()
            kept.write_bytes(run.stdout)
        return kept.read_text(encoding="utf-8")
