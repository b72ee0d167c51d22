"""Runs sequence-arena, and keeps each result so that an interrupted run goes on where it was."""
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
    def __init__(self, program: Path, results: Path) -> None:
        self._program = program
        self._results = results
        results.mkdir(parents=True, exist_ok=True)

    def match(self, first: str, second: str, games: int, flags: str = "") -> Result:
        arguments = [first, second, f"--games={games}", *flags.split()]
        kept = self._results / " ".join(arguments)
        if not kept.exists():
            kept.write_bytes(subprocess.check_output([self._program, *arguments]))
        text = kept.read_text(encoding="utf-8")
        line = re.search(r"([\d.]+)% ±([\d.]+) in (\d+) games, ([\d.]+) and .* (\d+) drawn", text)
        if line is None:
            raise ValueError(f"{kept} holds no result")
        tenths = re.findall(r"^ *(\d+) +([\d.]+)% +([\d.]+)%$", text, re.MULTILINE)
        calibration = [Tenth(int(count), float(forecast), float(won)) for count, forecast, won in tenths]
        return Result(float(line[1]), float(line[2]), int(line[3]), float(line[4]), int(line[5]), calibration)
