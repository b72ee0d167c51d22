"""The plots of the strength page."""
from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib.style
from arena import Result
from matplotlib.figure import Figure

# Text stays text and the ids are fixed, so that the files are small and change only with the figures.
matplotlib.style.use(
    {"svg.fonttype": "none", "svg.hashsalt": "strength", "axes.spines.top": False, "axes.spines.right": False}
)


def _axes(width: float, x_label: str, y_label: str) -> Any:
    axes = Figure(figsize=(width, 4), layout="constrained").subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.grid(alpha=0.25)
    return axes


def _save(axes: Any, path: Path) -> None:
    axes.figure.savefig(path, metadata={"Date": None, "Creator": None})


def scale(
    target: Callable[[float], float],
    dial: dict[int, Result],
    levels: dict[str, tuple[float, Result]],
    path: Path,
) -> None:
    """`levels` has each one's point on the scale, and its result."""
    axes = _axes(6.4, "strength", "score against greedy, %")
    axes.plot(range(1, 104), [target(s) for s in range(1, 104)], color="grey", linewidth=1, label="the scale")
    axes.plot(list(dial), [result.score for result in dial.values()], "o", label="the dial")
    for index, (name, (strength, result)) in enumerate(levels.items()):
        axes.plot(strength, result.score, "D", color="tab:orange", label=None if index else "the levels")
        offset = (-8, 4) if index % 2 == 0 else (6, -12)
        side = "left" if index % 2 else "right"
        axes.annotate(name, (strength, result.score), offset, textcoords="offset points", ha=side)
    axes.set(xlim=(0, 112), ylim=(0, 70))
    axes.legend(frameon=False)
    _save(axes, path)


def defence(dial: dict[int, Result], path: Path) -> None:
    axes = _axes(6.4, "strength", "threats to win that it stops, %")
    for index, label in enumerate(["a plain card would stop it", "only a jack would"]):
        axes.plot(list(dial), [result.defence[index] for result in dial.values()], "o-", label=label)
    axes.set(xlim=(0, 102), ylim=(0, 100))
    axes.legend(frameon=False)
    _save(axes, path)


def calibration(results: dict[str, Result], path: Path) -> None:
    axes = _axes(4.4, "winProbability, %", "games won, %")
    axes.fill_between([0, 100], [-3, 97], [3, 103], color="0.85", linewidth=0, label="within 3 points")
    for name, result in results.items():
        tenths = result.calibration
        axes.plot([each.forecast for each in tenths], [each.happened for each in tenths], ".-", label=name)
    axes.set(xlim=(0, 100), ylim=(0, 100))
    axes.legend(frameon=False)
    _save(axes, path)
